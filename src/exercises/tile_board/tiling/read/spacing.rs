//! Finds where the cells of a grid of labels lie. A space may keep labels apart, as in
//! `1 1 2`, or be an empty square, as in `AA B`.

use super::grid::{self, CellMark, TextRow};
use super::label::{cells_by_label, is_empty_cell};
use super::label_rows::{self, is_run};
use crate::exercises::tile_board::tiling::piece::{SIDES, parts};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::table::DELIMITERS;
use crate::support::text::quoted;

/// The marks of a piece file, each in its cell.
pub(super) fn marks<'t>(
    document: &mut Document,
    blocks: &[Vec<&'t str>],
) -> Result<Vec<CellMark<'t>>, Error> {
    let lines = blocks.concat();
    let has_spaces = label_rows::is_packed_with_spaces(&lines);
    let is_packed = has_spaces || label_rows::is_packed(&lines);
    let rows = label_rows::rows(&lines, is_packed);
    let even = grid::check_widths(document, &rows);

    // There are two readings: cell after cell, and as an editor shows the cells.
    let listed = grid::listed(&rows);
    let shown = as_shown(blocks, &rows, is_packed);
    let do_agree = shown.as_ref() == Some(&listed);
    let has_dots = listed.iter().any(|mark| is_empty_cell(mark.text));
    let is_better = |shown: &[CellMark]| !has_dots && (is_whole(shown) || !is_whole(&listed));
    if let Some(shown) = &shown
        && !do_agree
        && (even.is_err() || has_spaces || is_better(shown))
    {
        document.note("spaces were read as empty squares");
        return Ok(shown.clone());
    }

    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let is_indented = lines.iter().any(|line| indent(line) != indent(lines[0]));
    match even {
        // A cell that was left out shifts its row, and that tends to break a piece.
        Err(uneven) if is_indented || !is_whole(&listed) && blocks.len() == 1 => {
            return Err(uneven);
        }
        Err(_) => document.note("the ends of short rows were read as empty squares"),
        Ok(()) if !do_agree && (is_indented || shown.is_some() && !has_dots) => document
            .note("indents and uneven spaces were passed over: write `.` for an empty square"),
        Ok(()) => {}
    }
    let is_double = |mark: &CellMark| width(mark.text) == 2 && is_run(mark.text);
    if !is_packed && !listed.is_empty() && listed.iter().all(is_double) {
        let label = quoted(listed[0].text);
        document.note(format!("{label} was read as the label of one square"));
    }
    Ok(listed)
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
    } else if is_packed {
        return Some(grid::to_corner(grid::as_shown(&lines, rows, |_| 1)));
    }

    // Each block may have columns of its own width, unless the file is only double-spaced.
    let is_double_spaced = blocks.len() == lines.len();
    let begins_a_block = |mark: &CellMark| {
        let line = lines[mark.cell.0 as usize];
        !is_double_spaced && blocks.iter().any(|block| std::ptr::eq(block[0], line))
    };
    let mut marks = grid::as_shown(&lines, rows, width);
    let mut blocks = marks.chunk_by_mut(|a, b| a.cell.0 == b.cell.0 || !begins_a_block(b));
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
    let mut pieces = cells_by_label(marks).into_iter();
    pieces.all(|(label, cells)| label == "0" || parts(&cells, &SIDES).len() == 1)
}

#[cfg(test)]
mod tests {
    use crate::exercises::tile_board::tiling::samples::pieces;

    #[test]
    fn spaces_may_be_empty_squares() {
        let expected = pieces("A A . B B B\n. A A . B .").value;
        for form in [
            "AA  BBB\n AA  B",
            "A A     B B B\n  A A     B",
            "AA\n AA\n\nBBB\n B",
            "Zed\nA A\n  A A\n\nTee\nB B B\n  B",
            "AABBB\n AAB",
        ] {
            assert_eq!(
                pieces(form).noted("spaces were read as empty"),
                expected,
                "{form}"
            );
        }
        assert_eq!(pieces("A A\n  A A").value, pieces("A A .\n. A A").value);
        assert_eq!(
            pieces("9 9\n  9\n\n10 10\n   10").value,
            pieces("9 9 10 10\n. 9 . 10").value
        );
        assert_eq!(
            pieces("11 22\n1   2").value,
            pieces("1 1 2 2\n1 . . 2").value
        );
    }

    #[test]
    fn short_rows_end_in_empty_squares() {
        for form in ["AA\nA\n\nBB", "A A\nA\nB B", "AA\nA\nBB"] {
            assert_eq!(pieces(form).value, pieces("A A\nA .\nB B").value, "{form}");
        }
        assert_eq!(pieces("AAA\nA\nBB").value.area(), 6);
    }

    #[test]
    fn a_stray_indent_does_not_break_a_piece() {
        for form in ["1 1 2\n 1 2 2", "112\n   122"] {
            assert_eq!(pieces(form).noted("passed over"), pieces("112\n122").value);
        }
    }

    #[test]
    fn long_labels_stay_labels() {
        for form in ["9 9 10\n11 10 10", " 9  9 10\n11 10 10"] {
            assert_eq!(pieces(form).unnoted().labels(), ["9", "10", "11"]);
        }
        assert_eq!(pieces("AA AA B\nAA B B").value.labels(), ["AA", "B"]);
        assert_eq!(pieces("9\n10\n10").value.labels(), ["9", "10"]);
        assert_eq!(
            pieces("AA BB\nAA BB").noted("label of one square").area(),
            4
        );
    }

    #[test]
    fn zero_is_empty_where_it_keeps_pieces_apart() {
        for form in ["1 1 0 2\n1 0 0 2", "0,1,1,2\n0,1,0,2"] {
            assert_eq!(
                pieces(form).noted("as an empty square"),
                pieces("112\n1.2").value
            );
        }
        let from_zero = pieces("0 0 1\n2 2 1").noted("`0` was read as a piece");
        assert_eq!(from_zero.labels(), ["0", "1", "2"]);
    }
}
