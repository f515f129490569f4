//! Reads a board: below a line of colours, or drawn with one or two symbols of any kind.

use super::grid::{self, Entry, Row, characters};
use super::matrices;
use super::titles::{has_a_word, is_title_of_board};
use crate::exercises::tile_board::tiling::color_names::color_names;
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::{MAX_SQUARES, Puzzle, Slot};
use crate::support::error::{Error, Parsed, bad_word, fail};
use crate::support::table::{self, DELIMITERS};
use crate::support::text::{self, after, counted, quoted};
use std::collections::BTreeMap;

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

fn with_colors<'t>(first: &'t str, lines: &[&'t str], pieces: &Pieces) -> Parsed<'t, Puzzle> {
    let (colors, filled) = (
        read_colors(first, pieces.labels.len())?,
        grid::filled(lines),
    );
    let rows = grid::character_rows(&filled);
    let mut squares = grid::listed(&rows);
    if let Some((_, unknown)) = squares.iter().find(|it| slot(&colors, it.1).is_none()) {
        let codes = Vec::from_iter(color_names(&colors).iter().map(|it| it.0.to_string()));
        let (code, codes) = (quoted(unknown), codes.join(", "));
        return fail(
            unknown,
            format!("no piece has the colour {code}: use {codes}, or * for any"),
        );
    }
    let entry_count = squares.len();
    squares.retain(|(_, text)| slot(&colors, text) != Some(Slot::Gap));
    grid::check_area(&squares)?;
    // Blanks are holes if the written squares have the pieces' area, and free squares otherwise.
    // A puzzle prints its holes as `#`, so there are none where that is a colour.
    let blanks_are_holes = squares.len() == pieces.area() && !colors.contains(&'#');

    let mut table = spreadsheet(first, lines).unwrap_or_default();
    let (height, width) = grid::shape(&grid::listed(&table)).size();
    let has_blanks = entry_count < (height * width) as usize;
    let free = with_free_squares(
        first,
        table.clone(),
        pieces.area() + entry_count - squares.len(),
    );
    let entries = if squares.len() != pieces.area() && (has_blanks || free.is_ok()) {
        free?
    } else if blanks_are_holes && !table.is_empty() {
        table.retain(|row| !row.concat().is_empty());
        grid::listed(&table)
    } else if rows.is_empty() {
        return fail(after(first), format!("the board is missing: {SAMPLE}"));
    } else if let Err(uneven) = grid::check_widths(&rows) {
        grid::drawn(&filled)
            .ok()
            .filter(|_| blanks_are_holes)
            .ok_or(uneven)?
    } else {
        grid::listed(&rows)
    };
    let has_stars = entries.iter().any(|(_, text)| *text == "*");
    if squares.len() != pieces.area() && !has_stars && color_names(&colors).len() <= 2 {
        return fail(first, "these are not colours, but a row of the board");
    }
    puzzle(first, &entries, colors, pieces)
}

fn read_colors(line: &str, count: usize) -> Parsed<'_, Vec<char>> {
    let cells = characters(line);
    if let Some(star) = cells.iter().find(|&&cell| cell == "*") {
        bad_word(
            star,
            "cannot be a piece's colour: the first line lists the pieces' colours",
        )
    } else if cells.len() != count {
        let (has, needs) = (counted(cells.len(), "colour"), counted(count, "piece"));
        let part = cells
            .get(count)
            .copied()
            .unwrap_or(after(cells[cells.len() - 1]));
        fail(
            part,
            format!("this line has {has} for {needs}: give each piece one character, and {SAMPLE}"),
        )
    } else {
        Ok(cells.concat().chars().collect())
    }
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

/// The rows of a table, without the columns that are empty even between the colours.
fn spreadsheet<'t>(color_line: &str, lines: &[&'t str]) -> Option<Vec<Row<'t>>> {
    let mut lines = lines.to_vec();
    lines.retain(|line| line.contains(DELIMITERS) || !grid::is_blank(line));
    let (mut rows, colors) = (
        grid::table(&lines)?,
        grid::table(&[color_line]).unwrap_or_default().concat(),
    );
    let used = Vec::from_iter((0..colors.len()).filter(|&at| !colors[at].is_empty()));
    let end = match used[..] {
        // If the colours are spaced out, so is a board that is wider than they are.
        [first, second, ..] if second == first + 2 => rows.iter().map(Vec::len).max()?,
        _ => used.last().copied().unwrap_or(0),
    };
    for column in (0..end).rev().filter(|column| !used.contains(column)) {
        if rows
            .iter()
            .all(|it| it.get(column).is_none_or(|cell| cell.is_empty()))
        {
            for row in rows.iter_mut().filter(|row| column < row.len()) {
                row.remove(column);
            }
        }
    }
    Some(rows)
}

