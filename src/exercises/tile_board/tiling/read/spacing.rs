//! Finds the cells of a grid of labels. A space may keep labels apart, as in `1 1 2`,
//! or be an empty square, as in `AA B`.

use super::grid::{self, CellMark, TextRow, characters};
use super::labelled_pieces::{is_empty_cell, label};
use crate::Error;
use crate::support::guesses;
use crate::support::text::{self, DELIMITERS, quoted, words};
use crate::tiling::Cell;
use crate::tiling::piece::{SIDES, parts};
use std::collections::BTreeMap;

/// The marks of a piece file, each in its cell.
pub(super) fn marks<'t>(text: &str, blocks: &[Vec<&'t str>]) -> Result<Vec<CellMark<'t>>, Error> {
    let lines = blocks.concat();
    let is_drawn = is_drawn(&lines);
    let is_packed = is_drawn || is_packed(&lines);
    let rows = rows(&lines, is_packed);
    let widths = grid::check_widths(text, &rows);
    let listed = grid::listed(&rows);
    let has_dots = listed.iter().any(|mark| is_empty_cell(mark.text));
    let shown = as_shown(blocks, &rows, is_packed);

    let has_spaces = shown.as_ref().is_some_and(|shown| *shown != listed);
    if let Some(shown) = shown.filter(|_| has_spaces)
        && (widths.is_err() || is_drawn || !has_dots && (is_whole(&shown) || !is_whole(&listed)))
    {
        guesses::record("spaces were read as empty squares");
        return Ok(shown);
    }
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let is_indented = lines.iter().any(|line| indent(line) != indent(lines[0]));
    if let Err(uneven) = widths {
        // A cell that was left out shifts its row, and that tends to break a piece.
        if is_indented || !is_whole(&listed) && blocks.len() == 1 {
            return Err(uneven);
        }
        guesses::record("the ends of short rows were read as empty squares");
    } else if has_spaces && !has_dots
        || is_indented && as_shown(blocks, &rows, is_packed).as_ref() != Some(&listed)
    {
        guesses::record(
            "indents and uneven spaces were passed over: write `.` for an empty square",
        );
    }
    if let Some(first) = listed.first()
        && !is_packed
        && listed
            .iter()
            .all(|mark| mark.text.chars().count() == 2 && is_run(mark.text))
    {
        guesses::record(format!(
            "{} was read as the label of one square",
            quoted(first.text)
        ));
    }
    Ok(listed)
}

/// Whether each line is one word like `1122`, and not one label of a single column.
pub(super) fn is_packed(lines: &[&str]) -> bool {
    let is_one_word = |line: &&str| words(line).count() == 1 && !line.starts_with(DELIMITERS);
    let lengths = || lines.iter().map(|line| characters(line).len());
    lines.iter().all(is_one_word) && (lengths().min() > Some(1) || lengths().max() > Some(2))
}

/// Whether words like `AAA` or `.BB` are rows of pieces, with spaces between the pieces.
fn is_drawn(lines: &[&str]) -> bool {
    let rows: Vec<TextRow> = lines.iter().map(|line| words(line).collect()).collect();
    let all = rows.concat();
    let repeats_a_label = |row: &TextRow| {
        row.windows(2)
            .any(|pair| pair[0] == pair[1] && label(pair[0]).is_ok())
    };
    if lines.iter().any(|line| line.contains(DELIMITERS)) || rows.iter().any(repeats_a_label) {
        return false;
    }
    let length = |word: &&str| word.chars().count();
    let long_words = all.iter().filter(|word| length(word) > 1).count();
    if rows.iter().all(|row| row.len() == 1) {
        // One column has labels like `10` or `1o`. Longer words are packed in any case.
        let is_label = |word: &&str| {
            length(word) == 1
                || !is_run(word) && word.ends_with(|last: char| last == 'o' || last.is_numeric())
        };
        return !is_packed(lines) && !all.iter().all(is_label);
    }
    let could_be_labels = all.iter().all(|word| length(word) == 2)
        && rows.iter().all(|row| row.len() == rows[0].len());
    let has_no_label = |word: &&str| length(word) > 1 && label(word).is_err();
    long_words > 0 && all.iter().all(|word| is_run(word)) && !could_be_labels
        || 2 * long_words >= all.len() && all.iter().any(has_no_label)
}

/// One letter again and again, perhaps with dots.
fn is_run(word: &str) -> bool {
    let letters: Vec<char> = word.chars().filter(|&letter| letter != '.').collect();
    letters.windows(2).all(|pair| pair[0] == pair[1])
}

