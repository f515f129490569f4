//! Simple reasons why a puzzle has no solution. They also save a search that could be long.

use super::placement::Catalog;
use super::regions::why_regions_fail;
use crate::exercises::tile_board::tiling::check::square_name;
use crate::exercises::tile_board::tiling::color_names::color_name;
use crate::exercises::tile_board::tiling::puzzle::{Puzzle, Slot};
use crate::support::text::counted;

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
    match catalog.cells.get(reached.trailing_ones() as usize) {
        Some(&missed) => Some(format!("no piece can cover {}", square_name(missed))),
        None => why_regions_fail(catalog),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiling::Pieces;
    use crate::tiling::samples::copies;

    #[track_caller]
    fn assert_reason(pieces: &[(&str, usize)], board: &str, words: &str) {
        let puzzle = copies(pieces, board);
        let reason = puzzle.why_unsolvable().unwrap();
        assert!(reason.contains(words), "{reason}");
        assert_eq!(puzzle.count(), 0);
    }

    #[test]
    fn colourings_rule_boards_out() {
        let rows = |count| "**********\n".repeat(count);
        let mutilated = format!("#*********\n{}*********#", rows(8));
        assert_reason(
            &[("xx", 49)],
            &mutilated,
            "like a chessboard, and it has 48 dark squares and 50 light",
        );
        assert_reason(&[("xxx\n.x.", 5), ("xxxx", 20)], &rows(10), "chessboard");
        assert_reason(&[("xxx\nx..", 25)], &rows(10), "stripes");
    }

    #[test]
    fn regions_rule_boards_out() {
        let halves = "*******#*******\n".repeat(7);
        assert_reason(
            &[("xx", 49)],
            &halves,
            "2 separate regions (of 49 + 49 squares)",
        );
        // Each half has two squares too many of one colour, and the whole has none.
        let balanced = "#***##***\n****#****\n****#****\n***##***#";
        assert_reason(
            &[("xx", 14)],
            balanced,
            "the region around the square in row 1, column 2",
        );
    }

    #[test]
    fn a_piece_in_two_parts_may_bridge_two_regions() {
        let pieces = Pieces::parse("1 . 1\n2 . 2\n3 . 3").unwrap();
        let puzzle = Puzzle::parse("r r r\n* # *\n* # *\n* # *", &pieces).unwrap();
        assert_eq!(puzzle.why_unsolvable(), None);
    }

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
