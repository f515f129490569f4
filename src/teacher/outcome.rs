//! What became of one program.

use super::alike::Design;
use super::programs::Program;
use super::sandbox::{End, Run};
use crate::picture::Source;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Marked,
    /// There is a mark, but also a question. Only a `Grade` has this status.
    NeedsAPerson,
    NoCode,
    Unreadable,
    DoesNotCompile,
    Crashed,
    OverLimit,
    NoDrawing,
    /// The fault may be the machine's, so the next run tries again.
    NotMarked,
}

impl Status {
    pub fn words(self) -> &'static str {
        match self {
            Self::Marked => "marked",
            Self::NeedsAPerson => "needs a person",
            Self::NoCode => "no code",
            Self::Unreadable => "unreadable",
            Self::DoesNotCompile => "does not compile",
            Self::Crashed => "crashed",
            Self::OverLimit => "over a limit",
            Self::NoDrawing => "no drawing",
            Self::NotMarked => "not marked",
        }
    }

    /// For the pages' templates.
    pub fn for_pages<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({ "words": self.words(), "is_marked": *self == Self::Marked }).serialize(serializer)
    }

    /// Whether the program itself has earned its mark, if only a 0.
    pub fn gives_a_mark(self) -> bool {
        matches!(
            self,
            Self::Marked | Self::DoesNotCompile | Self::Crashed | Self::OverLimit
        )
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
    pub findings: Vec<Criticism>,
    /// What is worth knowing, and costs nothing.
    pub remarks: Vec<String>,
    /// Like all pictures here, a PNG in Base64.
    pub picture: Option<String>,
    /// The tokens that are drawn, and a picture with each under the last.
    pub designs: Vec<Design>,
    pub designs_picture: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Criticism {
    /// The part that it costs marks in, if it is one.
    pub part: String,
    /// The kind of mistake, in the same words for all who made it.
    pub mistake: String,
    pub message: String,
    /// How to see the mistake, or what was printed.
    pub detail: String,
    pub picture: Option<String>,
    pub source: Option<Source>,
}

impl Criticism {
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
        let says = |words| run.output.contains(words);
        let panic = run.output.split_once("panicked at ").map(|(_, rest)| {
            let place_and_message: Vec<&str> = rest.lines().take(2).collect();
            shortened(&place_and_message.join(" "), 200)
        });
        let (status, what) = match (run.end, panic) {
            (End::Interrupted, _) => (
                Status::NotMarked,
                "was stopped from outside, or by the clock".into(),
            ),
            (End::Computes, _) => (
                Status::OverLimit,
                "ran out of time: is there a loop that never ends?".into(),
            ),
            (End::Sleeps, _) => (
                Status::OverLimit,
                "waited or slept until its time ran out".into(),
            ),
            (End::Prints, _) => (
                Status::OverLimit,
                "printed or wrote too much: is there a loop that never ends?".into(),
            ),
            (End::TooManyThreads, _) => (Status::OverLimit, "started too many threads".into()),
            _ if says("has overflowed its stack") => (
                Status::Crashed,
                "overflowed its stack: is there a recursion that never ends?".into(),
            ),
            _ if says("memory allocation of") => (Status::OverLimit, "ran out of memory".into()),
            (_, Some(panic)) => (Status::Crashed, format!("panicked at {panic}")),
            (End::Crash(signal), _) => (Status::Crashed, format!("crashed with signal {signal}")),
            (End::Exit(code), _) => (
                Status::Crashed,
                format!("ended early, with exit code {code}"),
            ),
        };
        Self {
            output: run.excerpt(),
            ..Self::failed(status, format!("{who} {what}"))
        }
    }

    /// A run of the compiler that went wrong.
    pub fn of_compiler(run: &Run) -> Self {
        let first_error = run.output.lines().find(|line| line.starts_with("error"));
        let Some(error) = first_error.filter(|_| run.end == End::Exit(1)) else {
            return Self::of_failed(run, "the compiler");
        };
        // Code can hardly make these happen, but a full disk can.
        let is_ours = error.starts_with("error: link") || error.contains("(os error 28)");
        let status = if is_ours {
            Status::NotMarked
        } else {
            Status::DoesNotCompile
        };
        Self {
            output: run.excerpt(),
            ..Self::failed(status, shortened(error, 200))
        }
    }

    /// Whether the mark may go into a gradebook with nobody having looked.
    pub fn is_settled(&self) -> bool {
        self.doubts.is_empty() && self.status.gives_a_mark()
    }
}

/// The start of a text, on one line.
pub fn shortened(text: &str, letters: usize) -> String {
    let start: String = text.chars().take(letters).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    start.replace(char::is_control, " ") + more
}
