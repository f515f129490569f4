//! What one cell in a grid of labels says.

use super::grid::CellMark;
use crate::exercises::tile_board::tiling::piece::Cell;
use crate::support::error::Error;
use crate::support::text::{quoted, whole_number};
use std::collections::BTreeMap;

pub(crate) fn is_empty_cell(cell: &str) -> bool {
    matches!(cell, "" | "." | "#" | "-" | "_" | "·" | "□" | "░" | "⬜")
}

/// A cell's label, and whether it has a ring.
pub(crate) fn label(cell: &str) -> Result<(String, bool), Error> {
    let ringed = cell.strip_suffix(['o', 'O']).filter(|_| cell.len() > 1);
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

pub(super) fn cells_by_label(marks: &[CellMark]) -> BTreeMap<String, Vec<Cell>> {
    let mut cells: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
    for mark in marks {
        if let Ok((label, _)) = label(mark.text) {
            cells.entry(label).or_default().push(mark.cell);
        }
    }
    cells
}
