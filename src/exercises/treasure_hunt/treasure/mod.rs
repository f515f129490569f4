//! The treasure hunt's paths. Nothing here draws.
//!
//! - The **grid** has 7 × 7 [`Square`]s.
//! - A [`Path`] starts at a [`Place`], and then moves in straight lines.
//! - Each [`Step`] lands on a square and finds a **token** there: a number from 0 to 4.
//!
//! ```
//! use turtle_trails::treasure::{Path, Square};
//!
//! let path = Path::parse("[['Start', 'Centre', 4], ['North', 2, 3]]")?;
//! assert_eq!(path.squares()[1], Square { column: 3, row: 5 });
//! assert_eq!(path.counts(), [0, 0, 0, 1, 1]);
//! # Ok::<(), turtle_trails::Error>(())
//! ```

mod generate;
mod parse;
mod path;
mod rows;
mod step;
mod words;

pub(crate) use generate::snake;
pub use generate::{fixed_path, random_path};
pub use path::{BANNER, Path};
pub use step::{Place, SQUARES_A_SIDE, Square, Step, TOKENS};
