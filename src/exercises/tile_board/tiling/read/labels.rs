//! Reads a grid of labels: a piece file, or an answer.
//!
//! `11` may be one label or two squares, and a space may part labels or be an empty square.
//! Of those readings, the one whose pieces fall into the fewest parts is taken.

use super::grid::{self, Entry, Row, characters};
use super::titles::without_titles;
use crate::exercises::tile_board::tiling::piece::{Cell, Pieces, Polyomino, SIDES, parts};
use crate::support::error::{Parsed, bad_word};
use crate::support::table::{self, DELIMITERS, is_separator, words};
use crate::support::text::{stretch, whole_number};
use std::collections::BTreeMap;

pub(crate) fn is_empty_cell(cell: &str) -> bool {
    matches!(cell, "" | "." | "#" | "-" | "_" | "·" | "□" | "░" | "⬜")
}

/// A cell's label, and whether it has a ring.
pub(crate) fn label(cell: &str) -> Parsed<'_, (String, bool)> {
    let ringed = cell.strip_suffix(['o', 'O']).filter(|_| cell.len() > 1);
    let label = ringed.unwrap_or(cell);
    match whole_number(label) {
        Some(number) => Ok((number.to_string(), ringed.is_some())),
        None if label.chars().all(char::is_alphanumeric) && label.chars().count() <= 2 => {
            Ok((label.to_owned(), ringed.is_some()))
        }
        None => {
            let fix = "put a number or a letter on each square, like `1 1` above `1 2`";
            bad_word(cell, &format!("is not a piece's label: {fix}"))
        }
    }
}

/// The rows of an answer, without any title. All are equally long.
pub(crate) fn answer_rows(text: &str) -> Parsed<'_, Vec<Row<'_>>> {
    let lines = without_titles(vec![grid::filled(&grid::lines(text)?)]).concat();
    let rows = if is_packed(&lines) {
        packed(&lines)
    } else {
        spaced(&lines)
    };
    grid::check_widths(&rows).map(|()| rows)
}

pub(super) fn pieces<'t>(blocks: &[Vec<&'t str>]) -> Parsed<'t, Pieces> {
    let lines = blocks.concat();
    let rows = if is_packed(&lines) {
        packed(&lines)
    } else {
        spaced(&lines)
    };
    let (listed, even) = (grid::listed(&rows), grid::check_widths(&rows));
    let is_indented = lines
        .iter()
        .any(|it| it.find(|it| it != ' ') != lines[0].find(|it| it != ' '));
    // A cell that was left out shifts its row, and that tends to break a piece.
    let in_order = from_entries(listed.clone()).and_then(|pieces| match even {
        Err(uneven)
            if is_indented || blocks.len() == 1 && part_count(&pieces) > pieces.labels.len() =>
        {
            Err(uneven)
        }
        _ => Ok(pieces),
    });

    // Where `.` is written for empty squares, the spaces in even rows are only untidy.
    let has_dots = listed.iter().any(|(_, text)| is_empty_cell(text));
    let is_complete = has_dots && in_order.is_ok() && grid::check_widths(&rows).is_ok();
    if is_complete || lines.iter().any(|line| line.contains(DELIMITERS)) {
        return in_order;
    }
    let in_columns = in_columns(blocks, &rows).filter(|it| *it != listed && !is_packed(&lines));
    let squares = packed(&lines);
    let as_squares = from_entries(grid::as_shown(&lines, &squares, |_| 1));
    if are_runs(&rows) && as_squares.is_ok() {
        return as_squares;
    }
    let mut readings = Vec::from_iter(in_columns.map(from_entries));
    readings.push(in_order);
    let hangs_together = |it: &Pieces| squares != rows && part_count(it) == it.labels.len();
    if is_packed(&lines) {
        readings.insert(0, as_squares);
    } else if as_squares.as_ref().is_ok_and(hangs_together) {
        readings.push(as_squares);
    }
    let parts = |reading: &Parsed<Pieces>| reading.as_ref().map_or(usize::MAX, part_count);
    readings
        .into_iter()
        .min_by_key(parts)
        .expect("one is in order")
}

/// Whether the long words are like `AAA` or `.11`, and so draw pieces. They are labels if all
/// words have two characters, or one stands beside itself.
fn are_runs(rows: &[Row]) -> bool {
    let words = rows.concat();
    let long = Vec::from_iter(words.iter().filter(|word| word.chars().count() > 1));
    let is_run = |word: &&&str| characters(&word.replace('.', "")).is_sorted_by(|a, b| a == b);
    let is_repeated = rows
        .iter()
        .flat_map(|row| row.windows(2))
        .any(|it| it[0] == it[1]);
    let are_pairs =
        words.iter().all(|it| it.chars().count() == 2) && grid::check_widths(rows).is_ok();
    !long.is_empty() && long.iter().all(is_run) && !is_repeated && !are_pairs
}

fn part_count(pieces: &Pieces) -> usize {
    pieces
        .shapes
        .iter()
        .map(|it| parts(&it.cells, &SIDES).len())
        .sum()
}

