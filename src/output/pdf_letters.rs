//! The fonts of a PDF's invisible text.
//!
//! Every viewer has Courier, but it has few letters. Since nobody sees them, its letters
//! can stand for ours: a ToUnicode map tells the viewer what each one means.

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Ref, Str};
use std::collections::HashMap;
use std::ops::Range;

/// The width of every letter in Courier, as a fraction of the font size.
pub(super) const WIDTH: f64 = 0.6;
/// The bytes that are letters of Courier in every viewer. When they run out, a new font begins.
const BYTES: Range<u8> = 33..127;

#[derive(Clone, Copy)]
pub(super) struct Code {
    pub font: usize,
    pub byte: u8,
}

#[derive(Default)]
pub(super) struct Letters {
    /// In the order of their first use.
    letters: Vec<char>,
    places: HashMap<char, usize>,
}

impl Letters {
    pub fn code(&mut self, letter: char) -> Code {
        let letter = if letter.is_control() { ' ' } else { letter };
        let place = *self.places.entry(letter).or_insert_with(|| {
            self.letters.push(letter);
            self.letters.len() - 1
        });
        Code {
            font: place / BYTES.len(),
            byte: BYTES.start + (place % BYTES.len()) as u8,
        }
    }

    /// Returns the fonts' ids, by their numbers.
    pub fn write_fonts(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Vec<Ref> {
        let unicode = SystemInfo {
            registry: Str(b"Adobe"),
            ordering: Str(b"UCS"),
            supplement: 0,
        };
        let mut font_ids = Vec::new();
        for letters in self.letters.chunks(BYTES.len()) {
            let mut map = UnicodeCmap::new(Name(b"Letters"), unicode);
            for (byte, &letter) in BYTES.zip(letters) {
                map.pair(byte, letter);
            }
            let (font_id, map_id) = (next_id.bump(), next_id.bump());
            pdf.stream(map_id, &map.finish());
            pdf.type1_font(font_id)
                .base_font(Name(b"Courier"))
                .encoding_predefined(Name(b"WinAnsiEncoding"))
                .to_unicode(map_id);
            font_ids.push(font_id);
        }
        font_ids
    }
}
