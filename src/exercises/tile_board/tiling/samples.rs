//! Puzzles for the unit tests.

use super::piece::Pieces;
use super::puzzle::Puzzle;
use crate::support::document::Noted;
use crate::support::error::Error;

/// Reads a board for the default pieces.
pub(super) fn parse(text: &str) -> Result<Puzzle, Error> {
    Puzzle::parse(text, &Pieces::default())
}

/// Reads a board for the default pieces, which must succeed.
#[track_caller]
pub(super) fn board(text: &str) -> Noted<Puzzle> {
    Puzzle::read(text, &Pieces::default()).unwrap()
}

/// Reads pieces, which must succeed.
#[track_caller]
pub(super) fn pieces(text: &str) -> Noted<Pieces> {
    Pieces::read(text).unwrap()
}

/// A board with so many red copies of each piece. A piece is drawn with `x` and `.`.
pub(super) fn copies(pieces: &[(&str, usize)], board: &str) -> Puzzle {
    let drawings = pieces
        .iter()
        .flat_map(|&(drawing, number)| vec![drawing; number]);
    let pieces = Pieces::parse(&drawings.collect::<Vec<_>>().join("\n\n")).unwrap();
    let colors = "r ".repeat(pieces.labels().len());
    Puzzle::parse(&format!("{colors}\n{board}"), &pieces).unwrap()
}
