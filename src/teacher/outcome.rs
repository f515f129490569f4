//! What became of one program.

use super::alike::Design;
use super::programs::Program;
use super::sandbox::{End, Run};
use super::writing::fingerprint;
use crate::picture::Source;
use crate::support::text::{join, shortened};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::Path;

/// What the compiler says of a missing file, module or crate. The student's own `rand` may also
/// be another version than ours.
const LACKS_SOMETHING: [&str; 8] = [
    "couldn't read",
    "file not found for module",
    "can't find crate",
    "unlinked crate",
    "missing crate",
    "no external crate",
    "`rand::",
    "crate `rand`",
];

/// Its name in words is what people read, and what the pages' templates get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Status {
    #[default]
    #[serde(rename = "marked")]
    Marked,
    /// There is a mark, but also a question. Only a `Grade` has this status.
    #[serde(rename = "needs a person")]
    NeedsAPerson,
    #[serde(rename = "no code")]
    NoCode,
    #[serde(rename = "unreadable")]
    Unreadable,
    #[serde(rename = "does not compile")]
    DoesNotCompile,
    #[serde(rename = "crashed")]
    Crashed,
    #[serde(rename = "over a limit")]
    OverLimit,
    #[serde(rename = "no drawing")]
    NoDrawing,
    /// The fault may be the machine's, so the next run tries again.
    #[serde(rename = "not marked")]
    NotMarked,
}

impl Status {
    pub fn words(self) -> String {
        json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// Whether the program itself has earned its mark, if only a 0. A crash or a limit may be our
    /// doing, so a person looks at those.
    pub fn gives_a_mark(self) -> bool {
        matches!(self, Status::Marked | Status::DoesNotCompile)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    /// Whether an earlier run has found it.
    #[serde(skip)]
    pub is_reused: bool,
    /// Why the status is not `Marked`.
    pub reason: String,
    /// What the compiler or the program printed, if that helps.
    pub output: String,
    /// How much of each part is right, from 0 to 1. A part that is missing gets 0.
    pub fractions: BTreeMap<String, f64>,
    /// Why a person must settle the mark.
    pub doubts: Vec<String>,
    pub findings: Vec<Fault>,
    /// What is worth knowing, and costs nothing.
    pub remarks: Vec<String>,
    /// Like all pictures here, a PNG in Base64.
    pub picture: Option<String>,
    /// The tokens that are drawn, and a picture with each under the last.
    pub designs: Vec<Design>,
    pub designs_picture: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Fault {
    /// The part that it costs marks in, if it is one.
    pub part: String,
    /// The kind of mistake, in the same words for all who made it.
    pub mistake: String,
    pub message: String,
    /// How to see the mistake, or what was printed.
    pub detail: String,
    pub picture: Option<String>,
    pub source: Option<Source>,
    /// The fraction of each part that is lost through it.
    pub costs: BTreeMap<String, f64>,
}

impl Fault {
    /// What `answers.csv` calls it.
    pub fn id(&self) -> String {
        format!("f{:.6}", fingerprint(&self.message))
    }

    /// Puts the text of its line before the detail.
    pub fn quote(&mut self, program: &Program) {
        // The compiler is run in the folder of the main file.
        let folder = Path::new(&program.main).parent().unwrap_or(Path::new(""));
        let line = self.source.as_ref().and_then(|source| {
            source.line_in(program.texts.get(folder.join(&source.file).to_str()?)?)
        });
        if let Some(line) = line {
            self.detail = format!("{line}\n{}", self.detail);
        }
    }
}

impl Outcome {
    pub fn failed(status: Status, reason: impl Into<String>) -> Self {
        Self {
            status,
            reason: reason.into(),
            ..Self::default()
        }
    }

    /// A run that went wrong. `who` is "the program", "the test" or "the compiler".
    pub fn of_failed(run: &Run, who: &str) -> Self {
        use Status::{Crashed, NotMarked, OverLimit};
        let panic = run.output.split_once("panicked at ");
        let (status, what) = match (run.end, panic) {
            (End::Interrupted, _) => (NotMarked, "was stopped from outside, or by the clock"),
            (End::OverLimit(what), _) => (OverLimit, what),
            _ if run.output.contains("has overflowed its stack") => (
                Crashed,
                "overflowed its stack: is there a recursion that never ends?",
            ),
            _ if run.output.contains("memory allocation of") => (OverLimit, "ran out of memory"),
            (_, Some((_, rest))) => {
                let message = shortened(&join(rest.lines().take(2), " "), 200);
                (Crashed, &*format!("panicked at {message}"))
            }
            (End::Crash(signal), _) => (Crashed, &*format!("crashed with signal {signal}")),
            (End::Exit(code), _) => (Crashed, &*format!("ended early, with exit code {code}")),
        };
        Self::failed(status, format!("{who} {what}")).with_output(run)
    }

    pub fn with_output(mut self, run: &Run) -> Self {
        self.output = run.excerpt();
        self
    }

    /// A run of the compiler that went wrong.
    pub fn of_compiler(run: &Run) -> Self {
        let first_error = run.output.lines().find(|line| line.starts_with("error"));
        let Some(error) = first_error.filter(|_| run.end == End::Exit(1)) else {
            return Self::of_failed(run, "the compiler");
        };
        // Code can hardly make these happen, but a full disk can.
        let is_ours = error.starts_with("error: link") || error.contains("(os error 28)");
        let mut outcome = Self::failed(Status::DoesNotCompile, shortened(error, 200));
        if is_ours {
            outcome.status = Status::NotMarked;
        } else if LACKS_SOMETHING.iter().any(|it| run.output.contains(it)) {
            let doubt =
                "the compiler lacks a file or a crate, which the student's machine may have";
            outcome.doubts.push(doubt.to_owned());
        }
        outcome.with_output(run)
    }

    /// Whether the mark may go into a gradebook with nobody having looked.
    pub fn is_settled(&self) -> bool {
        self.doubts.is_empty() && self.status.gives_a_mark()
    }
}
