//! What is marked, and what each part is worth.

use super::outcome::Outcome;
use super::unit_tests::UnitTests;
use super::writing::fingerprint;
use crate::cli;
use crate::marking::check::assignment::hunt::HUNT;
use crate::marking::check::assignment::{Assignment, Canvas, file};
use crate::marking::check::requirement::{self, PART_NAMES};
use crate::marking::check::{Report, Requirement};
use crate::marking::compare::Target;
use crate::support::error::Error;
use crate::support::files::{cannot_read, read_bytes};
use crate::support::number::hundredths;
use crate::support::text::{join, quoted};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The flags that `mark` and `gradescope` share.
#[derive(Clone, Default, clap::Args, Serialize, Deserialize)]
#[command(about = None, long_about = None, next_help_heading = "What to mark (the treasure hunt, unless --assignment, --like or --tests is given)")]
pub struct MarkingOptions {
    /// Mark by the cases in this assignment file, whatever file the programs name
    #[arg(long, value_name = "FILE.json", conflicts_with_all = ["like", "tests"])]
    pub assignment: Option<PathBuf>,

    /// Mark a drawing by whether it looks like this saved picture
    #[arg(long, value_name = "TARGET.png", conflicts_with_all = ["tests", "skip"])]
    pub like: Option<PathBuf>,

    /// With --like: give a drawing that differs the fraction of its ink that is right
    #[arg(long, requires = "like")]
    pub part_marks: bool,

    /// With --like: the exercise uses image files, so a drawing with one is not in doubt
    #[arg(long, requires = "like")]
    pub allow_images: bool,

    /// Mark by the unit tests in this file, which starts with `use super::*;`
    #[arg(long, value_name = "FILE.rs")]
    pub tests: Option<PathBuf>,

    /// Switch off requirements, such as part-b or title, or tests
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub skip: Vec<String>,

    /// Change what parts are worth, as in tokens=10,part-b=2.5
    #[arg(long, value_name = "PART=N", value_delimiter = ',', value_parser = part_and_marks)]
    pub marks: Vec<Part>,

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

impl MarkingOptions {
    pub fn from_json(text: &str) -> Result<Self, Error> {
        serde_json::from_str(text).map_err(|error| Error::bad_input(error.to_string()))
    }

    /// The flag that chooses the kind of work, for a message.
    pub fn kind(&self) -> &'static str {
        match (&self.assignment, &self.like, &self.tests) {
            (Some(_), ..) => "--assignment",
            (_, Some(_), _) => "--like",
            (.., Some(_)) => "--tests",
            _ => "none of --assignment, --like and --tests",
        }
    }

    /// The file that a flag names, if one does.
    pub fn given_file(&mut self) -> Option<&mut PathBuf> {
        (self.assignment.as_mut())
            .or(self.like.as_mut())
            .or(self.tests.as_mut())
    }
}

pub enum MarkedBy {
    Assignment(Arc<Assignment>),
    Like,
    Tests(UnitTests),
}

/// A name, and the marks that it is worth.
pub type Part = (String, f64);

pub struct Scheme {
    pub options: MarkingOptions,
    pub kind: MarkedBy,
    /// The names and the bytes of the file that a flag names, and of an assignment's canvas.
    pub files: Vec<(String, Vec<u8>)>,
    /// Those that the machine marks, and those that only a person does.
    pub parts: Vec<Part>,
    pub by_hand: Vec<Part>,
    /// A program that has none of these words can earn nothing.
    pub calls: Vec<String>,
}

