//! All that names the `turtle` crate.
//!
//! `turtle::Turtle::new()` starts the same program a second time, to be its window.
//! `start` takes that process over before the crate's own renderer can run.
//!
//! | File | Job |
//! | --- | --- |
//! | `server.rs` | is that process |
//! | `draw_with.rs`, `simplify.rs`, `redraw.rs` | let the crate's turtle draw our pictures |
//! | `wire.rs` | the crate's messages |
//! | `renderer.rs` | answers a program that uses the crate directly |
//! | `plain.rs`, `events.rs` | record such a program, and give it keys and mouse |
//! | `unseen.rs` | runs it with no display |

mod draw_with;
mod events;
mod plain;
pub mod redraw;
mod renderer;
pub(super) mod server;
mod simplify;
mod unseen;
mod wire;

use crate::output::Format;
use crate::support::notes::report;
use std::path::Path;
use wire::Extra;

/// The last line of a program written for the `turtle` crate: saves its drawing.
///
/// The extension of `file` picks the format. With a display, the window then stays
/// until it is closed. With none, the program ends, so it can be marked on a server.
/// If saving fails, the program ends with a message and an exit code that is not 0.
///
/// This function is missing on Macs, where that crate does not compile,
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
        std::process::exit(report(&error).into());
    }
    Extra::Finish(file.as_ref().display().to_string()).send(&turtle);
}
