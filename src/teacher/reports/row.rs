//! One student: their page, and what the reports on the whole class need to know of them.

use super::{Class, pages};
use crate::support::error::Error;
use crate::support::number::hundredths;
use crate::support::text::shortened;
use crate::teacher::alike::Design;
use crate::teacher::answers::Answer;
use crate::teacher::download::{Files, Student};
use crate::teacher::grade::{Asking, Grade};
use crate::teacher::marking::{Marked, Marking};
use crate::teacher::model;
use crate::teacher::outcome::{Fault, Status};
use crate::teacher::owners::Owners;
use crate::teacher::scheme::{MarkedBy, Part, Scheme};
use crate::teacher::writing::fingerprint;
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
    /// Its index in the class.
    pub index: usize,
    pub student: Student,
    /// The name of their page and their pictures, without the extension.
    pub file: String,
    /// What `answers.csv` calls their files.
    pub work: String,
    pub grade: Grade,
    pub answer: Answer,
    #[serde(skip)]
    pub owners: Owners,
    /// What happened to the program, whatever the teacher has made of it.
    pub status: Status,
    pub has_picture: bool,
    pub is_untouched: bool,
    pub is_reused: bool,
    /// The kinds of mistake that they made.
    pub mistakes: BTreeSet<String>,
    #[serde(skip)]
    pub designs: Vec<Design>,
    /// Their programs and their code, for the teacher's pages.
    #[serde(skip)]
    pub evidence: Value,
}

impl Row {
    /// Marks one student. Their page is written at once, so that little stays in memory.
    pub fn new(class: &Class, index: usize, answer: Answer, owners: Owners) -> Result<Self, Error> {
        let (submission, file) = (&class.download.submissions[index], &class.file_names[index]);
        let (files, scheme) = (submission.read(), &class.runner.scheme);
        let marking = Marking::new(submission, &files, answer.file.as_deref(), &class.runner);
        let outcome = marking.outcome();
        let grade = Grade::new(&marking, &answer, owners.doubt.as_deref(), scheme);

        // A starter has every mistake, and a program that stops may have any.
        // So has one that draws no token, and its first finding says that.
        let findings = grade.findings.iter().map(|&it| &outcome.findings[it]);
        let mut mistakes = Vec::from_iter(findings.map(|it| it.mistake.clone()));
        if outcome.status != Status::Marked || marking.is_untouched {
            mistakes.clear();
        } else if outcome.designs.is_empty() && matches!(scheme.kind, MarkedBy::Assignment(_)) {
            mistakes.truncate(1);
        }
        let row = Self {
            index,
            student: submission.student.clone(),
            file: file.clone(),
            work: class.works[index].clone(),
            grade,
            answer,
            owners,
            status: outcome.status,
            has_picture: outcome.picture.is_some(),
            is_untouched: marking.is_untouched,
            is_reused: outcome.is_reused,
            mistakes: mistakes.into_iter().collect(),
            designs: outcome.designs.clone(),
            evidence: evidence(&marking, &files, scheme),
        };
        row.write_files(class, &marking)?;
        Ok(row)
    }

    /// What the templates get about a student whose work they show.
    pub fn with_evidence(&self) -> Value {
        let mut values = json!(self);
        values["evidence"] = self.evidence.clone();
        values["like_model"] = json!(model::matches(&self.designs));
        values["token_count"] = self.designs.len().into();
        values
    }

    /// What happened to a program that earns nothing, if only that keeps its mark open.
    pub fn open_zero(&self) -> Option<String> {
        let is_open = self.grade.questions.first()?.asking == Asking::WhatMark;
        let is_own_fault = ![Status::Marked, Status::NotMarked].contains(&self.status);
        (is_open && is_own_fault && self.grade.by_parts == 0.0).then(|| self.status.words())
    }

    /// The path of their page.
    pub fn feedback(&self) -> String {
        format!("feedback/{}.html", self.file)
    }

    fn write_files(&self, class: &Class, marking: &Marking) -> Result<(), Error> {
        let (folder, scheme, outcome) = (&class.folder, &class.runner.scheme, marking.outcome());
        let values = json!({
            "student": self.student, "grade": self.grade, "outcome": outcome,
            "evidence": self.evidence, "parts": scheme.parts, "out_of": scheme.out_of(),
        });
        folder.write(&self.feedback(), &pages::page("feedback.html", values))?;

        let mut pictures = vec![
            (String::new(), &outcome.picture),
            (".tokens".to_owned(), &outcome.designs_picture),
        ];
        for (rival, number) in marking.programs[1..].iter().zip(2..) {
            pictures.push((format!(".{number}"), &rival.outcome.picture));
        }
        pictures.extend((outcome.findings.iter()).map(|it| (format!(".{}", it.id()), &it.picture)));
        for (suffix, base64) in pictures {
            if let Some(Ok(png)) = base64.as_ref().map(|text| BASE64_STANDARD.decode(text)) {
                folder.write(&format!("pictures/{}{suffix}.png", self.file), &png)?;
            }
        }
        Ok(())
    }
}

fn evidence(marking: &Marking, files: &Files, scheme: &Scheme) -> Value {
    let mut programs = Vec::new();
    for (index, program) in marking.programs.iter().enumerate() {
        let other = marking.programs.get(usize::from(index == 0));
        let outcome = &program.outcome;
        let finding = |it: &Fault| {
            let cost = |(name, out_of): &Part| it.costs.get(name).unwrap_or(&0.0) * out_of;
            json!({
                "id": it.id(), "message": it.message, "has_picture": it.picture.is_some(),
                "cost": hundredths(scheme.parts.iter().map(cost).sum()),
            })
        };
        programs.push(json!({
            "name": program.name, "mark": program.mark, "marks": scheme.marks(outcome),
            "status": outcome.status, "reason": outcome.reason, "output": outcome.output,
            "has_picture": outcome.picture.is_some(),
            "findings": Value::from_iter(outcome.findings.iter().map(finding)),
            "differences": other.map(|other| differences(program, other, files)),
        }));
    }
    let (mut code, mut seen, mut left) = (Vec::new(), BTreeSet::new(), MAX_LETTERS);
    let used = marking.programs.iter().flat_map(|program| &program.sources);
    let paths = used.chain(&marking.unused).filter(|&it| seen.insert(it));
    for path in paths.take(MAX_NAMES) {
        let mut text: String = files.texts[path].chars().take(left).collect();
        left -= text.chars().count();
        text.extend((left == 0).then_some("\n… the rest is too long to show"));
        let counts = marking.programs[0].sources.contains(path);
        code.push(json!({ "path": path, "text": text, "counts": counts }));
    }
    let code_id = fingerprint(&Vec::from_iter(code.iter().map(|file| &file["text"])));
    let names = files.names(MAX_NAMES);
    json!({ "programs": programs, "code": code, "code_id": code_id, "names": names })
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
