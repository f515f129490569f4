//! All that is worked out before a search begins.

use super::placement::Catalog;
use super::reasons;
use super::search::Search;
use super::symmetry::Symmetry;
use super::twins::Twins;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;

pub(super) struct Plan {
    pub catalog: Catalog,
    pub twins: Twins,
    pub symmetry: Symmetry,
    pub search: Search,
    pub is_hopeless: bool,
}

impl Plan {
    pub fn new(puzzle: &Puzzle) -> Self {
        let catalog = Catalog::new(puzzle);
        let twins = Twins::new(&catalog);
        let symmetry = Symmetry::new(puzzle, &catalog, &twins);
        let mut placements = catalog.placements.concat();
        placements.retain(|placement| symmetry.is_searched(placement));
        let is_hopeless = reasons::why_unsolvable(puzzle, &catalog).is_some();
        if is_hopeless {
            placements.clear();
        }
        let search = Search::new(&catalog, &placements, &twins, &puzzle.progress);
        Self {
            catalog,
            twins,
            symmetry,
            search,
            is_hopeless,
        }
    }
}
