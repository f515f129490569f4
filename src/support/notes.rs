//! Notes and errors, on stderr.

use crate::Error;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// A longer line is no help to look at, so the error only names its place.
const LONGEST_LINE_SHOWN: usize = 5000;

/// Runs a program's work. If that fails, it shows the error on stderr and gives
/// exit code 2 for bad input, or 1 for any other failure.
pub fn run(work: impl FnOnce() -> Result<ExitCode, Error>) -> ExitCode {
    work().unwrap_or_else(|error| ExitCode::from(report(&error)))
}

/// Shows an error, and returns the exit code for it.
pub(crate) fn report(error: &Error) -> u8 {
    let _ = writeln!(io::stderr(), "{}", render(error));
    if error.is_bad_input { 2 } else { 1 }
}

pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {message}");
}

fn render(error: &Error) -> String {
    let Some(place) = error
        .place
        .as_ref()
        .filter(|place| place.line_text.len() <= LONGEST_LINE_SHOWN)
    else {
        return format!("error: {error}");
    };
    let snippet = Snippet::source(&place.line_text)
        .line_start(place.line)
        .path(place.file.as_deref())
        .annotation(AnnotationKind::Primary.span(place.span.clone()));
    Renderer::plain().render(&[Level::ERROR.primary_title(&error.message).element(snippet)])
}
