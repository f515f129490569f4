//! Reads a board, in whichever form it is.

use super::grid::{self, TextRow};
use super::titles::has_a_real_word;
use super::{bare_board, colored_board, matrices, notations, spreadsheet};
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;
use crate::support::document::{Document, Noted};
use crate::support::error::Error;
use crate::support::margin::leave_notes;
use crate::support::text::counted;
use std::collections::BTreeSet;

/// How many drawings are tried as boards of their own.
const MAX_DRAWINGS: usize = 20;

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
        leave_notes(Self::read(text, pieces))
    }

    pub(crate) fn read(text: &str, pieces: &Pieces) -> Result<Noted<Puzzle>, Error> {
        let lines = grid::lines(text)?;
        let mut reading = closest_reading(text, &lines, pieces);
        if !fits(&reading)
            && let Some((column, lines)) = spreadsheet::without_remarks(&lines)
            && let Ok(mut other) = closest_reading(text, &lines, pieces)
            && other.value.has_right_area()
        {
            let note = format!(
                "column {} holds words, so the board ends before it",
                column + 1
            );
            other.notes.insert(0, note);
            reading = Ok(other);
        }
        notations::refuse_others(&lines, notations::Subject::Board, fits(&reading))?;
        refuse_several_drawings(text, &lines, pieces, fits(&reading))?;

        let Noted { value, mut notes } = reading?;
        if !notes.is_empty() {
            let (area, (rows, columns)) = (value.cells().len(), value.size());
            let rows = counted(rows, "row");
            notes.push(format!(
                "that gives the board's squares: {area} in {rows} of {columns}"
            ));
        }
        Ok(Noted { value, notes })
    }
}

/// The form that fits the pieces, or else the one that the lines look most like.
fn closest_reading(text: &str, lines: &[&str], pieces: &Pieces) -> Result<Noted<Puzzle>, Error> {
    if let Some(marks) = matrices::marks(text)? {
        return Document::read(text, |document| {
            bare_board::from_marks(document, marks, pieces)
        });
    }
    grid::check_height(text, lines)?;
    let colored = Document::read(text, |document| {
        colored_board::puzzle(document, lines, pieces)
    });
    if fits(&colored) {
        return colored;
    }
    let bare = Document::read(text, |document| bare_board::puzzle(document, lines, pieces));

    let mut lines = grid::filled(lines);
    lines.retain(|line| !has_a_real_word(line, ""));
    let rows = grid::character_rows(&lines);
    let mark_count = BTreeSet::from_iter(rows.concat()).len();
    let is_bare = if begins_with_colors(&rows) {
        // The first row of a frame comes again as the last, which a line of colours would not.
        fits(&bare) && rows.first() == rows.last()
    } else {
        let is_nearly_bare = bare.is_ok() || mark_count == 3;
        fits(&bare) || mark_count <= 2 || colored.is_err() && is_nearly_bare
    };
    if is_bare { bare } else { colored }
}

fn fits(reading: &Result<Noted<Puzzle>, Error>) -> bool {
    matches!(reading, Ok(noted) if noted.value.has_right_area())
}

/// Whether a line of letters or digits stands above rows with stars.
fn begins_with_colors(rows: &[TextRow]) -> bool {
    let first = rows.first().map(|row| row.concat()).unwrap_or_default();
    let is_codes = first.chars().all(char::is_alphabetic) || first.chars().all(char::is_numeric);
    is_codes && rows.iter().any(|row| row.contains(&"*"))
}

/// Blank lines may part the regions of one board. But if a region is as large as all the
/// pieces, the file holds more than a board.
fn refuse_several_drawings(
    text: &str,
    lines: &[&str],
    pieces: &Pieces,
    is_sound: bool,
) -> Result<(), Error> {
    let drawings = grid::blocks(lines);
    if drawings.len() < 2 {
        return Ok(());
    }
    let is_board = |lines: &&Vec<&str>| fits(&closest_reading(text, lines, pieces));
    let mut boards = drawings.iter().take(MAX_DRAWINGS).filter(is_board);
    if !is_sound && let Some(second) = boards.nth(1) {
        let message = "this file holds two boards or more: give each a file of its own";
        return Err(Error::bad_input(message).at(text, second[0]));
    }

    let Ok(all) = Pieces::parse(text) else {
        return Ok(());
    };
    let is_the_piece_file = all == *pieces;
    let has_their_area_twice = !is_sound && all.area() == 2 * pieces.area();
    if one_piece_is_a_board(&all) && (is_the_piece_file || has_their_area_twice) {
        let message = "this holds both pieces and a board: give each a file of its own";
        return Err(Error::bad_input(message));
    }
    Ok(())
}

/// Whether one of several pieces is as large as all the others together.
fn one_piece_is_a_board(pieces: &Pieces) -> bool {
    let mut areas = pieces.shapes.iter().map(|shape| shape.cells.len());
    areas.len() > 2 && areas.any(|area| 2 * area == pieces.area())
}
