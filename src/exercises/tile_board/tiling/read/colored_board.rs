//! Reads a line of colours, and the board below it.

use super::colors::ColoredPieces;
use super::grid::{self, characters};
use super::spreadsheet;
use super::titles::{has_a_real_word, has_one_capital, is_single_letters, is_title_of_board};
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::text::{self, after, words};

pub(super) fn puzzle(
    document: &mut Document,
    lines: &[&str],
    pieces: &Pieces,
) -> Result<Puzzle, Error> {
    let (filled, piece_count) = (grid::filled(lines), pieces.labels.len());
    let below_titles = |document: &mut Document, count: usize| {
        document.note_titles(&filled[..count]);
        let rest = lines
            .iter()
            .skip_while(|&&line| !std::ptr::eq(line, filled[count]));
        from_colors(document, &Vec::from_iter(rest.copied()), pieces)
    };
    let is_title = |pair: &&[&str]| is_title_of_board(pair[0], pair[1], piece_count);
    let mut title_count = filled.windows(2).take_while(is_title).count();

    // If the area is wrong, a title may have been a row, or the colours above a row with a slip.
    let is_data = |line: &&str| {
        let cells = characters(line);
        let known = cells
            .iter()
            .filter(|&&cell| filled[title_count].contains(cell));
        let could_be_row = 2 * known.count() > cells.len() && !has_a_real_word(line, "");
        let is_one_list = words(line).count() == 1 && cells.len() == piece_count;
        could_be_row || is_one_list && !has_one_capital(line)
    };
    if let Some(fewer) = filled[..title_count].iter().position(is_data)
        && let Ok(trial) = Document::read(document.text, |trial| below_titles(trial, title_count))
        && !trial.value.has_right_area()
    {
        title_count = fewer;
    }
    below_titles(document, title_count)
}

/// The first of the lines has the colours.
fn from_colors(document: &mut Document, lines: &[&str], pieces: &Pieces) -> Result<Puzzle, Error> {
    let (color_line, lines) = (lines[0], &lines[1..]);
    let colored = ColoredPieces::read(document, color_line, pieces)?;
    let has_stars = lines.iter().any(|line| line.contains('*'));
    let is_like_a_row = !has_stars && colored.colors.windows(2).all(|pair| pair[0] == pair[1]);
    let is_like_a_title = words(color_line).count() > 1 && !is_single_letters(color_line);
    if is_like_a_row || is_like_a_title {
        let line = text::line_number(document.text, color_line);
        document.note(format!("line {line} was read as the pieces' colours"));
    }

    let filled = grid::filled(lines);
    let rows = grid::character_rows(&filled);
    let marks = grid::listed(&rows);
    let area = colored.area(document, &marks)?;
    if let Some(marks) = spreadsheet::marks(document, &colored, color_line, lines, area)? {
        return colored.puzzle(marks);
    } else if rows.is_empty() {
        let message = "the board is missing: its rows should follow the colours";
        return Err(document.error(after(color_line), message));
    }

    let drawn = grid::drawn(&filled).ok();
    if let Err(uneven) = grid::check_widths(document, &rows) {
        let can_have_gaps = !colored.colors.contains(&'#') && area == pieces.area();
        let drawn = drawn.filter(|_| can_have_gaps).ok_or(uneven)?;
        document.note("spaces and the ends of short rows were read as not part of the board");
        return colored.puzzle(drawn);
    }
    let is_even = drawn.is_some_and(|drawn| grid::size(&drawn) == grid::size(&marks));
    if !is_even && grid::table(&filled).is_none() {
        document.note("indents and uneven spaces were passed over: write `#` for a square that is not part of the board");
    }
    colored.puzzle(marks)
}

#[cfg(test)]
mod tests {
    use super::Puzzle;
    use crate::exercises::tile_board::tiling::samples::{board, parse, pieces};
    use crate::support::testing::{assert_error, fixture};

    #[test]
    fn input_files_as_people_save_them() {
        for clean in ["be.txt", "boards/full.txt", "boards/eight_colours.txt"].map(fixture) {
            let (colors, rows) = clean.split_once('\n').unwrap();
            let packed = clean.replace(' ', "");
            for form in [
                clean.replace(' ', "\t"),
                clean.replace(' ', ", "),
                clean.replace(' ', ";").replace('\n', ";;\r\n;;;\r\n"),
                format!(
                    "\"{}\"",
                    clean.trim().replace(' ', "\",\"").replace('\n', "\"\r\"")
                ),
                format!("{colors}\n{}", rows.to_uppercase()),
                format!("Grey board by Gyuri, week 3\n\n{clean}"),
                format!("*** Puzzle 12 ***\nExercise\n{packed}"),
                format!("# I. 286\n-------\n{clean}"),
                packed,
            ] {
                assert_eq!(board(&form).value, board(&clean).value, "{form}");
            }
        }
        let hashes = Puzzle::parse("# r\n# * *", &pieces("1 1 2").value).unwrap();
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
        let expected = board(&clean).unnoted();
        for (form, words) in [
            (
                format!("Week 3\n{clean}"),
                "line 1, `Week 3`, was passed over",
            ),
            (clean.replace("\ng", "\n  g"), "indents"),
            (clean.replace(' ', "").replace("\n*", "\n *"), "indents"),
            (clean.replace("y *", "y   *"), "uneven spaces"),
        ] {
            assert_eq!(board(&form).noted(words), expected, "{form}");
        }
    }

    #[test]
    fn short_rows_are_read_only_if_the_pieces_fill_them() {
        let drawn = "rrbbggyy\n  ******\n**** *****\n**********\n*******";
        let written = "rrbbggyy\n##******##\n****#*****\n**********\n*******###";
        assert_eq!(board(drawn).noted("short rows"), board(written).value);
        assert!(parse(&format!("{drawn}*")).is_err());
    }

    #[test]
    fn the_colours_never_vanish_as_a_title() {
        let slip = "rrbbggyy\nrrbbggyx\nrrbbggyy\nrrbbggyy\nrrbbggyy";
        assert_error(parse(slip), (2, 8), "no piece has the colour `x`");
    }
}
