//! The plain way to solve a puzzle, on one page.

use super::{Cell, Polyomino, Puzzle, Solution};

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
    let mut search = Search {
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
    search.fill(
        &puzzle
            .pieces
            .shapes
            .iter()
            .map(Polyomino::orientations)
            .collect::<Vec<_>>(),
    );
    search.solutions
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    cells: Vec<Cell>,
    board: Solution,
    is_used: Vec<bool>,
    solutions: Vec<Solution>,
}

impl Search<'_> {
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
            let place = self.place((corner.0 + part.0, corner.1 + part.1));
            self.board.pieces[place] = is_on.then_some(piece as u8);
        }
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.board.pieces[self.place(cell)].is_none()
    }

    fn place(&self, (row, column): Cell) -> usize {
        row as usize * self.board.columns + column as usize
    }
}
