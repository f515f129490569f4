//! Counts tilings without visiting each one.
//!
//! With many pieces that are alike, the search meets the same rest of the board, with the same
//! pieces left, again and again. So we count each rest once, and remember the number.

use super::placement::{Catalog, Squares, bits};
use super::symmetry::apply;
use super::table::PieceSet;
use crate::exercises::tile_board::tiling::progress::Progress;
use num_bigint::BigUint;
use std::collections::HashMap;

/// Past this, the count forgets all and goes on, so that it never fills the memory.
const MAX_REMEMBERED: usize = 3_000_000;

/// A placement together with its mirror images, all to be covered by one kind of piece.
struct CountedMove {
    kind: PieceSet,
    pieces_needed: usize,
    squares: Squares,
}

pub(super) struct Tally<'a> {
    /// For each square, the moves that have it as their first.
    moves: Vec<Vec<CountedMove>>,
    known: HashMap<(Squares, PieceSet), BigUint>,
    progress: &'a Progress,
}

/// Whether a symmetry may take a piece to where another of its kind lay.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Swaps {
    Allowed,
    Forbidden,
}

impl<'a> Tally<'a> {
    /// The number of tilings that the symmetry `map` leaves as they are. Orders of the
    /// pieces of one kind are not told apart.
    pub fn count(
        catalog: &Catalog,
        kinds: &[Vec<usize>],
        map: &[u8],
        swaps: Swaps,
        progress: &'a Progress,
    ) -> BigUint {
        let mut moves: Vec<Vec<CountedMove>> = catalog.cells.iter().map(|_| Vec::new()).collect();
        let mut all_pieces = 0;
        for pieces in kinds {
            let kind: PieceSet = pieces.iter().map(|piece| 1 << piece).sum();
            all_pieces |= kind;
            for placement in &catalog.placements[pieces[0]] {
                let first = placement.squares.trailing_zeros();
                // Of a placement and its images, only the earliest makes the move.
                if let Some((squares, pieces_needed)) = with_images(placement.squares, map)
                    && squares.trailing_zeros() == first
                    && (pieces_needed == 1 || swaps == Swaps::Allowed)
                {
                    moves[first as usize].push(CountedMove {
                        kind,
                        pieces_needed,
                        squares,
                    });
                }
            }
        }
        let has_move = |pieces: &Vec<usize>| {
            moves
                .iter()
                .flatten()
                .any(|each| each.kind & 1 << pieces[0] != 0)
        };
        if !kinds.iter().all(has_move) {
            return BigUint::ZERO;
        }
        let known = HashMap::new();
        Self {
            moves,
            known,
            progress,
        }
        .ways_to_finish(0, all_pieces)
    }

    fn ways_to_finish(&mut self, covered: Squares, unused: PieceSet) -> BigUint {
        let square = covered.trailing_ones() as usize;
        if square == self.moves.len() {
            return BigUint::from(unused == 0);
        }
        if let Some(ways) = self.known.get(&(covered, unused)) {
            return ways.clone();
        }

        let (mut ways, mut tries) = (BigUint::ZERO, 0);
        for index in 0..self.moves[square].len() {
            let CountedMove {
                kind,
                pieces_needed,
                squares,
            } = self.moves[square][index];
            if squares & covered == 0 && (unused & kind).count_ones() as usize >= pieces_needed {
                let taken: PieceSet = bits(unused & kind)
                    .take(pieces_needed)
                    .map(|piece| 1 << piece)
                    .sum();
                ways += self.ways_to_finish(covered | squares, unused - taken);
                tries += 1;
            }
        }
        // A dead end is quicker to find again than to look up.
        if tries > 0 {
            self.progress.add(tries);
            if self.known.len() == MAX_REMEMBERED {
                self.known.clear();
            }
            self.known.insert((covered, unused), ways.clone());
        }
        ways
    }
}

/// The squares of a placement and all its images, and how many placements that is.
/// `None` if they overlap.
fn with_images(placement: Squares, map: &[u8]) -> Option<(Squares, usize)> {
    let (mut squares, mut count) = (placement, 1);
    let mut image = apply(map, placement);
    while image != placement {
        if image & squares != 0 {
            return None;
        }
        squares |= image;
        count += 1;
        image = apply(map, image);
    }
    Some((squares, count))
}
