//! Marks an answer. It shares no logic with the solver, so each can catch the other's mistakes.

use super::color_names::color_name;
use super::piece::Cell;
use super::puzzle::{Puzzle, Slot};
use super::read;
use crate::support::error::Error;
use crate::support::text::{counted, quoted};
use std::collections::BTreeSet;

impl Puzzle {
    /// Marks the text of a solution file. Most puzzles have many right answers, and
    /// any of them passes. The error names the square or the piece at fault.
    ///
    /// ```
    /// use turtle_trails::tiling::Puzzle;
    ///
    /// let puzzle = Puzzle::default();
    /// let answer = puzzle.solve()?.to_string();
    /// assert!(puzzle.check(&answer).is_ok());
    /// assert!(puzzle.check(&answer.replace('1', "3")).is_err());
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn check(&self, answer: &str) -> Result<(), Error> {
        // Whatever is wrong with it, an answer that is not right is a wrong answer.
        self.find_fault(answer).map_err(|error| Error {
            is_bad_input: false,
            ..error
        })
    }

    fn find_fault(&self, answer: &str) -> Result<(), Error> {
        let rows = read::answer_rows(answer).map_err(|error| error.in_text(answer))?;
        let (height, width) = self.size();
        if (rows.len(), rows[0].len()) != (height, width) {
            let size = format!("{} of {}", counted(rows.len(), "row"), rows[0].len());
            return Err(Error::failure(format!(
                "the answer has {size}, but the board has {height} of {width}"
            )));
        }

        let mut covered = vec![BTreeSet::new(); self.colors.len()];
        for (cells, row) in rows.iter().zip(0..) {
            for (text, column) in cells.iter().zip(0..) {
                let fault = |fault| {
                    Error::failure(format!("{} {fault}", square_name((row, column))))
                        .at(answer, text)
                };
                if let Some(piece) = self.piece_on((row, column), text).map_err(fault)? {
                    covered[piece].insert((row, column));
                }
            }
        }
        for (piece, cells) in covered.iter().enumerate() {
            self.check_piece(piece, cells).map_err(|(cell, fault)| {
                let error = Error::failure(format!("piece {} {fault}", self.pieces.labels[piece]));
                cell.map_or(error.clone(), |(row, column)| {
                    error.at(answer, rows[row as usize][column as usize])
                })
            })?;
        }
        Ok(())
    }

    /// The piece that an answer puts on a cell, if that may be there.
    fn piece_on(&self, cell: Cell, text: &str) -> Result<Option<usize>, String> {
        match (self.slot(cell), read::is_empty_cell(text)) {
            (Slot::Gap, true) => return Ok(None),
            (Slot::Gap, false) => {
                return Err("is not part of the board: write `.` there".to_owned());
            }
            (_, true) => return Err("is not covered".to_owned()),
            (_, false) => {}
        }
        let label = read::label(text).map_or(text.to_owned(), |(label, _)| label);
        let labels = &self.pieces.labels;
        let exact = labels.iter().position(|known| *known == label);
        let piece = exact.or(labels.iter().position(|it| it.eq_ignore_ascii_case(&label)));
        let piece =
            piece.ok_or_else(|| format!("has {}, but there is no such piece", quoted(text)))?;
        match self.slot(cell) {
            Slot::Clue(color) if color != self.colors[piece] => {
                let [wanted, found] =
                    [color, self.colors[piece]].map(|code| color_name(&self.colors, code));
                Err(format!("must be {wanted}, but piece {label} is {found}"))
            }
            _ => Ok(Some(piece)),
        }
    }

    /// The error has a cell to point at, and the fault.
    fn check_piece(
        &self,
        piece: usize,
        cells: &BTreeSet<Cell>,
    ) -> Result<(), (Option<Cell>, String)> {
        let shape = &self.pieces.shapes[piece];
        let Some(&first) = cells.first() else {
            return Err((None, "is not used".to_owned()));
        };
        if cells.len() != shape.cells.len() {
            let (covered, own) = (counted(cells.len(), "square"), shape.cells.len());
            return Err((Some(first), format!("covers {covered}, but it has {own}")));
        }

        let is_clue = |&cell: &Cell| self.has_ring_rule && self.slot(cell) != Slot::Free;
        let clues = || cells.iter().copied().filter(is_clue);
        let mut fault = (Some(first), "has the wrong shape".to_owned());
        // Flipping over the diagonal and over the middle, in turn, goes through all eight orientations.
        let (mut parts, mut rings) = (shape.cells.clone(), shape.rings.clone());
        for flip in 0..8 {
            for part in parts.iter_mut().chain(&mut rings) {
                *part = if flip % 2 == 0 {
                    (part.1, part.0)
                } else {
                    (-part.0, part.1)
                };
            }
            let lead = parts.iter().min().copied().unwrap_or_default();
            let moved = |part: &Cell| (part.0 - lead.0 + first.0, part.1 - lead.1 + first.1);
            if parts.iter().all(|part| cells.contains(&moved(part))) {
                match clues().find(|&clue| !rings.iter().any(|ring| moved(ring) == clue)) {
                    Some(clue) => {
                        fault = (Some(clue), format!("has no ring on {}", square_name(clue)))
                    }
                    None => return Ok(()),
                }
            }
        }
        Err(fault)
    }
}

pub(super) fn square_name((row, column): Cell) -> String {
    format!("the square in row {}, column {}", row + 1, column + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture};
    use crate::tiling::Pieces;

    #[test]
    fn the_checker_names_the_fault() {
        let puzzle = Puzzle::parse(&fixture("be.txt"), &Pieces::default()).unwrap();
        let right = fixture("ki.txt");
        assert_eq!(puzzle.check(&right), Ok(()));
        let untidy = format!("My answer\r\n{}", right.replace(' ', ""));
        assert_eq!(puzzle.check(&untidy), Ok(()));
        for (old, new, column, words) in [
            ("2", "3", 1, "column 1 must be red, but piece 3 is blue"),
            ("6", "9", 3, "`9`, but there is no such piece"),
            ("6", ".", 3, "is not covered"),
            ("6", "2", 1, "piece 2 covers 5 squares, but it has 4"),
            ("6 4", "4 6", 7, "piece 4 has the wrong shape"),
        ] {
            let wrong = right.replacen(old, new, 1);
            assert_error(puzzle.check(&wrong), (1, column), words);
        }
        let error = puzzle.check(&right[..48]).unwrap_err();
        assert!(error.to_string().contains("3 rows of 8"));
        let words = "piece 2 has no ring on the square in row 1, column 1";
        assert_error(puzzle.with_ring_rule().check(&right), (1, 1), words);
    }
}
