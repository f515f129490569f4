//! Reads a board: finds it among a file's titles and remarks, and chooses which form it has.

mod colored;
mod drawn;

use super::grid::{self, Entry, Row, characters};
use super::matrices;
use super::titles::{has_a_word, is_title_of_board};
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::{MAX_SQUARES, Puzzle, Slot};
use crate::support::error::{Error, Parsed, fail};
use crate::support::{table, text};
use colored::with_colors;
use drawn::{drawing, without_colors};

const SAMPLE: &str = "draw the board, with `#` for a hole, like `* * *` above `* # *`";
const MAX_TITLES: usize = 40;

impl Puzzle {
    /// Reads an input file. Its first line has a colour for each piece, one character each.
    /// The rows of the board follow: a colour, `*` for any, or `#` for a square that is
    /// not part of the board.
    ///
    /// A board with no clues needs no colours, and may be drawn with any two symbols. The one
    /// that occurs as often as the pieces have squares is the board.
    ///
    /// ```
    /// use turtle_trails::tiling::{Pieces, Puzzle};
    ///
    /// let pieces = Pieces::parse("##\n#\n\n##")?;
    /// assert_eq!(Puzzle::parse("xxx\nxx.", &pieces)?.count(), 2);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn parse(text: &str, pieces: &Pieces) -> Result<Puzzle, Error> {
        read(text, pieces).map_err(|error| error.in_text(text))
    }
}

fn read<'t>(text: &'t str, pieces: &Pieces) -> Parsed<'t, Puzzle> {
    let lines = grid::lines(text)?;
    if let Some(entries) = matrices::entries(text)? {
        return without_colors(text, entries, pieces);
    }
    let mut all = readings(&lines, pieces);
    let with_remarks = without_remarks(&lines).map(|lines| readings(&lines, pieces));
    all.extend(with_remarks.into_iter().flatten().filter(fits));
    let fitting = all.iter().position(fits);
    check_is_one_board(text, &lines, pieces, fitting.is_some())?;

    // A board of the wrong area is a puzzle with no solution, and the solver says why.
    // If there is not even that, the error is that of the reading which got furthest.
    let offset = |at: &usize| {
        all[*at]
            .as_ref()
            .err()
            .map(|it| text::offset(text, it.part))
    };
    let furthest = (0..all.len()).max_by_key(offset).unwrap_or(0);
    all.swap_remove(
        fitting
            .or(all.iter().rposition(Result::is_ok))
            .unwrap_or(furthest),
    )
}

/// Both forms, each after dropping 0, 1, 2… titles.
fn readings<'t>(mut lines: &[&'t str], pieces: &Pieces) -> Vec<Parsed<'t, Puzzle>> {
    let mut readings = Vec::new();
    while let Some(top) = lines.iter().position(|line| !grid::is_blank(line)) {
        let (first, below) = (lines[top], &lines[top + 1..]);
        readings.push(with_colors(first, below, pieces));
        if !begins_with_colors(&grid::filled(lines)) {
            readings.push(drawing(&lines[top..]).and_then(|it| without_colors(first, it, pieces)));
        }
        if !is_title_of_board(first, below) || readings.len() > 2 * MAX_TITLES {
            break;
        }
        lines = below;
    }
    readings
}

fn fits(reading: &Parsed<Puzzle>) -> bool {
    matches!(reading, Ok(puzzle) if puzzle.cells().len() == puzzle.pieces.area())
}

/// Letters or digits above rows with stars are colours. If the last line repeats them, they are
/// the top and the bottom row of a drawn board instead.
fn begins_with_colors(lines: &[&str]) -> bool {
    let [first, last] = [0, lines.len() - 1].map(|at| characters(lines[at]).concat());
    first.chars().all(char::is_alphanumeric) && first != last && lines.concat().contains('*')
}

fn check_is_one_board<'t>(
    text: &'t str,
    lines: &[&'t str],
    pieces: &Pieces,
    has_a_fit: bool,
) -> Parsed<'t, ()> {
    // A second board follows a blank line, or repeats the line of colours.
    let colors = grid::filled(lines)
        .into_iter()
        .find(|line| !has_a_word(line, ""));
    let is_colors = |line: &str| Some(line) == colors && text.contains('*');
    let parts = lines.chunk_by(|_, next| !grid::is_blank(next) && !is_colors(next));
    let mut boards = parts
        .take(MAX_TITLES)
        .filter(|it| !has_a_fit && readings(it, pieces).iter().any(fits));
    if let Some(second) = boards.nth(1) {
        return fail(
            grid::filled(second)[0],
            "this file holds two boards or more: give each a file of its own",
        );
    }
    // Read as pieces, a file with both has one shape, the board, that is half of all its squares.
    // Either it was given as the pieces too, or it has twice their area.
    if let Ok(all) = Pieces::parse(text)
        && (all == *pieces || !has_a_fit && all.area() == 2 * pieces.area())
        && all.shapes.len() > 2
        && all.shapes.iter().any(|it| 2 * it.cells.len() == all.area())
        && grid::blocks(lines).len() > 1
    {
        return fail(
            text,
            "this holds both pieces and a board: give each a file of its own",
        );
    }
    Ok(())
}

fn slot(colors: &[char], text: &str) -> Option<Slot> {
    let exact = colors.iter().find(|&&color| text.starts_with(color));
    let in_any_case = |color: &&char| color.to_lowercase().eq(text.to_lowercase().chars());
    match (exact.or_else(|| colors.iter().find(in_any_case)), text) {
        (Some(&color), _) => Some(Slot::Clue(color)),
        (None, "*") => Some(Slot::Free),
        (None, "#") => Some(Slot::Gap),
        (None, _) => None,
    }
}