/// The rectangle of so many cells at the top left of a table, with `*` in the empty ones. It holds
/// all the entries, and has all the rows if it can.
fn with_free_squares<'t>(
    top: &'t str,
    mut rows: Vec<Row<'t>>,
    cell_count: usize,
) -> Parsed<'t, Vec<Entry<'t>>> {
    let (entries, widest) = (
        grid::listed(&rows),
        rows.iter().map(Vec::len).max().unwrap_or(0),
    );
    let mut sizes = Vec::from_iter(
        (1..=rows.len())
            .rev()
            .map(|height| (height, cell_count / height)),
    );
    sizes.retain(|&(height, width)| {
        let is_inside = |((row, column), _): &Entry| *row < height as i32 && *column < width as i32;
        height * width == cell_count && width <= widest && entries.iter().all(is_inside)
    });
    let Some(&(height, width)) = sizes
        .first()
        .filter(|it| sizes.len() == 1 || it.0 == rows.len())
    else {
        let fix = "write `*` for a free square, and `#` for one that is not part of the board";
        let fault = "the empty cells give the pieces' area neither as holes nor as one rectangle";
        return fail(after(top), format!("{fault}: {fix}"));
    };
    rows.truncate(height);
    for row in &mut rows {
        row.resize(width, "");
        row.iter_mut()
            .filter(|it| it.is_empty())
            .for_each(|cell| *cell = "*");
    }
    Ok(grid::listed(&rows))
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

/// The entries of a board with no colours. Where holes have no symbol, a blank line is a row of them.
fn drawing<'t>(lines: &[&'t str]) -> Parsed<'t, Vec<Entry<'t>>> {
    let mut entries = grid::drawn(lines)?;
    if entries.iter().any(|(_, text)| *text != entries[0].1) {
        entries = grid::drawn(&grid::filled(lines))?;
    }
    grid::close_up(&mut entries, |cell| &mut cell.0);
    Ok(entries)
}

/// People use the same symbols both ways round, so the pieces' area says which is the board.
fn without_colors<'t>(
    top: &'t str,
    mut entries: Vec<Entry<'t>>,
    pieces: &Pieces,
) -> Parsed<'t, Puzzle> {
    let (mut counts, area) = (BTreeMap::new(), pieces.area());
    entries
        .iter()
        .for_each(|&(_, text)| *counts.entry(text).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| count);
    let square = match counts[..] {
        [] => return fail(top, "the board is empty"),
        // A lone digit such as 5 is more likely a size than a drawing of squares.
        [(only, count)] if count == area || !("2"..="9").contains(&only) => only,
        [(a, of_a), (b, of_b)] if (of_a == area) != (of_b == area) => {
            if of_a == area {
                a
            } else {
                b
            }
        }
        [(a, of_a), (b, of_b)] => {
            let (area, has) = (
                counted(area, "square"),
                format!("{of_a} of {} and {of_b} of {}", quoted(a), quoted(b)),
            );
            let fix = format!("just one must have that number, or {SAMPLE}");
            return fail(
                after(top),
                format!("the pieces cover {area}, and the board has {has}: {fix}"),
            );
        }
        [(rarest, _), _, _] => return bad_word(rarest, &format!("is a third symbol: {SAMPLE}")),
        _ => {
            return fail(top, format!("this is no board: {SAMPLE}"));
        }
    };
    entries.retain(|(_, text)| *text == square);
    grid::check_area(&entries)?;
    entries.iter_mut().for_each(|(_, text)| *text = "*");

    // Pieces of one shape get one colour, so that they can count as equal. The rings that the
    // exercise draws on some squares do not count for that.
    let forms = Vec::from_iter(
        pieces
            .shapes
            .iter()
            .map(|it| it.without_rings().standard_form()),
    );
    let usual = Puzzle::blank(pieces).colors;
    let first_alike = |form| forms.iter().position(|other| other == form).unwrap_or(0);
    puzzle(
        top,
        &entries,
        forms.iter().map(|it| usual[first_alike(it)]).collect(),
        pieces,
    )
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
