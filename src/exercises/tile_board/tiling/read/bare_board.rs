//! Reads a board with no colours, drawn with one mark for squares and perhaps one for holes.

use super::colored_board::empty_board;
use super::grid::{self, CellMark, characters};
use super::titles::has_a_real_word;
use super::too_many_squares;
use crate::Error;
use crate::support::guesses;
use crate::support::text::{counted, quoted};
use crate::tiling::{MOST_SQUARES, Pieces, Puzzle, Slot};
use std::collections::{BTreeMap, BTreeSet};

const WANTED: &str = "begin with a line of colours, one for each piece, and write `*` for a square and `#` for a hole";

/// The marks of the drawing: the last lines, as far up as they use only two marks.
pub(super) fn marks<'t>(text: &str, lines: &[&'t str]) -> Result<Vec<CellMark<'t>>, Error> {
    let mut used = BTreeSet::new();
    let mut start = lines.len();
    while start > 0 {
        let mut with_line = used.clone();
        with_line.extend(characters(lines[start - 1]));
        if with_line.len() > 2 {
            break;
        }
        (used, start) = (with_line, start - 1);
    }

    let titles = grid::filled(&lines[..start]);
    if used.is_empty() || !titles.iter().all(|line| is_title(line, &used)) {
        return Err(third_mark(text, &characters(lines[start - 1]), &used));
    }
    guesses::record_titles(text, &titles);
    // Where holes have no mark, a blank line may be a row of them.
    let lines = &lines[start..];
    let filled = grid::filled(lines);
    let in_place = grid::drawn(lines).ok_or_else(grid::not_lined_up)?;
    let mut marks = match used.len() {
        1 => in_place.clone(),
        _ => grid::drawn(&filled).ok_or_else(grid::not_lined_up)?,
    };
    grid::close_up(&mut marks, |cell| &mut cell.0);
    let height = |marks: &[CellMark]| grid::to_corner(&mut marks.to_vec()).0;
    if height(&marks) < height(&in_place) {
        guesses::record("the blank lines between the rows were passed over");
    }
    Ok(marks)
}

/// A title has words, or numbers such as the board's size, and is not mostly the board's marks.
fn is_title(line: &str, marks: &BTreeSet<&str>) -> bool {
    let cells = characters(line);
    let is_mostly_marks =
        2 * cells.iter().filter(|cell| marks.contains(*cell)).count() > cells.len();
    let is_colors = cells
        .iter()
        .all(|cell| cell.starts_with(char::is_alphabetic))
        && !has_a_real_word(line, "");
    !is_mostly_marks && !is_colors
}

fn third_mark(text: &str, row: &[&str], used: &BTreeSet<&str>) -> Error {
    let count = |mark: &&&str| row.iter().filter(|other| other == mark).count();
    let rarest = row
        .iter()
        .filter(|mark| !used.contains(*mark))
        .min_by_key(count)
        .unwrap_or(&row[0]);
    let message = format!(
        "{} is a third mark: draw the board with one for squares and one for holes, or {WANTED}",
        quoted(rarest)
    );
    Error::bad_input(message).at(text, rarest)
}

pub(super) fn puzzle(text: &str, marks: &[CellMark], pieces: &Pieces) -> Result<Puzzle, Error> {
    let square = square_mark(text, marks, pieces.area())?;
    let mut squares: Vec<CellMark> = marks
        .iter()
        .copied()
        .filter(|mark| mark.text == square)
        .collect();
    if let Some(extra) = squares.get(MOST_SQUARES) {
        return Err(too_many_squares("board has").at(text, extra.text));
    }
    let (rows, columns) = grid::to_corner(&mut squares);
    let mut board = empty_board((rows, columns), Slot::Gap)?;
    for CellMark { cell, .. } in &squares {
        board[cell.0 as usize][cell.1 as usize] = Slot::Free;
    }
    guesses::record(format!(
        "there is no line of colours, so each {} was read as a square of the board: {} in {} of {columns}",
        quoted(square),
        squares.len(),
        counted(rows, "row")
    ));
    Ok(Puzzle::new(pieces, colors_by_shape(pieces), board))
}

/// People use the same marks both ways round, so the pieces' area decides.
fn square_mark<'t>(text: &str, marks: &[CellMark<'t>], area: usize) -> Result<&'t str, Error> {
    let mut counts = BTreeMap::new();
    for mark in marks {
        *counts.entry(mark.text).or_insert(0) += 1;
        if counts.len() > 2 {
            return Err(third_mark(text, &[mark.text], &BTreeSet::new()));
        }
    }
    let message = match Vec::from_iter(counts)[..] {
        [(only, _)] => return Ok(only),
        [(a, of_a), (b, of_b)] if of_a == area && of_b == area => {
            format!(
                "either {} or {} could be the squares, as there are {area} of each: leave the holes blank, or {WANTED}",
                quoted(a),
                quoted(b)
            )
        }
        [(mark, count), _] | [_, (mark, count)] if count == area => return Ok(mark),
        [(a, of_a), (b, of_b)] => {
            format!(
                "the pieces cover {}, but the board has {of_a} of {} and {of_b} of {}",
                counted(area, "square"),
                quoted(a),
                quoted(b)
            )
        }
        _ => "the board is empty".to_owned(),
    };
    Err(Error::bad_input(message))
}

