//! Marks a solution to the treasure hunt.
//!
//! Every student invents their own tokens, so there is no model picture to compare with.
//! The check runs a drawing function on many paths, learns from the simplest ones what
//! the five tokens look like, and judges each [`Requirement`] by what a tutor would see.
//! It only records, and never opens a window.
//!
//! ```
//! use turtle_trails::check::{Requirement, Verdict, check};
//! use turtle_trails::{Turtle, treasure::Step};
//!
//! fn draw(turtle: &mut Turtle, steps: &[Step]) {
//!     turtle.set_title("Fruit (apple, pear, plum, fig, lime)");
//! }
//!
//! let report = check(draw);
//! assert_eq!(report.verdict(Requirement::Title), Verdict::Met);
//! assert_eq!(report.verdict(Requirement::Squares), Verdict::NotMet);
//! assert_eq!((report.mark(), report.out_of()), (1.0, 21.0));
//! ```

// In the order of the work: which paths to draw, drawing them, finding the tokens and the
// legend in the pictures, judging those, and saying so.
mod paths;

mod runner;

mod reading;

mod rules;

mod finding;
mod parts;
mod printing;
mod report;
mod requirement;
mod words;

pub use finding::Finding;
pub use report::{Report, Verdict};
pub use requirement::Requirement;

pub(crate) use runner::{Drawings, draw_all};
#[cfg_attr(not(feature = "teacher"), allow(unused_imports))]
pub(crate) use {
    reading::thumbnail,
    runner::{Crash, Drawing},
};

use crate::Turtle;
use crate::treasure::Step;
use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Runs `draw` on the fixed paths, on five snakes that put every token in every square,
/// and on some seeded paths, and reports on each requirement.
///
/// `draw` gets a turtle with the canvas set up, and the path's steps. If it panics or
/// draws without end, that is a finding. Call [`Report::without`] to switch requirements off.
pub fn check(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> Report {
    judge(draw_all(draw, Some(LONGEST_WAIT)))
}

/// Judges the drawings. It runs none of the student's code, and works out by itself which
/// path each drawing should show.
pub(crate) fn judge(drawings: Drawings) -> Report {
    rules::judge(reading::Trials::new(drawings))
}
