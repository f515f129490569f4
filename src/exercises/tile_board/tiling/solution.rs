//! A filled board.

use super::piece::Cell;
use crate::support::text::join;
use std::fmt;
use std::sync::Arc;

/// A filled board. It prints as a solution file: rows of piece labels, with `.` for a
/// square that is not part of the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// Shared by all solutions of a puzzle.
    pub(super) labels: Arc<[String]>,
    pub(super) columns: usize,
    /// The piece on each square, row by row.
    pub(super) pieces: Vec<Option<u8>>,
}

impl Solution {
    /// The label of the piece that covers a square. Rows and columns count from 0 at the top left.
    pub fn label_at(&self, row: usize, column: usize) -> Option<&str> {
        let piece = (*self.pieces.chunks(self.columns).nth(row)?.get(column)?)?;
        Some(&self.labels[usize::from(piece)])
    }

    /// The cells that a piece covers, in reading order.
    pub(crate) fn cells_of(&self, piece: usize) -> Vec<Cell> {
        let indices =
            (0..self.pieces.len()).filter(|&index| self.pieces[index] == Some(piece as u8));
        indices
            .map(|index| ((index / self.columns) as i32, (index % self.columns) as i32))
            .collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = |row, column| self.label_at(row, column).unwrap_or(".");
        let row = |row| join((0..self.columns).map(|column| label(row, column)), " ");
        f.write_str(&join((0..self.pieces.len() / self.columns).map(row), "\n"))
    }
}
