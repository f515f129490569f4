//! What the unit tests share.

use super::document::Noted;
use super::error::Error;
use std::fmt::Debug;
use std::path::Path;

/// The text of a file in `fixtures`.
pub(crate) fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// Asserts that an error has these words, at this line and column.
#[track_caller]
pub(crate) fn assert_error<T: Debug>(result: Result<T, Error>, place: (usize, usize), words: &str) {
    let error = result.unwrap_err();
    assert!(
        error.line_and_column() == Some(place) && error.to_string().contains(words),
        "{error}"
    );
}

impl<T: Debug> Noted<T> {
    /// The value. It must come with a note that has these words.
    #[track_caller]
    pub(crate) fn noted(self, words: &str) -> T {
        assert!(
            self.notes.iter().any(|note| note.contains(words)),
            "{self:?}"
        );
        self.value
    }

    /// The value. It must come with no note.
    #[track_caller]
    pub(crate) fn unnoted(self) -> T {
        assert!(self.notes.is_empty(), "{self:?}");
        self.value
    }
}
