//! What the unit tests share.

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