fn from_entries(mut entries: Vec<Entry<'_>>) -> Parsed<'_, Pieces> {
    let is_zero_empty = is_zero_empty(&entries);
    entries.retain(|&(_, text)| !(is_empty_cell(text) || text == "0" && is_zero_empty));
    grid::check_area(&entries)?;
    // Sorted by number, so that 10 comes after 9, and then by name.
    let mut found: BTreeMap<(u128, String), (Vec<Cell>, Vec<Cell>)> = BTreeMap::new();
    for (cell, text) in entries {
        let (label, has_ring) = label(text)?;
        let number = whole_number(&label).unwrap_or(u128::MAX);
        let (cells, rings) = found.entry((number, label)).or_default();
        cells.push(cell);
        rings.extend(has_ring.then_some(cell));
    }
    let piece = |((_, label), (cells, rings))| (label, Polyomino::new(cells, rings));
    let (labels, shapes) = found.into_iter().map(piece).unzip();
    Ok(Pieces { labels, shapes })
}

/// Some write `0` for an empty square, and some count their pieces from 0. Where pieces fill
/// a board, 0 hangs together, and it is not all that keeps the others apart.
fn is_zero_empty(entries: &[Entry]) -> bool {
    let (zeros, others): (Vec<Entry>, Vec<Entry>) =
        entries.iter().partition(|(_, text)| *text == "0");
    if zeros.is_empty()
        || others.is_empty()
        || others.iter().any(|it| is_empty_cell(it.1) || it.1 == "0o")
    {
        return false;
    }
    let part_count = |entries: &[Entry]| parts(&grid::shape(entries).cells, &SIDES).len();
    let are_apart = |pieces: Pieces| part_count(&others) >= pieces.labels.len();
    part_count(&zeros) > 1 || from_entries(others.clone()).is_ok_and(are_apart)
}

/// Whether each line is one word like `1122`, and not one label of a single column like `10`.
fn is_packed(lines: &[&str]) -> bool {
    let is_one_word = |line: &&str| words(line).count() == 1 && !line.starts_with([',', ';', '\t']);
    let lengths = || lines.iter().map(|line| characters(line).len());
    let is_row = |line: &&str| characters(line).len() > 1 && line.ends_with(char::is_uppercase);
    let is_long = lengths().min() > Some(1) || lengths().max() > Some(2);
    lines.iter().all(is_one_word) && (is_long || lines.iter().any(is_row))
}

/// The cells of rows like `26o664`: one character each, perhaps with an `o`.
fn packed<'t>(lines: &[&'t str]) -> Vec<Row<'t>> {
    let mut rows = vec![Row::new(); lines.len()];
    for (line, row) in lines.iter().zip(&mut rows) {
        for character in characters(line) {
            match row.last_mut() {
                Some(label)
                    if character == "o" && label.chars().count() == 1 && !is_empty_cell(label) =>
                {
                    *label = stretch(line, &[label, character]);
                }
                _ => row.push(character),
            }
        }
    }
    rows
}

/// The cells of rows like `2 6o 10`. In a table, a cell may be empty.
fn spaced<'t>(lines: &[&'t str]) -> Vec<Row<'t>> {
    let mut rows: Vec<Row> = lines.iter().map(|line| words(line).collect()).collect();
    for (row, cells) in rows.iter_mut().zip(table::cells(lines).unwrap_or_default()) {
        if !cells.iter().any(|cell| cell.contains(is_separator)) {
            *row = cells;
        }
    }
    // Spreadsheets add empty cells at the ends of rows, and empty columns at the left.
    let columns = Vec::from_iter(grid::listed(&rows).iter().map(|it| it.0.1 as usize));
    for row in &mut rows {
        row.truncate(columns.iter().max().map_or(0, |last| last + 1));
        row.drain(..columns.iter().min().map_or(0, |first| *first));
    }
    rows
}

/// The entries in the columns where an editor shows them, if they line up at their starts or at
/// their ends. Each block may have columns of its own width, unless the file is double-spaced.
fn in_columns<'t>(blocks: &[Vec<&'t str>], rows: &[Row<'t>]) -> Option<Vec<Entry<'t>>> {
    let width = |label: &str| label.chars().count() as i32;
    let (lines, is_double_spaced) = (blocks.concat(), blocks.len() == rows.len());
    let begins_block = |row: i32| {
        blocks
            .iter()
            .any(|it| std::ptr::eq(it[0], lines[row as usize]))
    };
    let (all, mut entries) = (grid::as_shown(&lines, rows, width), Vec::new());
    for block in all.chunk_by(|a, b| a.0.0 == b.0.0 || is_double_spaced || !begins_block(b.0.0)) {
        let widest = block.iter().map(|(_, text)| width(text)).max()?;
        entries.extend([0, 1].into_iter().find_map(|by_end| {
            let mut moved = block.to_vec();
            moved
                .iter_mut()
                .for_each(|(cell, text)| cell.1 += by_end * width(text));
            let step = grid::close_up(&mut moved, |cell| &mut cell.1);
            (step == 0 || step > widest).then_some(moved)
        })?);
    }
    Some(entries)
}
