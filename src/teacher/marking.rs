//! Marks each program that a student may have meant, and says whether the choice matters.

use super::download::{Files, Submission};
use super::model;
use super::outcome::{Outcome, Status};
use super::programs::{self, Candidate, MAX_RUNS, code};
use super::runner::Runner;
use crate::support::text::quoted;
use std::panic::{self, AssertUnwindSafe};

/// All that the machine finds out about one submission.
#[derive(Default)]
pub struct Marking {
    /// There is at least one. The mark is that of the first.
    pub programs: Vec<Marked>,
    /// Whether the teacher has chosen the first.
    pub is_chosen: bool,
    /// Why other code may have been meant.
    pub doubts: Vec<String>,
    /// The paths of code that none of them uses.
    pub unused: Vec<String>,
    /// Whether it is a starter that nobody has worked on.
    pub is_untouched: bool,
}

#[derive(Default)]
pub struct Marked {
    /// Empty if there is no program at all.
    pub name: String,
    /// The paths of its code among the student's files.
    pub sources: Vec<String>,
    pub outcome: Outcome,
    pub mark: f64,
}

impl Marking {
    /// There is a marking whatever was handed in. `choice` is the teacher's, of one program.
    pub fn new(work: &Submission, files: &Files, choice: Option<&str>, runner: &Runner) -> Self {
        let mark = AssertUnwindSafe(|| Self::of_files(work, files, choice, runner));
        let failed = |_| Self::failed(Status::NotMarked, "turtle-trails failed on this submission");
        panic::catch_unwind(mark).unwrap_or_else(failed)
    }

    pub fn outcome(&self) -> &Outcome {
        &self.programs[0].outcome
    }

    fn failed(status: Status, reason: &str) -> Self {
        let (mut marking, mut nothing) = (Self::default(), Marked::default());
        nothing.outcome = Outcome::failed(status, reason);
        marking.programs.push(nothing);
        marking
    }

    fn of_files(work: &Submission, files: &Files, choice: Option<&str>, runner: &Runner) -> Self {
        let versions = programs::versions(files);
        let (mut candidates, unused) = programs::find(files, &versions, &runner.scheme);
        match files.problems.first() {
            _ if !candidates.is_empty() => {}
            Some(problem) => return Self::failed(Status::Unreadable, problem),
            None => return Self::failed(Status::NoCode, &without_program(files)),
        }
        let chosen = choice.and_then(|choice| index_of(choice, &candidates));
        candidates[..=chosen.unwrap_or(0)].rotate_right(1);
        let programs = Vec::from_iter(candidates.iter().take(MAX_RUNS).map(|it| run(it, runner)));

        let mut doubts = Vec::new();
        if chosen.is_none() {
            doubts.extend(about_rivals(&programs, candidates.len()));
            doubts.extend(about_unused_code(&programs[0], &unused, files, runner));
            doubts.extend(about_loose_file(work, files, &candidates[0], runner).map(String::from));
            doubts.extend(files.problems.iter().take(3).cloned());
        }
        Self {
            programs,
            is_chosen: chosen.is_some(),
            doubts,
            unused: unused.into_iter().map(String::from).collect(),
            is_untouched: candidates[0].is_untouched(),
        }
    }
}

fn run(candidate: &Candidate, runner: &Runner) -> Marked {
    let program = candidate.program();
    let mut outcome = runner.outcome(&program);
    if runner.scheme.asks_for_own_work() {
        outcome.doubts.extend(model::doubt(&program, &outcome));
    }
    Marked {
        name: candidate.name(),
        sources: candidate.sources().map(String::from).collect(),
        mark: runner.scheme.total(&outcome),
        outcome,
    }
}

/// The candidate that has this name, or else the only one that has it in its name.
fn index_of(choice: &str, candidates: &[Candidate]) -> Option<usize> {
    let choice = choice.trim_matches(['`', '\'']).to_lowercase();
    let names = Vec::from_iter(candidates.iter().map(|it| it.name().to_lowercase()));
    let mut fitting = (0..names.len()).filter(|&index| names[index].contains(&choice));
    let only = fitting.next().filter(|_| fitting.next().is_none());
    names.iter().position(|name| *name == choice).or(only)
}

/// Programs that all earn the same mark leave no doubt.
fn about_rivals(programs: &[Marked], count: usize) -> Option<String> {
    if count > programs.len() {
        return Some(format!(
            "at least {count} programs could be the one, and only {MAX_RUNS} are run: --file names it for the whole class"
        ));
    }
    let (taken, others) = programs.split_first()?;
    let other = (others.iter()).find(|it| it.mark != taken.mark || !it.outcome.is_settled())?;
    let [name, other_name] = [taken, other].map(|it| quoted(&it.name));
    Some(format!(
        "several programs could be the one: {name} is taken, not {other_name}. They earn {} and {}",
        taken.mark, other.mark
    ))
}

/// A lost module may be why marks are missing, and another program why all of them are.
fn about_unused_code(
    taken: &Marked,
    unused: &[&str],
    files: &Files,
    runner: &Runner,
) -> Option<String> {
    let matters = |path: &&&str| match code::has(&files.texts[**path], "fn main") {
        true => taken.mark == 0.0,
        false => taken.mark < runner.scheme.out_of(),
    };
    let (path, name) = (quoted(unused.iter().find(matters)?), quoted(&taken.name));
    Some(format!(
        "{path} is handed in too, but {name} does not use it"
    ))
}

/// Where no platform has named the files, each is taken for a student. That may be wrong.
fn about_loose_file(
    work: &Submission,
    files: &Files,
    taken: &Candidate,
    runner: &Runner,
) -> Option<&'static str> {
    let is_a_part = taken.lacks_a_module || runner.scheme.needs_main() && !taken.has("fn main");
    if !work.is_a_loose_file() {
        None
    } else if Submission::holds_submissions(files) {
        Some("it holds a download of its own: unzip it into a folder, and mark again")
    } else {
        (is_a_part && files.code().count() == 1).then_some(
            "it is only a part of a program: if the rest lies beside it, give each student a folder",
        )
    }
}

fn without_program(files: &Files) -> String {
    match files.names(3) {
        names if names.is_empty() => "there is no file in it".to_owned(),
        names => format!("there is no Rust program in it, only {names}"),
    }
}
