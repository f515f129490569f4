//! Splits the text of a board, piece or solution file into rows of cells.
//! Every cell is a slice of the text, so that an error can point at it.

use super::MOST_SQUARES;
use crate::Error;
use crate::support::text::{self, after, counted, is_quote, is_separator, words};

const MOST_BYTES: usize = 1 << 20;
const LONGEST_TITLE: usize = 20; // lines

pub(super) type Row<'a> = Vec<&'a str>;

/// The lines that hold something.
pub(super) fn lines(text: &str) -> Result<Vec<&str>, Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::bad_input(
            "this is over the limit of 1 megabyte for a board or its pieces",
        ));
    }
    let lines: Vec<&str> = text::lines(text)
        .filter(|line| words(line).next().is_some())
        .collect();
    match lines.get(MOST_SQUARES + LONGEST_TITLE) {
        Some(line) => Err(Error::bad_input(format!(
            "there are too many rows: the limit is {MOST_SQUARES}"
        ))
        .at(text, line)),
        None if lines.is_empty() => Err(Error::bad_input("the file is empty")),
        None => Ok(lines),
    }
}

/// Each character of a line that is not a separator.
pub(super) fn characters(line: &str) -> Row<'_> {
    line.matches(|letter| !is_separator(letter)).collect()
}

/// The rows of a piece or solution file, without any title. An empty cell is a `.`, a `#`,
/// or nothing between two commas, semicolons or tabs.
pub(super) fn label_rows(text: &str) -> Result<Vec<Row<'_>>, Error> {
    let mut lines = lines(text)?;
    let titles = (0..lines.len() - 1)
        .take_while(|&i| is_title(lines[i], lines[lines.len() - 1]))
        .count();
    lines.drain(..titles);

    let is_packed = lines
        .iter()
        .all(|line| words(line).count() == 1 && !line.starts_with([',', ';', '\t']));
    let is_one_column = lines.iter().all(|line| characters(line).len() <= 2)
        && lines.iter().any(|line| characters(line).len() == 1);
    let mut rows: Vec<Row> = lines
        .iter()
        .map(|line| {
            if is_packed && !is_one_column {
                packed(line)
            } else {
                separated(line)
            }
        })
        .collect();

    // Spreadsheets add empty cells at the ends of rows, and empty columns at the left.
    let width = rows
        .iter()
        .map(|row| {
            row.iter()
                .rposition(|cell| !cell.is_empty())
                .map_or(0, |last| last + 1)
        })
        .max()
        .unwrap_or(0);
    let margin = rows
        .iter()
        .map(|row| row.iter().take_while(|cell| cell.is_empty()).count())
        .min()
        .unwrap_or(0);
    for row in &mut rows {
        row.truncate(width);
        row.drain(..margin);
    }
    check_widths(text, &rows)?;
    Ok(rows)
}

pub(super) fn is_empty_cell(cell: &str) -> bool {
    matches!(cell, "" | "." | "#")
}

/// A title has a real word, and does not look like the file's last row.
fn is_title(line: &str, last_row: &str) -> bool {
    let is_long = |word: &str| {
        word.trim_end_matches(['o', 'O'])
            .chars()
            .filter(|letter| letter.is_alphabetic())
            .count()
            >= 3
    };
    let is_alike = words(line).count() == words(last_row).count()
        && words(last_row).any(is_long)
        && (words(line).count() > 1 || packed(line).len() == packed(last_row).len());
    // A row of labels with a slip in it must get an error, and not vanish as a title.
    let is_mostly_labels =
        words(line).filter(|word| !is_long(word)).count() + 1 >= words(last_row).count().max(4);
    words(line).any(is_long) && !is_alike && !is_mostly_labels
}

/// The cells of a row like `26o664`: one character each, perhaps with an `o`.
fn packed(line: &str) -> Row<'_> {
    let mut row: Row = Vec::new();
    for character in characters(line) {
        match row.last_mut() {
            Some(label)
                if character == "o" && label.chars().count() == 1 && !is_empty_cell(label) =>
            {
                *label = text::stretch(line, label, character);
            }
            _ => row.push(character),
        }
    }
    row
}

fn separated(line: &str) -> Row<'_> {
    let fields = line
        .split([',', ';', '\t'])
        .map(|field| field.trim_matches(|letter: char| letter.is_whitespace() || is_quote(letter)));
    let fields: Row = fields.collect();
    if fields
        .iter()
        .all(|field| words(field).count() <= 1 && !field.contains(is_separator))
    {
        fields
    } else {
        words(line).collect()
    }
}

/// Checks that all rows are as long as most of them are.
pub(super) fn check_widths(text: &str, rows: &[Row]) -> Result<(), Error> {
    let how_common = |width: usize| (rows.iter().filter(|row| row.len() == width).count(), width);
    let width = rows
        .iter()
        .map(Vec::len)
        .max_by_key(|&width| how_common(width))
        .unwrap_or(0);
    for (row, number) in rows.iter().zip(1..) {
        let place = row
            .get(width.min(MOST_SQUARES))
            .copied()
            .unwrap_or(after(row[row.len() - 1]));
        let fault = if row.len() > MOST_SQUARES || number > MOST_SQUARES {
            format!("is past the limit of {MOST_SQUARES} rows and {MOST_SQUARES} columns")
        } else if row.len() != width {
            format!(
                "has {}, but the others have {width}",
                counted(row.len(), "square")
            )
        } else {
            continue;
        };
        return Err(Error::bad_input(format!("row {number} {fault}")).at(text, place));
    }
    Ok(())
}