/// Pieces of one shape get one colour, so that they can count as equal.
fn colors_by_shape(pieces: &Pieces) -> Vec<char> {
    let forms: Vec<_> = pieces
        .shapes
        .iter()
        .map(|shape| shape.without_rings().standard_form())
        .collect();
    let colors = Puzzle::blank(pieces).colors;
    let first_alike = |form| forms.iter().position(|other| other == form).unwrap_or(0);
    forms.iter().map(|form| colors[first_alike(form)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, noted};

    /// Reads a board for three pieces of 9 squares in all.
    fn parse(text: &str) -> Result<Puzzle, Error> {
        Puzzle::parse(text, &Pieces::parse("1 1 1\n1 2 2\n3 3 2").unwrap())
    }

    #[test]
    fn any_marks_draw_the_same_board() {
        let expected = parse("r b g\n# * * *\n* * # *\n* * * #");
        for form in [
            ".xxx\nxx.x\nxxx.",
            "x...\n..x.\n...x",
            "#***\n**#*\n***#",
            "*###\n##*#\n###*",
            " ███\n██ █\n███",
            "    o o o\n  o o   o\n  o o o\n",
            "⬜️⬛⬛⬛\n⬛⬛⬜️⬛\n⬛⬛⬛⬜️",
            "######\n##...#\n#..#.#\n#...##\n######",
            "xxxxxx\nxx***x\nx**x*x\nx***xx\nxxxxxx",
            "My board\n3 4\n\n.xxx\n\nxx.x\n\nxxx.",
            "Board\n#***\n**#*\n***#",
            "0.0,1.0,1.0,1.0\n1.0,1.0,0.0,1.0\n1.0,1.0,1.0,0.0",
            "0,1,1,1\n \n1,1,0,1\n1,1,1,0",
            "13x14\n#***\n**#*\n***#",
            "1) .xxx\n2) xx.x\n3) xxx.",
            "0,1,1,1\r\n1,1,0,1\r\n1,1,1,0",
            "a;b;c;d;e1\n;x;x;x\nx;x;;x\nx;x;x;",
            "[[1,0,0,0],[0,0,1,0],[0,0,0,1]]",
            "{\n\"board\": [\n[\n0,\n1,1,1],\n[1,1,0,1],[1,1,1,0]], \"name\": \"a\"}",
            "board = [' xxx', 'xx x', 'xxx']",
            "[[0. 1. 1. 1.]\n [1. 1. 0. 1.]\n [1. 1. 1. 0.]]",
        ] {
            assert_eq!(
                noted(|| parse(form), "9 in 3 rows of 4"),
                expected,
                "{form}"
            );
        }
    }

    #[test]
    fn a_first_row_as_long_as_the_colours_is_still_a_row() {
        assert_eq!(parse("ooo\nooo\nooo").unwrap().size(), (3, 3));
        assert_eq!(parse("ooo\nooo").unwrap().size(), (2, 3));
        assert_eq!(
            parse("# # # #\n# # #\n# # #\n# # #\n# # #").unwrap().size(),
            (5, 4)
        );
        let with_one_more = noted(
            || parse("ooo\nooo\nooo\nooo"),
            "line 1 was read as the pieces' colours",
        );
        assert_eq!(with_one_more.unwrap().size(), (3, 3));
    }

    #[test]
    fn a_blank_line_keeps_two_regions_apart() {
        assert_eq!(parse("xx\nxx\n\nxxx\nxx").unwrap().size(), (5, 3));
    }

    #[test]
    fn what_cannot_be_told_is_refused() {
        for (text, words) in [
            (
                "xxx...\nxxx...\nxxx...",
                "either `.` or `x` could be the squares",
            ),
            (
                "xxx.\nxxx.\nxx..",
                "cover 9 squares, but the board has 4 of `.` and 8 of `x`",
            ),
            ("x x x\n x x x\nx x x", "do not line up"),
            ("[[1,1,1],[1,1,1],[1,1,1]", "brackets do not match"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.to_string().contains(words), "{error}");
        }
        assert_error(
            parse("xx?x\n.xxx\nxx.x\nxxx."),
            (1, 3),
            "`?` is a third mark",
        );
        assert_error(parse("rb\n***\n***\n***"), (1, 3), "2 colours for 3 pieces");
        assert_error(
            parse("r r\n***\n***\n***"),
            (1, 4),
            "2 colours for 3 pieces",
        );
    }
}
