//! Reads a line of colours, and the board below it.

use super::grid::{self, CellMark, TextRow, characters};
use super::titles::{has_a_real_word, has_one_capital, is_single_letters, is_title_of_board};
use super::{fits, spreadsheet, too_many_squares};
use crate::Error;
use crate::support::guesses::{self, attempt};
use crate::support::text::{self, after, counted, quoted, words};
use crate::tiling::{MOST_SQUARES, Pieces, Puzzle, Slot, color_names};

pub(super) fn puzzle(text: &str, lines: &[&str], pieces: &Pieces) -> Result<Puzzle, Error> {
    let (filled, piece_count) = (grid::filled(lines), pieces.labels.len());
    let below_titles = |titles: usize| {
        guesses::record_titles(text, &filled[..titles]);
        let start = lines
            .iter()
            .position(|line| line.as_ptr() == filled[titles].as_ptr())
            .unwrap_or(0);
        from_colors(text, lines[start], &lines[start + 1..], pieces)
    };
    let titles = filled
        .windows(2)
        .take_while(|pair| is_title_of_board(pair[0], pair[1], piece_count))
        .count();
    let reading = attempt(|| below_titles(titles));

    // If the area is wrong, a title may have been a row, or the colours above a row with a slip.
    let is_data = |line: &&str| {
        let cells = characters(line);
        let known = cells.iter().filter(|&&cell| filled[titles].contains(cell));
        let could_be_row = 2 * known.count() > cells.len() && !has_a_real_word(line, "");
        could_be_row
            || words(line).count() == 1 && cells.len() == piece_count && !has_one_capital(line)
    };
    match filled[..titles].iter().position(is_data) {
        Some(fewer) if reading.result.is_ok() && !fits(&reading.result) => below_titles(fewer),
        _ => reading.keep(),
    }
}

fn from_colors(
    text: &str,
    color_line: &str,
    lines: &[&str],
    pieces: &Pieces,
) -> Result<Puzzle, Error> {
    let board = Board {
        text,
        pieces,
        colors: colors(text, color_line, pieces)?,
    };
    let filled = grid::filled(lines);
    let rows: Vec<TextRow> = filled.iter().map(|line| characters(line)).collect();
    let has_no_stars = !lines.iter().any(|line| line.contains('*'));
    let is_like_a_row = has_no_stars && board.colors.iter().all(|&color| color == board.colors[0]);
    if is_like_a_row || words(color_line).count() > 1 && !is_single_letters(color_line) {
        let line = text::line_number(text, color_line);
        guesses::record(format!("line {line} was read as the pieces' colours"));
    }

    let mut marks = grid::listed(&rows);
    let area = board.area(&marks)?;
    if let Some(puzzle) = spreadsheet::puzzle(&board, color_line, lines)? {
        return Ok(puzzle);
    }
    if rows.is_empty() {
        let message = "the board is missing: its rows should follow the colours";
        return Err(Error::bad_input(message).at(text, after(color_line)));
    }

    let mut drawn = grid::drawn(&filled);
    if let Err(uneven) = grid::check_widths(text, &rows) {
        let can_have_gaps = !board.colors.contains(&'#');
        let mut drawn = drawn
            .filter(|_| can_have_gaps && area == pieces.area())
            .ok_or(uneven)?;
        guesses::record("spaces and the ends of short rows were read as not part of the board");
        let size = grid::to_corner(&mut drawn);
        return board.puzzle(&drawn, size, Slot::Gap);
    }
    let size = grid::to_corner(&mut marks);
    if grid::table(&filled).is_none()
        && drawn.as_mut().map(|drawn| grid::to_corner(drawn)) != Some(size)
    {
        guesses::record(format!(
            "indents and uneven spaces were passed over, so the board has {} of {}: write `#` for a square that is not part of it",
            counted(size.0, "row"),
            size.1
        ));
    }
    board.puzzle(&marks, size, Slot::Gap)
}

/// What it takes to turn marks into a puzzle.
pub(super) struct Board<'a> {
    pub text: &'a str,
    pub pieces: &'a Pieces,
    pub colors: Vec<char>,
}

impl Board<'_> {
    /// The number of marks that are squares. A mark that means nothing is an error.
    pub fn area(&self, marks: &[CellMark]) -> Result<usize, Error> {
        let mut area = 0;
        for mark in marks {
            area += usize::from(self.slot(mark)? != Slot::Gap);
            if area > MOST_SQUARES {
                return Err(too_many_squares("board has").at(self.text, mark.text));
            }
        }
        Ok(area)
    }

    /// `unmarked` fills the cells that have no mark.
    pub fn puzzle(
        &self,
        marks: &[CellMark],
        size: (usize, usize),
        unmarked: Slot,
    ) -> Result<Puzzle, Error> {
        let mut board = empty_board(size, unmarked)?;
        for mark in marks {
            board[mark.cell.0 as usize][mark.cell.1 as usize] = self.slot(mark)?;
        }
        Ok(Puzzle::new(self.pieces, self.colors.clone(), board))
    }

    fn slot(&self, mark: &CellMark) -> Result<Slot, Error> {
        let exact = self
            .colors
            .iter()
            .find(|&&color| mark.text.starts_with(color));
        let in_any_case = |color: &&char| color.to_lowercase().eq(mark.text.to_lowercase().chars());
        match (
            exact.or_else(|| self.colors.iter().find(in_any_case)),
            mark.text,
        ) {
            (Some(&color), _) => Ok(Slot::Clue(color)),
            (None, "*") => Ok(Slot::Free),
            (None, "#") => Ok(Slot::Gap),
            (None, unknown) => {
                let known: Vec<String> = color_names(&self.colors)
                    .iter()
                    .map(|(code, _)| code.to_string())
                    .collect();
                let message = format!(
                    "no piece has the colour {}: use {}, or * for any",
                    quoted(unknown),
                    known.join(", ")
                );
                Err(Error::bad_input(message).at(self.text, unknown))
            }
        }
    }
}

