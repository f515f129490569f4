//! Simple reasons why a puzzle has no solution. They also save a search that could be long.

use super::placement::Catalog;
use crate::support::text::counted;
use crate::tiling::check::square_name;
use crate::tiling::color_names::color_name;
use crate::tiling::{Puzzle, Slot};

pub(super) fn why_unsolvable(puzzle: &Puzzle, catalog: &Catalog) -> Option<String> {
    let (area, squares) = (puzzle.pieces.area(), catalog.cells.len());
    if area != squares {
        return Some(format!(
            "the pieces cover {} and the board has {squares}",
            counted(area, "square")
        ));
    }

    for &color in &puzzle.colors {
        let asked = catalog
            .cells
            .iter()
            .filter(|&&cell| puzzle.slot(cell) == Slot::Clue(color))
            .count();
        let shapes = puzzle
            .pieces
            .shapes
            .iter()
            .zip(&puzzle.colors)
            .filter(|&(_, &own)| own == color);
        let had = shapes
            .map(|(shape, _)| {
                if puzzle.has_ring_rule {
                    shape.rings.len()
                } else {
                    shape.cells.len()
                }
            })
            .sum();
        if asked > had {
            let name = color_name(&puzzle.colors, color);
            let asked = counted(asked, &format!("{name} square"));
            let had = counted(
                had,
                if puzzle.has_ring_rule {
                    "ring"
                } else {
                    "square"
                },
            );
            return Some(format!(
                "it asks for {asked}, and the {name} pieces have only {had}"
            ));
        }
    }

    if let Some(piece) = catalog.placements.iter().position(Vec::is_empty) {
        return Some(format!(
            "piece {} fits nowhere",
            puzzle.pieces.labels[piece]
        ));
    }
    let reached = catalog
        .placements
        .iter()
        .flatten()
        .fold(0, |reached, placement| reached | placement.squares);
    let missed = catalog.cells.get(reached.trailing_ones() as usize)?;
    Some(format!("no piece can cover {}", square_name(*missed)))
}
