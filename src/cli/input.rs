//! Reads text files, however they were saved.

use crate::Error;
use crate::support::notes::note;
use crate::support::{files, guesses};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_MEBIBYTES: u64 = 64;

/// The letters that Windows-1252 has from 0x80 to 0x9f. The rest is as in Unicode.
const WINDOWS_LETTERS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads a text file, or standard input for `-`, and gives it to `parse`.
/// Errors name the file. If one of this library's `parse` functions has to guess, as at a
/// title or an empty cell, a note on stderr says how the file was read.
///
/// The file may be UTF-8 or UTF-16, with or without a byte-order mark, or
/// Windows-1252. It may be up to 64 MiB.
pub fn read<T>(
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
    let attempt = guesses::attempt(|| parse(&decode(bytes)?));
    for guess in attempt.guesses {
        note(format_args!("{name}: {guess}"));
    }
    attempt.result.map_err(|error| error.in_file(&name))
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

pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    // Without a byte-order mark, UTF-16 shows in the zero byte of each plain letter.
    let zeros = |first| {
        bytes
            .iter()
            .take(400)
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let often = bytes.len().min(400) / 4;
    let mut text = if bytes.starts_with(&[0xff, 0xfe]) || zeros(1) > often {
        utf16(&bytes, u16::from_le_bytes)?
    } else if bytes.starts_with(&[0xfe, 0xff]) || zeros(0) > often {
        utf16(&bytes, u16::from_be_bytes)?
    } else {
        String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().map(windows_letter).collect())
    };
    if text.contains('\0') {
        return Err(Error::bad_input(
            "this is not a text file: save it as plain text or CSV",
        ));
    }
    // Byte-order marks, zero-width spaces and the end-of-file mark of DOS.
    text.retain(|letter| !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}'));
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, rest) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect() {
        Ok(text) if rest.is_empty() => Ok(text),
        _ => Err(Error::bad_input(
            "this looks like UTF-16 text, but it is damaged: save it again as UTF-8",
        )),
    }
}

fn windows_letter(&byte: &u8) -> char {
    let special = byte
        .checked_sub(0x80)
        .and_then(|place| WINDOWS_LETTERS.chars().nth(place.into()));
    special.unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "[‘Start’, 'Café', 4]\r\n";
        for mark in ["", "\u{feff}"] {
            let marked = format!("{mark}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [marked.into_bytes(), little, big] {
                assert_eq!(decode(bytes).unwrap(), text);
            }
        }
        assert_eq!(
            decode(b"[\x91Start\x92, 'Caf\xe9', 4]\r\n".to_vec()).unwrap(),
            text
        );
    }

    #[test]
    fn other_files_are_refused() {
        let zip = b"PK\x03\x04\x14\0\x06\0\x08\0\0\0".to_vec();
        assert!(
            decode(zip)
                .unwrap_err()
                .to_string()
                .contains("not a text file")
        );
        assert!(
            read_bytes(io::repeat(0))
                .unwrap_err()
                .to_string()
                .contains("64 megabytes")
        );
    }
}
