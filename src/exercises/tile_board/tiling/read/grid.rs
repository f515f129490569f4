//! Splits a file into lines and cells, and finds where each cell lies.
//! Every cell is a slice of the text, so that an error can point at it.

use crate::Error;
use crate::support::text::{
    self, DELIMITERS, RowNumber, after, counted, is_quote, is_separator, words,
};
use crate::tiling::{Cell, MOST_SQUARES};

const MOST_BYTES: usize = 1 << 20;
/// Each of 128 pieces may have a name, and rows of padding.
const MOST_LINES: usize = 5 * MOST_SQUARES;
const TAB_WIDTH: i32 = 8;

pub(super) type TextRow<'t> = Vec<&'t str>;

/// Something that is written in a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CellMark<'t> {
    pub cell: Cell,
    pub text: &'t str,
}

pub(super) fn check_size(text: &str) -> Result<(), Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::bad_input(
            "this is over the limit of 1 megabyte for a board or its pieces",
        ));
    }
    Ok(())
}

/// The lines, without their numbers if they have any. At least one is not blank.
pub(super) fn lines(text: &str) -> Result<Vec<&str>, Error> {
    check_size(text)?;
    let mut lines: Vec<&str> = text::lines(text).collect();
    // `1.` could be two cells, so it takes numbers that count upwards.
    let numbers: Vec<u128> = lines
        .iter()
        .filter_map(|line| Some(numbered_row(line)?.number))
        .collect();
    if numbers.len() > 1
        && numbers
            .windows(2)
            .all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
    {
        for line in &mut lines {
            *line = numbered_row(line).map_or(*line, |row| row.rest);
        }
    }

    let filled = filled(&lines);
    match filled.get(MOST_LINES) {
        Some(line) => Err(Error::bad_input(format!(
            "there are too many rows: the limit is {MOST_SQUARES}"
        ))
        .at(text, line)),
        None if filled.is_empty() => Err(Error::bad_input("the file is empty")),
        None => Ok(lines),
    }
}

fn numbered_row(line: &str) -> Option<RowNumber<'_>> {
    RowNumber::find(line).filter(|row| !is_blank(row.rest))
}

pub(super) fn is_blank(line: &str) -> bool {
    words(line).next().is_none()
}

/// The lines that are not blank.
pub(super) fn filled<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    lines
        .iter()
        .copied()
        .filter(|line| !is_blank(line))
        .collect()
}

/// Each character of a line that is not a separator.
pub(super) fn characters(line: &str) -> TextRow<'_> {
    const AS_EMOJI: char = '\u{fe0f}'; // only says how to show the character before it
    line.matches(|letter| !is_separator(letter) && letter != AS_EMOJI)
        .collect()
}

/// The cells between commas, semicolons, tabs or bars, unless one holds several words.
pub(super) fn fields(line: &str) -> Option<TextRow<'_>> {
    let is_padding = |letter: char| letter.is_whitespace() || is_quote(letter);
    // Beside other delimiters, a tab is only an indent.
    let has_only_tabs = !line.replace('\t', "").contains(DELIMITERS);
    let is_delimiter = |letter| DELIMITERS.contains(&letter) && (letter != '\t' || has_only_tabs);
    let fields: TextRow = line
        .split(is_delimiter)
        .map(|field| field.trim_matches(is_padding))
        .collect();
    fields
        .iter()
        .all(|field| !field.contains(is_separator))
        .then_some(fields)
}

/// The rows of a table, as a spreadsheet saves it, if every cell has at most one character.
pub(super) fn table<'t>(lines: &[&'t str]) -> Option<Vec<TextRow<'t>>> {
    let rows: Vec<TextRow> = lines
        .iter()
        .map(|line| fields(line))
        .collect::<Option<_>>()?;
    let is_short = |cell: &&str| characters(cell).len() <= 1;
    (rows.iter().any(|row| row.len() > 1) && rows.iter().flatten().all(is_short)).then_some(rows)
}

