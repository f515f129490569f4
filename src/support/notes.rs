//! Notes and errors, on stderr.

use super::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs a program's work. If that fails, it shows the error on stderr and gives
/// exit code 2 for bad input, or 1 for any other failure.
pub fn run(work: impl FnOnce() -> Result<ExitCode, Error>) -> ExitCode {
    work().unwrap_or_else(|error| ExitCode::from(report(&error)))
}

/// Shows an error, and returns the exit code for it.
pub(crate) fn report(error: &Error) -> u8 {
    let _ = writeln!(io::stderr(), "{}", error.with_excerpt());
    if error.is_bad_input { 2 } else { 1 }
}

pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {message}");
}