pub(super) fn empty_board(
    (rows, columns): (usize, usize),
    slot: Slot,
) -> Result<Vec<Vec<Slot>>, Error> {
    if rows.max(columns) > MOST_SQUARES {
        return Err(Error::bad_input(format!(
            "the board is past the limit of {MOST_SQUARES} rows and {MOST_SQUARES} columns"
        )));
    }
    Ok(vec![vec![slot; columns]; rows])
}

fn colors(text: &str, line: &str, pieces: &Pieces) -> Result<Vec<char>, Error> {
    let (cells, wanted) = (characters(line), pieces.labels.len());
    if let Some(star) = cells.iter().find(|&&cell| cell == "*") {
        return Err(Error::bad_input(
            "`*` cannot be a piece's colour: the first line lists the pieces' colours",
        )
        .at(text, star));
    }
    if cells.len() != wanted {
        let place = cells
            .get(wanted)
            .copied()
            .unwrap_or(after(cells[cells.len() - 1]));
        let message = format!(
            "this line has {} for {}: give each piece one character",
            counted(cells.len(), "colour"),
            counted(wanted, "piece")
        );
        return Err(Error::bad_input(message).at(text, place));
    }
    Ok(cells.iter().flat_map(|cell| cell.chars()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture, noted, unnoted};
    use crate::tiling::samples::parse;

    #[test]
    fn input_files_as_people_save_them() {
        for clean in ["be.txt", "boards/full.txt", "boards/eight_colours.txt"].map(fixture) {
            let (colors, board) = clean.split_once('\n').unwrap();
            let packed = clean.replace(' ', "");
            for form in [
                clean.replace(' ', "\t"),
                clean.replace(' ', ", "),
                clean.replace(' ', ";").replace('\n', ";;\r\n;;;\r\n"),
                format!(
                    "\"{}\"",
                    clean.trim().replace(' ', "\",\"").replace('\n', "\"\r\"")
                ),
                format!("{colors}\n{}", board.to_uppercase()),
                format!("Grey board by Gyuri, week 3\n\n{clean}"),
                format!("*** Puzzle 12 ***\nExercise\n{packed}"),
                format!("# I. 286\n-------\n{clean}"),
                packed,
            ] {
                assert_eq!(parse(&form), parse(&clean), "{form}");
            }
        }
        let hashes = Puzzle::parse("# r\n# * *", &Pieces::parse("1 1 2").unwrap()).unwrap();
        assert_eq!(hashes.solve().unwrap().to_string(), "1 1 2");
    }

    #[test]
    fn errors_name_the_line_and_column() {
        let clean = fixture("be.txt");
        assert_error(
            parse(&clean.replace("y * * * *", "y * * *")),
            (3, 14),
            "row 2 has 7 squares, but the others have 8",
        );
        assert_error(
            parse(&clean.replace("y y", "y")),
            (1, 14),
            "7 colours for 8 pieces",
        );
        assert_error(
            parse(&clean.replace("* b", "* x")),
            (4, 15),
            "no piece has the colour `x`: use r, b, g, y",
        );
        assert_error(
            parse(&clean[16..]),
            (1, 3),
            "the first line lists the pieces' colours",
        );
        assert_error(
            parse(&format!("rrbbggyy{}", "\n**********".repeat(13))),
            (14, 9),
            "limit of 128 squares",
        );
    }

    #[test]
    fn what_is_passed_over_gets_a_note() {
        let clean = fixture("be.txt");
        let expected = unnoted(|| parse(&clean));
        for (form, words) in [
            (
                format!("Week 3\n{clean}"),
                "line 1, `Week 3`, was passed over",
            ),
            (clean.replace("\ng", "\n  g"), "indents"),
            (clean.replace(' ', "").replace("\n*", "\n *"), "indents"),
            (clean.replace("y *", "y   *"), "uneven spaces"),
        ] {
            assert_eq!(noted(|| parse(&form), words), expected, "{form}");
        }
    }

    #[test]
    fn short_rows_are_read_only_if_the_pieces_fill_them() {
        let drawn = "rrbbggyy\n  ******\n**** *****\n**********\n*******";
        let written = "rrbbggyy\n##******##\n****#*****\n**********\n*******###";
        assert_eq!(noted(|| parse(drawn), "short rows"), parse(written));
        assert!(parse(&format!("{drawn}*")).is_err());
    }

    #[test]
    fn the_colours_never_vanish_as_a_title() {
        let slip = "rrbbggyy\nrrbbggyx\nrrbbggyy\nrrbbggyy\nrrbbggyy";
        assert_error(parse(slip), (2, 8), "no piece has the colour `x`");
    }
}
