//! Reads input files and piece files.

use super::grid::{self, Row, characters};
use super::{Cell, MOST_SQUARES, Pieces, Polyomino, Puzzle, Slot};
use crate::Error;
use crate::support::text::{after, counted, quoted, whole_number, words};
use std::collections::BTreeMap;

impl Puzzle {
    /// Reads an input file. Its first line has a colour for each piece, one character each.
    /// The rows of the board follow: a colour, `*` for any, or `#` for a square that is
    /// not part of the board. Separators, blank lines and a title make no difference.
    pub fn parse(text: &str, pieces: &Pieces) -> Result<Puzzle, Error> {
        let lines = grid::lines(text)?;
        let titles = lines
            .windows(2)
            .take_while(|pair| is_title(pair[0], pair[1], pieces.labels.len()))
            .count();
        let colors = colors(text, lines[titles], pieces)?;
        let rows: Vec<Row> = lines[titles + 1..]
            .iter()
            .map(|line| characters(line))
            .collect();
        if rows.is_empty() {
            return Err(Error::bad_input(
                "the board is missing: its rows should follow the colours",
            )
            .at(text, after(lines[titles])));
        }

        let mut board = Vec::new();
        for row in &rows {
            let squares = row
                .iter()
                .map(|cell| square(cell, &colors).map_err(|error| error.at(text, cell)));
            board.push(squares.collect::<Result<Vec<_>, _>>()?);
        }
        grid::check_widths(text, &rows)?;
        let puzzle = Puzzle::new(pieces, colors, board);
        match puzzle.cells().get(MOST_SQUARES) {
            Some(&(row, column)) => {
                Err(too_many_squares("board has").at(text, rows[row as usize][column as usize]))
            }
            None => Ok(puzzle),
        }
    }
}

