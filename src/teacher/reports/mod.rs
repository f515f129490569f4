//! All that `mark` writes for people to read.

mod folder;
mod gallery;
mod grades;
mod pages;
mod row;
mod upload;

pub use folder::Folder;
pub use row::Row;

use super::answers::{self, Answer, Answers, Asked};
use super::download::{Download, Files, Student};
use super::grade::Grade;
use super::gradebooks::{GradeToFill, Gradebook, Sent};
use super::marking::Marking;
use super::outcome::Status;
use super::owners::Owners;
use super::remarks::Remarks;
use super::scheme::{MarkedBy, Scheme};
use crate::support::error::Error;
use crate::support::files;
use base64::prelude::{BASE64_STANDARD, Engine};
use folder::{GRADEBOOK, GRADES};
use row::Evidence;
use serde_json::json;
use std::collections::BTreeSet;
use std::fs;

pub struct Reports<'a> {
    folder: &'a Folder,
    scheme: &'a Scheme,
    download: &'a Download,
    owners: &'a [Owners],
    file_names: Vec<String>,
}

impl<'a> Reports<'a> {
    pub fn new(
        folder: &'a Folder,
        scheme: &'a Scheme,
        download: &'a Download,
        owners: &'a [Owners],
    ) -> Self {
        let file_names = file_names(
            download
                .submissions
                .iter()
                .map(|submission| &submission.student),
        );
        Self {
            folder,
            scheme,
            download,
            owners,
            file_names,
        }
    }

    /// Writes the page and the pictures of the student at this place in the download.
    pub fn add(
        &self,
        place: usize,
        files: &Files,
        marking: &Marking,
        answer: &Answer,
    ) -> Result<Row, Error> {
        let (student, file) = (
            &self.download.submissions[place].student,
            &self.file_names[place],
        );
        let (outcome, scheme) = (marking.outcome(), self.scheme);
        let grade = Grade::new(marking, answer, self.owners[place].doubt.as_deref(), scheme);
        let taken = Some(&marking.programs[0].name).filter(|_| marking.programs.len() > 1);
        let values = json!({
            "student": student, "grade": grade, "taken": taken,
            "outcome": outcome, "trouble": (outcome.status != Status::Marked).then(|| outcome.status.words()),
        });
        self.folder.write(
            &format!("feedback/{file}.html"),
            &pages::page("feedback.html", values),
        )?;

        let is_asked = !grade.is_final() || answer.file.is_some() || answer.mark.is_some();
        self.write_picture(file, &outcome.picture)?;
        self.write_picture(&format!("{file}.tokens"), &outcome.designs_picture)?;
        for (rival, number) in marking
            .programs
            .iter()
            .zip(1..)
            .skip(1)
            .filter(|_| is_asked)
        {
            self.write_picture(&format!("{file}.{number}"), &rival.outcome.picture)?;
        }
        // A starter has every mistake, and a program that stops may have any.
        let has_mistakes = outcome.status == Status::Marked && !marking.is_untouched;
        // So has a program that draws nothing, and its first finding says that.
        let is_blank =
            outcome.designs.is_empty() && matches!(scheme.kind, MarkedBy::Assignment(..));
        let findings = outcome
            .findings
            .iter()
            .filter(|_| has_mistakes)
            .take(if is_blank { 1 } else { usize::MAX });
        Ok(Row {
            student: student.clone(),
            file: file.clone(),
            work: answers::work(student, files),
            grade,
            has_picture: outcome.picture.is_some(),
            is_untouched: marking.is_untouched,
            is_reused: outcome.is_reused,
            mistakes: findings.map(|finding| finding.mistake.clone()).collect(),
            designs: outcome.designs.clone(),
            evidence: is_asked.then(|| Evidence::new(marking, files, scheme)),
        })
    }

    fn write_picture(&self, name: &str, base64: &Option<String>) -> Result<(), Error> {
        let png = base64
            .as_ref()
            .and_then(|text| BASE64_STANDARD.decode(text).ok());
        png.map_or(Ok(()), |png| {
            self.folder.write(&format!("pictures/{name}.png"), &png)
        })
    }

