//! A board may fall into separate regions. Each must then be filled by pieces of its own.

use super::balance::why_unbalanced;
use super::placement::{Catalog, Squares};
use crate::exercises::tile_board::tiling::check::square_name;
use crate::exercises::tile_board::tiling::piece::{SIDES, parts};
use crate::support::text::counted;
use std::collections::BTreeSet;

/// With more ways than this to share the pieces out, the question is left to the search.
const MAX_SHARINGS: usize = 5000;

/// Why the regions cannot be filled. Every piece must have a placement.
pub(super) fn why_regions_fail(catalog: &Catalog) -> Option<String> {
    let regions = regions(catalog);
    let whole_board = regions.iter().sum();
    let is_in_one = |squares: Squares| regions.iter().any(|region| squares & !region == 0);
    // A piece in two parts may lie in two regions.
    if regions.len() == 1
        || !catalog
            .placements
            .iter()
            .flatten()
            .all(|placement| is_in_one(placement.squares))
    {
        return why_unbalanced(catalog, whole_board, "the board");
    }

    let areas: Vec<u32> = regions.iter().map(|region| region.count_ones()).collect();
    let sizes = catalog
        .placements
        .iter()
        .map(|placements| placements[0].squares.count_ones());
    if !can_share_out(sizes.collect(), areas.clone()) {
        let areas: Vec<String> = areas.iter().map(u32::to_string).collect();
        return Some(format!(
            "the board falls into {} (of {} squares), and the pieces cannot be shared out to fill each",
            counted(regions.len(), "separate region"),
            areas.join(" + ")
        ));
    }
    let why_region_fails = |&region: &Squares| {
        let first = square_name(catalog.cells_in(region).min()?);
        why_unbalanced(catalog, region, &format!("the region around {first}"))
    };
    why_unbalanced(catalog, whole_board, "the board")
        .or_else(|| regions.iter().find_map(why_region_fails))
}

fn regions(catalog: &Catalog) -> Vec<Squares> {
    let parts = parts(&catalog.cells, &SIDES).into_iter();
    parts.filter_map(|cells| catalog.squares(cells)).collect()
}

/// Whether pieces of these sizes may add up to each of these areas.
fn can_share_out(mut sizes: Vec<u32>, areas: Vec<u32>) -> bool {
    sizes.sort();
    // Each sharing is the room that is left in each region.
    let mut sharings = BTreeSet::from([areas]);
    let smallest = sizes[0];
    for &size in sizes.iter().rev() {
        let mut next = BTreeSet::new();
        for rooms in &sharings {
            for region in (0..rooms.len()).filter(|&region| rooms[region] >= size) {
                let mut rooms = rooms.clone();
                rooms[region] -= size;
                if rooms[region] == 0 || rooms[region] >= smallest {
                    rooms.sort();
                    next.insert(rooms);
                }
            }
        }
        if next.len() > MAX_SHARINGS {
            return true;
        }
        sharings = next;
    }
    !sharings.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_serves_only_one_region() {
        assert!(can_share_out(vec![3, 3, 4, 4, 4], vec![6, 12]));
        assert!(!can_share_out(vec![3, 3, 4, 4, 4], vec![6, 6, 6]));
    }
}
