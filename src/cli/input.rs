//! Reads a user's file, and says what had to be assumed about it.

use crate::exercises::sleepwalker::walk::Case;
use crate::exercises::tile_board::tiling::{Pieces, Puzzle};
use crate::exercises::treasure_hunt::treasure;
use crate::support::error::Error;
use crate::support::files;
use crate::support::notes::note;
use std::any::Any;
use std::path::Path;

/// Reads a text file, or standard input for `-`, and gives it to `parse`.
/// Errors name the file. If `parse` returns a path, cases, pieces or a puzzle, and had to guess,
/// as at a title or an empty cell, a note on stderr says how the file was read.
///
/// The file may be UTF-8 or UTF-16, with or without a byte-order mark, or
/// Windows-1252. It may be up to 64 MiB.
pub fn read<T: Any>(
    file: impl AsRef<Path>,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let file = file.as_ref();
    files::read(file, |text| {
        let result = parse(text);
        let notes = match &result {
            Ok(value) => notes_on(text, value).unwrap_or_default(),
            Err(error) => error.notes.clone(),
        };
        show_notes(file, &notes);
        result
    })
}

fn show_notes(file: &Path, notes: &[String]) {
    for assumption in notes {
        note(format_args!("{}: {assumption}", files::input_name(file)));
    }
}

/// A `parse` function returns only a value, so the reader behind it is asked for its notes.
fn notes_on(text: &str, value: &dyn Any) -> Result<Vec<String>, Error> {
    if value.is::<treasure::Path>() {
        Ok(treasure::Path::read(text)?.notes)
    } else if value.is::<Vec<Case>>() {
        Case::notes_on(text)
    } else if value.is::<Pieces>() {
        Ok(Pieces::read(text)?.notes)
    } else if let Some(puzzle) = value.downcast_ref::<Puzzle>() {
        Ok(Puzzle::read(text, &puzzle.pieces)?.notes)
    } else {
        Ok(Vec::new())
    }
}