impl Scheme {
    /// Reads and checks all that the flags name, so that no mistake shows only after an hour.
    pub fn new(mut options: MarkingOptions) -> Result<Self, Error> {
        let one_mark = |name: &str| (name.to_owned(), 1.0);
        let calls = |word: &str| vec![word.to_owned()];
        let (kind, mut parts, calls) = if let Some(file) = &options.like {
            Target::load(file)?;
            (MarkedBy::Like, vec![one_mark("picture")], calls("Turtle::"))
        } else if let Some(file) = &options.tests {
            let tests = cli::read(file, |code| UnitTests::parse(code, &options.skip))?;
            let parts = tests.names().map(one_mark).collect();
            let calls = Vec::from_iter(tests.words.iter().map(|name| format!("fn {name}")));
            (MarkedBy::Tests(tests), parts, calls)
        } else {
            let assignment = assignment(options.assignment.as_deref())?;
            let parts = parts(&assignment, &options.skip)?;
            let kind = MarkedBy::Assignment(assignment);
            (kind, parts, calls("run_assignment"))
        };
        if parts.is_empty() {
            return Err(Error::bad_input("--skip leaves nothing to mark"));
        }
        let names = join(parts.iter().map(|part| &part.0), ", ");
        for (name, marks) in &options.marks {
            let shown = quoted(name);
            let message = format!("{shown} is not a part that is marked: use one of {names}");
            let part = parts.iter_mut().find(|it| it.0.eq_ignore_ascii_case(name));
            part.ok_or(Error::bad_input(message))?.1 = *marks;
        }
        let mut files = Vec::new();
        if let Some(file) = options.given_file() {
            *file = std::path::absolute(&file).map_err(cannot_read(file))?; // for the judge's process
            let name = file.file_name().unwrap_or_default().display().to_string();
            files.push((name, read_bytes(file)?));
            if let MarkedBy::Assignment(assignment) = &kind
                && let Canvas::Image(name, _) = &assignment.canvas
            {
                files.push((name.clone(), read_bytes(&file.with_file_name(name))?));
            }
        }
        let by_hand = Vec::new();
        Ok(Self {
            options,
            kind,
            files,
            parts,
            by_hand,
            calls,
        })
    }

    pub fn asks_for_own_work(&self) -> bool {
        let is_own_work = |name: &String| name.parse() == Ok(Requirement::OwnWork);
        matches!(&self.kind, MarkedBy::Assignment(assignment) if assignment.requirements.contains(&Requirement::OwnWork))
            && !self.options.skip.iter().any(is_own_work)
    }

    pub fn needs_main(&self) -> bool {
        !matches!(self.kind, MarkedBy::Tests(_))
    }

    /// With the parts that are marked by hand.
    pub fn out_of_in_all(&self) -> f64 {
        hundredths(self.out_of() + self.by_hand.iter().map(|part| part.1).sum::<f64>())
    }

    pub fn out_of(&self) -> f64 {
        hundredths(self.parts.iter().map(|part| part.1).sum())
    }

    /// The marks for each part.
    pub fn marks(&self, outcome: &Outcome) -> Vec<f64> {
        let fraction = |name: &str| outcome.fractions.get(name).copied().unwrap_or(0.0);
        let marks = |(name, out_of): &Part| hundredths(fraction(name) * out_of);
        self.parts.iter().map(marks).collect()
    }

    pub fn total(&self, outcome: &Outcome) -> f64 {
        hundredths(self.marks(outcome).iter().sum())
    }

    /// A name for all that can change an outcome. What the parts are worth cannot.
    pub fn fingerprint(&self) -> String {
        let mut options = self.options.clone();
        (options.marks, options.file) = Default::default();
        options.given_file().map(std::mem::take); // the course's folder may be moved
        fingerprint(&(&self.files, options))
    }
}

pub fn part_and_marks(text: &str) -> Result<Part, &'static str> {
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

fn parts(assignment: &Arc<Assignment>, skip: &[String]) -> Result<Vec<Part>, Error> {
    let report = Report::new(assignment).without(&skipped(skip)?);
    let parts = PART_NAMES.into_iter().zip(report.parts());
    let parts = parts.map(|(name, part)| (name.to_owned(), part.out_of));
    Ok(parts.filter(|part| part.1 > 0.0).collect())
}
