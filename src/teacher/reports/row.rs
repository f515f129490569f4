//! One student: their page, and what the reports on the whole class need to know of them.

use super::{Class, pages};
use crate::support::error::Error;
use crate::support::text::shortened;
use crate::teacher::alike::Design;
use crate::teacher::answers::Answer;
use crate::teacher::download::{Files, Student};
use crate::teacher::grade::Grade;
use crate::teacher::marking::{Marked, Marking};
use crate::teacher::outcome::Status;
use crate::teacher::owners::Owners;
use crate::teacher::scheme::MarkedBy;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};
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
    #[serde(skip)]
    pub owners: Owners,
    pub has_picture: bool,
    pub is_untouched: bool,
    pub is_reused: bool,
    /// The kinds of mistake that they made.
    pub mistakes: BTreeSet<String>,
    #[serde(skip)]
    pub designs: Vec<Design>,
    /// What the teacher needs to see, if there is a question or an answer.
    pub evidence: Option<Value>,
}

impl Row {
    /// Marks one student. Their page is written at once, so that little stays in memory.
    pub fn new(class: &Class, index: usize, answer: Answer, owners: Owners) -> Result<Self, Error> {
        let (submission, file) = (&class.download.submissions[index], &class.file_names[index]);
        let (files, scheme) = (submission.read(), class.runner.scheme);
        let marking = Marking::new(submission, &files, answer.file.as_deref(), &class.runner);
        let outcome = marking.outcome();
        let grade = Grade::new(&marking, &answer, owners.doubt.as_deref(), scheme);
        let is_asked = !grade.is_final() || answer.file.is_some() || answer.mark.is_some();

        // A starter has every mistake, and a program that stops may have any.
        // So has one that draws no token, and its first finding says that.
        let mut mistakes = Vec::from_iter(outcome.findings.iter().map(|it| it.mistake.clone()));
        if outcome.status != Status::Marked || marking.is_untouched {
            mistakes.clear();
        } else if outcome.designs.is_empty() && matches!(scheme.kind, MarkedBy::Assignment(_)) {
            mistakes.truncate(1);
        }
        let row = Self {
            student: submission.student.clone(),
            file: file.clone(),
            work: class.works[index].clone(),
            grade,
            owners,
            has_picture: outcome.picture.is_some(),
            is_untouched: marking.is_untouched,
            is_reused: outcome.is_reused,
            mistakes: mistakes.into_iter().collect(),
            designs: outcome.designs.clone(),
            evidence: is_asked.then(|| evidence(&marking, &files)),
        };
        row.write_files(class, &marking)?;
        Ok(row)
    }

    /// The path of their page.
    pub fn feedback(&self) -> String {
        format!("feedback/{}.html", self.file)
    }

    fn write_files(&self, Class { folder, .. }: &Class, marking: &Marking) -> Result<(), Error> {
        let outcome = marking.outcome();
        let values = json!({
            "student": self.student, "grade": self.grade, "outcome": outcome,
            "taken": (marking.programs.len() > 1).then_some(&marking.programs[0].name),
        });
        folder.write(&self.feedback(), &pages::page("feedback.html", values))?;

        let mut pictures = vec![
            (String::new(), &outcome.picture),
            (".tokens".to_owned(), &outcome.designs_picture),
        ];
        for (rival, number) in marking.programs[1..].iter().zip(2..) {
            pictures.push((format!(".{number}"), &rival.outcome.picture));
        }
        for (suffix, base64) in pictures {
            if let Some(Ok(png)) = base64.as_ref().map(|text| BASE64_STANDARD.decode(text)) {
                folder.write(&format!("pictures/{}{suffix}.png", self.file), &png)?;
            }
        }
        Ok(())
    }
}

fn evidence(marking: &Marking, files: &Files) -> Value {
    let mut programs = Vec::new();
    for (index, program) in marking.programs.iter().enumerate() {
        let (outcome, other) = (
            &program.outcome,
            marking.programs.get(usize::from(index == 0)),
        );
        let faults = outcome.findings.iter().map(|finding| &finding.message);
        programs.push(json!({
    "name": program.name, "mark": program.mark, "status": outcome.status,
    "has_picture": outcome.picture.is_some(), "output": outcome.output,
    "faults": BTreeSet::from_iter(faults.chain([&outcome.reason]).filter(|it| !it.is_empty())),
    "differences": other.map(|other| differences(program, other, files)),
}));
    }
    let (mut code, mut seen, mut left) = (Vec::new(), BTreeSet::new(), MAX_LETTERS);
    let used = marking.programs.iter().flat_map(|program| &program.sources);
    let paths = used
        .chain(&marking.unused)
        .filter(|path| seen.insert(*path));
    for path in paths.take(MAX_NAMES) {
        let mut text = format!("{:.left$}", files.texts[path]);
        left -= text.chars().count();
        text.extend((left == 0).then_some("\n… the rest is too long to show"));
        code.push((path, text));
    }
    json!({ "programs": programs, "code": code, "names": files.names(MAX_NAMES) })
}

/// The lines of one program that another lacks.
fn differences(own: &Marked, other: &Marked, files: &Files) -> Vec<String> {
    let lines_of = |path: &String| files.texts[path].lines().map(str::trim);
    let others = BTreeSet::from_iter(other.sources.iter().flat_map(lines_of));
    let mut differences = Vec::new();
    for path in &own.sources {
        let name = path.rsplit('/').next().unwrap_or_default();
        for (line, number) in lines_of(path).zip(1..).filter(|it| !others.contains(it.0)) {
            differences.push(shortened(&format!("{name}:{number}  {line}"), 160));
        }
    }
    if differences.len() > MAX_DIFFERENCES {
        differences.splice(MAX_DIFFERENCES.., ["…".to_owned()]);
    }
    differences
}
