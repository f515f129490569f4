//! Keeps the links of a page working when it is copied into the project.

/// The page at `path`, with each link leading to the `place` of its file in the project.
/// A link to a file that has no place there becomes plain text.
pub fn fixed(path: &str, page: &str, place: impl Fn(&str) -> Option<String>) -> String {
    let new_address = |address: &str| {
        if address.starts_with('#') || address.contains("://") {
            return Some(address.to_owned());
        }
        let (file, heading) = address.split_at(address.find('#').unwrap_or(address.len()));
        let to_top = "../".repeat(path.matches('/').count());
        Some(format!("{to_top}{}{heading}", place(&beside(path, file))?))
    };

    let mut parts = page.split("](");
    let mut linked = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (address, rest) = part.split_once(')').unwrap_or((part, ""));
        match (new_address(address), linked.rfind('[')) {
            (Some(address), _) => linked += &format!("]({address})"),
            (None, Some(bracket)) => linked.replace_range(bracket..=bracket, ""),
            (None, None) => {}
        }
        linked += rest;
    }

    let mut parts = linked.split("<img src=\"");
    let mut fixed = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (address, rest) = part.split_once('"').unwrap_or((part, ""));
        let address = new_address(address).unwrap_or_else(|| address.to_owned());
        fixed += &format!("<img src=\"{address}\"{rest}");
    }
    fixed
}

/// The path that `link` leads to from the file at `path`.
fn beside(path: &str, link: &str) -> String {
    let mut steps: Vec<&str> = path.split('/').collect();
    steps.pop();
    for step in link.split('/') {
        if step == ".." {
            steps.pop();
        } else {
            steps.push(step);
        }
    }
    steps.join("/")
}

#[cfg(test)]
mod tests {
    use super::fixed;

    #[test]
    fn links_follow_their_files_or_become_text() {
        let place = |path: &str| {
            path.strip_prefix("docs/old/")
                .map(|name| format!("new/{name}"))
        };
        for (page, expected) in [
            ("[a](old/a.md#top) (b)", "[a](../new/a.md#top) (b)"),
            ("[a](../docs/old/a.md)", "[a](../new/a.md)"),
            ("<img src=\"old/a.png\">", "<img src=\"../new/a.png\">"),
            ("[1] and [gone](b.md).", "[1] and gone."),
            (
                "[a](#top) [b](https://b.example)",
                "[a](#top) [b](https://b.example)",
            ),
        ] {
            assert_eq!(fixed("docs/page.md", page, place), expected);
        }
    }
}
