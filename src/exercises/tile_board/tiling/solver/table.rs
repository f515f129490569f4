//! Looks up which placements fit, 64 at a time.
//!
//! The state of a search is 256 facts, each true or false: "square 5 is covered", "piece 2
//! is not available". Each fact rules out some placements. Eight facts make a byte, and a
//! table has the placements that are left for each value of that byte. What all tables
//! leave, fits.

use super::placement::{Placement, Squares, bits};
use super::twins::Twins;

/// A set of pieces: bit n stands for piece n.
pub(super) type PieceSet = u128;
/// A set of a group's moves: bit n stands for move n.
pub(super) type MoveSet = u64;

const BYTES: usize = 32;
/// The facts about the squares come first, and then those about the pieces.
const FIRST_PIECE_FACT: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub covered: Squares,
    pub unavailable: PieceSet,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub placement: Placement,
    /// The pieces that it makes available, or no longer available.
    pub switches: PieceSet,
}

/// The moves that one fact rules out.
#[derive(Clone, Copy, Default, PartialEq)]
struct RuledOut {
    if_true: MoveSet,
    if_false: MoveSet,
}

struct Table {
    /// Which byte of the state it is for.
    byte: usize,
    /// The moves that each value of that byte leaves.
    left: [MoveSet; 256],
}

impl Table {
    /// The table doubles with each fact: one half for false, and one half for true.
    fn new(byte: usize, facts: &[RuledOut], all_moves: MoveSet) -> Self {
        let mut left = [all_moves; 256];
        let mut size = 1;
        for ruled_out in facts {
            for value in 0..size {
                left[size + value] = left[value] & !ruled_out.if_true;
                left[value] &= !ruled_out.if_false;
            }
            size *= 2;
        }
        Self { byte, left }
    }
}

/// Up to 64 placements that have the same first square.
pub(super) struct MoveGroup {
    pub moves: Vec<Move>,
    tables: Vec<Table>,
}

impl MoveGroup {
    /// `overdue` has the pieces that cannot be placed here or later, so must be placed already.
    pub fn new(placements: &[Placement], twins: &Twins, overdue: PieceSet) -> Self {
        let mut facts = [RuledOut::default(); 8 * BYTES];
        let mut all_moves = 0;
        for (index, placement) in placements.iter().enumerate() {
            let this_move = 1 << index;
            all_moves |= this_move;
            // The first square is empty whenever this group is asked.
            for square in bits(placement.squares).skip(1) {
                facts[square].if_true |= this_move;
            }
            facts[FIRST_PIECE_FACT + placement.piece].if_true |= this_move;
        }
        for piece in bits(overdue) {
            facts[FIRST_PIECE_FACT + piece].if_false = all_moves;
        }

        let mut tables = Vec::new();
        for (byte, facts) in facts.chunks(8).enumerate() {
            if facts.iter().any(|&fact| fact != RuledOut::default()) {
                tables.push(Table::new(byte, facts, all_moves));
            }
        }
        let as_move = |&placement: &Placement| Move {
            placement,
            switches: twins.switches(placement.piece),
        };
        let moves = placements.iter().map(as_move).collect();
        Self { moves, tables }
    }

    /// The moves that fit.
    pub fn fitting(&self, state: State) -> MoveSet {
        let halves = [state.covered.to_le_bytes(), state.unavailable.to_le_bytes()];
        let bytes = halves.as_flattened();
        // `% BYTES` changes nothing, but spares the compiler a check of the index.
        let left_by = |table: &Table| table.left[usize::from(bytes[table.byte % BYTES])];
        self.tables
            .iter()
            .fold(MoveSet::MAX, |fitting, table| fitting & left_by(table))
    }
}

#[cfg(test)]
mod tests {
    use super::super::placement::Catalog;
    use super::*;
    use crate::tiling::{Pieces, Puzzle};

    #[test]
    fn a_move_fits_if_its_squares_and_its_piece_are_free() {
        let catalog = Catalog::new(&Puzzle::blank(&Pieces::default()));
        let placements =
            [(0, 0b0011), (0, 0b0101), (1, 0b1001)].map(|(piece, squares)| Placement {
                piece,
                squares,
                rings: 0,
            });
        let fitting = |covered, unavailable, overdue| {
            MoveGroup::new(&placements, &Twins::new(&catalog), overdue).fitting(State {
                covered,
                unavailable,
            })
        };
        assert_eq!(fitting(0, 0, 0), 0b111);
        assert_eq!(fitting(0b0100, 0, 0), 0b101); // square 2 is covered
        assert_eq!(fitting(0, 0b001, 0), 0b100); // piece 0 is used
        assert_eq!(fitting(0, 0, 0b100), 0); // piece 2 has missed its last chance
        assert_eq!(fitting(0, 0b100, 0b100), 0b111);
    }
}
