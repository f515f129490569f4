//! The tile board, a polyomino puzzle with colours. Nothing here draws.
//!
//! - A **piece** is a shape of squares. It may be turned and flipped. Some squares have a **ring**.
//! - A [`Puzzle`] is a board, a set of [`Pieces`] and a colour for each piece.
//! - A **clue** is a square that must be covered by a given colour.
//! - Under the **ring rule**, a clue must be covered by a ring of that colour.
//! - A [`Solution`] uses every piece once, covers the board and obeys the clues.
//!
//! ```
//! use turtle_trails::tiling::{Pieces, Puzzle};
//!
//! let pieces = Pieces::parse("1 1 2\n1 2 2\n3 3 3")?;
//! let puzzle = Puzzle::parse("r g b\nr r *\n* * g\n* b *", &pieces)?;
//! assert_eq!(puzzle.solve()?.to_string(), "1 1 2\n1 2 2\n3 3 3");
//! assert_eq!(puzzle.count(), 1);
//! # Ok::<(), turtle_trails::Error>(())
//! ```
//!
//! To learn how solving works, read the source of [`backtrack()`].

mod backtrack;
mod check;
mod color_names;
mod generate;
mod piece;
mod progress;
mod puzzle;
mod read;
#[cfg(test)]
mod samples;
mod solution;
mod solver;

pub use backtrack::backtrack;
pub use piece::Pieces;
pub use puzzle::Puzzle;
pub use solution::Solution;

pub(crate) use color_names::color_names;
pub(crate) use piece::{Cell, Polyomino};
pub(crate) use puzzle::Slot;
