//! Runs `--check` in a second copy of the program, because `draw` may end its process: by
//! `process::exit`, or by overflowing the stack. The copy notes in a file how many cases it has
//! drawn. If it never gets to the end, another copy draws only those, and reports the rest.

use crate::marking::check::runner::Draw;
use crate::support::{error::Error, files::reason};
use std::cell::Cell;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

const PROGRESS_FILE: &str = "TURTLE_TRAILS_CHECK_PROGRESS";
const CASE_COUNT: &str = "TURTLE_TRAILS_CHECK_CASES";
const THE_END: &str = "finished";

pub(super) fn run_child() -> Result<ExitCode, Error> {
    let run = || -> io::Result<ExitCode> {
        let (progress, mut count) = (tempfile::NamedTempFile::new()?, usize::MAX);
        loop {
            let status = Command::new(env::current_exe()?)
                .args(env::args_os().skip(1))
                .env(PROGRESS_FILE, progress.path())
                .env(CASE_COUNT, count.to_string())
                .status()?;
            match fs::read_to_string(&progress)? {
                text if text == THE_END => return Ok((status.code().unwrap_or(1) as u8).into()),
                text => match text.parse() {
                    Ok(drawn) if drawn < count => count = drawn,
                    _ => return Err(io::Error::other("the program ends before it draws")),
                },
            }
        }
    };
    run().map_err(|error| Error::failure(format!("cannot run the check: {}", reason(&error))))
}

/// In a copy: `draw` with its progress noted, and how many cases to draw.
pub(super) fn as_child(draw: Draw) -> Option<(Draw, usize)> {
    let (count, drawn) = (env::var(CASE_COUNT).ok()?.parse().ok()?, Cell::new(0));
    let draw = move |turtle: &mut crate::Turtle, data: &str| {
        note_progress(&drawn.replace(drawn.get() + 1).to_string());
        draw(turtle, data);
    };
    Some((Box::new(draw), count))
}

pub(super) fn note_the_end() {
    note_progress(THE_END);
}

fn note_progress(text: &str) {
    // If this fails, the first process finds no end, and says so.
    let _ = fs::write(env::var_os(PROGRESS_FILE).unwrap_or_default(), text);
}
