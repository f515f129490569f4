//! CSV files, as platforms and spreadsheets write them. Cells stay bytes, so a copy alters none.

use crate::support::error::Error;
use crate::support::files::{decode, read_bytes};
use crate::support::{table, text};
use std::path::Path;

/// Without it, Excel does not take a file for UTF-8.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, PartialEq)]
pub struct Sheet {
    pub rows: Vec<Vec<Vec<u8>>>,
    pub delimiter: u8,
    has_byte_order_mark: bool,
}

impl Sheet {
    /// A sheet in UTF-8.
    pub fn new(rows: impl IntoIterator<Item = Vec<String>>, delimiter: u8) -> Self {
        let cells = |row: Vec<String>| row.into_iter().map(String::into_bytes).collect();
        Self {
            rows: rows.into_iter().map(cells).collect(),
            delimiter,
            has_byte_order_mark: true,
        }
    }

    pub fn read(file: &Path) -> Result<Self, Error> {
        let bytes = read_bytes(file)?;
        // No platform takes UTF-16, whose letters have zero bytes, so that becomes UTF-8.
        if bytes.contains(&0) {
            return Ok(Self::split(
                format!("\u{feff}{}", decode(&bytes)).as_bytes(),
            ));
        }
        Ok(Self::split(&bytes))
    }

    /// Splits at the delimiter that the first lines have most of.
    pub fn split(bytes: &[u8]) -> Self {
        let text = decode(bytes);
        let first_lines = text::lines(&text).filter(|line| !line.is_empty()).take(3);
        let delimiter = table::delimiter(&Vec::from_iter(first_lines)).unwrap_or(b',');
        Self::split_at(bytes, delimiter)
    }

    pub fn split_at(bytes: &[u8], delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false);
        let cells = |row: csv::ByteRecord| row.iter().map(Vec::from).collect();
        // Bytes in memory, in rows of any length, give no errors.
        let rows = builder
            .flexible(true)
            .from_reader(bytes)
            .into_byte_records();
        Self {
            rows: rows.flatten().map(cells).collect(),
            delimiter,
            has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK),
        }
    }

    pub fn width(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, Vec::len)
    }

    pub fn bytes(&self, row: usize, column: usize) -> &[u8] {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.map_or(&[], Vec::as_slice)
    }

    pub fn text(&self, row: usize, column: usize) -> String {
        decode(self.bytes(row, column)).trim().to_owned()
    }

    pub fn texts(&self, row: usize, width: usize) -> Vec<String> {
        (0..width).map(|column| self.text(row, column)).collect()
    }

    pub fn set(&mut self, row: usize, column: usize, content: impl Into<Vec<u8>>) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), Vec::new());
        cells[column] = content.into();
    }

    /// The column in which a row has this heading.
    pub fn find(&self, row: usize, heading: &str) -> Option<usize> {
        (0..self.width(row))
            .find(|&column| self.text(row, column).to_lowercase() == heading.to_lowercase())
    }

    pub fn is_utf8(&self) -> bool {
        (self.rows.iter().flatten()).all(|cell| str::from_utf8(cell).is_ok())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = BYTE_ORDER_MARK.repeat(self.has_byte_order_mark.into());
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.delimiter).flexible(true);
        let mut writer = (builder.terminator(csv::Terminator::CRLF)).from_writer(&mut bytes);
        for cells in &self.rows {
            writer.write_record(cells).expect("memory takes any row");
        }
        drop(writer);
        bytes
    }
}

/// A number with a decimal point or a decimal comma. If it has both, the first marks thousands.
pub fn number(cell: &str) -> Option<f64> {
    let plain = match decimal_sign(cell) {
        Some(',') => cell.replace('.', "").replace(',', "."),
        _ => cell.replace(',', ""),
    };
    let number = plain.trim().parse().ok();
    number.filter(|number: &f64| number.is_finite())
}

pub fn decimal_sign(number: &str) -> Option<char> {
    number.chars().rfind(|letter| ".,".contains(*letter))
}

/// What stands between a sheet's cells, and in its numbers.
#[derive(Clone, Copy)]
pub struct Style {
    pub delimiter: u8,
    pub has_decimal_comma: bool,
}

impl Style {
    pub const USUAL: Style = Style {
        delimiter: b',',
        has_decimal_comma: false,
    };

    pub fn number(self, number: f64) -> String {
        (number.to_string()).replace('.', if self.has_decimal_comma { "," } else { "." })
    }
}

/// Somebody's text, with an apostrophe wherever a spreadsheet might start a formula.
/// That is also after a semicolon, at which Excel splits cells in much of the world.
pub fn as_text(text: &str) -> String {
    let guarded = |piece: &str| format!("{}{piece}", if is_formula(piece) { "'" } else { "" });
    let text = text.replace(char::is_control, " ");
    text::join(text.split(';').map(guarded), ";")
}

/// A cell without the apostrophes of `as_text`.
pub fn from_text(cell: &str) -> String {
    let pieces = cell.split_inclusive([';', '\n']);
    String::from_iter(pieces.map(|it| {
        it.strip_prefix('\'')
            .filter(|it| is_formula(it))
            .unwrap_or(it)
    }))
}

fn is_formula(text: &str) -> bool {
    (text.trim_start_matches([' ', '"'])).starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_byte_stays_in_its_cell() {
        let bytes = b"\xef\xbb\xbfname;note\r\n\xc3\x89mile;It\x92s, late\r\n";
        let sheet = Sheet::split(bytes);
        assert_eq!(
            [sheet.text(0, 0), sheet.text(1, 0), sheet.text(1, 1)],
            ["name", "Émile", "It\u{fffd}s, late"]
        );
        assert_eq!(sheet.to_bytes(), bytes);
    }

    #[test]
    fn no_text_is_a_formula() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("-2", "'-2"),
            ("Li;+1", "Li;'+1"),
            ("Li\n=1", "Li =1"),
            ("Anne-Marie; Jo", "Anne-Marie; Jo"),
        ] {
            assert_eq!(as_text(text), cell);
            assert_eq!(from_text(cell), text.replace(char::is_control, " "));
        }
    }

    #[test]
    fn a_number_may_mark_its_thousands() {
        assert_eq!(
            ["1,000.00", "1.000,00", "1000", "999,5"].map(number),
            [1e3, 1e3, 1e3, 999.5].map(Some)
        );
        assert_eq!(["1,2,3", "1.2.3", "inf", ""].map(number), [None; 4]);
    }
}
