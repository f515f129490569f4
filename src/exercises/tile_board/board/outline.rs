//! Finds the outline of a set of cells. This is geometry only.

use crate::exercises::tile_board::tiling::Cell;
use std::collections::BTreeSet;

/// Up, left, down and right: each is a left turn from the one before.
const WAYS: [Cell; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

/// The corners of each loop around the cells, as (row, column) with the cells' own corners
/// at whole numbers. The cells are always on the left, and the loop runs `inset` inside them.
pub(super) fn outline(cells: &[Cell], inset: f64) -> Vec<Vec<(f64, f64)>> {
    let ahead = |cell: Cell, way: usize| (cell.0 + WAYS[way % 4].0, cell.1 + WAYS[way % 4].1);
    // An edge is a cell, and a way to walk that has no neighbour on the right.
    let all = cells
        .iter()
        .flat_map(|&cell| (0..4).map(move |way| (cell, way)));
    let mut edges: BTreeSet<(Cell, usize)> = all
        .filter(|&(cell, way)| !cells.contains(&ahead(cell, way + 3)))
        .collect();

    let mut loops = Vec::new();
    while let Some(&(mut cell, mut way)) = edges.first() {
        let mut corners = Vec::new();
        while edges.remove(&(cell, way)) {
            let (forward, right) = (WAYS[way], WAYS[(way + 3) % 4]);
            let corner = |reach: f64| {
                let along = |middle: i32, forward: i32, right: i32| {
                    f64::from(middle)
                        + 0.5
                        + f64::from(forward) * reach
                        + f64::from(right) * (0.5 - inset)
                };
                (
                    along(cell.0, forward.0, right.0),
                    along(cell.1, forward.1, right.1),
                )
            };
            let next = ahead(cell, way);
            if !cells.contains(&next) {
                corners.push(corner(0.5 - inset));
                way = (way + 1) % 4;
            } else if cells.contains(&ahead(next, way + 3)) {
                corners.push(corner(0.5 + inset));
                (cell, way) = (ahead(next, way + 3), (way + 3) % 4);
            } else {
                cell = next;
            }
        }
        loops.push(corners);
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_l_has_six_corners_inside_its_cells() {
        let corners = [
            (0.25, 0.75),
            (0.25, 0.25),
            (1.75, 0.25),
            (1.75, 1.75),
            (1.25, 1.75),
            (1.25, 0.75),
        ];
        assert_eq!(outline(&[(0, 0), (1, 0), (1, 1)], 0.25), [corners]);
    }

    #[test]
    fn holes_and_loose_parts_get_loops_of_their_own() {
        let frame = [
            (0, 0),
            (0, 1),
            (0, 2),
            (1, 0),
            (1, 2),
            (2, 0),
            (2, 1),
            (2, 2),
        ];
        for cells in [&frame[..], &[(0, 0), (1, 1)]] {
            assert_eq!(
                outline(cells, 0.0).iter().map(Vec::len).collect::<Vec<_>>(),
                [4, 4]
            );
        }
    }
}
