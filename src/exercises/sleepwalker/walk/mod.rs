//! The sleepwalker's walk, a space-filling curve. Nothing here draws.
//!
//! - A [`Roof`] has 3<sup>k</sup> × 3<sup>k</sup> [`Tile`]s. Tile (1, 1) is in the south-west.
//! - The **walk** starts there, visits every tile once, and ends in the north-west.
//! - Its steps spell the **word** d(k), in the letters N, S, E and W. [`path`] gives it.
//! - A tile's **place** is the number of steps that it takes to get there.
//! - A [`Case`] asks how far it is from the walker's tile to a hole.
//!
//! ```
//! use turtle_trails::sleepwalker::{path, sleepwalker};
//!
//! assert_eq!(path(1)?, "EENNWSWN");
//! assert_eq!(sleepwalker(2, 3, 2, 7, 2)?.unwrap(), 20);
//! # Ok::<(), turtle_trails::Error>(())
//! ```

mod case;
mod columns;
pub mod dutch;
mod parse;
mod place;
mod recurrence;
mod roof;
mod steps;
mod word;

pub use case::{Case, sleepwalker};
pub use roof::{Roof, Tile};
pub use word::{Permutation, path, permutation};
