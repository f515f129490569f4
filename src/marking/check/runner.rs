//! Runs the student's function on every path, and survives whatever it does.

use super::Finding;
use super::shape::TextBounds;
use super::trial::{Trial, Trials, paths};
use crate::picture::Source;
use crate::treasure::Step;
use crate::{Picture, Turtle, canvas};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, mpsc};
use std::thread;
use std::time::Duration;

const THREAD: &str = "turtle-trails check";
const MOST_POINTS_A_PATH: usize = 1_000_000;
const MOST_POINTS_IN_ALL: usize = 8_000_000;
const STACK_BYTES: usize = 64 << 20;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// What a panic said, and where.
type Crash = (String, Option<Source>);

thread_local! {
    static LAST_CRASH: RefCell<Option<Crash>> = const { RefCell::new(None) };
}

pub(super) fn run(
    draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static,
) -> Result<Trials, Box<Finding>> {
    catch_panics_quietly();
    let (sender, results) = mpsc::channel();
    let work = move || {
        let mut points_left = MOST_POINTS_IN_ALL;
        for (path, _) in paths() {
            let mut turtle =
                Turtle::for_marking(points_left.min(MOST_POINTS_A_PATH), STACK_BYTES / 2);
            let result = panic::catch_unwind(AssertUnwindSafe(|| {
                canvas::create_drawing_canvas(&mut turtle);
                draw(&mut turtle, path.steps());
            }));
            let crash = result.err().map(|_| LAST_CRASH.take().unwrap_or_default());
            let picture = turtle.into_picture();
            points_left = points_left.saturating_sub(picture.entries.len());
            let has_crashed = crash.is_some();
            if sender.send((picture, crash)).is_err() || has_crashed {
                return;
            }
        }
    };
    thread::Builder::new()
        .name(THREAD.to_owned())
        .stack_size(STACK_BYTES)
        .spawn(work)
        .expect("a thread can be started");

    let mut trials = Vec::new();
    let mut text_bounds = TextBounds::default();
    for (path, flags) in paths() {
        // A thread cannot be stopped, so one that loops without drawing is left behind.
        let (picture, crash) = results.recv_timeout(LONGEST_WAIT).unwrap_or_else(|_| {
            let message = format!(
                "it is still busy after {} seconds: is there a loop that never ends?",
                LONGEST_WAIT.as_secs()
            );
            (Picture::default(), Some((message, None)))
        });
        if let Some((message, source)) = crash {
            let finding = Trial::without_shapes(path, flags, viewable(picture))
                .finding(format!("the program stopped: {message}"));
            return Err(Box::new(Finding { source, ..finding }));
        }
        trials.push(Trial::new(path, flags, picture, &mut text_bounds));
    }
    Ok(Trials::new(trials))
}

/// The picture, or the bare canvas if it is missing or a runaway.
fn viewable(picture: Picture) -> Picture {
    if (1..MOST_POINTS_A_PATH / 10).contains(&picture.entries.len()) {
        return picture;
    }
    let mut turtle = Turtle::new();
    canvas::create_drawing_canvas(&mut turtle);
    turtle.into_picture()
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
            LAST_CRASH.set(Some((message.unwrap_or("it panicked").to_owned(), source)));
        }));
    });
}
