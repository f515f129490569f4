//! Reads a piece file, in whichever form it is.

use super::grid::{self, CellMark};
use super::{drawn_pieces, labelled_pieces, matrices, too_many_squares};
use crate::Error;
use crate::support::guesses;
use crate::support::text::counted;
use crate::tiling::piece::{SIDES, parts};
use crate::tiling::{MOST_SQUARES, Pieces};
use std::collections::BTreeSet;

impl Pieces {
    /// Reads a piece file: a grid of labels, in which each label's squares are its shape.
    /// An `o` after a label marks a ring, and `.` or a space is empty. The pieces are in the
    /// order of their labels. Any solution file is a piece file too.
    ///
    /// Pieces may also be drawn with one mark, under or beside each other. They are then numbered.
    ///
    /// ```
    /// use turtle_trails::tiling::Pieces;
    ///
    /// let drawn = Pieces::parse("###  ##\n #")?;
    /// assert_eq!(drawn, Pieces::parse("1 1 1 2 2\n. 1 . . .")?);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    ///
    /// [`cli::read`](crate::cli::read) shows a note for anything that had to be guessed.
    pub fn parse(text: &str) -> Result<Pieces, Error> {
        let pieces = match matrices::marks(text)? {
            Some(marks) => drawn_pieces::from_matrices(text, &marks)?,
            None => {
                let mut blocks = blocks(&grid::lines(text)?);
                drop_initials(text, &mut blocks);
                match drawn_pieces::pieces(text, &blocks)? {
                    Some(pieces) => pieces,
                    None => labelled_pieces::pieces(text, blocks)?,
                }
            }
        };
        if pieces.labels.is_empty() {
            return Err(Error::bad_input(
                "there are no pieces: write each one's label on its squares",
            ));
        }
        for (label, shape) in pieces.labels.iter().zip(&pieces.shapes) {
            let count = match parts(&shape.cells, &SIDES).len() {
                1 => continue,
                2 => "two".to_owned(),
                count => count.to_string(),
            };
            guesses::record(format!(
                "piece {label} is in {count} parts, which move as one"
            ));
        }
        Ok(pieces)
    }
}

/// The runs of lines between blank lines and rules like `-----`.
fn blocks<'t>(lines: &[&'t str]) -> Vec<Vec<&'t str>> {
    let is_rule = |line: &str| {
        line.trim().len() >= 3 && line.trim().chars().all(|letter| "-=".contains(letter))
    };
    let blocks = lines.split(|line| grid::is_blank(line) || is_rule(line));
    blocks
        .filter(|block| !block.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

/// Drops names like `F` and `X`, if each piece has its own above it. Such a name may look
/// like a square, so it takes one that cannot be: with no such square below it.
fn drop_initials(text: &str, blocks: &mut [Vec<&str>]) {
    let is_initial =
        |line: &str| line.trim().chars().count() == 1 && line.contains(char::is_alphanumeric);
    let names: BTreeSet<&str> = blocks
        .iter()
        .filter(|block| block.len() > 1 && is_initial(block[0]))
        .map(|block| block[0].trim())
        .collect();
    let is_no_square = |block: &Vec<&str>| {
        let column = block[0]
            .chars()
            .position(char::is_alphanumeric)
            .unwrap_or(0);
        block[0].chars().nth(column) != block[1].chars().nth(column)
    };
    if blocks.len() > 1 && names.len() == blocks.len() && blocks.iter().any(is_no_square) {
        let names: Vec<&str> = blocks.iter_mut().map(|block| block.remove(0)).collect();
        guesses::record_titles(text, &names);
    }
}

pub(super) fn check_area(text: &str, squares: &[CellMark]) -> Result<(), Error> {
    match squares.get(MOST_SQUARES) {
        Some(extra) => Err(too_many_squares("pieces cover").at(text, extra.text)),
        None => Ok(()),
    }
}

/// "3 pieces, of 4 + 4 + 2 squares".
pub(super) fn summary(pieces: &Pieces) -> String {
    let sizes: Vec<String> = pieces
        .shapes
        .iter()
        .map(|shape| shape.cells.len().to_string())
        .collect();
    format!(
        "{}, of {} squares",
        counted(sizes.len(), "piece"),
        sizes.join(" + ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture, noted};
    use crate::tiling::Puzzle;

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
    fn a_letter_above_each_piece_is_its_name() {
        let parse = |text| noted(|| Pieces::parse(text), "titles");
        assert_eq!(
            parse("S\n.SS\nSS.\n\nI\nIII"),
            Pieces::parse(".SS\nSS.\nIII")
        );
        assert_eq!(
            parse("X\n.X.\nXXX\n\nI\nXXX"),
            Pieces::parse(".1.\n111\n222")
        );
        assert_eq!(Pieces::parse("A\nAA\n\nB\nBB").unwrap().area(), 6);
    }

    #[test]
    fn a_piece_that_goes_on_below_a_blank_line_gets_a_note() {
        let pieces = noted(
            || Pieces::parse("112\n122\n\n332"),
            "piece 2 goes on below a blank line",
        );
        assert_eq!(pieces, Pieces::parse("112\n122\n332"));
    }

    #[test]
    fn errors_name_the_line_and_column() {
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
