//! Turtle graphics for teaching programming, with three classic exercises.
//!
//! ```no_run
//! use std::process::ExitCode;
//! use turtle_trails::Turtle;
//!
//! fn main() -> ExitCode {
//!     turtle_trails::start();
//!     let mut turtle = Turtle::from_args();
//!     for _ in 0..5 {
//!         turtle.forward(200);
//!         turtle.right(144);
//!     }
//!     turtle.done()
//! }
//! ```
//!
//! # Reading order
//!
//! Start with [`Turtle`]. Turtles share a page and record a [`Picture`], which goes to a
//! window or a file. A game also reads [`Event`]s.
//!
//! Each exercise then has a module that only thinks, and one that only draws:
//!
//! | Exercise | Thinks | Draws |
//! | --- | --- | --- |
//! | The treasure hunt | [`treasure`] | [`canvas`], [`follow_path()`], [`tokens`] |
//! | The sleepwalker | [`sleepwalker`] | [`roof`] |
//! | The tile board | [`tiling`] | [`board`] |
//!
//! [`check`] marks a student's own treasure hunt, and [`cli`] has what the example programs share.
//!
//! To read the source, go up the list of modules in `lib.rs`, from `support` to `cli`.

// Without the live window, the engine's hooks for it lie idle.
#![cfg_attr(
    any(not(feature = "window"), target_os = "macos", target_os = "wasi"),
    allow(dead_code, unused_imports, unused_variables)
)]
#![allow(clippy::needless_doctest_main)] // `start()` must be the first line of `main`

// The model answer names things as a student's program would, so that it can be copied.
extern crate self as turtle_trails;
use exercises::sketch;

// Each of these imports only from those after it.
#[cfg(feature = "teacher")]
#[doc(hidden)]
pub mod teacher;

pub mod cli;

mod marking;

pub mod canvas;
pub mod follow_path;

mod exercises;

mod window;

mod output;
mod turtle;

mod picture;

mod support;

pub use exercises::sleepwalker::{roof, walk as sleepwalker};
pub use exercises::tile_board::{board, tiling};
pub use exercises::treasure_hunt::{tokens, treasure};
pub use follow_path::follow_path;
pub use marking::check;
pub use marking::compare::Comparison;
pub use picture::{Color, Font, IntoColor, Mark, MarkKind, Picture};
pub use support::count::Count;
pub use support::direction::Direction;
pub use support::error::Error;
pub use support::number::Number;
pub use turtle::{Button, Event, Key, Random, Shape, Turtle};
#[cfg(all(feature = "window", not(any(target_os = "macos", target_os = "wasi"))))]
pub use window::turtle_crate::finish;

/// Makes the live window possible. **Call it as the first line of `main`.**
///
/// The window is a second copy of your program, and in that copy this call never
/// returns. Without it, a [`Turtle`] opens its window only when the drawing is complete.
///
/// It also gives programs written for the `turtle` crate a window that works.
pub fn start() {
    support::program::mark_as_started();
    window::start();
}

/// Makes `cargo test` compile the code in the README and the docs.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/check.md")]
#[doc = include_str!("../docs/from-python.md")]
#[doc = include_str!("../docs/games.md")]
#[doc = include_str!("../docs/teachers.md")]
#[doc = include_str!("../docs/treasure-hunt.md")]
#[cfg_attr(
    all(feature = "window", not(target_os = "macos")),
    doc = include_str!("../docs/turtle-crate.md")
)]
struct Docs;
