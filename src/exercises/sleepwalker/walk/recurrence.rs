//! The recurrence as a table: the nine sub-roofs, in the order that they are walked.
//!
//! ```text
//! d(k+1) = a(d) E a(d) E d N d N d W c(d) S b(d) W b(d) N d
//!
//!     8 5 4
//!     7 6 3
//!     0 1 2
//! ```

use super::word::Permutation::{self, A, B, C};
use crate::support::direction::Direction::{self, East, North, South, West};

pub(super) struct SubRoof {
    pub column: u8,
    pub row: u8,
    /// How its walk differs from d.
    pub permutation: Option<Permutation>,
}

const fn sub_roof(column: u8, row: u8, permutation: Option<Permutation>) -> SubRoof {
    SubRoof {
        column,
        row,
        permutation,
    }
}

pub(super) const SUB_ROOFS: [SubRoof; 9] = [
    sub_roof(0, 0, Some(A)),
    sub_roof(1, 0, Some(A)),
    sub_roof(2, 0, None),
    sub_roof(2, 1, None),
    sub_roof(2, 2, None),
    sub_roof(1, 2, Some(C)),
    sub_roof(1, 1, Some(B)),
    sub_roof(0, 1, Some(B)),
    sub_roof(0, 2, None),
];

/// The step from each sub-roof to the next.
pub(super) const JOINS: [Direction; 8] = [East, East, North, North, West, South, West, North];

impl SubRoof {
    /// Mirrors or turns a spot in a sub-roof, as its permutation does to the walk. The spot
    /// is counted from 0. Doing this twice gives the spot back, so it is its own inverse.
    pub fn flip(&self, (x, y): (u128, u128), side: u128) -> (u128, u128) {
        let last = side - 1;
        match self.permutation {
            None => (x, y),
            Some(A) => (y, x),
            Some(B) => (last - y, last - x),
            Some(C) => (last - x, last - y),
        }
    }
}
