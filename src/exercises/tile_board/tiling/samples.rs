//! Puzzles for the unit tests.

use super::{Pieces, Puzzle};

/// A board with so many red copies of each piece. A piece is drawn with `x` and `.`.
pub(super) fn copies(pieces: &[(&str, usize)], board: &str) -> Puzzle {
    let drawings = pieces
        .iter()
        .flat_map(|&(drawing, number)| vec![drawing; number]);
    let mut grid = String::new();
    for (drawing, label) in drawings.zip(1..) {
        for row in drawing.lines() {
            grid += &format!("{row:.<5}\n")
                .replace('.', ". ")
                .replace('x', &format!("{label} "));
        }
    }
    let pieces = Pieces::parse(&grid).unwrap();
    let colors = "r ".repeat(pieces.labels().len());
    Puzzle::parse(&format!("{colors}\n{board}"), &pieces).unwrap()
}
