//! Reads a grid of labels: a piece file, or an answer.

use super::grid::{self, CellMark, TextRow};
use super::pieces::check_area;
use super::spacing::{self, cells_by_label};
use super::titles::is_title_of_labels;
use crate::Error;
use crate::support::guesses;
use crate::support::text::{quoted, whole_number};
use crate::tiling::piece::{SIDES, parts};
use crate::tiling::{Cell, Pieces, Polyomino};
use std::collections::BTreeMap;

/// The rows of an answer, without any title. All are equally long.
pub(crate) fn answer_rows(text: &str) -> Result<Vec<TextRow<'_>>, Error> {
    let lines = without_titles(text, vec![grid::filled(&grid::lines(text)?)]).concat();
    let rows = spacing::rows(&lines, spacing::is_packed(&lines));
    grid::check_widths(text, &rows)?;
    Ok(rows)
}

pub(super) fn pieces(text: &str, blocks: Vec<Vec<&str>>) -> Result<Pieces, Error> {
    let blocks = without_titles(text, blocks);
    let mut squares = spacing::marks(text, &blocks)?;
    if zero_is_empty(&squares) {
        squares.retain(|mark| mark.text != "0");
    }
    squares.retain(|mark| !is_empty_cell(mark.text));
    check_area(text, &squares)?;
    record_pieces_across_blocks(&blocks, &squares);

    // Sorted by number, so that 10 comes after 9, and then by name.
    let mut found: BTreeMap<(u128, String), (Vec<Cell>, Vec<Cell>)> = BTreeMap::new();
    for square in &squares {
        let (label, has_ring) = label(square.text).map_err(|error| error.at(text, square.text))?;
        let (cells, rings) = found
            .entry((whole_number(&label).unwrap_or(u128::MAX), label))
            .or_default();
        cells.push(square.cell);
        rings.extend(has_ring.then_some(square.cell));
    }
    let pieces = found
        .into_iter()
        .map(|((_, label), (cells, rings))| (label, Polyomino::new(cells, rings)));
    let (labels, shapes) = pieces.unzip();
    Ok(Pieces { labels, shapes })
}

/// Drops the titles at the top of each block. The last line is never one.
fn without_titles<'t>(text: &str, mut blocks: Vec<Vec<&'t str>>) -> Vec<Vec<&'t str>> {
    let last_row = blocks.concat().pop().unwrap_or_default();
    let mut titles = Vec::new();
    for block in &mut blocks {
        let is_title = |&at: &usize| {
            let next = block.get(at + 1).unwrap_or(&"");
            block[at].as_ptr() != last_row.as_ptr() && is_title_of_labels(block[at], next, last_row)
        };
        let count = (0..block.len()).take_while(is_title).count();
        titles.extend(block.drain(..count));
    }
    guesses::record_titles(text, &titles);
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// The same label in two blocks may have been meant for two pieces.
fn record_pieces_across_blocks(blocks: &[Vec<&str>], squares: &[CellMark]) {
    let cells = cells_by_label(squares);
    let mut first_row = 0;
    for block in blocks {
        let is_above = |cell: &Cell| cell.0 < first_row;
        let is_across = |cells: &[Cell]| cells.iter().any(is_above) && !cells.iter().all(is_above);
        if let Some((label, _)) = cells.iter().find(|(_, cells)| is_across(cells)) {
            return guesses::record(format!(
                "piece {label} goes on below a blank line, which was passed over"
            ));
        }
        first_row += block.len() as i32;
    }
}

/// Some write `0` for an empty square, and some count their pieces from 0. Where pieces fill
/// a board, 0 hangs together, and it is not all that keeps the others apart.
fn zero_is_empty(marks: &[CellMark]) -> bool {
    let (zeros, others): (Vec<CellMark>, Vec<CellMark>) =
        marks.iter().partition(|mark| mark.text == "0");
    if zeros.is_empty()
        || others.is_empty()
        || others
            .iter()
            .any(|mark| is_empty_cell(mark.text) || mark.text == "0o")
    {
        return false;
    }
    let part_count = |marks: &[CellMark]| {
        parts(&Vec::from_iter(marks.iter().map(|mark| mark.cell)), &SIDES).len()
    };
    let is_empty = part_count(&zeros) > 1 || part_count(&others) >= cells_by_label(&others).len();
    guesses::record(match is_empty {
        true => "`0` was read as an empty square: if it is a piece, give it another label",
        false => "`0` was read as a piece: if it is an empty square, write `.`",
    });
    is_empty
}

pub(crate) fn is_empty_cell(cell: &str) -> bool {
    matches!(cell, "" | "." | "#" | "-" | "_" | "·" | "□" | "░" | "⬜")
}

/// A cell's label, and whether it has a ring.
pub(crate) fn label(cell: &str) -> Result<(String, bool), Error> {
    let ringed = cell
        .strip_suffix(['o', 'O'])
        .filter(|label| !label.is_empty());
    let label = ringed.unwrap_or(cell);
    match whole_number(label) {
        Some(number) => Ok((number.to_string(), ringed.is_some())),
        None if label.chars().all(char::is_alphanumeric) && label.chars().count() <= 2 => {
            Ok((label.to_owned(), ringed.is_some()))
        }
        None => Err(Error::bad_input(format!(
            "{} is not a piece's label: use a number, or one or two letters, with `o` after it for a ring",
            quoted(cell)
        ))),
    }
}