/// The cells of each line. An empty cell is also nothing between two commas, semicolons or tabs.
pub(super) fn rows<'t>(lines: &[&'t str], is_packed: bool) -> Vec<TextRow<'t>> {
    let cells = |line: &&'t str| match is_packed {
        true => packed(line),
        false => grid::fields(line).unwrap_or_else(|| words(line).collect()),
    };
    let mut rows: Vec<TextRow> = lines.iter().map(cells).collect();

    // Spreadsheets add empty cells at the ends of rows, and empty columns at the left.
    let columns: Vec<usize> = grid::listed(&rows)
        .iter()
        .map(|mark| mark.cell.1 as usize)
        .collect();
    if let (Some(&first), Some(&last)) = (columns.iter().min(), columns.iter().max()) {
        for row in &mut rows {
            row.truncate(last + 1);
            row.drain(..first);
        }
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

/// The marks in the columns where an editor shows them, if those line up.
fn as_shown<'t>(
    blocks: &[Vec<&'t str>],
    rows: &[TextRow<'t>],
    is_packed: bool,
) -> Option<Vec<CellMark<'t>>> {
    let lines = blocks.concat();
    if lines.iter().any(|line| line.contains(DELIMITERS)) {
        return None;
    }
    if is_packed {
        let mut marks = grid::as_shown(&lines, rows, |_| 1);
        grid::to_corner(&mut marks);
        return Some(marks);
    }

    // Each block may have columns of its own width, unless the file is only double-spaced.
    let mut marks = grid::as_shown(&lines, rows, width);
    let is_double_spaced = blocks.len() == lines.len();
    let block_of_row: Vec<usize> = blocks
        .iter()
        .zip(0..)
        .flat_map(|(block, number)| vec![number; block.len()])
        .collect();
    let block = |mark: &CellMark| block_of_row[mark.cell.0 as usize];
    let mut blocks = marks.chunk_by_mut(|a, b| is_double_spaced || block(a) == block(b));
    blocks.all(line_up).then_some(marks)
}

/// Numbers the columns, if the labels line up at their starts or at their ends.
fn line_up(marks: &mut [CellMark]) -> bool {
    let widest = marks.iter().map(|mark| width(mark.text)).max().unwrap_or(0);
    for is_by_end in [false, true] {
        let mut tried = marks.to_vec();
        for mark in tried.iter_mut().filter(|_| is_by_end) {
            mark.cell.1 += width(mark.text);
        }
        let step = grid::close_up(&mut tried, |cell| &mut cell.1);
        if step == 0 || step > widest {
            marks.copy_from_slice(&tried);
            return true;
        }
    }
    false
}

fn width(label: &str) -> i32 {
    label.chars().count() as i32
}

/// Whether every piece hangs together. `0` may be no piece.
fn is_whole(marks: &[CellMark]) -> bool {
    cells_by_label(marks)
        .iter()
        .all(|(label, cells)| label == "0" || parts(cells, &SIDES).len() == 1)
}

pub(super) fn cells_by_label(marks: &[CellMark]) -> BTreeMap<String, Vec<Cell>> {
    let mut cells: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
    for mark in marks {
        if let Ok((label, _)) = label(mark.text) {
            cells.entry(label).or_default().push(mark.cell);
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use crate::support::testing::{noted, unnoted};
    use crate::tiling::Pieces;

    #[test]
    fn spaces_may_be_empty_squares() {
        let expected = Pieces::parse("A A . B B B\n. A A . B .");
        for form in [
            "AA  BBB\n AA  B",
            "A A     B B B\n  A A     B",
            "AA\n AA\n\nBBB\n B",
            "Zed\nA A\n  A A\n\nTee\nB B B\n  B",
            "AABBB\n AAB",
        ] {
            assert_eq!(
                noted(|| Pieces::parse(form), "spaces were read as empty"),
                expected,
                "{form}"
            );
        }
        assert_eq!(Pieces::parse("A A\n  A A"), Pieces::parse("A A .\n. A A"));
        assert_eq!(
            Pieces::parse("9 9\n  9\n\n10 10\n   10"),
            Pieces::parse("9 9 10 10\n. 9 . 10")
        );
        assert_eq!(
            Pieces::parse("11 22\n1   2"),
            Pieces::parse("1 1 2 2\n1 . . 2")
        );
    }

    #[test]
    fn short_rows_end_in_empty_squares() {
        for form in ["AA\nA\n\nBB", "A A\nA\nB B", "AA\nA\nBB"] {
            assert_eq!(
                Pieces::parse(form),
                Pieces::parse("A A\nA .\nB B"),
                "{form}"
            );
        }
        assert_eq!(Pieces::parse("AAA\nA\nBB").unwrap().area(), 6);
    }

    #[test]
    fn a_stray_indent_does_not_break_a_piece() {
        for form in ["1 1 2\n 1 2 2", "112\n   122"] {
            assert_eq!(
                noted(|| Pieces::parse(form), "passed over"),
                Pieces::parse("112\n122")
            );
        }
    }

    #[test]
    fn long_labels_stay_labels() {
        for form in ["9 9 10\n11 10 10", " 9  9 10\n11 10 10"] {
            assert_eq!(
                unnoted(|| Pieces::parse(form)).unwrap().labels(),
                ["9", "10", "11"]
            );
        }
        assert_eq!(
            Pieces::parse("AA AA B\nAA B B").unwrap().labels(),
            ["AA", "B"]
        );
        assert_eq!(Pieces::parse("9\n10\n10").unwrap().labels(), ["9", "10"]);
        assert_eq!(
            noted(|| Pieces::parse("AA BB\nAA BB"), "label of one square")
                .unwrap()
                .area(),
            4
        );
    }

    #[test]
    fn zero_is_empty_where_it_keeps_pieces_apart() {
        for form in ["1 1 0 2\n1 0 0 2", "0,1,1,2\n0,1,0,2"] {
            assert_eq!(
                noted(|| Pieces::parse(form), "as an empty square"),
                Pieces::parse("112\n1.2")
            );
        }
        let from_zero = noted(|| Pieces::parse("0 0 1\n2 2 1"), "`0` was read as a piece");
        assert_eq!(from_zero.unwrap().labels(), ["0", "1", "2"]);
    }
}