/// A board of just the size that its entries span, with gaps between them.
fn puzzle<'t>(
    top: &'t str,
    entries: &[Entry],
    colors: Vec<char>,
    pieces: &Pieces,
) -> Parsed<'t, Puzzle> {
    let shape = grid::shape(entries);
    let (rows, columns) = shape.size();
    if rows.max(columns) as usize > MAX_SQUARES {
        return fail(
            top,
            format!("the limit is {MAX_SQUARES} rows and {MAX_SQUARES} columns"),
        );
    }
    let mut board = vec![vec![Slot::Gap; columns as usize]; rows as usize];
    for (&(row, column), (_, text)) in shape.cells.iter().zip(entries) {
        board[row as usize][column as usize] = slot(&colors, text).unwrap_or(Slot::Free);
    }
    Ok(Puzzle::new(pieces, colors, board))
}

/// The lines of a table, up to the column where words begin to the right of the board.
fn without_remarks<'t>(lines: &[&'t str]) -> Option<Vec<&'t str>> {
    let rows = table::cells(lines)?;
    let remark_in = |row: &Row| row.iter().position(|cell| has_a_word(cell, ""));
    let column = rows
        .iter()
        .filter_map(remark_in)
        .filter(|&at| at > 0)
        .min()?;
    let cut =
        |(&line, row): (&&'t str, &Row)| row.get(column).map_or(line, |it| text::before(line, it));
    let mut beyond = rows.iter().flat_map(|row| row.iter().skip(column));
    (beyond.all(|cell| characters(cell).len() != 1))
        .then(|| lines.iter().zip(&rows).map(cut).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::assert_error;

    /// Reads a board for three pieces of 9 squares in all.
    fn parse(text: &str) -> Result<Puzzle, Error> {
        Puzzle::parse(text, &Pieces::parse("1 1 1\n1 2 2\n3 3 2")?)
    }

    #[test]
    fn every_form_gives_the_same_board() {
        for form in [
            "r,b,g\r\n,*,*,*\r\n;;\r\n*,*,,*\r\n*,*,*,",
            "*** Puzzle 12 ***\nExercise\n\nrbg\n#***\n** *\n***",
            "r\t\tb\t\tg\n#\t\t*\t\t*\t\t*\n*\t\t*\t\t#\t\t*\n*\t\t*\t\t*\t\t#",
            "r,b,g,,\n#,*,*,*,ask Ann\n*,*,#,*,\n*,*,*,#,",
            "r,b,g\n#,,,\n,,#,\n,,,#\n,,,\n,,,",
            "*###\n##*#\n###*",
            "    o o o\n  o o   o\n  o o o\n",
            "⬜️⬛⬛⬛\n⬛⬛⬜️⬛\n⬛⬛⬛⬜️",
            "xxxxxx\nxx***x\nx**x*x\nx***xx\nxxxxxx",
            "My board\n3 4\n\n.xxx\n\nxx.x\n\nxxx.",
            "0.0,1.0,1.0,1.0\n1.0,1.0,0.0,1.0\n1.0,1.0,1.0,0.0",
            "1) .xxx\n2) xx.x\n3) xxx.",
            "a;b;c;d;e1\n;x;x;x\nx;x;;x\nx;x;x;",
            "{\n\"board\": [\n[\n0,\n1,1,1],\n[1,1,0,1],[1,1,1,0]], \"name\": \"a\"}",
            "board = [' xxx', 'xx x', 'xxx']",
        ] {
            let board = parse(form).expect(form).to_string();
            assert_eq!(board, "r b g\n# * * *\n* * # *\n* * * #", "{form}");
        }
    }

    #[test]
    fn the_area_tells_a_row_from_the_colours() {
        for (text, size) in [
            ("ooo\nooo\nooo", (3, 3)),
            ("ooo\nooo\nooo\nooo", (3, 3)),
            ("ooo\nooo", (2, 3)),
            ("xx\nxx\n\nxxx\nxx", (5, 3)),
        ] {
            assert_eq!(parse(text).unwrap().size(), size, "{text}");
        }
    }

    #[test]
    fn errors_name_the_place_and_the_fix() {
        #[rustfmt::skip]
        let rows = [
            ("rbg\n* * *\n* *\n* * *", (3, 4), "row 2 has 2 squares, but the others have 3"),
            ("r r\n***\n***\n***", (1, 4), "2 colours for 3 pieces"),
            ("rbg\nrbx\nrbg\nrbg", (2, 3), "no piece has the colour `x`: use r, b, g"),
            (&format!("rbg{}", "\n**********".repeat(13)), (14, 9), "limit of 128 squares"),
            ("xxx...\nxxx...\nxxx...", (1, 7), "has 9 of `.` and 9 of `x`"),
            ("xxxx\n.x?x\nxx.x\nxxx.", (2, 3), "`?` is a third symbol"),
            ("r,b,g\nr,,,\n,,,b", (1, 6), "neither as holes nor as one rectangle"),
            ("rbg\n***\n*r*\n***\nrbg\n***\n***\n***", (5, 1), "two boards"),
            ("[[1,1,1],[1,1,1],[1,1,1]", (1, 1), "brackets do not match"),
        ];
        for (text, place, words) in rows {
            assert_error(parse(text), place, words);
        }
    }
}
