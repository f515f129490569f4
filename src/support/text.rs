//! Small helpers for reading text and for wording messages.

pub(crate) const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
pub(crate) const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];

/// The lines of a text, whether they end in LF, CR or both. Each is a slice of `text`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The number of the line on which `part`, a slice of `whole`, starts. The first is 1.
pub(crate) fn line_number(whole: &str, part: &str) -> usize {
    let start = offset(whole, part);
    lines(whole)
        .take_while(|line| offset(whole, line) <= start)
        .count()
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

/// Whether a text begins with a `#` comment. `#N/A` and `#REF!` are a spreadsheet's broken values.
pub(crate) fn is_comment(text: &str) -> bool {
    const BROKEN: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    text.strip_prefix('#')
        .is_some_and(|rest| !BROKEN.iter().any(|value| rest.starts_with(value)))
}

/// `holex` for `Hole_X`: only letters and digits, and no capitals.
pub(crate) fn plain_name(name: &str) -> String {
    name.to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// The number in front of a row: `1)`, `(1)`, `1.`, `1:`, `Step 1` or `Case #1:`.
pub(crate) struct RowNumber<'a> {
    pub number: u128,
    /// Whether it cannot be a value, as `(1)` and `1.` can.
    pub is_certain: bool,
    /// The row itself.
    pub rest: &'a str,
}

impl<'a> RowNumber<'a> {
    pub fn find(line: &'a str) -> Option<Self> {
        const NAMES: [&str; 6] = ["step", "move", "case", "test", "row", "line"];
        let line = line.trim_start_matches(is_separator);
        let (name, rest) = split_while(line, |letter| letter.is_ascii_alphabetic());
        let is_named = NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
        let (opening, rest) = split_while(rest, |letter| {
            letter == '(' || is_named && " #".contains(letter)
        });
        let (digits, rest) = split_while(rest, |letter| letter.is_ascii_digit());
        let (closing, rest) = split_while(rest, |letter| ").:".contains(letter));

        // `1.5` and `10:30` are no rows' numbers.
        let is_ended = rest.is_empty() || rest.starts_with(is_separator);
        let is_number = match closing {
            _ if !is_named && !name.is_empty() => false,
            "" => is_named && is_ended,
            "." => is_ended,
            ":" => is_named || !rest.starts_with(char::is_numeric),
            _ => closing.len() <= 2,
        };
        Some(Self {
            number: digits.parse().ok().filter(|_| is_number)?,
            is_certain: closing.contains([')', ':']) && !opening.contains('('),
            rest,
        })
    }
}

/// The letters at the start of a text that pass a test, and the rest.
fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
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
    if letter.is_control() {
        '\u{fffd}'
    } else {
        letter
    }
}

/// A user's text for use in a message: in backticks, short, and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_LENGTH: usize = 60;
    let start: String = text.chars().take(MAX_LENGTH).map(visible).collect();
    let more = if text.chars().nth(MAX_LENGTH).is_some() {
        "…"
    } else {
        ""
    };
    format!("`{start}{more}`")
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
    fn a_rows_number_is_told_from_its_values() {
        for line in ["7) a", " (7) a", "7. a", "7: a", "Step 7 a", "CASE #7: a"] {
            let row = RowNumber::find(line).unwrap();
            assert_eq!((row.number, row.rest), (7, " a"), "{line}");
        }
        for line in ["7 a", "7.5 a", "7:30", "(7, 2)", "North 7: a", "Step a"] {
            assert!(RowNumber::find(line).is_none(), "{line}");
        }
    }

    #[test]
    fn suggests_only_near_words() {
        assert_eq!(closest("Nroth", ["South", "North"]), Some("North"));
        assert_eq!(closest("Up", ["South", "North"]), None);
    }
}
