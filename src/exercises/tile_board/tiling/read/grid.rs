//! Splits a file into lines and cells, and finds where each cell lies.

use crate::exercises::tile_board::tiling::piece::{Cell, Polyomino};
use crate::exercises::tile_board::tiling::puzzle::MAX_SQUARES;
use crate::support::error::{Parsed, fail};
use crate::support::table::{self, is_separator, row_number, words};
use crate::support::text::{self, after, counted};

const MAX_BYTES: usize = 1 << 20;
/// Each of 128 pieces may have a name, and rows of padding.
const MAX_LINES: usize = 5 * MAX_SQUARES;
const TAB_WIDTH: i32 = 8;

pub(super) type Row<'t> = Vec<&'t str>;

/// A cell, and what is written in it.
pub(super) type Entry<'t> = (Cell, &'t str);

/// The lines, without their numbers if they have any. At least one is not blank.
pub(super) fn lines(text: &str) -> Parsed<'_, Vec<&str>> {
    let lines = Vec::from_iter(text::lines(text));
    let row_count = filled(&lines).len();
    if text.len() > MAX_BYTES || row_count > MAX_LINES && !text.contains('[') {
        return fail(
            text,
            format!("this is over the limit of 1 megabyte and {MAX_SQUARES} rows"),
        );
    } else if row_count == 0 {
        return fail(text, "the file is empty");
    }
    // `1.` could be two cells, so it takes numbers that count upwards.
    let numbered = |line| row_number(line).filter(|(_, rest)| !is_blank(rest));
    let numbers = Vec::from_iter(lines.iter().copied().filter_map(numbered).map(|it| it.0));
    let counts_up = numbers.len() > 1 && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
    let rest = |line| numbered(line).filter(|_| counts_up).map_or(line, |it| it.1);
    Ok(lines.into_iter().map(rest).collect())
}

/// Checks that the squares of the board, or of all pieces, are not too many.
pub(super) fn check_area<'t>(squares: &[Entry<'t>]) -> Parsed<'t, ()> {
    match squares.get(MAX_SQUARES) {
        Some((_, extra)) => fail(
            extra,
            format!("this is over the limit of {MAX_SQUARES} squares"),
        ),
        None => Ok(()),
    }
}

/// Checks that all rows are as long as most of them are.
pub(super) fn check_widths<'t>(rows: &[Row<'t>]) -> Parsed<'t, ()> {
    let how_common = |&width: &usize| (rows.iter().filter(|row| row.len() == width).count(), width);
    let width = rows
        .iter()
        .map(Vec::len)
        .max_by_key(how_common)
        .unwrap_or(0);
    let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) else {
        return Ok(());
    };
    let part = row.get(width).copied().unwrap_or(after(row[row.len() - 1]));
    let squares = counted(row.len(), "square");
    fail(
        part,
        format!("row {number} has {squares}, but the others have {width}"),
    )
}

pub(super) fn is_blank(line: &str) -> bool {
    words(line).next().is_none()
}

/// The lines that are not blank.
pub(super) fn filled<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    lines.iter().copied().filter(|it| !is_blank(it)).collect()
}

/// The runs of lines between blank lines and rules like `-----`.
pub(super) fn blocks<'t>(lines: &[&'t str]) -> Vec<Vec<&'t str>> {
    let is_rule = |line: &str| line.len() >= 3 && line.chars().all(|letter| "-=".contains(letter));
    let blocks = lines.split(|line| is_blank(line) || is_rule(line.trim()));
    blocks.filter(|it| !it.is_empty()).map(Vec::from).collect()
}

/// Each character of a line that is not a separator.
pub(super) fn characters(line: &str) -> Row<'_> {
    const AS_EMOJI: char = '\u{fe0f}'; // only says how to show the character before it
    Vec::from_iter(line.matches(|letter| !is_separator(letter) && letter != AS_EMOJI))
}

pub(super) fn character_rows<'t>(lines: &[&'t str]) -> Vec<Row<'t>> {
    lines.iter().map(|line| characters(line)).collect()
}

/// The rows of a table, as a spreadsheet saves it, if every cell has at most one character.
pub(super) fn table<'t>(lines: &[&'t str]) -> Option<Vec<Row<'t>>> {
    let is_short = |cell: &&str| characters(cell).len() <= 1 && !cell.contains(is_separator);
    table::cells(lines).filter(|rows| rows.iter().flatten().all(is_short))
}

/// The entries of rows in which the nth cell is in column n.
pub(super) fn listed<'t>(rows: &[Row<'t>]) -> Vec<Entry<'t>> {
    let mut entries = Vec::new();
    for (cells, row) in rows.iter().zip(0..) {
        entries.extend((0..).map(|column| (row, column)).zip(cells.iter().copied()));
    }
    entries.retain(|(_, text)| !text.is_empty());
    entries
}

/// The entries of `rows`, each in the column where an editor shows it. `width` gives an entry's.
pub(super) fn as_shown<'t>(
    lines: &[&'t str],
    rows: &[Row<'t>],
    width: fn(&str) -> i32,
) -> Vec<Entry<'t>> {
    let mut entries = Vec::new();
    for ((line, cells), row) in lines.iter().zip(rows).zip(0..) {
        let (mut column, mut end) = (0, 0);
        for &text in cells {
            let start = text::offset(line, text);
            for space in line[end..start].matches(is_separator) {
                column += if space == "\t" {
                    TAB_WIDTH - column % TAB_WIDTH
                } else {
                    1
                };
            }
            entries.push(((row, column), text));
            (column, end) = (column + width(text), start + text.len());
        }
    }
    entries
}

/// The entries of a table or a drawing, one character each, if its columns line up.
pub(super) fn drawn<'t>(lines: &[&'t str]) -> Parsed<'t, Vec<Entry<'t>>> {
    if let Some(rows) = table(lines) {
        return Ok(listed(&rows));
    }
    let mut entries = as_shown(lines, &character_rows(lines), |_| 1);
    let neighbours = entries.windows(2).filter(|two| two[0].0.0 == two[1].0.0);
    let nearest = neighbours.map(|two| two[1].0.1 - two[0].0.1).min();
    if close_up(&mut entries, |cell| &mut cell.1) > 1 || nearest <= Some(1) {
        return Ok(entries);
    }
    let fix = "space every row alike, or write `.` for each empty square";
    fail(
        lines[0],
        format!("the squares do not line up in columns: {fix}"),
    )
}

/// Counts rows or columns from 0, and in steps of 1. Returns the step that they had:
/// 2 for the columns of `x x x`.
pub(super) fn close_up(entries: &mut [Entry], axis: fn(&mut Cell) -> &mut i32) -> i32 {
    let numbers = Vec::from_iter(entries.iter_mut().map(|(cell, _)| axis(cell)));
    let first = numbers.iter().min().map_or(0, |number| **number);
    let step = numbers.iter().map(|it| **it - first).fold(0, gcd);
    for number in numbers {
        *number = (*number - first) / step.max(1);
    }
    step
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The cells of the entries, moved to the top left.
pub(super) fn shape(entries: &[Entry]) -> Polyomino {
    Polyomino::new(entries.iter().map(|entry| entry.0).collect(), Vec::new())
}
