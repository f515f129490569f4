//! The plain way to solve a puzzle, on one page.

use super::piece::{Cell, Polyomino};
use super::puzzle::Puzzle;
use super::solution::Solution;

/// Every solution, found by plain backtracking.
///
/// Some piece must cover the first empty square. So try each unused piece there, in each
/// orientation. If it fits, solve the rest of the board, and then take it off again.
///
/// [`Puzzle::solutions`] finds the same solutions much faster. This function is here to be read.
///
/// ```
/// use turtle_trails::tiling::{Puzzle, backtrack};
///
/// assert_eq!(backtrack(&Puzzle::default()).len(), 76);
/// ```
pub fn backtrack(puzzle: &Puzzle) -> Vec<Solution> {
    let (rows, columns) = puzzle.size();
    let mut search = Backtracker {
        puzzle,
        cells: puzzle.cells(),
        board: Solution {
            labels: puzzle.pieces.labels().into(),
            columns,
            pieces: vec![None; rows * columns],
        },
        is_used: vec![false; puzzle.colors.len()],
        solutions: Vec::new(),
    };
    let shapes = puzzle.pieces.shapes.iter();
    search.fill(&Vec::from_iter(shapes.map(Polyomino::orientations)));
    search.solutions
}

struct Backtracker<'a> {
    puzzle: &'a Puzzle,
    cells: Vec<Cell>,
    board: Solution,
    is_used: Vec<bool>,
    solutions: Vec<Solution>,
}

impl Backtracker<'_> {
    fn fill(&mut self, orientations: &[Vec<Polyomino>]) {
        let Some(&target) = self.cells.iter().find(|&&cell| self.is_empty(cell)) else {
            if self.is_used.iter().all(|&is_used| is_used) {
                self.solutions.push(self.board.clone());
            }
            return;
        };
        for (piece, shapes) in orientations.iter().enumerate() {
            for shape in shapes {
                // The shape's first square goes on the target.
                let corner = (target.0 - shape.cells[0].0, target.1 - shape.cells[0].1);
                if !self.is_used[piece]
                    && self.fits(piece, shape, corner)
                    && !self.is_repeat(piece, shape, shapes, corner)
                {
                    self.set(piece, shape, corner, true);
                    self.fill(orientations);
                    self.set(piece, shape, corner, false);
                }
            }
        }
    }

    fn fits(&self, piece: usize, shape: &Polyomino, corner: Cell) -> bool {
        shape.cells.iter().all(|part| {
            let cell = (corner.0 + part.0, corner.1 + part.1);
            self.puzzle.allows(piece, shape.rings.contains(part), cell) && self.is_empty(cell)
        })
    }

    /// Whether an earlier orientation, which differs only in its rings, fits here too.
    fn is_repeat(
        &self,
        piece: usize,
        shape: &Polyomino,
        shapes: &[Polyomino],
        corner: Cell,
    ) -> bool {
        let mut earlier = shapes.iter().take_while(|&other| other != shape);
        earlier.any(|other| other.cells == shape.cells && self.fits(piece, other, corner))
    }

    /// Puts a piece on the board, or takes it off.
    fn set(&mut self, piece: usize, shape: &Polyomino, corner: Cell, is_on: bool) {
        self.is_used[piece] = is_on;
        for part in &shape.cells {
            let index = self.index((corner.0 + part.0, corner.1 + part.1));
            self.board.pieces[index] = is_on.then_some(piece as u8);
        }
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.board.pieces[self.index(cell)].is_none()
    }

    fn index(&self, (row, column): Cell) -> usize {
        row as usize * self.board.columns + column as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiling::Pieces;

    fn solutions(board: &str) -> Vec<String> {
        let pieces = Pieces::parse("1 2 2").unwrap();
        let puzzle = Puzzle::parse(board, &pieces).unwrap();
        backtrack(&puzzle).iter().map(Solution::to_string).collect()
    }

    #[test]
    fn every_order_of_the_pieces_is_found() {
        assert_eq!(solutions("r b\n* * *"), ["1 2 2", "2 2 1"]);
    }

    #[test]
    fn a_clue_rules_solutions_out() {
        assert_eq!(solutions("r b\nb * *"), ["2 2 1"]);
        assert!(solutions("r b\n* r *").is_empty());
    }

    #[test]
    fn a_piece_may_be_turned() {
        assert_eq!(solutions("r b\n* r\n* #"), ["2 1\n2 ."]);
    }
}
