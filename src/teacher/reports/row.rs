//! What the reports on the whole class need to know of one student.

use crate::teacher::alike::Design;
use crate::teacher::download::{Files, Student};
use crate::teacher::grade::Grade;
use crate::teacher::marking::{Marked, Marking};
use crate::teacher::outcome::{Status, shortened};
use crate::teacher::scheme::Scheme;
use serde::Serialize;
use std::collections::BTreeSet;

const MAX_NAMES: usize = 40;
const MAX_DIFFERENCES: usize = 25;
/// Of one student's code, so many letters are shown.
const MAX_LETTERS: usize = 150_000;

#[derive(Serialize)]
pub struct Row {
    pub student: Student,
    /// The name of their page and their pictures, without the extension.
    pub file: String,
    /// What `answers.csv` calls their files.
    pub work: String,
    pub grade: Grade,
    pub has_picture: bool,
    pub is_untouched: bool,
    pub is_reused: bool,
    /// The kinds of mistake that they made.
    pub mistakes: BTreeSet<String>,
    #[serde(skip)]
    pub designs: Vec<Design>,
    /// Only if there is a question or an answer.
    pub evidence: Option<Evidence>,
}

/// What the teacher needs to see, to settle a doubt.
#[derive(Serialize)]
pub struct Evidence {
    programs: Vec<Rival>,
    /// The path and the text of each file of code.
    code: Vec<(String, String)>,
    /// All that was handed in.
    names: Vec<String>,
}

/// One of the programs that may be the one.
#[derive(Serialize)]
struct Rival {
    name: String,
    mark: f64,
    #[serde(serialize_with = "Status::for_pages")]
    status: Status,
    has_picture: bool,
    faults: BTreeSet<String>,
    output: String,
    /// Its lines that the program that is taken lacks, or that one's which the second lacks.
    differences: Vec<String>,
}

impl Evidence {
    pub fn new(marking: &Marking, files: &Files, scheme: &Scheme) -> Self {
        let rival = |(place, program): (usize, &Marked)| {
            let outcome = &program.outcome;
            let faults = outcome
                .findings
                .iter()
                .map(|finding| &finding.message)
                .chain([&outcome.reason]);
            let other = marking.programs.get(usize::from(place == 0));
            Rival {
                name: program.name.clone(),
                mark: scheme.total(outcome),
                status: outcome.status,
                has_picture: outcome.picture.is_some(),
                faults: faults.filter(|fault| !fault.is_empty()).cloned().collect(),
                output: outcome.output.clone(),
                differences: other
                    .map(|other| differences(program, other, files))
                    .unwrap_or_default(),
            }
        };
        let (mut code, mut left) = (Vec::<(String, String)>::new(), MAX_LETTERS);
        let paths = marking
            .programs
            .iter()
            .flat_map(|program| &program.sources)
            .chain(&marking.spare);
        for path in paths.take(MAX_NAMES) {
            if code.iter().all(|(shown, _)| shown != path) {
                let text: String = files.texts[path].chars().take(left).collect();
                left -= text.chars().count();
                code.push((
                    path.clone(),
                    text + if left == 0 {
                        "\n… the rest is too long to show"
                    } else {
                        ""
                    },
                ));
            }
        }
        let mut names: Vec<String> = files
            .texts
            .keys()
            .chain(&files.others)
            .take(MAX_NAMES + 1)
            .cloned()
            .collect();
        if let Some(last) = names.get_mut(MAX_NAMES) {
            *last = "and more".to_owned();
        }
        Self {
            programs: marking.programs.iter().enumerate().map(rival).collect(),
            code,
            names,
        }
    }
}

fn differences(own: &Marked, other: &Marked, files: &Files) -> Vec<String> {
    let others: BTreeSet<&str> = other
        .sources
        .iter()
        .flat_map(|path| files.texts[path].lines())
        .map(str::trim)
        .collect();
    let mut differences = Vec::new();
    for path in &own.sources {
        let lines = files.texts[path]
            .lines()
            .map(str::trim)
            .zip(1..)
            .filter(|(line, _)| !others.contains(line));
        let name = path.rsplit('/').next().unwrap_or_default();
        let shown = lines.map(|(line, number)| shortened(&format!("{name}:{number}  {line}"), 160));
        differences.extend(shown.take(MAX_DIFFERENCES));
    }
    if differences.len() >= MAX_DIFFERENCES {
        differences.splice(MAX_DIFFERENCES - 1.., ["…".to_owned()]);
    }
    differences
}
