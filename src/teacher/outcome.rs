//! What became of one submission.

use super::sandbox::{End, Run};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Marked,
    NoCode,
    Unreadable,
    DoesNotCompile,
    Crashed,
    OverLimit,
    NoDrawing,
    /// The fault may be the machine's, so the next run tries again.
    NotMarked,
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
    pub shares: BTreeMap<String, f64>,
    /// Why a person must settle the mark.
    pub doubts: Vec<String>,
    pub findings: Vec<Finding>,
    /// What is worth knowing, and costs nothing.
    pub remarks: Vec<String>,
    /// Like all pictures here, a PNG in Base64.
    pub picture: Option<String>,
    /// A few pixels of each token, to spot those that look alike.
    pub tokens: Vec<Vec<u8>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Finding {
    /// The part that it costs marks in, if it is one.
    pub part: String,
    /// The same for all students who made this kind of mistake.
    pub topic: String,
    pub message: String,
    /// How to see the mistake, or what was printed.
    pub detail: String,
    pub picture: Option<String>,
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
        use Status::*;
        self.doubts.is_empty()
            && matches!(self.status, Marked | DoesNotCompile | Crashed | OverLimit)
    }

    pub fn status_in_words(&self) -> &'static str {
        match self.status {
            Status::Marked if self.doubts.is_empty() => "marked",
            Status::Marked => "needs a person",
            Status::NoCode => "no code",
            Status::Unreadable => "unreadable",
            Status::DoesNotCompile => "does not compile",
            Status::Crashed => "crashed",
            Status::OverLimit => "over a limit",
            Status::NoDrawing => "no drawing",
            Status::NotMarked => "not marked",
        }
    }

    /// The reason and the doubts, on one line. It is empty if the work was simply marked.
    pub fn reasons(&self) -> String {
        let all = [&self.reason].into_iter().chain(&self.doubts);
        let all: Vec<&str> = all
            .map(String::as_str)
            .filter(|text| !text.is_empty())
            .collect();
        shortened(&all.join("; "), 600)
    }

    /// The reasons and the mistakes, on one line.
    pub fn summary(&self) -> String {
        let mut all = vec![self.reasons()];
        for Finding { message, .. } in &self.findings {
            if self.status == Status::Marked
                && !all.contains(message)
                && !self.doubts.contains(message)
            {
                all.push(message.clone());
            }
        }
        all.retain(|text| !text.is_empty());
        shortened(&all.join("; "), 600)
    }
}

/// The start of a text, on one line.
pub fn shortened(text: &str, letters: usize) -> String {
    let start: String = text.chars().take(letters).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    start.replace(char::is_control, " ") + more
}
