//! Splits the lines of a grid of labels into cells. `11` may be one label, or two squares.

use super::grid::{self, TextRow, characters};
use super::label::{is_empty_cell, label};
use crate::support::table::{self, DELIMITERS};
use crate::support::text::{self, is_separator, words};

/// The cells of each line. An empty cell is also nothing between two delimiters.
pub(super) fn rows<'t>(lines: &[&'t str], is_packed: bool) -> Vec<TextRow<'t>> {
    if is_packed {
        return lines.iter().map(|line| packed(line)).collect();
    }
    let mut rows: Vec<TextRow> = lines.iter().map(|line| words(line).collect()).collect();
    for (row, cells) in rows.iter_mut().zip(table::cells(lines).unwrap_or_default()) {
        if !cells.iter().any(|cell| cell.contains(is_separator)) {
            *row = cells;
        }
    }

    // Spreadsheets add empty cells at the ends of rows, and empty columns at the left.
    let marks = grid::listed(&rows);
    let margin = marks.iter().map(|mark| mark.cell.1).min().unwrap_or(0);
    let (_, width) = grid::size(&marks);
    for row in &mut rows {
        row.drain(..margin as usize);
        row.truncate(width);
    }
    rows
}

/// The cells of a row like `26o664`: one character each, perhaps with an `o`.
pub(super) fn packed(line: &str) -> TextRow<'_> {
    let mut row: TextRow = Vec::new();
    for character in characters(line) {
        match row.last_mut() {
            Some(label)
                if character == "o" && label.chars().count() == 1 && !is_empty_cell(label) =>
            {
                *label = text::stretch(line, &[label, character]);
            }
            _ => row.push(character),
        }
    }
    row
}

/// Whether each line is one word like `1122`, and not one label of a single column.
pub(super) fn is_packed(lines: &[&str]) -> bool {
    let is_one_word = |line: &&str| words(line).count() == 1 && !line.starts_with([',', ';', '\t']);
    let lengths = || lines.iter().map(|line| characters(line).len());
    lines.iter().all(is_one_word) && (lengths().min() > Some(1) || lengths().max() > Some(2))
}

/// Whether words like `AAA` or `.BB` are rows of pieces, with spaces for empty squares.
pub(super) fn is_packed_with_spaces(lines: &[&str]) -> bool {
    let rows: Vec<TextRow> = lines.iter().map(|line| words(line).collect()).collect();
    let mut neighbours = rows.iter().flat_map(|row| row.windows(2));
    let repeats_a_label = neighbours.any(|pair| pair[0] == pair[1] && label(pair[0]).is_ok());
    if repeats_a_label || lines.iter().any(|line| line.contains(DELIMITERS)) {
        return false;
    }

    let all = rows.concat();
    let length = |word: &str| word.chars().count();
    let long: TextRow = all
        .iter()
        .copied()
        .filter(|word| length(word) > 1)
        .collect();
    if all.len() == rows.len() {
        // One column has labels like `10` or `1o`.
        let is_ending = |last: char| last == 'o' || last.is_numeric();
        let is_label = |word: &&str| !is_run(word) && word.ends_with(is_ending);
        return !is_packed(lines) && !long.iter().all(is_label);
    }
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    let could_be_labels = is_even && all.iter().all(|word| length(word) == 2);
    let are_runs = !long.is_empty() && long.iter().all(|word| is_run(word));
    let are_no_labels = 2 * long.len() >= all.len() && long.iter().any(|word| label(word).is_err());
    are_runs && !could_be_labels || are_no_labels
}

/// One letter again and again, perhaps with dots.
pub(super) fn is_run(word: &str) -> bool {
    let letters: Vec<char> = word.chars().filter(|&letter| letter != '.').collect();
    letters.windows(2).all(|pair| pair[0] == pair[1])
}
