//! The fast solver. It searches as `backtrack.rs` does, with three savings:
//!
//! - `table.rs` looks up which placements fit, instead of trying each one.
//! - `symmetry.rs` searches only one of each set of mirror images.
//! - `twins.rs` searches only one order of pieces that are alike.
//!
//! `reasons.rs` spares it hopeless searches, and `tally.rs` counts where many pieces are alike.

mod balance;
mod count;
mod placement;
mod reasons;
mod regions;
mod search;
mod symmetry;
mod table;
mod tally;
mod twins;

use super::piece::Cell;
use super::puzzle::Puzzle;
use super::solution::Solution;
use crate::support::error::Error;
use crate::support::rng::SeededRng;
use placement::{Catalog, bits};
use search::Plan;
use search::Search;
use std::sync::Arc;
use twins::Twins;

impl Puzzle {
    /// The first solution. If there is none, the error says why, where the reason is simple.
    pub fn solve(&self) -> Result<Solution, Error> {
        self.solutions().next().ok_or_else(|| {
            let reason = self.why_unsolvable();
            let reason =
                reason.unwrap_or_else(|| "every way to place the pieces was tried".to_owned());
            Error::failure(format!("the puzzle has no solution: {reason}"))
        })
    }

    /// A simple reason why the puzzle has no solution, found without a search.
    /// With `None`, it may still have none.
    pub fn why_unsolvable(&self) -> Option<String> {
        reasons::why_unsolvable(self, &Catalog::new(self))
    }

    /// The solutions, always in the same order. Each is found only when it is asked for.
    ///
    /// ```
    /// use turtle_trails::tiling::{Pieces, Puzzle};
    ///
    /// let puzzle = Puzzle::blank(&Pieces::pentominoes());
    /// for solution in puzzle.solutions().take(3) {
    ///     println!("{solution}\n");
    /// }
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Solution> + use<> {
        let Plan {
            catalog,
            twins,
            symmetry,
            search,
            ..
        } = Plan::new(self);
        let labels: Arc<[String]> = self.pieces.labels().into();
        let (rows, columns) = self.size();
        search
            .flat_map(move |tiling| twins.orders(tiling))
            .flat_map(move |tiling| {
                let mut piece_on = vec![None; catalog.cells.len()];
                for (piece, &squares) in tiling.iter().enumerate() {
                    for square in bits(squares) {
                        piece_on[square] = Some(piece as u8);
                    }
                }
                let image = |map: &Vec<u8>| {
                    let mut pieces = vec![None; rows * columns];
                    for (&square, &piece) in map.iter().zip(&piece_on) {
                        let (row, column) = catalog.cells[usize::from(square)];
                        pieces[row as usize * columns + column as usize] = piece;
                    }
                    Solution {
                        labels: labels.clone(),
                        columns,
                        pieces,
                    }
                };
                symmetry.maps_for(&tiling).map(image).collect::<Vec<_>>()
            })
    }

    /// Says how much searching this puzzle has had. It stays up to date while another thread
    /// searches, for [`cli::with_progress`](crate::cli::with_progress).
    pub fn progress(&self) -> impl std::fmt::Display + Send + use<> {
        self.progress.clone()
    }

    /// Every clue that a random solution could give.
    pub(super) fn random_clues(&self, rng: &mut SeededRng) -> Vec<(Cell, char)> {
        let catalog = Catalog::new(self);
        let mut placements = catalog.placements.concat();
        rng.shuffle(&mut placements);
        let tiling =
            Search::new(&catalog, &placements, &Twins::new(&catalog), &self.progress).next();
        let mut clues = Vec::new();
        for (piece, squares) in tiling.into_iter().flatten().enumerate() {
            let marked = if self.has_ring_rule {
                catalog.rings(piece, squares)
            } else {
                squares
            };
            clues.extend(
                catalog
                    .cells_in(marked)
                    .map(|cell| (cell, self.colors[piece])),
            );
        }
        clues.sort();
        clues
    }

    /// For each piece, the cells of a solution that its rings are on.
    pub(crate) fn rings_in(&self, solution: &Solution) -> Vec<Vec<Cell>> {
        let catalog = Catalog::new(self);
        let rings = |piece| {
            catalog.rings(
                piece,
                catalog.squares(solution.cells_of(piece)).unwrap_or(0),
            )
        };
        (0..self.colors.len())
            .map(|piece| catalog.cells_in(rings(piece)).collect())
            .collect()
    }
}
