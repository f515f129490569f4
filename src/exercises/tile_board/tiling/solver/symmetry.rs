//! The turns and flips that leave a puzzle as it is.
//!
//! They turn solutions into other solutions. So for one piece, the anchor, we search only
//! one placement from each set of mirror images, and get the rest by mirroring.

use super::placement::{Catalog, Placement, Squares, Tiling, bits};
use super::twins::Twins;
use crate::exercises::tile_board::tiling::piece::{Cell, TURNS_AND_FLIPS};
use crate::exercises::tile_board::tiling::puzzle::Puzzle;

pub(super) struct Symmetry {
    /// For each symmetry, where it takes each square. The first one changes nothing.
    maps: Vec<Vec<u8>>,
    anchor: Option<usize>,
}

impl Symmetry {
    pub fn new(puzzle: &Puzzle, catalog: &Catalog, twins: &Twins) -> Self {
        let first = catalog.cells.iter().min().copied().unwrap_or_default();
        let map = |turn: &fn(Cell) -> Cell| -> Option<Vec<u8>> {
            let lead = catalog
                .cells
                .iter()
                .map(|&cell| turn(cell))
                .min()
                .unwrap_or_default();
            let image = |&cell: &Cell| {
                let image = (
                    turn(cell).0 - lead.0 + first.0,
                    turn(cell).1 - lead.1 + first.1,
                );
                catalog
                    .number(image)
                    .filter(|_| puzzle.slot(image) == puzzle.slot(cell))
            };
            catalog.cells.iter().map(image).collect()
        };
        let loners = (0..catalog.placements.len()).filter(|&piece| !twins.has_twin(piece));
        let anchor = loners.min_by_key(|&piece| catalog.placements[piece].len());
        Self {
            maps: TURNS_AND_FLIPS.iter().filter_map(map).collect(),
            anchor,
        }
    }

    pub fn maps(&self) -> &[Vec<u8>] {
        &self.maps
    }

    /// Of the anchor's mirror images, we keep the one that the search reaches first.
    pub fn is_searched(&self, placement: &Placement) -> bool {
        let earliness = |squares: Squares| squares.reverse_bits();
        self.anchor != Some(placement.piece)
            || self
                .maps
                .iter()
                .all(|map| earliness(apply(map, placement.squares)) <= earliness(placement.squares))
    }

    pub fn image_count(&self, tiling: &Tiling) -> usize {
        self.maps_for(tiling).count()
    }

    /// The maps to the tilings that a found one stands for: one for each image of its anchor.
    pub fn maps_for(&self, tiling: &Tiling) -> impl Iterator<Item = &Vec<u8>> {
        let anchor = self.anchor.map_or(0, |piece| tiling[piece]);
        let mut seen = Vec::with_capacity(8);
        self.maps.iter().filter(move |map| {
            let image = apply(map, anchor);
            let is_new = !seen.contains(&image);
            seen.push(image);
            is_new
        })
    }
}

pub(super) fn apply(map: &[u8], squares: Squares) -> Squares {
    bits(squares).fold(0, |image, square| image | 1 << map[square])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiling::Pieces;

    #[test]
    fn solutions_that_are_their_own_mirror_images_are_counted_right() {
        // Three bars fill a square in 2 x 3! ways. Only the middle bar tells them apart.
        let bars = Puzzle::blank(&Pieces::parse("111\n222\n333").unwrap());
        assert_eq!((bars.count(), bars.count_distinct()), (12.into(), 3.into()));
        let row = Puzzle::blank(&Pieces::parse("1 2 2 3 3 3 3").unwrap());
        assert_eq!((row.count(), row.count_distinct()), (6.into(), 3.into()));
    }
}