    /// Writes the reports on the whole class, and gives what the teacher must know about them.
    pub fn finish(
        &self,
        rows: &[Row],
        answers: &Answers,
        gradebook: Option<&Gradebook>,
    ) -> Result<Remarks, Error> {
        let mut remarks = Remarks::default();
        self.download
            .remarks
            .iter()
            .for_each(|remark| remarks.say(remark));
        self.folder.write(
            GRADES,
            &grades::sheet(rows, self.owners, self.scheme).to_bytes(),
        )?;
        // The most pressing questions come first.
        let mut in_turn: Vec<&Row> = rows.iter().collect();
        in_turn.sort_by_key(|row| {
            (
                row.grade.is_final(),
                row.grade.questions.first().map(|first| first.asking),
            )
        });
        self.ask(&in_turn, answers, &mut remarks)?;
        if let Some(gradebook) = gradebook {
            self.fill_in(gradebook, rows, &mut remarks)?;
        }
        upload::write(self.folder, self.download, rows, self.owners, &mut remarks)?;
        self.folder.write(
            "index.html",
            &gallery::page(rows, self.scheme, &remarks.whole()),
        )?;
        self.folder.tidy(&mut remarks)?;
        Ok(remarks)
    }

    fn ask(&self, rows: &[&Row], answers: &Answers, remarks: &mut Remarks) -> Result<(), Error> {
        let with_evidence: Vec<_> = rows.iter().filter(|row| row.evidence.is_some()).collect();
        let values = json!({ "rows": with_evidence, "out_of": self.scheme.out_of() });
        self.folder
            .write("questions.html", &pages::page("questions.html", values))?;

        let asked = rows.iter().map(|row| Asked {
            student: &row.student,
            work: &row.work,
            question: row.grade.asked(),
        });
        let sheet = answers
            .updated(&Vec::from_iter(asked), self.scheme.out_of(), remarks)
            .to_bytes();
        let file = self.folder.path.join(answers::FILE);
        let old = fs::read(&file).ok();
        if old != answers.as_read {
            remarks.say(format!(
                "{} was saved during this run, and is left as it is: run again to use it.",
                answers::FILE
            ));
        } else if old.as_ref() != Some(&sheet) {
            old.map(|_| self.folder.back_up(answers::FILE))
                .transpose()?;
            files::replace(&file, |out| out.write_all(&sheet))?;
        }
        Ok(())
    }

    fn fill_in(
        &self,
        gradebook: &Gradebook,
        rows: &[Row],
        remarks: &mut Remarks,
    ) -> Result<(), Error> {
        let (mut entries, mut first_doubt) = (Vec::new(), None);
        for (Row { student, grade, .. }, owners) in rows.iter().zip(self.owners) {
            let who = format!("{} ({})", student.name, student.id);
            if let Some(doubt) = &owners.doubt {
                remarks.list("Not filled in, since it is not sure whose they are", who);
                first_doubt.get_or_insert(doubt);
            } else if !(owners.are_given && owners.ids.is_empty()) {
                let mark = grade.is_final().then_some(grade.total);
                entries.push(GradeToFill {
                    who,
                    ids: &owners.ids,
                    mark,
                    comment: &grade.summary,
                });
            }
        }
        if let Some(doubt) = first_doubt {
            remarks.say(format!("For the first of these, {doubt}"));
        }
        let log = self.folder.kept().join("comments.json");
        let mut sent: Sent =
            serde_json::from_slice(&fs::read(&log).unwrap_or_default()).unwrap_or_default();
        let copy = gradebook.filled(&entries, &mut sent, remarks);
        files::replace(&log, |out| Ok(serde_json::to_writer(out, &sent)?))?;
        self.folder.write(GRADEBOOK, &copy.to_bytes())
    }
}

/// A name for each student's files: safe in a link, and their own even where case is ignored.
fn file_names<'a>(students: impl Iterator<Item = &'a Student>) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let name_for = |Student { id, name, .. }: &Student| {
        let words = if id == name {
            id.clone()
        } else {
            format!("{name} {id}")
        };
        let words = words.split(|letter: char| !letter.is_alphanumeric());
        let stem = words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-");
        let stem: String = stem.chars().take(50).collect();
        let mut names = [stem.clone()]
            .into_iter()
            .chain((2..).map(|n| format!("{stem}_{n}")));
        names
            .find(|name| !name.is_empty() && taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    students.map(name_for).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_students_share_a_file() {
        let students = ["Zoë Li", "zoë_li", "<>", "?", "../x"].map(|name| Student {
            id: name.to_owned(),
            name: name.to_owned(),
            is_late: None,
        });
        assert_eq!(
            file_names(students.iter()),
            ["Zoë-Li", "zoë-li_2", "_2", "_3", "x"]
        );
    }
}
