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
