//! Reads text files, however they were saved.

use crate::exercises::sleepwalker::walk::Case;
use crate::exercises::tile_board::tiling::{Pieces, Puzzle};
use crate::exercises::treasure_hunt::treasure;
use crate::support::encoding::decode;
use crate::support::error::Error;
use crate::support::files;
use crate::support::notes::note;
use std::any::Any;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_MEBIBYTES: u64 = 64;

/// Reads a text file, or standard input for `-`, and gives it to `parse`.
/// Errors name the file. If one of this library's `parse` functions has to guess, as at a
/// title or an empty cell, a note on stderr says how the file was read.
///
/// The file may be UTF-8 or UTF-16, with or without a byte-order mark, or
/// Windows-1252. It may be up to 64 MiB.
pub fn read<T: Any>(
    file: impl AsRef<Path>,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let file = file.as_ref();
    let (name, bytes) = match file.to_str() {
        Some("-") => ("standard input".to_owned(), read_bytes(io::stdin())),
        _ => (
            file.display().to_string(),
            File::open(file).and_then(read_bytes),
        ),
    };
    let bytes = bytes.map_err(|error| {
        Error::bad_input(format!("cannot read {name}: {}", files::reason(&error)))
    })?;
    let text = decode(&bytes).map_err(|error| error.in_file(&name))?;
    let result = parse(&text);
    let notes = match &result {
        Ok(value) => notes_on(&text, value).unwrap_or_default(),
        Err(error) => error.notes.clone(),
    };
    for assumption in notes {
        note(format_args!("{name}: {assumption}"));
    }
    result.map_err(|error| error.in_file(&name))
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

fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let limit = MOST_MEBIBYTES << 20;
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is over the limit of {MOST_MEBIBYTES} megabytes"
        )));
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_file_is_refused() {
        assert!(
            read_bytes(io::repeat(0))
                .unwrap_err()
                .to_string()
                .contains("64 megabytes")
        );
    }
}
