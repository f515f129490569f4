//! Names the notations that people publish puzzles in, but that we do not read.

use super::grid;
use crate::support::error::Error;
use crate::support::text::{BRACKETS, is_number, words};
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
    // Two columns of labels look like pairs too, but a list of pieces would have blank lines.
    let blocks = without_titles(lines);
    let is_one_grid = subject == Subject::Pieces && blocks.len() == 1 && !text.contains(BRACKETS);

    let notation = match most_pairs_on_a_line(&blocks) {
        Some(2..) if !text.contains('[') => "coordinates",
        _ if is_sound => return Ok(()),
        _ if is_beyond_1 && subject == Subject::Board && is_size(&text) => "a size",
        Some(1..) if is_beyond_1 && !is_one_grid => "coordinates",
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

fn without_titles<'t>(lines: &[&'t str]) -> Vec<Vec<&'t str>> {
    let mut blocks = grid::blocks(lines);
    for block in &mut blocks {
        block.retain(|line| !line.contains(char::is_alphabetic) || pair_count(line) > Some(0));
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// `None` unless all lines are pairs, and no block lists a square twice.
fn most_pairs_on_a_line(blocks: &[Vec<&str>]) -> Option<usize> {
    let mut most = 0;
    for block in blocks {
        for line in block {
            most = most.max(pair_count(line)?);
        }
        if most == 1 && BTreeSet::from_iter(block).len() < block.len() {
            return None;
        }
    }
    Some(most)
}

/// The number of pairs in `0,0 1,0` or `L: (0, 0), (1, 0)`. `None` if the line has anything else.
fn pair_count(line: &str) -> Option<usize> {
    let after_name = line.rsplit([':', '=']).next()?;
    let list = after_name.trim_start_matches(char::is_alphabetic);
    let count = |between: &[char]| {
        let parts = grid::filled(&Vec::from_iter(list.split(between)));
        let are_pairs = parts.iter().all(|part| is_pair(part));
        are_pairs.then_some(parts.len())
    };
    count(&BRACKETS).or_else(|| count(&[' ', ';']))
}

fn is_pair(text: &str) -> bool {
    words(text).count() == 2 && words(text).all(is_number)
}

/// As in `6 10`, `6 x 10` or `width=10 height=6`.
fn is_size(text: &str) -> bool {
    const NAMES: &str = "board size by width height rows cols columns";
    let text = text.to_lowercase().replace(['x', '×', ':', '='], " ");
    let values = words(&text).filter(|word| !words(NAMES).any(|name| name == *word));
    is_pair(&Vec::from_iter(values).join(" "))
}

/// As in `- name: left`, `- "##."` or `rows: |`.
fn is_yaml(line: &str) -> bool {
    line.ends_with(": |") || line.starts_with("- ") && line.contains([':', '"', '[', '|'])
}

/// As in `+---+--+` or `└───┘`.
fn is_border(line: &str) -> bool {
    line.starts_with(['+', '└', '╚', '┗', '╰']) && line.contains(['-', '=', '─', '═', '━'])
}

#[cfg(test)]
mod tests {
    use crate::exercises::tile_board::tiling::Pieces;
    use crate::exercises::tile_board::tiling::samples::pieces;

    #[test]
    fn two_columns_of_labels_are_told_from_pairs() {
        let crossed = pieces("My set\n\n1 2\n2 1").noted("in two parts");
        assert_eq!(crossed.labels(), ["1", "2"]);
        let error = Pieces::parse("1 1\n1 2\n2 1\n\n1 1\n2 1").unwrap_err();
        assert!(error.to_string().contains("like coordinates"), "{error}");
    }
}
