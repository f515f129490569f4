//! Marks a solution to the treasure hunt, or to an assignment file.
//!
//! Every student invents their own tokens, so there is no model picture to compare with. The
//! program says which token it draws, with [`Turtle::begin_token`], and the check measures it.
//! It draws many cases, judges each [`Requirement`], and never opens a window.
//!
//! ```
//! use turtle_trails::check::{Requirement, Verdict, check};
//! use turtle_trails::{Turtle, treasure::Step};
//!
//! fn draw(turtle: &mut Turtle, steps: &[Step]) {
//!     turtle.go_to(350, 350);
//!     turtle.begin_token(steps[0].token());
//!     turtle.dot(100, "gold");
//!     turtle.end_token();
//! }
//!
//! let report = check(draw);
//! assert_eq!(report.verdict(Requirement::TokenSize), Verdict::Met);
//! assert_eq!(report.verdict(Requirement::Squares), Verdict::NotMet);
//! ```

// In the order of the work: what is asked, drawing it, measuring it, judging it, and saying so.
pub(crate) mod assignment;
pub(crate) mod runner;

mod labels;
mod pairing;
mod sample;
mod scene;

mod causes;
mod rules;

mod finding;
mod printing;
mod report;
pub(crate) mod requirement;
mod words;

pub use finding::Finding;
pub use report::{Report, Verdict};
pub use requirement::Requirement;
pub(crate) use rules::judge;

use crate::exercises::treasure_hunt::treasure::Step;
use crate::support::{error::Error, files, program::abort_on_exit};
use crate::turtle::Turtle;
use assignment::{Assignment, file, hunt};
use std::path::Path;
use std::sync::Arc;

/// Runs `draw` on the fixed paths, on five snakes that put every token in every square,
/// and on some seeded paths, and reports on each requirement.
///
/// `draw` gets a turtle with the canvas set up, and the path's steps. If it panics or
/// draws without end, that is a finding. Call [`Report::without`] to switch requirements off.
pub fn check(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> Report {
    check_in_test(&hunt::HUNT, hunt::on_path(draw))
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
    let assignment = file::open(&files::find(file.as_ref()))?;
    Ok(check_in_test(&Arc::new(assignment), Box::new(draw)))
}

fn check_in_test(assignment: &Arc<Assignment>, draw: runner::Draw) -> Report {
    // `process::exit(0)` would end a test as a success.
    let why = "the check was cut short, as `draw` called `process::exit`: use `return`";
    let draw = move |turtle: &mut Turtle, data: &str| abort_on_exit(why, || draw(turtle, data));
    let drawings = runner::draw_all(assignment, Box::new(draw), usize::MAX, runner::TIMEOUT);
    judge(assignment, drawings).quoting_own_files()
}
