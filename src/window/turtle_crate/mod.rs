//! The live route: the `turtle` crate's turtle, with our viewer as its renderer.
//!
//! `turtle::Turtle::new()` starts the same program a second time, to be its window.
//! [`start`] takes that process over before the crate's own renderer can run.
//!
//! | File | Process | Job |
//! | --- | --- | --- |
//! | `link.rs` | the program | lets our turtle drive the crate's |
//! | `wire.rs` | both | the crate's messages |
//! | `parcel.rs` | both | our own messages, carried inside the crate's |
//! | `process.rs` | the window | runs the renderer, with or without a display |
//! | `renderer.rs` | the window | answers the crate and builds the picture |
//! | `plain.rs` | the window | records programs that use the crate directly |
//! | `events.rs` | the window | keys and mouse for those programs |

mod events;
mod link;
mod parcel;
mod plain;
mod process;
mod renderer;
mod wire;

pub(crate) use link::Link;

use super::start_test;
use crate::cli;
use crate::output::Format;
use parcel::Parcel;
use std::path::Path;

pub(crate) fn start() {
    start_test::take_part();
    if std::env::var("RUN_TURTLE_CANVAS").is_ok_and(|value| value == "true") {
        std::process::exit(process::run().into());
    }
    start_test::explain_garbled_replies();
}

/// The last line of a program written for the `turtle` crate: saves its drawing.
///
/// The extension of `file` picks the format. With a display, the window then stays
/// until it is closed. With none, the program ends, so it can be marked on a server.
/// If saving fails, the program ends with a message and an exit code that is not 0.
///
/// This function is missing on Apple Silicon, where that crate does not compile,
/// and without the `window` feature.
///
/// ```no_run
/// turtle_trails::start();
/// let mut turtle = turtle::Turtle::new();
/// turtle.forward(100.0);
/// turtle_trails::finish(turtle, "line.png");
/// ```
pub fn finish(turtle: turtle::Turtle, file: impl AsRef<Path>) {
    if let Err(error) = Format::of(file.as_ref()) {
        std::process::exit(cli::report(&error).into());
    }
    Parcel::Finish(file.as_ref().to_string_lossy().into_owned()).send(&turtle);
}
