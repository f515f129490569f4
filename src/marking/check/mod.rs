//! Marks a solution to the treasure hunt, or to an assignment file.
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

// In the order of the work: what is asked, drawing it, finding the tokens and the legend in the
// pictures, judging those, and saying so.
pub(crate) mod assignment;

pub(crate) mod runner;

pub(crate) mod reading;

mod rules;

mod finding;
mod parts;
mod printing;
mod report;
pub(crate) mod requirement;
mod words;

pub use finding::Finding;
pub use report::{Report, Verdict};
pub use requirement::Requirement;

use crate::exercises::treasure_hunt::treasure::Step;
use crate::support::error::Error;
use crate::support::files;
use crate::turtle::Turtle;
use assignment::file::{self, AssignmentFile};
use assignment::hunt::HUNT;
use assignment::{Assignment, TestCase};
use runner::{Drawings, draw_all};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const MAX_WAIT: Duration = Duration::from_secs(5);

/// Runs `draw` on the fixed paths, on five snakes that put every token in every square,
/// and on some seeded paths, and reports on each requirement.
///
/// `draw` gets a turtle with the canvas set up, and the path's steps. If it panics or
/// draws without end, that is a finding. Call [`Report::without`] to switch requirements off.
pub fn check(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> Report {
    check_cases(&HUNT, move |turtle, case| draw(turtle, case.path().steps()))
}

/// Like [`check`], for the assignment in a teacher's file. `draw` gets each case's data.
///
/// The file is looked for in the current folder, in the crate's, and beside the calling code.
///
/// ```no_run
/// use turtle_trails::{Turtle, check::check_file};
///
/// fn draw(turtle: &mut Turtle, data: &str) {}
///
/// let report = check_file("four_in_a_row.json", draw)?;
/// assert!(report.is_met(), "{report}");
/// # Ok::<(), turtle_trails::Error>(())
/// ```
#[track_caller]
pub fn check_file(
    file: impl AsRef<Path>,
    draw: impl Fn(&mut Turtle, &str) + Send + 'static,
) -> Result<Report, Error> {
    let assignment = Arc::new(open(&files::find(file.as_ref()))?.assignment);
    Ok(check_cases(&assignment, move |turtle, case| {
        draw(turtle, &case.text())
    }))
}

pub(crate) fn open(file: &Path) -> Result<AssignmentFile, Error> {
    crate::support::files::read(file, file::parse)
}

pub(crate) fn check_cases(
    assignment: &Arc<Assignment>,
    draw: impl Fn(&mut Turtle, &TestCase) + Send + 'static,
) -> Report {
    judge(assignment, draw_all(assignment, draw, Some(MAX_WAIT)))
}

/// Judges the drawings. It runs none of the student's code, and works out by itself which
/// case each drawing should show.
pub(crate) fn judge(assignment: &Arc<Assignment>, drawings: Drawings) -> Report {
    let mut report = rules::judge(reading::Trials::new(assignment, drawings));
    report.skip(|requirement| !assignment.requirements.contains(&requirement));
    report
}
