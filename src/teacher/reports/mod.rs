//! All that `mark` writes for people to read.

mod folder;
mod gallery;
mod pages;
mod progress;
mod row;
mod sheets;
mod upload;

pub use folder::Folder;
pub use row::Row;

use super::answers::{self, Answer, Answers};
use super::download::{Download, Platform, Student, Submission};
use super::gradebooks::Gradebook;
use super::owners::Owners;
use super::remarks::Remarks;
use super::runner::Runner;
use super::sheet::Style;
use crate::cli::with_progress;
use crate::support::error::Error;
use crate::support::text::join;
use progress::Progress;
use rayon::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;

/// All that is needed to mark a class. Its lists are in the order of the download.
pub struct Class<'a> {
    pub folder: Folder,
    download: Download,
    gradebook: Option<Gradebook>,
    pub runner: Runner<'a>,
    file_names: Vec<String>,
    /// What `answers.csv` calls each student's files.
    works: Vec<String>,
}

impl<'a> Class<'a> {
    pub fn new(
        folder: Folder,
        download: Download,
        gradebook: Option<Gradebook>,
        runner: Runner<'a>,
    ) -> Self {
        let work = |it: &Submission| answers::work(&it.student, &it.read());
        Self {
            file_names: file_names(download.submissions.iter().map(|it| &it.student)),
            works: download.submissions.par_iter().map(work).collect(),
            folder,
            download,
            gradebook,
            runner,
        }
    }

    /// Marks by the answers as they now stand, and gives what the teacher must know.
    pub fn update(&self, rows: &mut Vec<Row>) -> Result<Remarks, Error> {
        let (all, scheme) = (&self.download.submissions, self.runner.scheme);
        let file = self.folder.path.join(answers::FILE);
        let sheet = Answers::open(&file, &scheme.by_hand)?;
        let students = Vec::from_iter(all.iter().map(|it| &it.student));
        sheet.validate(&students).map_err(answers::refusal(&file))?;
        let answer = |(it, work): (&Submission, &String)| sheet.answer(&it.student, work, scheme);
        let answers: Vec<Answer> = all.iter().zip(&self.works).map(answer).collect();
        let owners = Owners::of_all(all, &answers, self.gradebook.as_ref());

        let progress = Progress::new(all.len());
        let tasks = answers.into_par_iter().zip(owners).enumerate();
        let marked = tasks.with_max_len(1).map(|(index, (answer, owners))| {
            Row::new(self, index, answer, owners).inspect(|_| progress.advance())
        });
        *rows = with_progress(&progress, || marked.collect::<Result<_, _>>())?;
        self.report(rows, &sheet)
    }

    pub fn style(&self) -> Style {
        (self.gradebook.as_ref()).map_or(Style::USUAL, Gradebook::style)
    }

    /// What to upload, and in which order, if that matters.
    pub fn how_to_upload(&self) -> Option<&'static str> {
        (self.download.platform == Some(Platform::Moodle)).then_some(
            "In Moodle, upload the worksheet (gradebook.csv) first, and feedback.zip after it. In \
             the other order, Moodle skips every grade. To replace a grade that Moodle has already, \
             tick the box that allows updating records that have been modified more recently.",
        )
    }

    /// Writes the reports on the whole class.
    fn report(&self, rows: &[Row], answers: &Answers) -> Result<Remarks, Error> {
        let (folder, scheme) = (&self.folder, self.runner.scheme);
        let mut remarks = self.download.remarks.clone();
        folder.write("grades.csv", &sheets::grades(rows, self.style()).to_bytes())?;

        // The most pressing questions come first.
        let mut in_turn = Vec::from_iter(rows);
        in_turn.sort_by_key(|row| {
            (
                row.grade.is_final(),
                row.grade.questions.first().map(|it| it.asking),
            )
        });
        let asked = Vec::from_iter(in_turn.iter().filter(|row| row.evidence.is_some()));
        let values = json!({ "rows": asked, "out_of": scheme.out_of() });
        folder.write("questions.html", &pages::page("questions.html", values))?;
        let sheet = answers.updated(&in_turn, scheme.out_of(), self.style(), &mut remarks);
        if std::fs::read(folder.path.join(answers::FILE)).ok() == answers.as_read {
            folder.write(answers::FILE, &sheet.to_bytes())?;
        } else {
            remarks.say(
                "answers.csv was saved during this run, and is left as it is: run again to use it.",
            );
        }

        if let Some(gradebook) = &self.gradebook {
            sheets::write_gradebook(folder, gradebook, rows, &mut remarks)?;
        }
        upload::write(folder, &self.download, rows, &mut remarks)?;
        folder.write("index.html", &gallery::page(rows, scheme, &remarks.whole()))?;
        folder.tidy(&mut remarks)?;
        Ok(remarks)
    }
}

/// A name for each student's files: safe in a link, and their own even where case is ignored.
fn file_names<'a>(students: impl Iterator<Item = &'a Student>) -> Vec<String> {
    let mut taken = BTreeSet::from([String::new()]);
    let name_for = |Student { id, name, .. }: &Student| {
        let both = format!("{name} {id}");
        let words = if id == name { id } else { &both }.split(|it: char| !it.is_alphanumeric());
        let stem = format!("{:.50}", join(words.filter(|word| !word.is_empty()), "-"));
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let mut names = [stem.clone()].into_iter().chain(numbered);
        (names.find(|name| taken.insert(name.to_lowercase()))).unwrap_or_default()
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
