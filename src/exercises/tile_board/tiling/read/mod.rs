//! Reads boards, pieces and answers, as people write and publish them.
//!
//! | File | Reads |
//! | --- | --- |
//! | `colored_board.rs` | a line of colours, and a board with clues; `spreadsheet.rs` sees to its empty cells |
//! | `bare_board.rs` | a board that is only drawn, with any two marks |
//! | `labelled_pieces.rs` | a grid of labels: pieces, or an answer; `spacing.rs` finds its cells |
//! | `drawn_pieces.rs` | pieces that are all drawn with one mark |
//!
//! They share `grid.rs`, `matrices.rs` and `titles.rs`. Whatever they guess, they record.

mod bare_board;
mod colored_board;
mod drawn_pieces;
mod grid;
mod labelled_pieces;
mod matrices;
mod pieces;
mod spacing;
mod spreadsheet;
mod titles;

pub(super) use labelled_pieces::{answer_rows, is_empty_cell, label};

use super::{MOST_SQUARES, Pieces, Puzzle};
use crate::Error;
use crate::support::guesses::attempt;
use grid::characters;
use std::collections::BTreeSet;

impl Puzzle {
    /// Reads an input file. Its first line has a colour for each piece, one character each.
    /// The rows of the board follow: a colour, `*` for any, or `#` for a square that is
    /// not part of the board.
    ///
    /// A board with no clues needs no colours, and may be drawn with any marks. The one that
    /// occurs as often as the pieces have squares is the board.
    ///
    /// ```
    /// use turtle_trails::tiling::{Pieces, Puzzle};
    ///
    /// let pieces = Pieces::parse("##\n#\n\n##")?;
    /// assert_eq!(Puzzle::parse("xxx\nxx.", &pieces)?.count(), 2);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    ///
    /// [`cli::read`](crate::cli::read) shows a note for anything that had to be guessed.
    pub fn parse(text: &str, pieces: &Pieces) -> Result<Puzzle, Error> {
        if let Some(marks) = matrices::marks(text)? {
            return bare_board::puzzle(text, &marks, pieces);
        }
        let lines = grid::lines(text)?;
        let colored = attempt(|| colored_board::puzzle(text, &lines, pieces));
        if fits(&colored.result) {
            return colored.keep();
        }
        let bare = attempt(|| {
            bare_board::marks(text, &lines).map(|marks| bare_board::puzzle(text, &marks, pieces))
        });
        // A file that fits neither form is taken for the one that it is closer to.
        let is_bare = match &bare.result {
            Ok(puzzle) if begins_with_colors(&lines) => fits(puzzle) && has_a_frame(&lines),
            Ok(puzzle) => fits(puzzle) || colored.result.is_err() || mark_count(&lines) <= 2,
            Err(_) if text.contains('*') => false,
            Err(_) if colored.result.is_ok() => mark_count(&lines) <= 2,
            Err(_) => mark_count(&lines) <= 3,
        };
        if is_bare {
            bare.keep()?
        } else {
            colored.keep()
        }
    }
}

/// Whether a board was read that has as many squares as its pieces.
fn fits(reading: &Result<Puzzle, Error>) -> bool {
    reading
        .as_ref()
        .is_ok_and(|puzzle| puzzle.cells().len() == puzzle.pieces.area())
}

/// The rows of characters, without titles.
fn rows<'t>(lines: &[&'t str]) -> Vec<grid::TextRow<'t>> {
    let lines = lines
        .iter()
        .filter(|line| !grid::is_blank(line) && !titles::has_a_real_word(line, ""));
    lines.map(|line| characters(line)).collect()
}

/// Whether a line of letters or digits stands above rows with stars.
fn begins_with_colors(lines: &[&str]) -> bool {
    let rows = rows(lines);
    let first = rows.first().map(|row| row.concat()).unwrap_or_default();
    let is_codes = first.chars().all(char::is_alphabetic) || first.chars().all(char::is_numeric);
    is_codes && rows.iter().any(|row| row.contains(&"*"))
}

/// Whether the first row comes again as the last, which a line of colours would not.
fn has_a_frame(lines: &[&str]) -> bool {
    let rows = rows(lines);
    rows.first() == rows.last()
}

fn mark_count(lines: &[&str]) -> usize {
    BTreeSet::from_iter(rows(lines).concat()).len()
}

fn too_many_squares(who: &str) -> Error {
    Error::bad_input(format!(
        "the {who} more than the limit of {MOST_SQUARES} squares"
    ))
}
