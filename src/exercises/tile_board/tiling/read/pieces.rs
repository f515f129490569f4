//! Reads a piece file, in whichever form it is.

use super::{drawn_pieces, grid, labelled_pieces, matrices, notations};
use crate::exercises::tile_board::tiling::piece::{Pieces, Polyomino, SIDES, parts};
use crate::support::document::{Document, Noted};
use crate::support::error::Error;
use crate::support::margin::leave_notes;
use crate::support::text::counted;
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
        leave_notes(Self::read(text))
    }

    pub(crate) fn read(text: &str) -> Result<Noted<Pieces>, Error> {
        let lines = grid::lines(text)?;
        let reading = Document::read(text, |document| pieces(document, &lines));
        let are_whole = |pieces: &Pieces| pieces.shapes.iter().all(|shape| part_count(shape) == 1);
        let is_sound = reading.as_ref().is_ok_and(|noted| are_whole(&noted.value));
        notations::refuse_others(&lines, notations::Subject::Pieces, is_sound)?;
        reading
    }
}

fn pieces(document: &mut Document, lines: &[&str]) -> Result<Pieces, Error> {
    let pieces = match matrices::marks(document.text)? {
        Some(marks) => drawn_pieces::from_matrices(document, &marks)?,
        None => {
            grid::check_height(document.text, lines)?;
            let mut blocks = grid::blocks(lines);
            drop_initials(document, &mut blocks);
            match drawn_pieces::pieces(document, &blocks)? {
                Some(pieces) => pieces,
                None => labelled_pieces::pieces(document, blocks)?,
            }
        }
    };
    if pieces.labels.is_empty() {
        return Err(Error::bad_input(
            "there are no pieces: write each one's label on its squares",
        ));
    }
    for (label, shape) in pieces.labels.iter().zip(&pieces.shapes) {
        let count = match part_count(shape) {
            1 => continue,
            2 => "two".to_owned(),
            count => count.to_string(),
        };
        document.note(format!(
            "piece {label} is in {count} parts, which move as one"
        ));
    }
    if !document.notes.is_empty() {
        let size = |shape: &Polyomino| shape.cells.len().to_string();
        let sizes: Vec<String> = pieces.shapes.iter().map(size).collect();
        let (count, sizes) = (counted(sizes.len(), "piece"), sizes.join(" + "));
        document.note(format!("that makes {count}, of {sizes} squares"));
    }
    Ok(pieces)
}

fn part_count(shape: &Polyomino) -> usize {
    parts(&shape.cells, &SIDES).len()
}

/// Drops names like `F` and `X`, if each piece has its own above it. Such a name may look
/// like a square, so it takes one that cannot be: with no such square below it.
fn drop_initials(document: &mut Document, blocks: &mut [Vec<&str>]) {
    let is_initial = |line: &str| line.chars().count() == 1 && line.contains(char::is_alphanumeric);
    let has_initial = |block: &&Vec<&str>| block.len() > 1 && is_initial(block[0].trim());
    let named = blocks.iter().filter(has_initial);
    let names: BTreeSet<&str> = named.map(|block| block[0].trim()).collect();
    let is_no_square = |block: &Vec<&str>| {
        let column = block[0].chars().position(char::is_alphanumeric);
        column.is_some_and(|at| block[0].chars().nth(at) != block[1].chars().nth(at))
    };
    if blocks.len() > 1 && names.len() == blocks.len() && blocks.iter().any(is_no_square) {
        let names: Vec<&str> = blocks.iter_mut().map(|block| block.remove(0)).collect();
        document.note_titles(&names);
    }
}

#[cfg(test)]
mod tests {
    use super::Pieces;
    use crate::exercises::tile_board::tiling::{Puzzle, samples::pieces};
    use crate::support::testing::{assert_error, fixture};

    #[test]
    fn piece_files_as_people_save_them() {
        let clean = fixture("boards/pieces.txt");
        let single_spaced = clean.replace("  ", " ");
        for form in [
            clean.replace(' ', ""),
            single_spaced.replace(' ', ";").to_uppercase(),
            format!("IQ Twist pieces\n{clean}"),
        ] {
            assert_eq!(pieces(&form).value, pieces(&clean).value, "{form}");
        }
        assert_eq!(
            pieces(",1,,\n,1,1,\n,,2,").value,
            pieces("1 .\n1 1\n. 2").value
        );
        assert_eq!(pieces("AAB\nCCB").value.labels(), ["A", "B", "C"]);
        assert_eq!(pieces("10 9 2").value.labels(), ["2", "9", "10"]);

        // The file has the default pieces in other positions, and a solution has them without rings.
        let rings = Puzzle::parse(&fixture("boards/rings.txt"), &pieces(&clean).value).unwrap();
        assert_eq!(
            Ok(rings.with_ring_rule().solve().unwrap()),
            Puzzle::default().with_ring_rule().solve()
        );
        assert_eq!(
            Puzzle::blank(&pieces(&fixture("ki.txt")).value).count(),
            5992
        );
    }

    #[test]
    fn a_letter_above_each_piece_is_its_name() {
        let named = |text| pieces(text).noted("titles");
        assert_eq!(
            named("S\n.SS\nSS.\n\nI\nIII"),
            pieces(".SS\nSS.\nIII").value
        );
        assert_eq!(
            named("X\n.X.\nXXX\n\nI\nXXX"),
            pieces(".1.\n111\n222").value
        );
        assert_eq!(pieces("A\nAA\n\nB\nBB").value.area(), 6);
    }

    #[test]
    fn a_piece_that_goes_on_below_a_blank_line_gets_a_note() {
        let across = pieces("112\n122\n\n332").noted("piece 2 goes on below a blank line");
        assert_eq!(across, pieces("112\n122\n332").value);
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
