//! Runs the student's function on every case, and survives whatever it does.

use super::assignment::{Assignment, TestCase, hunt};
use crate::picture::{Picture, Source};
use crate::turtle::Turtle;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Once};
use std::thread;
use std::time::Duration;

const THREAD: &str = "turtle-trails check";
const MAX_POINTS_A_CASE: usize = 1_000_000;
/// A program that panics with this many steps drawn has run away, and is not tried again.
const RUNAWAY_STEPS: usize = MAX_POINTS_A_CASE / 5;
/// Windows gives `main` a stack of 1 MiB, and a little of that is used before `draw` begins.
const STACK_BYTES_ALLOWED: usize = 1_000_000;
/// Far more than is allowed, so that a deep recursion is caught before it overflows.
const STACK_BYTES: usize = 64 << 20;

/// What a function drew for each of an assignment's cases, in their order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawings(pub Vec<Drawing>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    /// All that was drawn, up to the crash if there was one.
    pub picture: Picture,
    pub crash: Option<Crash>,
}

/// What a panic said, and where.
#[derive(Clone, Debug, Default)]
pub(crate) struct Crash {
    pub message: String,
    pub source: Option<Source>,
}

thread_local! {
    static LAST_CRASH: RefCell<Option<Crash>> = const { RefCell::new(None) };
}

/// Calls `draw` for each case. It may take `longest_wait` over one, or for ever if that is `None`.
pub(crate) fn draw_all(
    assignment: &Arc<Assignment>,
    draw: impl Fn(&mut Turtle, &TestCase) + Send + 'static,
    longest_wait: Option<Duration>,
) -> Drawings {
    catch_panics_quietly();
    let (sender, receiver) = mpsc::channel();
    let own = assignment.clone();
    let work = move || {
        let mut step_counts = Vec::new();
        for case in &own.cases {
            if !hunt::is_affordable(case, &step_counts) {
                continue;
            }
            let mut drawing = draw_one(&own, step_counts.len() as u64, |turtle| draw(turtle, case));
            let steps = drawing.picture.step_count();
            step_counts.push(steps);
            let has_run_away = drawing.crash.is_some() && steps >= RUNAWAY_STEPS;
            if has_run_away {
                drawing.picture = on_canvas(&own, |_| {});
            }
            if sender.send(drawing).is_err() || has_run_away {
                return;
            }
        }
    };
    let builder = thread::Builder::new().name(THREAD.to_owned());
    (builder.stack_size(STACK_BYTES).spawn(work)).expect("a thread can be started");

    let mut drawings = Vec::new();
    let wait = longest_wait.unwrap_or(Duration::MAX);
    loop {
        match receiver.recv_timeout(wait) {
            Ok(drawing) => drawings.push(drawing),
            Err(RecvTimeoutError::Disconnected) => return Drawings(drawings),
            Err(RecvTimeoutError::Timeout) => {
                // A thread cannot be stopped, so one that loops without drawing is left behind.
                drawings.push(still_busy(assignment, wait));
                return Drawings(drawings);
            }
        }
    }
}

fn draw_one(assignment: &Assignment, seed: u64, draw: impl FnOnce(&mut Turtle)) -> Drawing {
    let mut turtle = Turtle::for_marking(MAX_POINTS_A_CASE, STACK_BYTES_ALLOWED);
    // The turtle's dice differ from case to case, but a second check gives the same report.
    turtle.set_seed(seed);
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        assignment.set_up(&mut turtle);
        draw(&mut turtle);
    }));
    turtle.hide();
    Drawing {
        crash: result.err().map(|_| LAST_CRASH.take().unwrap_or_default()),
        picture: turtle.into_picture(),
    }
}

fn still_busy(assignment: &Assignment, wait: Duration) -> Drawing {
    let seconds = wait.as_secs();
    let message =
        format!("it is still busy after {seconds} seconds: is there a loop that never ends?");
    Drawing {
        picture: on_canvas(assignment, |_| {}),
        crash: Some(Crash {
            message,
            source: None,
        }),
    }
}

/// What `draw` draws, on the canvas and with the check's kind of turtle.
pub(super) fn on_canvas(assignment: &Assignment, draw: impl FnOnce(&mut Turtle)) -> Picture {
    draw_one(assignment, 0, draw).picture
}

/// Panics on the check's threads are noted instead of printed. Other threads are not affected.
fn catch_panics_quietly() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if thread::current().name() != Some(THREAD) {
                return usual_hook(info);
            }
            let payload = info.payload();
            let message = payload
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(payload.downcast_ref::<&str>().copied());
            let source = info.location().map(|at| Source {
                file: at.file().to_owned(),
                line: at.line(),
            });
            let message = message.unwrap_or("it panicked").to_owned();
            LAST_CRASH.set(Some(Crash { message, source }));
        }));
    });
}
