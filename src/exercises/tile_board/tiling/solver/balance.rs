//! Colouring arguments. A domino covers one dark square of a chessboard, wherever it lies.
//! So 31 dominoes cannot cover a board that has 30 dark squares.

use super::placement::{Catalog, Squares};
use crate::exercises::tile_board::tiling::piece::Cell;
use crate::support::text::counted;

struct Pattern {
    name: &'static str,
    is_dark: fn(Cell) -> bool,
}

const PATTERNS: [Pattern; 3] = [
    Pattern {
        name: "like a chessboard",
        is_dark: |(row, column)| (row + column) % 2 == 0,
    },
    Pattern {
        name: "in stripes, row by row",
        is_dark: |(row, _)| row % 2 == 0,
    },
    Pattern {
        name: "in stripes, column by column",
        is_dark: |(_, column)| column % 2 == 0,
    },
];

/// A colouring that shows that no choice of pieces covers a region, which is called `name`.
pub(super) fn why_unbalanced(catalog: &Catalog, region: Squares, name: &str) -> Option<String> {
    PATTERNS.iter().find_map(|pattern| {
        let dark = catalog.squares(catalog.cells_in(region).filter(|&cell| (pattern.is_dark)(cell)))?;
        let light = region - dark;
        (!can_cover(catalog, dark, light)).then(|| {
            format!(
                "colour {name} {}, and it has {} and {} light; however the pieces lie, they cannot cover just that many of each",
                pattern.name,
                counted(dark.count_ones() as usize, "dark square"),
                light.count_ones()
            )
        })
    })
}

/// Whether some of the pieces add up to as many dark and as many light squares.
fn can_cover(catalog: &Catalog, dark: Squares, light: Squares) -> bool {
    let (fewer, more) = if dark.count_ones() < light.count_ones() {
        (dark, light)
    } else {
        (light, dark)
    };
    // Bit f of `sums[m]` is set if the pieces so far can cover f of the fewer and m of the more.
    let mut sums = vec![0_u128; more.count_ones() as usize + 1];
    sums[0] = 1;
    for placements in &catalog.placements {
        let mut fractions = Vec::new();
        for placement in placements {
            let fraction = [fewer, more].map(|color| (placement.squares & color).count_ones());
            if placement.squares & !(dark | light) == 0 && !fractions.contains(&fraction) {
                fractions.push(fraction);
            }
        }
        let before = sums.clone();
        for [of_fewer, of_more] in fractions {
            for (sum, earlier) in sums[of_more as usize..].iter_mut().zip(&before) {
                *sum |= earlier << of_fewer;
            }
        }
    }
    sums[more.count_ones() as usize] & 1 << fewer.count_ones() != 0
}