/// Tells a title from the line of colours, which may itself be one word, like `rrbbggyy`.
fn is_title(line: &str, next: &str, piece_count: usize) -> bool {
    let is_board_row = |line: &str| {
        line.contains('*')
            && !words(line).any(|word| {
                word.contains(char::is_alphabetic) && !word.contains('*') && word.len() > 2
            })
    };
    if words(line).all(|word| word.chars().count() == 1) && line.contains(char::is_alphanumeric)
        || is_board_row(next)
    {
        return false;
    }
    let could_color_next = characters(next)
        .iter()
        .all(|&cell| cell == "#" || line.to_lowercase().contains(&cell.to_lowercase()));
    let is_one_list = words(line).count() == 1 || characters(line).len() == piece_count;
    !(could_color_next && is_one_list)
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

fn square(cell: &str, colors: &[char]) -> Result<Slot, Error> {
    let exact = colors.iter().find(|&&color| cell.starts_with(color));
    let other_case = || {
        colors
            .iter()
            .find(|color| color.to_lowercase().eq(cell.to_lowercase().chars()))
    };
    match (exact.or_else(other_case), cell) {
        (Some(&color), _) => Ok(Slot::Clue(color)),
        (None, "*") => Ok(Slot::Free),
        (None, "#") => Ok(Slot::Gap),
        (None, _) => {
            let known: Vec<String> = super::color_names(colors)
                .iter()
                .map(|(code, _)| code.to_string())
                .collect();
            Err(Error::bad_input(format!(
                "no piece has the colour {}: use {}, or * for any",
                quoted(cell),
                known.join(", ")
            )))
        }
    }
}

impl Pieces {
    /// Reads a piece file: a grid of labels, in which each label's squares are its shape.
    /// An `o` after a label marks a ring, and `.` is empty. The pieces are in the order
    /// of their labels. Any solution file is a piece file too.
    pub fn parse(text: &str) -> Result<Pieces, Error> {
        // Sorted by number, so that 10 comes after 9, and then by name.
        let mut found: BTreeMap<(u128, String), (Vec<Cell>, Vec<Cell>)> = BTreeMap::new();
        let mut area = 0;
        for (cells, row) in grid::label_rows(text)?.iter().zip(0..) {
            for (cell, column) in cells
                .iter()
                .zip(0..)
                .filter(|(cell, _)| !grid::is_empty_cell(cell))
            {
                let (label, has_ring) = label(cell).map_err(|error| error.at(text, cell))?;
                area += 1;
                if area > MOST_SQUARES {
                    return Err(too_many_squares("pieces cover").at(text, cell));
                }
                let (cells, rings) = found
                    .entry((whole_number(&label).unwrap_or(u128::MAX), label))
                    .or_default();
                cells.push((row, column));
                rings.extend(has_ring.then_some((row, column)));
            }
        }
        if found.is_empty() {
            return Err(Error::bad_input(
                "there are no pieces: write each one's label on its squares",
            ));
        }
        let pieces = found
            .into_iter()
            .map(|((_, label), (cells, rings))| (label, Polyomino::new(cells, rings)));
        let (labels, shapes) = pieces.unzip();
        Ok(Pieces { labels, shapes })
    }
}

/// A cell's label, and whether it has a ring.
pub(super) fn label(cell: &str) -> Result<(String, bool), Error> {
    let ringed = cell
        .strip_suffix(['o', 'O'])
        .filter(|label| !label.is_empty());
    let label = ringed.unwrap_or(cell);
    match whole_number(label) {
        Some(number) => Ok((number.to_string(), ringed.is_some())),
        None if label.chars().all(char::is_alphanumeric) && label.chars().count() <= 2 => {
            Ok((label.to_owned(), ringed.is_some()))
        }
        None => Err(Error::bad_input(format!(
            "{} is not a piece's label: use a number, or one or two letters, with `o` after it for a ring",
            quoted(cell)
        ))),
    }
}

fn too_many_squares(who: &str) -> Error {
    Error::bad_input(format!(
        "the {who} more than the limit of {MOST_SQUARES} squares"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture};

    fn parse(text: &str) -> Result<Puzzle, Error> {
        Puzzle::parse(text, &Pieces::default())
    }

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
    fn piece_files_as_people_save_them() {
        let clean = fixture("boards/pieces.txt");
        let single_spaced = clean.replace("  ", " ");
        for form in [
            clean.replace(' ', ""),
            single_spaced.replace(' ', ";").to_uppercase(),
            format!("IQ Twist pieces\n{clean}"),
        ] {
            assert_eq!(Pieces::parse(&form), Pieces::parse(&clean), "{form}");
        }
        assert_eq!(
            Pieces::parse(",1,,\n,1,1,\n,,2,"),
            Pieces::parse("1 .\n1 1\n. 2")
        );
        assert_eq!(Pieces::parse("AAB\nCCB").unwrap().labels(), ["A", "B", "C"]);
        assert_eq!(Pieces::parse("10 9 2").unwrap().labels(), ["2", "9", "10"]);

        // The file has the default pieces in other positions, and a solution has them without rings.
        let rings = Puzzle::parse(
            &fixture("boards/rings.txt"),
            &Pieces::parse(&clean).unwrap(),
        )
        .unwrap();
        assert_eq!(
            rings.with_ring_rule().solve(),
            Puzzle::default().with_ring_rule().solve()
        );
        assert_eq!(
            Puzzle::blank(&Pieces::parse(&fixture("ki.txt")).unwrap()).count(),
            5992
        );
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
        assert_error(
            Pieces::parse("1 1 2\n1 ? 2"),
            (2, 3),
            "`?` is not a piece's label",
        );
        assert_error(
            Pieces::parse("one,1,2,2\n1,1,2,2"),
            (1, 1),
            "`one` is not a piece's label",
        );
        assert_error(
            Pieces::parse("1 1 2\n1 2\n3 3 3"),
            (2, 4),
            "row 2 has 2 squares",
        );
    }
}
