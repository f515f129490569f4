//! What the paths of a student's files say.

use crate::teacher::download::Files;

/// The start of a path, up to and with its last slash.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

pub fn name_of(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

/// The path without `.` and `..`, unless it leads out of its folder.
pub fn normalized(path: &str) -> Option<String> {
    let mut steps = Vec::new();
    for step in path.split('/') {
        match step {
            "" if steps.is_empty() => return None,
            "" | "." => {}
            ".." => _ = steps.pop()?,
            _ => steps.push(step),
        }
    }
    Some(steps.join("/"))
}

/// The folder of the crate that a program is in.
pub fn crate_folder(main: &str) -> &str {
    let folder = folder_of(main);
    let inner = ["src/bin/", "src/", "examples/"].into_iter();
    let mut tops = inner.filter_map(|inner| folder.strip_suffix(inner));
    let is_whole = |top: &&str| top.is_empty() || top.ends_with('/');
    tops.find(is_whole).unwrap_or(folder)
}

/// A file's first name, and which copy of it this is. Canvas names later uploads of `art.rs` as
/// `art-1.rs` to `art-7.rs` and then `art-UUID.rs`, and a browser as `art (1).rs`.
pub fn original(path: &str) -> (String, u32) {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    let parts: Vec<&str> = stem.rsplitn(6, '-').collect();
    let has_uuid = parts.len() == 6 && parts[..5].iter().map(|it| it.len()).eq([12, 4, 4, 4, 8]);
    let split = match stem.strip_suffix(')') {
        _ if has_uuid => Some((parts[5], "8")),
        Some(rest) => rest.rsplit_once('('),
        None => stem.rsplit_once('-'),
    };
    match split.map(|(first, number)| (first.trim_end(), number.parse())) {
        Some((first, Ok(number))) => (format!("{first}.{extension}"), number),
        _ => (path.to_owned(), 0),
    }
}

/// Whether a file is the student's. In a copy of this library, only the examples are.
pub fn is_theirs(path: &str, files: &Files) -> bool {
    let has = |path: String, words| files.texts.get(&path).is_some_and(|it| it.contains(words));
    let is_clone = |top: &str| {
        has(format!("{top}src/lib.rs"), "pub fn start(")
            && has(format!("{top}src/canvas.rs"), "fn create_drawing_canvas(")
    };
    let after_slashes = path.match_indices('/').map(|(slash, _)| slash + 1);
    let mut splits = [0]
        .into_iter()
        .chain(after_slashes)
        .map(|at| path.split_at(at));
    splits.all(|(top, rest)| !is_clone(top) || rest.starts_with("examples/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_has_its_first_name_and_a_number() {
        for (path, first, number) in [
            ("my-art-7.rs", "my-art.rs", 7),
            ("a-5f0c2a9e-7b1d-4c3e-9a46-123456789012.rs", "a.rs", 8),
            ("src/art (3).rs", "src/art.rs", 3),
            ("lab-2/my-art.rs", "lab-2/my-art.rs", 0),
            ("token_1.rs", "token_1.rs", 0),
        ] {
            assert_eq!(original(path), (first.to_owned(), number));
        }
    }

    #[test]
    fn no_path_leads_out_of_its_folder() {
        assert_eq!(normalized("src/.././a//b.png").unwrap(), "a/b.png");
        for path in ["/etc/a", "../a", "a\\b/../../c"] {
            assert_eq!(normalized(path), None, "{path}");
        }
    }
}
