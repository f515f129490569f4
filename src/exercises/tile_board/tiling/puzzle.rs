//! A board with clues, and the pieces to put on it.

use super::piece::{Cell, Pieces};
use super::progress::Progress;
use crate::support::text::join;
use std::fmt;

/// A board's squares must fit in the bits of a `u128`.
pub(super) const MAX_SQUARES: usize = 128;

/// What a cell of the board asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Not part of the board.
    Gap,
    Free,
    Clue(char),
}

/// A board with clues, the pieces to put on it, and their colours.
/// It prints as an input file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) pieces: Pieces,
    /// The colour of each piece.
    pub(crate) colors: Vec<char>,
    /// The rows, from the top. All are equally long.
    pub(crate) board: Vec<Vec<Slot>>,
    pub(crate) has_ring_rule: bool,
    pub(super) has_equal_pieces: bool,
    pub(super) progress: Progress,
}

/// A puzzle for the default pieces. It has 76 solutions, and one under the ring rule.
impl Default for Puzzle {
    fn default() -> Self {
        let text = "rrbbggyy\nr*******\n****y**b\n*r******\n******b*";
        Self::parse(text, &Pieces::default()).expect("the built-in puzzle is valid")
    }
}

impl Puzzle {
    /// An empty board, as near to a square as the pieces can fill. The pieces are
    /// red, blue, green and yellow: `r r b b g g y y` for eight of them.
    pub fn blank(pieces: &Pieces) -> Self {
        let (area, count) = (pieces.area(), pieces.labels.len());
        let rows = (1..=area.isqrt())
            .rfind(|rows| area % rows == 0)
            .unwrap_or(1);
        let colors = (0..count)
            .map(|piece| ['r', 'b', 'g', 'y'][piece * 4 / count])
            .collect();
        Self::new(pieces, colors, vec![vec![Slot::Free; area / rows]; rows])
    }

    pub(super) fn new(pieces: &Pieces, colors: Vec<char>, board: Vec<Vec<Slot>>) -> Self {
        Self {
            pieces: pieces.clone(),
            colors,
            board,
            has_ring_rule: false,
            has_equal_pieces: false,
            progress: Progress::default(),
        }
    }

    /// The same puzzle under the ring rule: each clue must be covered by a ring of its colour.
    #[must_use]
    pub fn with_ring_rule(self) -> Self {
        Self {
            has_ring_rule: true,
            ..self
        }
    }

    /// Rings are shown only under the ring rule.
    pub(crate) fn rings_that_count<'a>(&self, rings: &'a [Cell]) -> &'a [Cell] {
        if self.has_ring_rule { rings } else { &[] }
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.board.len(), self.board[0].len())
    }

    /// What is at a cell. Beyond the board's edge, all is a gap.
    pub(crate) fn slot(&self, (row, column): Cell) -> Slot {
        let row = self.board.get(row as usize);
        let square = row.and_then(|row| row.get(column as usize));
        square.copied().unwrap_or(Slot::Gap)
    }

    /// The cells of the board, in reading order.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let (rows, columns) = self.size();
        let all =
            (0..rows as i32).flat_map(|row| (0..columns as i32).map(move |column| (row, column)));
        all.filter(|&cell| self.slot(cell) != Slot::Gap).collect()
    }

    /// Whether a square of this piece, with or without a ring, may lie on `cell`.
    pub(super) fn allows(&self, piece: usize, has_ring: bool, cell: Cell) -> bool {
        match self.slot(cell) {
            Slot::Gap => false,
            Slot::Free => true,
            Slot::Clue(color) => color == self.colors[piece] && (has_ring || !self.has_ring_rule),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |square: &Slot| match *square {
            Slot::Gap => "#".to_owned(),
            Slot::Free => "*".to_owned(),
            Slot::Clue(color) => color.to_string(),
        };
        f.write_str(&join(&self.colors, " "))?;
        (self.board.iter()).try_for_each(|row| write!(f, "\n{}", join(row.iter().map(letter), " ")))
    }
}
