//! Marks each program that a student may have meant, and says whether the choice matters.

use super::download::{Files, Submission};
use super::model;
use super::outcome::{Outcome, Status};
use super::programs::{self, Candidate, Found};
use super::runner::Runner;
use crate::support::text::quoted;
use std::panic::{self, AssertUnwindSafe};

/// How many of one student's programs are run.
const MAX_RUNS: usize = 8;

/// All that the machine finds out about one submission.
pub struct Marking {
    /// There is at least one. The mark is that of the first.
    pub programs: Vec<Marked>,
    /// Why other code may have been meant.
    pub doubts: Vec<String>,
    /// The paths of code that none of them uses.
    pub spare: Vec<String>,
    /// Whether it is a starter that nobody has worked on.
    pub is_untouched: bool,
}

pub struct Marked {
    /// Empty if there is no program at all.
    pub name: String,
    /// The paths of its code among the student's files.
    pub sources: Vec<String>,
    pub outcome: Outcome,
}

impl Marking {
    /// There is a marking whatever was handed in. `choice` is the teacher's, of one program.
    pub fn new(
        submission: &Submission,
        files: &Files,
        choice: Option<&str>,
        runner: &Runner,
    ) -> Self {
        let mark = || {
            let found = programs::find(files, &runner.scheme.wanted());
            match found.candidates.is_empty() {
                true => Self::of_nothing(without_program(files)),
                false => Self::of_programs(found, submission, files, choice, runner),
            }
        };
        panic::catch_unwind(AssertUnwindSafe(mark)).unwrap_or_else(|_| {
            Self::of_nothing(Outcome::failed(
                Status::NotMarked,
                "turtle-trails failed on this submission",
            ))
        })
    }

    pub fn outcome(&self) -> &Outcome {
        &self.programs[0].outcome
    }

    fn of_nothing(outcome: Outcome) -> Self {
        Self {
            programs: vec![Marked {
                name: String::new(),
                sources: Vec::new(),
                outcome,
            }],
            doubts: Vec::new(),
            spare: Vec::new(),
            is_untouched: false,
        }
    }

    fn of_programs(
        mut found: Found,
        submission: &Submission,
        files: &Files,
        choice: Option<&str>,
        runner: &Runner,
    ) -> Self {
        let chosen = choice.and_then(|choice| place_of(choice, &found.candidates));
        found.candidates[..=chosen.unwrap_or(0)].rotate_right(1);
        let run = |candidate: &Candidate| {
            let program = candidate.program();
            let mut outcome = runner.outcome(&program);
            if runner.scheme.asks_for_own_work() {
                outcome.doubts.extend(model::doubt(&program, &outcome));
            }
            Marked {
                name: candidate.name(),
                sources: candidate.sources().map(String::from).collect(),
                outcome,
            }
        };
        let mut programs = vec![run(&found.candidates[0])];
        // The latest attempt counts, if it is a whole one.
        if programs[0].outcome.status == Status::Marked && !found.candidates[0].is_replaced() {
            found
                .candidates
                .retain(|candidate| !candidate.is_replaced());
        }
        programs.extend(found.candidates.iter().take(MAX_RUNS).skip(1).map(run));

        let mut doubts = Vec::new();
        if chosen.is_none() {
            doubts.extend(choice.map(|choice| {
                format!("{} does not name just one of the programs", quoted(choice))
            }));
            doubts.extend(about_rivals(&programs, found.candidates.len(), runner));
            doubts.extend(about_spare_code(&programs[0], &found, runner));
            doubts.extend(about_loose_file(
                submission,
                files,
                &found.candidates[0],
                runner,
            ));
            doubts.extend(files.problems.iter().take(3).cloned());
        }
        Self {
            programs,
            doubts,
            spare: found
                .spare_modules
                .iter()
                .chain(&found.spare_programs)
                .map(|&path| path.to_owned())
                .collect(),
            is_untouched: found.candidates[0].is_untouched(),
        }
    }
}

/// The candidate that has this name, or else the only one that has it in its name.
fn place_of(choice: &str, candidates: &[Candidate]) -> Option<usize> {
    let choice = choice.trim_matches(['`', '\'']).to_lowercase();
    let names: Vec<String> = candidates
        .iter()
        .map(|one| one.name().to_lowercase())
        .collect();
    let mut fitting = (0..names.len()).filter(|&place| names[place].contains(&choice));
    let only = fitting.next().filter(|_| fitting.next().is_none());
    names.iter().position(|name| *name == choice).or(only)
}

/// Programs that all earn the same mark leave no doubt.
fn about_rivals(programs: &[Marked], count: usize, runner: &Runner) -> Option<String> {
    let total = |program: &Marked| runner.scheme.total(&program.outcome);
    let taken = &programs[0];
    let differs = |other: &&Marked| total(other) != total(taken) || !other.outcome.is_settled();
    if count > programs.len() {
        return Some(format!(
            "at least {count} programs could be the one, and only {MAX_RUNS} are run: --file names it for the whole class"
        ));
    }
    let other = programs[1..].iter().find(differs)?;
    let ([taken, other], [mark, other_mark]) = (
        [taken, other].map(|one| quoted(&one.name)),
        [taken, other].map(total),
    );
    Some(format!(
        "several programs could be the one: {taken} is taken, not {other}. They earn {mark} and {other_mark}"
    ))
}

/// A lost module may be why marks are missing, and another program why all of them are.
fn about_spare_code(taken: &Marked, found: &Found, runner: &Runner) -> Option<String> {
    let total = runner.scheme.total(&taken.outcome);
    let module = found
        .spare_modules
        .first()
        .filter(|_| total < runner.scheme.out_of());
    let path = module.or(found.spare_programs.first().filter(|_| total == 0.0))?;
    Some(format!(
        "{} is handed in too, but {} does not use it",
        quoted(path),
        quoted(&taken.name)
    ))
}

/// Where no platform has named the files, each is taken for a student. That may be wrong.
fn about_loose_file(
    submission: &Submission,
    files: &Files,
    taken: &Candidate,
    runner: &Runner,
) -> Option<String> {
    let is_a_part =
        taken.lacks_a_module || runner.scheme.wanted().needs_main && !taken.has("fn main");
    let doubt = if !submission.is_a_loose_file() {
        return None;
    } else if Submission::holds_submissions(files) {
        "it holds a download of its own: unzip it into a folder, and mark again"
    } else if is_a_part && files.code().count() == 1 {
        "it is only a part of a program: if the rest lies beside it, give each student a folder"
    } else {
        return None;
    };
    Some(doubt.to_owned())
}

fn without_program(files: &Files) -> Outcome {
    if let Some(problem) = files.problems.first() {
        return Outcome::failed(Status::Unreadable, problem);
    }
    let mut names = files.others.iter().chain(files.texts.keys());
    let mut shown: Vec<String> = names.by_ref().take(3).map(|name| quoted(name)).collect();
    shown.extend(names.next().map(|_| "and more".to_owned()));
    let reason = match shown.join(", ") {
        names if names.is_empty() => "there is no file in it".to_owned(),
        names => format!("there is no Rust program in it, only {names}"),
    };
    Outcome::failed(Status::NoCode, reason)
}
