//! Reads a grid of labels: a piece file, or an answer.

use super::grid::{self, CellMark, TextRow};
use super::label::{cells_by_label, is_empty_cell, label};
use super::titles::is_title_of_labels;
use super::{label_rows, spacing};
use crate::exercises::tile_board::tiling::piece::{Cell, Pieces, Polyomino, SIDES, parts};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::text::whole_number;
use std::collections::BTreeMap;

/// The rows of an answer, without any title. All are equally long.
pub(crate) fn answer_rows<'t>(document: &mut Document<'t>) -> Result<Vec<TextRow<'t>>, Error> {
    let lines = grid::filled(&grid::lines(document.text)?);
    grid::check_height(document.text, &lines)?;
    let lines = without_titles(document, vec![lines]).concat();
    let rows = label_rows::rows(&lines, label_rows::is_packed(&lines));
    grid::check_widths(document, &rows)?;
    Ok(rows)
}

pub(super) fn pieces(document: &mut Document, blocks: Vec<Vec<&str>>) -> Result<Pieces, Error> {
    let blocks = without_titles(document, blocks);
    let mut squares = spacing::marks(document, &blocks)?;
    if zero_is_empty(document, &squares) {
        squares.retain(|mark| mark.text != "0");
    }
    squares.retain(|mark| !is_empty_cell(mark.text));
    grid::check_area(document, &squares)?;
    note_a_piece_across_blocks(document, &blocks, &squares);

    // Sorted by number, so that 10 comes after 9, and then by name.
    let mut found: BTreeMap<(u128, String), (Vec<Cell>, Vec<Cell>)> = BTreeMap::new();
    for &CellMark { cell, text } in &squares {
        let (label, has_ring) = label(text).map_err(|error| error.at(document.text, text))?;
        let number = whole_number(&label).unwrap_or(u128::MAX);
        let (cells, rings) = found.entry((number, label)).or_default();
        cells.push(cell);
        rings.extend(has_ring.then_some(cell));
    }
    let piece = |((_, label), (cells, rings))| (label, Polyomino::new(cells, rings));
    let (labels, shapes) = found.into_iter().map(piece).unzip();
    Ok(Pieces { labels, shapes })
}

/// Drops the titles at the top of each block. The last line is never one.
fn without_titles<'t>(document: &mut Document, mut blocks: Vec<Vec<&'t str>>) -> Vec<Vec<&'t str>> {
    let last_row = blocks.concat().pop().unwrap_or_default();
    let mut titles = Vec::new();
    for block in &mut blocks {
        let is_title = |&at: &usize| {
            let next = block.get(at + 1).unwrap_or(&"");
            !std::ptr::eq(block[at], last_row) && is_title_of_labels(block[at], next, last_row)
        };
        let count = (0..block.len()).take_while(is_title).count();
        titles.extend(block.drain(..count));
    }
    document.note_titles(&titles);
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// The same label in two blocks may have been meant for two pieces.
fn note_a_piece_across_blocks(document: &mut Document, blocks: &[Vec<&str>], squares: &[CellMark]) {
    let pieces = cells_by_label(squares);
    let mut first_row = 0;
    for block in blocks {
        let is_across =
            |cells: &[Cell]| cells[0].0 < first_row && cells[cells.len() - 1].0 >= first_row;
        if let Some((label, _)) = pieces.iter().find(|(_, cells)| is_across(cells)) {
            let note = format!("piece {label} goes on below a blank line, which was passed over");
            return document.note(note);
        }
        first_row += block.len() as i32;
    }
}

/// Some write `0` for an empty square, and some count their pieces from 0. Where pieces fill
/// a board, 0 hangs together, and it is not all that keeps the others apart.
fn zero_is_empty(document: &mut Document, marks: &[CellMark]) -> bool {
    let (zeros, others): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| mark.text == "0");
    let makes_it_a_piece = |mark: &CellMark| is_empty_cell(mark.text) || mark.text == "0o";
    if zeros.is_empty() || others.is_empty() || others.iter().any(makes_it_a_piece) {
        return false;
    }
    let part_count = |marks: &[CellMark]| {
        parts(&Vec::from_iter(marks.iter().map(|mark| mark.cell)), &SIDES).len()
    };
    let is_empty = part_count(&zeros) > 1 || part_count(&others) >= cells_by_label(&others).len();
    document.note(match is_empty {
        true => "`0` was read as an empty square: if it is a piece, give it another label",
        false => "`0` was read as a piece: if it is an empty square, write `.`",
    });
    is_empty
}
