//! Splits a file into lines and cells, and finds where each cell lies.
//! Every cell is a slice of the text, so that an error can point at it.

use crate::exercises::tile_board::tiling::piece::{Cell, Polyomino};
use crate::exercises::tile_board::tiling::puzzle::MAX_SQUARES;
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::table;
use crate::support::text::{self, RowNumber, after, counted, is_separator, words};

const MAX_BYTES: usize = 1 << 20;
/// Each of 128 pieces may have a name, and rows of padding.
const MAX_LINES: usize = 5 * MAX_SQUARES;
const TAB_WIDTH: i32 = 8;

pub(super) type TextRow<'t> = Vec<&'t str>;

/// Something that is written in a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CellMark<'t> {
    pub cell: Cell,
    pub text: &'t str,
}

/// The lines, without their numbers if they have any.
pub(super) fn lines(text: &str) -> Result<Vec<&str>, Error> {
    if text.len() > MAX_BYTES {
        let message = "this is over the limit of 1 megabyte for a board or its pieces";
        return Err(Error::bad_input(message));
    }
    let lines = text::lines(text);
    // `1.` could be two cells, so it takes numbers that count upwards.
    let numbers: Vec<u128> = lines
        .clone()
        .filter_map(numbered_row)
        .map(|row| row.number)
        .collect();
    let counts_up = |pair: &[u128]| pair[1].checked_sub(pair[0]) == Some(1);
    let are_numbered = numbers.len() > 1 && numbers.windows(2).all(counts_up);
    let number = |line| numbered_row(line).filter(|_| are_numbered);
    Ok(lines
        .map(|line| number(line).map_or(line, |row| row.rest))
        .collect())
}

/// Checks that there are rows, and not too many.
pub(super) fn check_height(text: &str, lines: &[&str]) -> Result<(), Error> {
    let filled = filled(lines);
    let message = format!("there are too many rows: the limit is {MAX_SQUARES}");
    match filled.get(MAX_LINES) {
        Some(line) => Err(Error::bad_input(message).at(text, line)),
        None if filled.is_empty() => Err(Error::bad_input("the file is empty")),
        None => Ok(()),
    }
}

/// Checks that the squares of the board, or of all pieces, are not too many.
pub(super) fn check_area(document: &Document, squares: &[CellMark]) -> Result<(), Error> {
    let message = format!("this is over the limit of {MAX_SQUARES} squares");
    let extra = squares.get(MAX_SQUARES);
    extra.map_or(Ok(()), |extra| Err(document.error(extra.text, message)))
}

fn numbered_row(line: &str) -> Option<RowNumber<'_>> {
    RowNumber::find(line).filter(|row| !is_blank(row.rest))
}

pub(super) fn is_blank(line: &str) -> bool {
    words(line).next().is_none()
}

/// The lines that are not blank.
pub(super) fn filled<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let filled = lines.iter().filter(|line| !is_blank(line));
    filled.copied().collect()
}

/// The runs of lines between blank lines and rules like `-----`.
pub(super) fn blocks<'t>(lines: &[&'t str]) -> Vec<Vec<&'t str>> {
    let is_rule = |line: &str| line.len() >= 3 && line.chars().all(|letter| "-=".contains(letter));
    let blocks = lines.split(|line| is_blank(line) || is_rule(line.trim()));
    let blocks = blocks.filter(|block| !block.is_empty());
    blocks.map(<[_]>::to_vec).collect()
}

/// Each character of a line that is not a separator.
pub(super) fn characters(line: &str) -> TextRow<'_> {
    const AS_EMOJI: char = '\u{fe0f}'; // only says how to show the character before it
    line.matches(|letter| !is_separator(letter) && letter != AS_EMOJI)
        .collect()
}

/// The characters of each line.
pub(super) fn character_rows<'t>(lines: &[&'t str]) -> Vec<TextRow<'t>> {
    lines.iter().map(|line| characters(line)).collect()
}

/// The rows of a table, as a spreadsheet saves it, if every cell has at most one character.
pub(super) fn table<'t>(lines: &[&'t str]) -> Option<Vec<TextRow<'t>>> {
    let is_short = |cell: &&str| characters(cell).len() <= 1 && !cell.contains(is_separator);
    table::cells(lines).filter(|rows| rows.iter().flatten().all(is_short))
}

