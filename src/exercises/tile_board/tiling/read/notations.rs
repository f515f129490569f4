//! Names the notations that people publish puzzles in, but that we do not read.

use super::grid;
use crate::support::error::Error;
use crate::support::text::{whole_number, words};
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Board,
    Pieces,
}

/// Refuses lines in another notation, and shows ours. If they have a sound reading in ours,
/// that stands, unless they cannot have been meant so.
pub(super) fn refuse_others(lines: &[&str], subject: Subject, is_sound: bool) -> Result<(), Error> {
    let filled = grid::filled(lines);
    let text = filled.join(" ");
    // With only 0 and 1, numbers may be a drawing.
    let is_beyond_1 = text.contains(|digit| matches!(digit, '2'..='9'));
    let is_size = is_beyond_1 && is_pair(&text.replace(['x', 'X', '×'], " "));
    // Two columns of labels look like pairs too, but a list of pieces would have blank lines.
    let is_one_grid = subject == Subject::Pieces
        && grid::blocks(lines).len() == 1
        && !text.contains(['(', '[', '{', ':', '=']);
    let notation = match pairs_a_line(lines) {
        2.. if !text.contains('[') => "coordinates",
        _ if is_sound => return Ok(()),
        _ if is_size && subject == Subject::Board => "a size",
        1.. if is_beyond_1 && !is_one_grid => "coordinates",
        _ if filled.iter().any(|line| is_yaml(line.trim())) => "YAML",
        _ if filled.last().is_some_and(|line| is_border(line.trim())) => "a table with borders",
        _ => return Ok(()),
    };
    let ours = match subject {
        Subject::Board => "draw the board, with `#` for a hole, like `* * *` above `* # *`",
        Subject::Pieces => "draw the pieces, with a label on each square, like `1 1` above `1 2`",
    };
    let message = format!("this looks like {notation}: {ours}");
    Err(Error::bad_input(message))
}

/// The most pairs on one line, like `0,0 1,0` or `(0, 0), (1, 0)`. It is 0 unless all lines
/// but titles are pairs, and no square is listed twice.
fn pairs_a_line(lines: &[&str]) -> usize {
    let count = |line: &&str| {
        let list = line.rsplit([':', '=']).next()?;
        let split = |at: &[char]| grid::filled(&Vec::from_iter(list.split(at)));
        let splits = [split(&['(', ')', '[', ']', '{', '}']), split(&[' ', ';'])];
        splits
            .iter()
            .find(|parts| parts.iter().all(|part| is_pair(part)))
            .map(Vec::len)
    };
    let mut most = 0;
    for mut block in grid::blocks(lines) {
        block.retain(|line| !line.contains(char::is_alphabetic) || line.contains([':', '=']));
        match block
            .iter()
            .map(count)
            .try_fold(0, |most, count| Some(count?.max(most)))
        {
            Some(1) if BTreeSet::from_iter(&block).len() < block.len() => return 0,
            Some(count) => most = most.max(count),
            None => return 0,
        }
    }
    most
}

fn is_pair(text: &str) -> bool {
    words(text).count() == 2 && words(text).all(|word| whole_number(word).is_some())
}

/// As in `- name: left`, `- "##."` or `rows: |`.
fn is_yaml(line: &str) -> bool {
    line.ends_with(": |") || line.starts_with("- ") && line.contains([':', '"', '[', '|'])
}

/// As in `+---+--+` or `└───┘`.
fn is_border(line: &str) -> bool {
    line.starts_with(['+', '└', '╚', '┗', '╰']) && line.contains(['-', '=', '─', '═', '━'])
}
