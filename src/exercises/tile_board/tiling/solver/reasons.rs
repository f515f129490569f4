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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiling::Pieces;

    #[test]
    fn simple_reasons_are_given() {
        let reason = |text: &str, pieces: &Pieces| {
            Puzzle::parse(text, pieces)
                .unwrap()
                .solve()
                .unwrap_err()
                .to_string()
        };
        let (default, empty) = (Pieces::default(), "\n********".repeat(2));
        assert!(
            reason(&format!("rrbbggyy{empty}"), &default)
                .contains("the pieces cover 32 squares and the board has 16")
        );
        assert!(
            reason(&format!("ppkkzzss\npppppppp\np*******{empty}"), &default)
                .contains("9 red squares, and the red pieces have only 8")
        );
        assert!(
            reason("r b\n* *\n* *", &Pieces::parse("1 1 1 2").unwrap())
                .contains("piece 1 fits nowhere")
        );
        assert!(
            reason("r b\n* * * # *", &Pieces::parse("1 1 2 2").unwrap())
                .contains("the square in row 1, column 5")
        );
    }
}