/// The marks of rows in which the nth cell is in column n.
pub(super) fn listed<'t>(rows: &[TextRow<'t>]) -> Vec<CellMark<'t>> {
    let mut marks = Vec::new();
    for (cells, row) in rows.iter().zip(0..) {
        for (&text, column) in cells.iter().zip(0..).filter(|(text, _)| !text.is_empty()) {
            let cell = (row, column);
            marks.push(CellMark { cell, text });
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
                let to_next_tab = TAB_WIDTH - column % TAB_WIDTH;
                column += if space == "\t" { to_next_tab } else { 1 };
            }
            let cell = (row, column);
            marks.push(CellMark { cell, text });
            column += width(text);
            end = start + text.len();
        }
    }
    marks
}

/// The marks of a table or a drawing, one character each, if its columns line up.
pub(super) fn drawn<'t>(lines: &[&'t str]) -> Result<Vec<CellMark<'t>>, Error> {
    if let Some(rows) = table(lines) {
        return Ok(listed(&rows));
    }
    let mut marks = as_shown(lines, &character_rows(lines), |_| 1);
    let pairs = marks.windows(2).map(|pair| (pair[0].cell, pair[1].cell));
    let in_one_row = pairs.filter(|(left, right)| left.0 == right.0);
    let nearest = in_one_row.map(|(left, right)| right.1 - left.1).min();
    if close_up(&mut marks, |cell| &mut cell.1) > 1 || nearest <= Some(1) {
        return Ok(marks);
    }
    Err(Error::bad_input(
        "the squares do not line up in columns: space every row alike, or write `.` for each empty square",
    ))
}

/// Counts rows or columns from 0, and in steps of 1. Returns the step that they had:
/// 2 for the columns of `x x x`.
pub(super) fn close_up(marks: &mut [CellMark], axis: fn(&mut Cell) -> &mut i32) -> i32 {
    let places: Vec<&mut i32> = marks.iter_mut().map(|mark| axis(&mut mark.cell)).collect();
    let first = places.iter().min().map_or(0, |place| **place);
    let distances = places.iter().map(|place| **place - first);
    let step = distances.fold(0, greatest_common_divisor);
    for place in places {
        *place = (*place - first) / step.max(1);
    }
    step
}

fn greatest_common_divisor(a: i32, b: i32) -> i32 {
    match b {
        0 => a,
        _ => greatest_common_divisor(b, a % b),
    }
}

/// Moves marks to the top left.
pub(super) fn to_corner(mut marks: Vec<CellMark>) -> Vec<CellMark> {
    let top = marks.iter().map(|mark| mark.cell.0).min().unwrap_or(0);
    let left = marks.iter().map(|mark| mark.cell.1).min().unwrap_or(0);
    for CellMark { cell, .. } in &mut marks {
        *cell = (cell.0 - top, cell.1 - left);
    }
    marks
}

/// The number of rows and of columns that marks span.
pub(super) fn size(marks: &[CellMark]) -> (usize, usize) {
    let cells = marks.iter().map(|mark| mark.cell).collect();
    let (rows, columns) = Polyomino::new(cells, Vec::new()).size();
    (rows as usize, columns as usize)
}

/// Checks that all rows are as long as most of them are.
pub(super) fn check_widths(document: &Document, rows: &[TextRow]) -> Result<(), Error> {
    let how_common = |&width: &usize| (rows.iter().filter(|row| row.len() == width).count(), width);
    let width = rows
        .iter()
        .map(Vec::len)
        .max_by_key(how_common)
        .unwrap_or(0);
    for (row, number) in rows.iter().zip(1..) {
        let fault = if row.len() > MAX_SQUARES || number > MAX_SQUARES {
            format!("is past the limit of {MAX_SQUARES} rows and {MAX_SQUARES} columns")
        } else if row.len() != width {
            let squares = counted(row.len(), "square");
            format!("has {squares}, but the others have {width}")
        } else {
            continue;
        };
        let extra = row.get(width.min(MAX_SQUARES)).copied();
        let place = extra.unwrap_or(after(row[row.len() - 1]));
        return Err(document.error(place, format!("row {number} {fault}")));
    }
    Ok(())
}
