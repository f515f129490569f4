//! All that `mark` writes for people to read.

mod feedback;
mod gallery;
pub(super) mod grades;
pub(super) mod html;

use super::cannot_write;
use super::download::{Student, Submission};
use super::gradebooks::Gradebook;
use super::outcome::{Outcome, Status};
use super::scheme::Scheme;
use crate::Error;
use crate::support::files;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The folder for what a later run needs.
const KEPT: &str = ".kept";

/// What the reports on the whole class need to know of one student.
pub struct Row {
    pub student: Student,
    /// The name of their page and their picture, without the extension.
    file: String,
    has_picture: bool,
    pub is_reused: bool,
    pub status: &'static str,
    pub is_settled: bool,
    marks: Vec<f64>,
    pub total: f64,
    reasons: String,
    pub summary: String,
    /// The kinds of mistake that they made.
    topics: BTreeSet<String>,
    tokens: Vec<Vec<u8>>,
}

pub struct Reports<'a> {
    folder: PathBuf,
    scheme: &'a Scheme,
    submissions: &'a [Submission],
    files: Vec<String>,
}

impl<'a> Reports<'a> {
    pub fn new(
        folder: &Path,
        scheme: &'a Scheme,
        submissions: &'a [Submission],
        download: &Path,
    ) -> Result<Self, Error> {
        let is_taken = ["index.html", "feedback", "pictures"]
            .iter()
            .any(|name| folder.join(name).exists());
        let is_download = folder.canonicalize().ok() == download.canonicalize().ok();
        if is_download || is_taken && !folder.join(KEPT).exists() {
            let message = format!(
                "{} holds other work: give --out a new folder",
                folder.display()
            );
            return Err(Error::bad_input(message));
        }
        for inner in [KEPT, "feedback", "pictures"] {
            fs::create_dir_all(folder.join(inner)).map_err(cannot_write(folder))?;
        }
        Ok(Self {
            folder: folder.canonicalize().map_err(cannot_write(folder))?,
            scheme,
            submissions,
            files: file_names(submissions.iter().map(|submission| &submission.student)),
        })
    }

    pub fn kept(&self) -> PathBuf {
        self.folder.join(KEPT)
    }

    /// Writes the page and the picture of the student with this index.
    pub fn add(&self, index: usize, outcome: Outcome) -> Result<Row, Error> {
        let (student, file) = (&self.submissions[index].student, &self.files[index]);
        let page = feedback::page(student, &outcome, self.scheme);
        self.write(&format!("feedback/{file}.html"), page.as_bytes())?;
        let picture = outcome
            .picture
            .as_ref()
            .and_then(|text| BASE64_STANDARD.decode(text).ok());
        if let Some(png) = &picture {
            self.write(&format!("pictures/{file}.png"), png)?;
        }
        let topics = match outcome.status {
            Status::Marked => outcome
                .findings
                .iter()
                .map(|finding| finding.topic.clone())
                .collect(),
            _ => [outcome.status_in_words().to_owned()].into(),
        };
        Ok(Row {
            student: student.clone(),
            file: file.clone(),
            is_reused: outcome.is_reused,
            has_picture: picture.is_some(),
            status: outcome.status_in_words(),
            is_settled: outcome.is_settled(),
            marks: self.scheme.marks(&outcome),
            total: self.scheme.total(&outcome),
            reasons: outcome.reasons(),
            summary: outcome.summary(),
            topics,
            tokens: outcome.tokens,
        })
    }

    /// Writes the reports on the whole class, and gives what the teacher must know about them.
    pub fn finish(&self, rows: &[Row], gradebook: Option<Gradebook>) -> Result<Vec<String>, Error> {
        let mut remarks =
            Vec::from_iter(self.write_sheet("grades", &grades::sheet(rows, self.scheme))?);
        if let Some(mut gradebook) = gradebook {
            remarks.extend(gradebook.fill(rows, self.scheme.out_of()));
            remarks.extend(self.write_sheet("gradebook", &gradebook.to_bytes())?);
        }
        self.write(
            "index.html",
            gallery::page(rows, self.scheme, &remarks).as_bytes(),
        )?;
        Ok(remarks)
    }

    /// A teacher may have typed marks into the last run's sheet, so a changed one is moved aside.
    fn write_sheet(&self, stem: &str, content: &[u8]) -> Result<Option<String>, Error> {
        let name = format!("{stem}.csv");
        let (file, copy) = (self.folder.join(&name), self.kept().join(&name));
        let mut remark = None;
        if fs::read(&file).is_ok_and(|old| old != content && Some(old) != fs::read(&copy).ok()) {
            let mut names = (1..).map(|number| format!("{stem}-edited-{number}.csv"));
            let free = names
                .find(|name| !self.folder.join(name).exists())
                .unwrap_or_default();
            fs::rename(&file, self.folder.join(&free)).map_err(cannot_write(&file))?;
            remark = Some(format!("Your own {name} is kept as {free}."));
        }
        self.write(&name, content)?;
        self.write(&format!("{KEPT}/{name}"), content)?;
        Ok(remark)
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<(), Error> {
        let file = self.folder.join(name);
        if fs::read(&file).is_ok_and(|old| old == content) {
            return Ok(());
        }
        files::replace(&file, |out| out.write_all(content))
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
