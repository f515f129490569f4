//! Marks a solution to the treasure hunt.
//!
//! Every student invents their own tokens, so there is no model picture to compare with.
//! The check runs a drawing function on many paths, learns from the simplest ones what
//! the five tokens look like, and tests each [`Requirement`] on what was drawn.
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
//! assert!(!report.is_met());
//! ```

mod grid;
mod legend;
mod own_work;
mod picture;
mod report;
mod requirement;
mod runner;
mod shape;
mod tokens;
mod trial;

pub use report::{Finding, Report, Verdict};
pub use requirement::Requirement;

use crate::Turtle;
use crate::treasure::Step;
use tokens::Tokens;

/// Runs `draw` on the fixed paths, on five snakes that put every token in every square,
/// and on some seeded paths, and reports on each requirement.
///
/// `draw` gets a turtle with the canvas set up, and the path's steps. If it panics or
/// draws without end, that is a finding. Call [`Report::without`] to switch requirements off.
pub fn check(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> Report {
    let mut report = Report::new();
    match runner::run(draw) {
        Ok(trials) => {
            // Each part leaves alone what a fault found by an earlier part would explain.
            let tokens = Tokens::learn(&trials);
            tokens::judge(&tokens, &trials, &mut report);
            grid::judge_squares(&tokens, &trials, &mut report);
            legend::judge(&tokens, &trials, &mut report);
            grid::judge_clean(&tokens, &trials, &mut report);
            legend::judge_title(&trials, &mut report);
            own_work::judge(&trials, &mut report);
        }
        Err(finding) => {
            report.fail(Requirement::Runs, *finding);
            report.cannot_tell(Requirement::ALL, "the program must run first");
        }
    }
    report
}
