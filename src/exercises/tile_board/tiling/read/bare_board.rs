//! Reads a board with no colours, drawn with one mark for squares and perhaps one for holes.

use super::colors::ColoredPieces;
use super::grid::{self, CellMark, characters};
use super::titles::has_a_real_word;
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::text::{counted, quoted};
use std::collections::{BTreeMap, BTreeSet};

const WANTED: &str = "begin with a line of colours, one for each piece, and write `*` for a square and `#` for a hole";

/// The drawing is the last lines, as far up as they use only two marks.
pub(super) fn puzzle(
    document: &mut Document,
    lines: &[&str],
    pieces: &Pieces,
) -> Result<Puzzle, Error> {
    let (mut used, mut start) = (BTreeSet::new(), lines.len());
    while start > 0 {
        let with_line = &used | &BTreeSet::from_iter(characters(lines[start - 1]));
        if with_line.len() > 2 {
            break;
        }
        (used, start) = (with_line, start - 1);
    }
    let titles = grid::filled(&lines[..start]);
    if used.is_empty() || !titles.iter().all(|line| is_title(line, &used)) {
        let row = characters(lines[start - 1]);
        let count = |mark: &&&str| row.iter().filter(|other| other == mark).count();
        let rarest = row
            .iter()
            .filter(|mark| !used.contains(*mark))
            .min_by_key(count);
        return Err(third_mark(document, rarest.unwrap_or(&row[0])));
    }
    document.note_titles(&titles);

    // Where holes have no mark, a blank line may be a row of them.
    let in_place = grid::drawn(&lines[start..])?;
    let mut marks = match used.len() {
        1 => in_place.clone(),
        _ => grid::drawn(&grid::filled(&lines[start..]))?,
    };
    grid::close_up(&mut marks, |cell| &mut cell.0);
    if grid::size(&marks).0 < grid::size(&in_place).0 {
        document.note("the blank lines between the rows were passed over");
    }
    from_marks(document, marks, pieces)
}

/// A title has words, or numbers such as the board's size, and is not mostly the board's marks.
fn is_title(line: &str, marks: &BTreeSet<&str>) -> bool {
    let cells = characters(line);
    let own = cells.iter().filter(|cell| marks.contains(*cell));
    let is_letters = cells.concat().chars().all(char::is_alphabetic);
    2 * own.count() <= cells.len() && (!is_letters || has_a_real_word(line, ""))
}

fn third_mark(document: &Document, mark: &str) -> Error {
    let fault = "is a third mark: draw the board with one for squares and one for holes";
    document.bad_word(mark, &format!("{fault}, or {WANTED}"))
}

pub(super) fn from_marks(
    document: &mut Document,
    mut marks: Vec<CellMark>,
    pieces: &Pieces,
) -> Result<Puzzle, Error> {
    let square = square_mark(document, &marks, pieces.area())?;
    marks.retain(|mark| mark.text == square);
    grid::check_area(document, &marks)?;
    let square = quoted(square);
    document.note(format!(
        "there is no line of colours, so each {square} was read as a square of the board"
    ));
    marks.iter_mut().for_each(|mark| mark.text = "*");
    ColoredPieces::by_shape(pieces).puzzle(marks)
}

/// People use the same marks both ways round, so the pieces' area decides.
fn square_mark<'t>(
    document: &Document,
    marks: &[CellMark<'t>],
    area: usize,
) -> Result<&'t str, Error> {
    let mut counts = BTreeMap::new();
    for mark in marks {
        *counts.entry(mark.text).or_insert(0) += 1;
        if counts.len() > 2 {
            return Err(third_mark(document, mark.text));
        }
    }
    let message = match Vec::from_iter(counts)[..] {
        [(only, _)] => return Ok(only),
        [(a, of_a), (b, of_b)] if of_a == area && of_b == area => {
            let either = format!("either {} or {} could be the squares", quoted(a), quoted(b));
            format!("{either}, as there are {area} of each: leave the holes blank, or {WANTED}")
        }
        [(mark, count), _] | [_, (mark, count)] if count == area => return Ok(mark),
        [(a, of_a), (b, of_b)] => {
            let (area, a, b) = (counted(area, "square"), quoted(a), quoted(b));
            format!("the pieces cover {area}, but the board has {of_a} of {a} and {of_b} of {b}")
        }
        _ => "the board is empty".to_owned(),
    };
    Err(Error::bad_input(message))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::document::Noted;
    use crate::support::testing::assert_error;

    /// Reads a board for three pieces of 9 squares in all.
    fn parse(text: &str) -> Result<Noted<Puzzle>, Error> {
        Puzzle::read(text, &Pieces::parse("1 1 1\n1 2 2\n3 3 2")?)
    }

    fn board(text: &str) -> Noted<Puzzle> {
        parse(text).unwrap()
    }

    #[test]
    fn any_marks_draw_the_same_board() {
        let expected = board("r b g\n# * * *\n* * # *\n* * * #").value;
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
            assert_eq!(board(form).noted("9 in 3 rows of 4"), expected, "{form}");
        }
    }

    #[test]
    fn a_first_row_as_long_as_the_colours_is_still_a_row() {
        assert_eq!(board("ooo\nooo\nooo").value.size(), (3, 3));
        assert_eq!(board("ooo\nooo").value.size(), (2, 3));
        assert_eq!(
            board("# # # #\n# # #\n# # #\n# # #\n# # #").value.size(),
            (5, 4)
        );
        let with_one_more =
            board("ooo\nooo\nooo\nooo").noted("line 1 was read as the pieces' colours");
        assert_eq!(with_one_more.size(), (3, 3));
    }

    #[test]
    fn a_blank_line_keeps_two_regions_apart() {
        assert_eq!(board("xx\nxx\n\nxxx\nxx").value.size(), (5, 3));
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
