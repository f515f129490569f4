//! What one student handed in.

use super::Files;
use super::item::Item;
use super::names::{NameParts, Platform, Student, readings};
use crate::support::error::Error;
use crate::support::files::cannot_read;
use std::collections::BTreeMap;
use std::path::Path;

/// None of it has been read yet.
#[derive(Default)]
pub struct Submission {
    pub student: Student,
    /// Why it is not sure whose it is.
    pub owner_doubt: Option<String>,
    /// Each file or folder, with the ways to read its name. The first way is taken.
    uploads: Vec<(Item, Vec<NameParts>)>,
}

impl Submission {
    /// All that is in a folder, as the work of one student.
    pub fn whole(folder: &Path) -> Result<Self, Error> {
        let item = Item::at(folder).map_err(cannot_read(folder))?;
        let mut submission = Self::default();
        submission.add(item, vec![NameParts::default()]);
        Ok(submission)
    }

    pub(super) fn add(&mut self, item: Item, readings: Vec<NameParts>) {
        self.student = Student {
            is_late: self.student.is_late.max(readings[0].student.is_late),
            ..readings[0].student.clone()
        };
        self.uploads.push((item, readings));
    }

    /// The ids that all its names can be read to have.
    pub(super) fn possible_ids(&self) -> Vec<String> {
        let mut ids = Vec::from_iter(self.uploads[0].1.iter().map(|it| it.student.id.clone()));
        for (_, readings) in &self.uploads {
            ids.retain(|id| readings.iter().any(|label| label.student.id == *id));
        }
        ids
    }

    /// The files get their shortest names, by which modules are found whichever reading is right.
    pub(super) fn doubt_reading(&mut self, doubt: String) {
        self.owner_doubt = Some(doubt);
        for (_, readings) in &mut self.uploads {
            readings[0].own_name = readings[readings.len() - 1].own_name.clone();
        }
    }

    /// Every reading of every name.
    pub fn labels(&self) -> impl Iterator<Item = &NameParts> {
        self.uploads.iter().flat_map(|(_, readings)| readings)
    }

    /// Whether it is a single file that no platform has named. It may then be only a part of
    /// somebody's work, or hold that of several.
    pub fn is_a_loose_file(&self) -> bool {
        matches!(&self.uploads[..], [(item, readings)] if !item.is_folder() && readings[0].platform.is_none())
    }

    /// Whether its files have names that a platform gives to submissions.
    pub fn holds_submissions(files: &Files) -> bool {
        let names = files.texts.keys().flat_map(|path| path.split('/'));
        let labels = Vec::from_iter(names.filter_map(|name| readings(name).into_iter().next()));
        let is_another = |label: &NameParts| label.student.name != labels[0].student.name;
        (labels.iter()).any(|label| label.platform != Some(Platform::Canvas) || is_another(label))
    }

    /// Where the names say when each file was handed in, its latest version counts.
    pub fn read(&self) -> Files {
        let mut attempts: BTreeMap<&str, Vec<Item>> = BTreeMap::new();
        for (item, readings) in &self.uploads {
            let NameParts { own_name, time, .. } = &readings[0];
            let is_receipt = own_name.is_empty() && !item.is_folder();
            if !is_receipt {
                let attempt = attempts.entry(time).or_default();
                attempt.push(item.renamed(own_name));
            }
        }
        Files::read(attempts.into_values())
    }
}
