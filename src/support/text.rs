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

/// The slice of `whole` from the start of `first` to the end of `last`.
pub(crate) fn stretch<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// The empty slice just after `part`, to point at something that is missing.
pub(crate) fn after(part: &str) -> &str {
    &part[part.len()..]
}

/// Straight or curly quotation marks.
pub(crate) fn is_quote(letter: char) -> bool {
    "'\"‘’“”„`´".contains(letter)
}

/// What people and spreadsheets put between values, quotation marks included.
pub(crate) fn is_separator(letter: char) -> bool {
    match letter {
        '0'..='9' => false,
        _ => letter.is_whitespace() || ",;|".contains(letter) || is_quote(letter),
    }
}

/// The values on a line, without their separators.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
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

/// The letter itself, unless it is a code that would control the terminal.
pub(crate) fn visible(letter: char) -> char {
    if letter.is_control() {
        '\u{fffd}'
    } else {
        letter
    }
}

/// A user's text for use in a message: in backticks, short, and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = text.chars().take(LONGEST).map(visible).collect();
    let more = if text.chars().nth(LONGEST).is_some() {
        "…"
    } else {
        ""
    };
    format!("`{start}{more}`")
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
    const LONGEST_WORD: usize = 40;
    if word.len() > LONGEST_WORD {
        return None;
    }
    let word = word.to_lowercase();
    let slips_allowed = (word.len() / 3).clamp(1, 3);
    choices
        .into_iter()
        .map(|choice| (strsim::osa_distance(&word, &choice.to_lowercase()), choice))
        .filter(|&(slips, _)| slips <= slips_allowed)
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
