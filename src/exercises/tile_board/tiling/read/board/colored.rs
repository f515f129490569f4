//! Reads a board below a line of colours, with its clues.

use super::{SAMPLE, puzzle, slot};
use crate::exercises::tile_board::tiling::color_names::color_names;
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::{Puzzle, Slot};
use crate::exercises::tile_board::tiling::read::grid::{self, Entry, Row, characters};
use crate::support::error::{Parsed, bad_word, fail};
use crate::support::table::DELIMITERS;
use crate::support::text::{after, counted, quoted};

pub(super) fn with_colors<'t>(
    first: &'t str,
    lines: &[&'t str],
    pieces: &Pieces,
) -> Parsed<'t, Puzzle> {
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
