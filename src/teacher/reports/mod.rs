//! All that `mark` writes for people to read.

mod folder;
pub mod gallery;
pub mod pages;
mod progress;
mod row;
mod sheets;
mod upload;

pub use folder::Folder;
pub use row::Row;

use super::answers::{self, Answer, Answers, Cells};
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
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// All that is needed to mark a class. Its lists are in the order of the download.
pub struct Class {
    pub folder: Folder,
    pub download: Download,
    pub gradebook: Option<Gradebook>,
    pub runner: Runner,
    file_names: Vec<String>,
    /// What `answers.csv` calls each student's files.
    works: Vec<String>,
    pub rows: Vec<Row>,
    /// What the teacher must know.
    pub remarks: Remarks,
    look_alikes: Vec<Value>,
    /// The rows that have changed since the reports on the whole class were written.
    changed: BTreeSet<usize>,
}

impl Class {
    pub fn new(
        folder: Folder,
        download: Download,
        gradebook: Option<Gradebook>,
        runner: Runner,
    ) -> Self {
        let work = |it: &Submission| answers::work(&it.student, &it.read());
        Self {
            file_names: file_names(download.submissions.iter().map(|it| &it.student)),
            works: download.submissions.par_iter().map(work).collect(),
            folder,
            download,
            gradebook,
            runner,
            rows: Vec::new(),
            remarks: Remarks::default(),
            look_alikes: Vec::new(),
            changed: BTreeSet::new(),
        }
    }

    /// Writes `cells` into the rows that some `students` have in `answers.csv`. Then marks each
    /// student whose answer is new, by that or by the teacher's own hand.
    pub fn update(&mut self, students: &[usize], cells: &Cells) -> Result<(), Error> {
        let (all, scheme) = (&self.download.submissions, &self.runner.scheme);
        let file = self.folder.path.join(answers::FILE);
        let mut sheet = Answers::open(&file, &scheme.by_hand)?;
        (sheet.validate(all, scheme)).map_err(answers::refusal(&file))?;
        for &index in students {
            sheet.set(&all[index].student, &self.works[index], cells);
        }
        let answer = |(it, work): (&Submission, &String)| sheet.answer(&it.student, work, scheme);
        let answers: Vec<Answer> = all.iter().zip(&self.works).map(answer).collect();
        let owners = Owners::of_all(all, &answers, self.gradebook.as_ref());
        let mut tasks = Vec::from_iter(answers.into_iter().zip(owners).enumerate());
        tasks.retain(|(index, new)| {
            (self.rows.get(*index)).is_none_or(|old| old.answer != new.0 || old.owners != new.1)
        });

        let progress = Progress::new(tasks.len());
        let mark = |(index, (answer, owners))| {
            Row::new(self, index, answer, owners).inspect(|_| progress.advance())
        };
        let marked = tasks.into_par_iter().with_max_len(1).map(mark);
        let mut has_new_tokens = self.rows.is_empty();
        for row in with_progress(&progress, || marked.collect::<Result<Vec<_>, _>>())? {
            self.changed.insert(row.index);
            match self.rows.get_mut(row.index) {
                Some(old) => has_new_tokens |= std::mem::replace(old, row).designs != old.designs,
                None => self.rows.push(row),
            }
        }
        if has_new_tokens {
            self.look_alikes = gallery::look_alikes(&self.rows, &self.folder)?;
        }
        if !self.changed.is_empty() {
            self.remarks = self.report(&sheet)?;
            self.changed.clear();
        }
        Ok(())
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
    fn report(&self, answers: &Answers) -> Result<Remarks, Error> {
        let (folder, rows, scheme) = (&self.folder, &self.rows, &self.runner.scheme);
        let mut remarks = self.download.remarks.clone();

        // The most pressing questions come first.
        let mut in_turn = Vec::from_iter(rows);
        in_turn.sort_by_key(|row| row.grade.questions.first().map(|it| it.asking));
        in_turn.sort_by_key(|row| row.grade.is_final());
        let sheet = answers.updated(&in_turn, scheme.out_of(), self.style(), &mut remarks);
        let file = folder.path.join(answers::FILE);
        if std::fs::read(&file).ok() == answers.as_read {
            folder.write(answers::FILE, &sheet.to_bytes())?;
        } else {
            remarks.say(
                "answers.csv was saved during this run, and is left as it is: run again to use it.",
            );
        }
        in_turn.retain(|row| {
            !row.grade.is_final() || row.answer.file.is_some() || row.grade.is_teachers
        });
        let asked = Vec::from_iter(in_turn.iter().map(|row| row.with_evidence()));
        let values = json!({ "rows": asked, "out_of": scheme.out_of(), "sheet": file.display().to_string() });
        folder.write("questions.html", &pages::page("questions.html", values))?;

        folder.write("grades.csv", &sheets::grades(rows, self.style()).to_bytes())?;
        if let Some(gradebook) = &self.gradebook {
            sheets::write_gradebook(folder, gradebook, rows, &mut remarks)?;
        }
        upload::write(self, &mut remarks)?;
        for Row { student, grade, .. } in rows {
            if grade.is_corrected && grade.comment.is_empty() {
                remarks.list("Corrected with no comment to say why", &student.name);
            }
        }
        folder.write("index.html", &gallery::page(self, &remarks, false))?;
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
