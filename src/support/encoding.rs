//! Turns the bytes of a file into text.

use super::error::Error;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16 or Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    let encoding = encoding(bytes);
    let mut text = String::new();
    if encoding == UTF_8 {
        // Only the bytes that are not UTF-8 count as Windows-1252, so a stray one spoils no other.
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
    } else {
        let damaged = "this looks like UTF-16 text, but it is damaged: save it again as UTF-8";
        let decoded = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text += &decoded.ok_or_else(|| Error::bad_input(damaged))?;
    }
    if text.contains('\0') {
        let message = "this is not a text file: save it as plain text or CSV";
        return Err(Error::bad_input(message));
    }
    // Byte-order marks, zero-width spaces and the end-of-file mark of DOS.
    text.retain(|letter| !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}'));
    Ok(text)
}

/// With no byte-order mark, UTF-16 shows in the zero byte of each plain letter.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes.chunks_exact(2).take(200);
    let is_mostly_zero =
        |half: usize| 2 * pairs.clone().filter(|pair| pair[half] == 0).count() > pairs.len();
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if is_mostly_zero(1) => UTF_16LE,
        None if is_mostly_zero(0) => UTF_16BE,
        None => UTF_8,
    }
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
                assert_eq!(decode(&bytes).unwrap(), text);
            }
        }
        let windows = b"[\x91Start\x92, 'Caf\xe9', 4]\r\n";
        assert_eq!(decode(windows).unwrap(), text);
    }

    #[test]
    fn a_stray_byte_spoils_no_other() {
        assert_eq!(decode(b"\xe9 \xe2\x80\x98N\xc2\xa0").unwrap(), "é ‘N\u{a0}");
    }

    #[test]
    fn other_files_are_refused() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(refusal(b"PK\x03\x04\x14\0\x06\0\x08\0\0\0").contains("not a text file"));
        assert!(refusal(b"\xff\xfea\0b").contains("damaged"));
    }
}