/// The marks of rows in which the nth cell is in column n.
pub(super) fn listed<'t>(rows: &[TextRow<'t>]) -> Vec<CellMark<'t>> {
    let mut marks = Vec::new();
    for (cells, row) in rows.iter().zip(0..) {
        for (&text, column) in cells.iter().zip(0..).filter(|(text, _)| !text.is_empty()) {
            marks.push(CellMark {
                cell: (row, column),
                text,
            });
        }
    }
    marks
}

/// The marks of `rows`, each in the column where an editor shows it. `width` gives a mark's own width.
pub(super) fn as_shown<'t>(
    lines: &[&'t str],
    rows: &[TextRow<'t>],
    width: fn(&str) -> i32,
) -> Vec<CellMark<'t>> {
    let mut marks = Vec::new();
    for ((line, cells), row) in lines.iter().zip(rows).zip(0..) {
        let (mut column, mut end) = (0, 0);
        for &text in cells.iter().filter(|text| !text.is_empty()) {
            let start = text::offset(line, text);
            for space in line[end..start].matches(is_separator) {
                column += if space == "\t" {
                    TAB_WIDTH - column % TAB_WIDTH
                } else {
                    1
                };
            }
            marks.push(CellMark {
                cell: (row, column),
                text,
            });
            column += width(text);
            end = start + text.len();
        }
    }
    marks
}

/// The marks of a table or a drawing, one character each. `None` if the columns do not line up.
pub(super) fn drawn<'t>(lines: &[&'t str]) -> Option<Vec<CellMark<'t>>> {
    if let Some(rows) = table(lines) {
        return Some(listed(&rows));
    }
    let rows: Vec<TextRow> = lines.iter().map(|line| characters(line)).collect();
    let mut marks = as_shown(lines, &rows, |_| 1);
    let in_one_row = marks
        .windows(2)
        .filter(|pair| pair[0].cell.0 == pair[1].cell.0);
    let nearest = in_one_row.map(|pair| pair[1].cell.1 - pair[0].cell.1).min();
    let step = close_up(&mut marks, |cell| &mut cell.1);
    (step > 1 || nearest <= Some(1)).then_some(marks)
}

pub(super) fn not_lined_up() -> Error {
    Error::bad_input(
        "the squares do not line up in columns: space every row alike, or write `.` for each empty square",
    )
}

/// Counts rows or columns from 0, and in steps of 1. Returns the step that they had:
/// 2 for the columns of `x x x`.
pub(super) fn close_up(marks: &mut [CellMark], part: fn(&mut Cell) -> &mut i32) -> i32 {
    let first = marks
        .iter_mut()
        .map(|mark| *part(&mut mark.cell))
        .min()
        .unwrap_or(0);
    let distances = marks.iter_mut().map(|mark| *part(&mut mark.cell) - first);
    let step = distances.fold(0, greatest_common_divisor);
    for mark in marks {
        let at = part(&mut mark.cell);
        *at = (*at - first) / step.max(1);
    }
    step
}

fn greatest_common_divisor(a: i32, b: i32) -> i32 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}

/// Moves marks to the top left, and gives the number of rows and of columns that they span.
pub(super) fn to_corner(marks: &mut [CellMark]) -> (usize, usize) {
    let top = marks.iter().map(|mark| mark.cell.0).min().unwrap_or(0);
    let left = marks.iter().map(|mark| mark.cell.1).min().unwrap_or(0);
    let mut size = (0, 0);
    for CellMark { cell, .. } in marks {
        *cell = (cell.0 - top, cell.1 - left);
        size = (
            size.0.max(cell.0 as usize + 1),
            size.1.max(cell.1 as usize + 1),
        );
    }
    size
}

/// Checks that all rows are as long as most of them are.
pub(super) fn check_widths(text: &str, rows: &[TextRow]) -> Result<(), Error> {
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
