//! Puzzles for the unit tests.

use super::piece::Pieces;
use super::puzzle::Puzzle;

/// A board with so many red copies of each piece. A piece is drawn with `x` and `.`.
pub(super) fn copies(pieces: &[(&str, usize)], board: &str) -> Puzzle {
    let drawings = pieces
        .iter()
        .flat_map(|&(drawing, number)| vec![drawing; number]);
    let pieces = Pieces::parse(&drawings.collect::<Vec<_>>().join("\n\n")).unwrap();
    let colors = "r ".repeat(pieces.labels().len());
    Puzzle::parse(&format!("{colors}\n{board}"), &pieces).unwrap()
}
