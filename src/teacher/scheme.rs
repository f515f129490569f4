//! What is marked, and what each part is worth.

use super::outcome::Outcome;
use super::programs::Sought;
use super::unit_tests::UnitTests;
use super::writing::fingerprint;
use crate::cli;
use crate::marking::check::assignment::hunt::HUNT;
use crate::marking::check::assignment::{Assignment, Canvas, file};
use crate::marking::check::requirement::{self, PART_NAMES};
use crate::marking::check::{Report, Requirement};
use crate::marking::compare::Target;
use crate::support::error::Error;
use crate::support::files::reason;
use crate::support::number::hundredths;
use crate::support::text::quoted;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The flags that `mark` and `gradescope` share.
#[derive(Clone, clap::Args, Serialize, Deserialize)]
#[command(about = None, long_about = None, next_help_heading = "What to mark (the treasure hunt, unless --assignment, --like or --tests is given)")]
pub struct MarkingOptions {
    /// Mark by the cases in this assignment file, whatever file the programs name
    #[arg(long, value_name = "FILE.json", conflicts_with_all = ["like", "tests"])]
    #[serde(default)]
    pub assignment: Option<PathBuf>,

    /// Mark a drawing by whether it looks like this saved picture
    #[arg(long, value_name = "TARGET.png", conflicts_with_all = ["tests", "skip"])]
    pub like: Option<PathBuf>,

    /// With --like: give a drawing that differs the fraction of its ink that is right
    #[arg(long, requires = "like")]
    #[serde(default)]
    pub part_marks: bool,

    /// With --like: the exercise uses image files, so a drawing with one is not in doubt
    #[arg(long, requires = "like")]
    #[serde(default)]
    pub allow_images: bool,

    /// Mark by the unit tests in this file, which starts with `use super::*;`
    #[arg(long, value_name = "FILE.rs")]
    pub tests: Option<PathBuf>,

    /// Switch off requirements, such as part-b or title, or tests
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub skip: Vec<String>,

    /// Change what parts are worth, as in tokens=10,part-b=2.5
    #[arg(long, value_name = "PART=N", value_delimiter = ',', value_parser = part_and_marks)]
    pub marks: Vec<(String, f64)>,

    /// The file to mark, where a student hands in several programs
    #[arg(long, value_name = "NAME")]
    pub file: Option<String>,

    /// How many seconds a program, or each test, may compute
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=3600))]
    pub seconds: u32,

    /// With --like: the arguments that each program gets
    #[arg(last = true, requires = "like", conflicts_with = "tests")]
    pub args: Vec<String>,
}

pub enum MarkedBy {
    /// The hunt, or an assignment with the bytes of its file.
    Assignment(Arc<Assignment>, Vec<u8>),
    /// With the bytes of the target.
    Like(Vec<u8>),
    Tests(UnitTests),
}

#[derive(Clone)]
pub struct SchemePart {
    pub name: String,
    pub out_of: f64,
}

pub struct Scheme {
    pub options: MarkingOptions,
    pub kind: MarkedBy,
    /// Those that the machine marks, and those that only a person does.
    pub parts: Vec<SchemePart>,
    pub by_hand: Vec<SchemePart>,
    /// A program that has none of these words can earn nothing.
    calls: Vec<String>,
}

impl Scheme {
    /// Reads and checks all that the flags name, so that no mistake shows only after an hour.
    pub fn new(mut options: MarkingOptions) -> Result<Self, Error> {
        let one_mark = |name: &str| SchemePart {
            name: name.to_owned(),
            out_of: 1.0,
        };
        let (kind, mut parts) = if let Some(file) = &mut options.like {
            Target::load(file)?;
            (
                MarkedBy::Like(kept_for_judging(file)?),
                vec![one_mark("picture")],
            )
        } else if let Some(file) = &options.tests {
            let tests = cli::read(file, |code| UnitTests::parse(code, &options.skip))?;
            let parts = tests.names().map(one_mark).collect();
            (MarkedBy::Tests(tests), parts)
        } else {
            let assignment = assignment(options.assignment.as_deref())?;
            let bytes = options
                .assignment
                .as_mut()
                .map_or(Ok(Vec::new()), kept_for_judging)?;
            let parts = parts(&assignment, &options.skip)?;
            (MarkedBy::Assignment(assignment, bytes), parts)
        };
        if parts.is_empty() {
            return Err(Error::bad_input("--skip leaves nothing to mark"));
        }
        let names: Vec<String> = parts.iter().map(|part| part.name.clone()).collect();
        for (name, marks) in &options.marks {
            let index = names.iter().position(|own| own.eq_ignore_ascii_case(name));
            let index = index.ok_or_else(|| {
                let (name, names) = (quoted(name), names.join(", "));
                Error::bad_input(format!(
                    "{name} is not a part that is marked: use one of {names}"
                ))
            })?;
            parts[index].out_of = *marks;
        }
        let calls = match &kind {
            MarkedBy::Assignment(..) => vec!["run_assignment".to_owned()],
            MarkedBy::Like(_) => vec!["Turtle::".to_owned()],
            MarkedBy::Tests(tests) => tests
                .words
                .iter()
                .map(|name| format!("fn {name}"))
                .collect(),
        };
        Ok(Self {
            calls,
            by_hand: Vec::new(),
            options,
            kind,
            parts,
        })
    }

