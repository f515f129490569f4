//! Small helpers for reading text and for wording messages.

/// The lines of a text, whether they end in LF, CR or both. Each is a slice of `text`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The shortest slice of `whole` that holds all of these slices.
pub(crate) fn stretch<'a>(whole: &'a str, parts: &[&str]) -> &'a str {
    let start = parts.iter().map(|part| offset(whole, part)).min();
    let end = parts.iter().map(|part| offset(whole, after(part))).max();
    &whole[start.unwrap_or(0)..end.unwrap_or(0)]
}

/// The start of `whole`, up to its slice `part`.
pub(crate) fn before<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[..offset(whole, part)]
}

/// The rest of `whole`, from the start of its slice `part` on.
pub(crate) fn from<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[offset(whole, part)..]
}

/// The empty slice just after `part`, to point at something that is missing.
pub(crate) fn after(part: &str) -> &str {
    &part[part.len()..]
}

/// `holex` for `Hole_X`: only letters and digits, and no capitals.
pub(crate) fn plain_name(name: &str) -> String {
    name.to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// A whole number that is not negative. A spreadsheet may have saved 2 as `2.00`.
pub(crate) fn whole_number(word: &str) -> Option<u128> {
    let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
    // `1.000` could be one or a thousand.
    whole
        .parse()
        .ok()
        .filter(|_| matches!(decimals, "" | "0" | "00"))
}

pub(crate) fn is_number(word: &str) -> bool {
    whole_number(word).is_some()
}

/// The letter itself, unless it is a code that would control the terminal.
pub(crate) fn visible(letter: char) -> char {
    match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    }
}

/// A user's text for use in a message: in backticks, short, and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text, 60))
}

/// The start of a text, on one line and safe to print.
pub(crate) fn shortened(text: &str, length: usize) -> String {
    let mut letters = text.chars().map(visible);
    let start: String = letters.by_ref().take(length).collect();
    start + letters.next().map_or("", |_| "…")
}

pub(crate) fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// "3", or "0, 2 and 3".
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// "1 square" or "4 squares".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The choice that `word` most probably is a misspelling of, if any is close.
pub(crate) fn closest<'a>(
    word: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const MAX_WORD: usize = 40;
    if word.len() > MAX_WORD {
        return None;
    }
    let word = word.to_lowercase();
    let mistakes_allowed = (word.len() / 3).clamp(1, 3);
    choices
        .into_iter()
        .map(|choice| (strsim::osa_distance(&word, &choice.to_lowercase()), choice))
        .filter(|&(mistakes, _)| mistakes <= mistakes_allowed)
        .min()
        .map(|(_, choice)| choice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_any_way() {
        assert_eq!(
            lines("a\nb\r\nc\rd").collect::<Vec<_>>(),
            ["a", "b", "c", "d"]
        );
    }

    #[test]
    fn suggests_only_near_words() {
        assert_eq!(closest("Nroth", ["South", "North"]), Some("North"));
        assert_eq!(closest("Up", ["South", "North"]), None);
    }
}
