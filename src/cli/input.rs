//! Reads a user's file, and says what had to be assumed about it.

use crate::support::error::Error;
use crate::support::notes::note;
use crate::support::{files, margin};
use std::path::Path;

/// Reads a text file, or standard input for `-`, and gives it to `parse`.
/// Errors name the file. If one of our `parse` functions had to guess, as at a title or an
/// empty cell, a note on stderr says how the file was read.
///
/// The file may be UTF-8 or UTF-16, with or without a byte-order mark, or
/// Windows-1252. It may be up to 64 MiB.
pub fn read<T>(
    file: impl AsRef<Path>,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let file = file.as_ref();
    let reading = margin::collect(|| files::read(file, parse));
    for assumption in reading.notes {
        note(format_args!("{}: {assumption}", files::input_name(file)));
    }
    reading.value
}