    pub fn asks_for_own_work(&self) -> bool {
        let is_own_work = |name: &String| name.parse() == Ok(Requirement::OwnWork);
        matches!(&self.kind, MarkedBy::Assignment(assignment, _) if assignment.requirements.contains(&Requirement::OwnWork))
            && !self.options.skip.iter().any(is_own_work)
    }

    pub fn wanted(&self) -> Sought<'_> {
        Sought {
            file: self.options.file.as_deref(),
            needs_main: !matches!(self.kind, MarkedBy::Tests(_)),
            calls: &self.calls,
        }
    }

    /// With the parts that are marked by hand.
    pub fn out_of_in_all(&self) -> f64 {
        hundredths(self.out_of() + self.by_hand.iter().map(|part| part.out_of).sum::<f64>())
    }

    pub fn out_of(&self) -> f64 {
        hundredths(self.parts.iter().map(|part| part.out_of).sum())
    }

    /// The marks for each part.
    pub fn marks(&self, outcome: &Outcome) -> Vec<f64> {
        let fraction =
            |part: &SchemePart| outcome.fractions.get(&part.name).copied().unwrap_or(0.0);
        self.parts
            .iter()
            .map(|part| hundredths(fraction(part) * part.out_of))
            .collect()
    }

    pub fn total(&self, outcome: &Outcome) -> f64 {
        hundredths(self.marks(outcome).iter().sum())
    }

    /// The name and the bytes of the image that the assignment's file gives as its canvas.
    pub fn canvas(&self) -> Option<(&String, Vec<u8>)> {
        let MarkedBy::Assignment(assignment, _) = &self.kind else {
            return None;
        };
        let Canvas::Image(name, _) = &assignment.canvas else {
            return None;
        };
        Some((
            name,
            std::fs::read(self.options.assignment.as_ref()?.with_file_name(name)).ok()?,
        ))
    }

    /// A name for all that can change an outcome. What the parts are worth cannot.
    pub fn fingerprint(&self) -> String {
        let given = match &self.kind {
            MarkedBy::Assignment(_, bytes) | MarkedBy::Like(bytes) => bytes,
            MarkedBy::Tests(tests) => tests.code.as_bytes(),
        };
        let MarkingOptions {
            skip,
            seconds,
            args,
            part_marks,
            allow_images,
            ..
        } = &self.options;
        let canvas = self.canvas().map(|(_, bytes)| bytes);
        fingerprint(&(given, canvas, skip, seconds, args, part_marks, allow_images))
    }
}

/// Reads a file, and makes its path one that the judge's process can follow.
fn kept_for_judging(file: &mut PathBuf) -> Result<Vec<u8>, Error> {
    let read = std::path::absolute(&file).and_then(|whole| Ok((std::fs::read(&whole)?, whole)));
    let (bytes, whole) = read.map_err(|error| {
        Error::bad_input(format!(
            "cannot read {}: {}",
            file.display(),
            reason(&error)
        ))
    })?;
    *file = whole;
    Ok(bytes)
}

pub fn part_and_marks(text: &str) -> Result<(String, f64), &'static str> {
    let (name, marks) = text.split_once('=').unwrap_or_default();
    match marks.trim().parse::<f64>() {
        Ok(marks) if (0.0..=1000.0).contains(&marks) && !name.trim().is_empty() => {
            Ok((name.trim().to_owned(), hundredths(marks.abs())))
        }
        _ => Err("use a part and its marks from 0 to 1000, as in tokens=7.5"),
    }
}

pub fn skipped(names: &[String]) -> Result<Vec<Requirement>, Error> {
    let lists: Result<Vec<_>, _> = names.iter().map(|name| requirement::named(name)).collect();
    Ok(lists?.concat())
}

/// The assignment in the teacher's file, or else the hunt.
pub fn assignment(file: Option<&Path>) -> Result<Arc<Assignment>, Error> {
    let Some(file) = file else {
        return Ok(HUNT.clone());
    };
    let mut assignment = file::open(file)?;
    // The students' file has other cases under these numbers.
    for case in &mut assignment.cases {
        Arc::make_mut(case).flags = None;
    }
    Ok(Arc::new(assignment))
}

fn parts(assignment: &Arc<Assignment>, skip: &[String]) -> Result<Vec<SchemePart>, Error> {
    let report = Report::new(assignment).without(&skipped(skip)?);
    let parts = PART_NAMES
        .iter()
        .zip(report.parts())
        .map(|(&name, part)| SchemePart {
            name: name.to_owned(),
            out_of: part.out_of,
        });
    Ok(parts.filter(|part| part.out_of > 0.0).collect())
}
