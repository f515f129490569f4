//! The one error type of this library.

use crate::support::text;
use std::fmt;
use std::ops::Range;

/// Why something could not be done, in words meant for the user.
///
/// ```
/// use turtle_trails::treasure::Path;
///
/// let error = Path::parse("Start, Centre, 0\nNroth, 2, 1").unwrap_err();
/// assert_eq!(error.line_and_column(), Some((2, 1)));
/// assert!(error.to_string().contains("did you mean `North`?"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    pub(crate) message: String,
    pub(crate) is_bad_input: bool,
    pub(crate) place: Option<Box<Excerpt>>,
}

/// Where in a text the fault is.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub file: Option<String>,
    pub line: usize,
    pub line_text: String,
    /// The bytes of `line_text` that are at fault.
    pub span: Range<usize>,
}

impl Error {
    /// An error in what the user gave. A program ends with exit code 2 for it.
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            is_bad_input: true,
            place: None,
        }
    }

    /// Any other error. A program ends with exit code 1 for it.
    pub fn failure(message: impl Into<String>) -> Self {
        Self {
            is_bad_input: false,
            ..Self::bad_input(message)
        }
    }

    /// Where in a parsed text the fault is. Both count from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let place = self.place.as_ref()?;
        Some((
            place.line,
            place.line_text[..place.span.start].chars().count() + 1,
        ))
    }

    /// Points this error at `part`, which must be a slice of `whole`.
    pub(crate) fn at(mut self, whole: &str, part: &str) -> Self {
        let offset = text::offset(whole, part);
        let lines = text::lines(whole).take_while(|line| text::offset(whole, line) <= offset);
        self.place = lines.zip(1..).last().map(|(line_text, line)| {
            let start = (offset - text::offset(whole, line_text)).min(line_text.len());
            let span = start..(start + part.len()).min(line_text.len());
            Box::new(Excerpt {
                file: None,
                line,
                line_text: line_text.to_owned(),
                span,
            })
        });
        self
    }

    /// Names the file that this error is about.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        match &mut self.place {
            Some(place) => place.file = Some(file.to_owned()),
            None => self.message = format!("{file}: {}", self.message),
        }
        self
    }

    /// The error as a compiler would show it: with its line, and the fault underlined.
    pub(crate) fn with_excerpt(&self) -> String {
        let (Some(place), Some((line, column))) = (&self.place, self.line_and_column()) else {
            return format!("error: {self}");
        };
        let (text, span) = (&place.line_text, place.span.clone());
        let before = excerpt(text[..span.start].chars().rev());
        let before: String = before.chars().rev().collect();
        let fault = excerpt(text[span.clone()].chars());
        let after = excerpt(text[span.end..].chars());

        let margin = " ".repeat(line.to_string().len());
        let indent = " ".repeat(columns(&before));
        let marks = "^".repeat(columns(&fault).max(1));
        let mut shown = format!("error: {}\n", self.message);
        if let Some(file) = &place.file {
            shown += &format!("{margin}--> {file}:{line}:{column}\n");
        }
        shown + &format!("{margin} |\n{line} | {before}{fault}{after}\n{margin} | {indent}{marks}")
    }
}

/// What a reader finds wrong with `part`, which is a slice of its text.
pub(crate) struct ParseError<'t> {
    pub part: &'t str,
    message: String,
}

pub(crate) type Parsed<'t, T> = Result<T, ParseError<'t>>;

pub(crate) fn fail<T>(part: &str, message: impl ToString) -> Parsed<'_, T> {
    let message = message.to_string();
    Err(ParseError { part, message })
}

/// Fails with a message that begins with the word.
pub(crate) fn bad_word<'t, T>(word: &'t str, fault: &str) -> Parsed<'t, T> {
    fail(word, format!("{} {fault}", text::quoted(word)))
}

impl ParseError<'_> {
    pub fn in_text(self, text: &str) -> Error {
        Error::bad_input(self.message).at(text, self.part)
    }
}

/// The first letters of a part of a line, safe to print.
fn excerpt(mut letters: impl Iterator<Item = char>) -> String {
    const MAX_LENGTH: usize = 44;
    let mut shown = String::new();
    for letter in letters.by_ref().take(MAX_LENGTH) {
        match letter {
            '\t' => shown += "    ",
            _ => shown.push(text::visible(letter)),
        }
    }
    shown + if letters.next().is_some() { "..." } else { "" }
}

/// How wide a terminal shows a text, for the common scripts.
fn columns(text: &str) -> usize {
    let width = |letter| match u32::from(letter) {
        0x300..=0x36f | 0xfe00..=0xfe0f => 0, // accents and other marks on a letter
        0x2e80..=0xd7a3 | 0xff01..=0xff60 => 2, // Chinese, Japanese and Korean
        0x2b1b | 0x2b1c | 0x1f300..=0x1faff => 2, // emoji
        _ => 1,
    };
    text.chars().map(width).sum()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(file) = self.place.as_ref().and_then(|place| place.file.as_ref()) {
            write!(f, "{file}, ")?;
        }
        if let Some((line, column)) = self.line_and_column() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// The same words as `Display`, because this is what `unwrap` shows a student.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, fault: &str) -> String {
        let start = text.find(fault).unwrap();
        let error = Error::bad_input("no good").at(text, &text[start..start + fault.len()]);
        error.in_file("a.txt").with_excerpt()
    }

    #[test]
    fn the_fault_is_underlined() {
        let expected = [
            "error: no good",
            " --> a.txt:2:5",
            "  |",
            "2 | two three",
            "  |     ^^^^^",
        ];
        assert_eq!(shown("one\ntwo three", "three"), expected.join("\n"));
    }

    #[test]
    fn the_marks_allow_for_tabs_wide_letters_and_control_codes() {
        assert!(shown("北\t\u{1b}x", "x").ends_with("1 | 北    \u{fffd}x\n  |        ^"));
    }

    #[test]
    fn a_long_line_is_cut_around_the_fault() {
        let text = format!("{0}x{0}", "-".repeat(9000));
        let expected = format!(
            "1 | ...{0}x{0}...\n  | {1}^",
            "-".repeat(44),
            " ".repeat(47)
        );
        assert!(shown(&text, "x").ends_with(&expected));
    }
}
