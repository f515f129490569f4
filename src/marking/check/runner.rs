//! Runs the student's function on every case, and survives whatever it does.

use super::assignment::Assignment;
use crate::picture::{Picture, Source};
use crate::support::program;
use crate::turtle::{TokenSpan, Turtle};
use serde::{Deserialize, Serialize};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How long one case may take, where no sandbox keeps the time.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_POINTS_A_CASE: usize = 1_000_000;
/// A program that panics with this many steps drawn has run away, and is not tried again.
const RUNAWAY_STEPS: usize = MAX_POINTS_A_CASE / 5;
/// Windows gives `main` a stack of 1 MiB, and a little of that is used before `draw` begins.
const STACK_BYTES_ALLOWED: usize = 1_000_000;
/// Far more than is allowed, so that a deep recursion is caught before it overflows.
const STACK_BYTES: usize = 64 << 20;

/// A student's function, which gets a case's data. It is boxed so that the check is compiled once,
/// and not again with each student's program.
pub(crate) type Draw = Box<dyn Fn(&mut Turtle, &str) + Send>;

/// What a function drew for one case, up to the crash if there was one.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Drawing {
    #[serde(skip)]
    pub picture: Picture,
    pub spans: Vec<TokenSpan>,
    /// What a panic said, and where.
    pub crash: Option<(String, Option<Source>)>,
    /// The folder of this library's sources, as the student's program names it.
    pub library: String,
}

/// The bare canvas, in place of a drawing that could not be had.
pub(super) fn stopped(assignment: &Assignment, why: &str) -> Drawing {
    let mut drawing = draw_one(assignment, 0, |_| {});
    drawing.crash = Some((why.to_owned(), None));
    drawing
}

/// Draws up to `count` cases on another thread, each when the one before has been taken.
pub(crate) fn draw_all(
    assignment: &Arc<Assignment>,
    draw: Draw,
    count: usize,
    timeout: Duration,
) -> impl Iterator<Item = Drawing> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let own = assignment.clone();
    let work = move || {
        program::silence_panics_of_this_thread();
        let mut points = 0;
        for (case, seed) in own.cases.iter().take(count).zip(0..) {
            if case.is_spared(points) {
                return;
            }
            let mut drawing = draw_one(&own, seed, |turtle| draw(turtle, &case.data));
            points += drawing.picture.points();
            let is_huge = drawing.picture.entries.len() >= RUNAWAY_STEPS;
            let has_run_away = is_huge && drawing.crash.is_some();
            if has_run_away {
                drawing.picture = draw_one(&own, 0, |_| {}).picture;
            }
            if sender.send(drawing).is_err() || has_run_away {
                return;
            }
        }
    };
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    thread.expect("a thread can be started");

    let mut receiver = Some(receiver);
    std::iter::from_fn(move || match receiver.as_ref()?.recv_timeout(timeout) {
        Err(RecvTimeoutError::Timeout) => {
            // A thread cannot be stopped, so one that loops without drawing is left behind.
            receiver = None;
            let seconds = timeout.as_secs_f64();
            let why = format!(
                "it is still busy after {seconds} seconds: is there a loop that never ends?"
            );
            Some(stopped(assignment, &why))
        }
        result => result.ok(),
    })
}

fn draw_one(assignment: &Assignment, seed: u64, draw: impl FnOnce(&mut Turtle)) -> Drawing {
    let mut turtle = Turtle::for_marking(MAX_POINTS_A_CASE, STACK_BYTES_ALLOWED);
    // The turtle's random numbers differ from case to case, but a second check gives the same.
    turtle.set_seed(seed);
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        assignment.set_up(&mut turtle);
        draw(&mut turtle);
    }));
    turtle.hide();
    let source = |(file, line)| Source { file, line };
    let panic = result.err().map(|_| program::last_panic());
    Drawing {
        spans: turtle.take_token_spans(),
        crash: panic.map(|panic| (panic.message, panic.location.map(source))),
        picture: turtle.into_picture(),
        library: Source::library_folder().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::check::{assignment::hunt::HUNT, judge};

    #[test]
    fn a_function_that_never_returns_is_a_finding() {
        let draw = |_: &mut Turtle, _: &str| loop {
            thread::park()
        };
        let timeout = Duration::from_millis(100);
        let drawings = draw_all(&HUNT, Box::new(draw), usize::MAX, timeout);
        let report = judge(&HUNT, drawings);
        let (_, finding) = report.findings().next().unwrap();
        assert!(finding.to_string().contains("still busy after 0.1 seconds"));
    }
}
