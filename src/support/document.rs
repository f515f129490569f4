//! A text that is being read, and the notes on what its reader had to assume.

use super::error::Error;
use super::text::{self, quoted};

/// A value, and what was assumed to get it.
#[derive(Debug)]
pub(crate) struct Noted<T> {
    pub value: T,
    pub notes: Vec<String>,
}

pub(crate) struct Document<'t> {
    pub text: &'t str,
    pub notes: Vec<String>,
}

impl<'t> Document<'t> {
    /// Gives a text to a reader. Its notes come back with its value, or with its error.
    pub fn read<T>(
        text: &'t str,
        reader: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Noted<T>, Error> {
        let notes = Vec::new();
        let mut document = Self { text, notes };
        match (reader(&mut document), document.notes) {
            (Ok(value), notes) => Ok(Noted { value, notes }),
            (Err(error), notes) => Err(Error { notes, ..error }),
        }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Notes that these slices of the text, if there are any, were passed over.
    pub fn note_titles(&mut self, titles: &[&str]) {
        let (Some(first), Some(last)) = (titles.first(), titles.last()) else {
            return;
        };
        let [from, to] = [first, last].map(|title| text::line_number(self.text, title));
        let words = quoted(first.trim());
        self.note(if from == to {
            format!("line {from}, {words}, was passed over as a title")
        } else {
            format!("the titles from line {from}, {words}, to line {to} were passed over")
        });
    }

    /// An error that points at `part`, a slice of the text.
    pub fn error(&self, part: &str, message: impl Into<String>) -> Error {
        Error::bad_input(message).at(self.text, part)
    }

    /// An error that points at `word`, and whose message begins with it.
    pub fn bad_word(&self, word: &str, fault: &str) -> Error {
        self.error(word, format!("{} {fault}", quoted(word)))
    }
}
