//! Makes new puzzles.

use super::puzzle::{Puzzle, Slot};
use crate::support::error::Error;
use crate::support::rng::SeededRng;

const MAX_TRIES: usize = 300;

impl Puzzle {
    /// A new puzzle with this one's board, pieces and rule. It has exactly one solution,
    /// and would have more without any one of its clues. A seed gives the same puzzle
    /// on every machine and in every release.
    ///
    /// ```
    /// use turtle_trails::tiling::{Pieces, Puzzle};
    ///
    /// let puzzle = Puzzle::blank(&Pieces::default()).generate(1)?;
    /// assert_eq!(puzzle.count(), 1);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn generate(&self, seed: u64) -> Result<Puzzle, Error> {
        // People keep seeds, so the order of these random numbers must never change.
        let mut rng = SeededRng::new(seed);
        let mut blank = self.clone();
        for cell in self.cells() {
            blank.set(cell, Slot::Free);
        }
        blank.solve()?;

        for _ in 0..MAX_TRIES {
            // Give away all there is to know about a random tiling, then take back what we can.
            let mut clues = blank.random_clues(&mut rng);
            let mut puzzle = blank.clone();
            for &(cell, color) in &clues {
                puzzle.set(cell, Slot::Clue(color));
            }
            if !puzzle.has_one_solution() {
                continue;
            }
            rng.shuffle(&mut clues);
            for (cell, color) in clues {
                puzzle.set(cell, Slot::Free);
                if !puzzle.has_one_solution() {
                    puzzle.set(cell, Slot::Clue(color));
                }
            }
            return Ok(puzzle);
        }
        Err(Error::failure(format!(
            "no clues could single out any of {MAX_TRIES} random tilings: give the pieces more different colours{}",
            if self.has_ring_rule {
                ", or more rings"
            } else {
                ""
            }
        )))
    }

    fn set(&mut self, (row, column): super::Cell, square: Slot) {
        self.board[row as usize][column as usize] = square;
    }

    fn has_one_solution(&self) -> bool {
        self.solutions().take(2).count() == 1
    }
}
