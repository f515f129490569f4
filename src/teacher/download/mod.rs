//! From a course platform's download to each student's files.

mod export;
mod files;
mod item;
mod layout;
mod names;
mod submission;

pub use files::Files;
pub use names::{Platform, Student};
pub use submission::Submission;

use super::remarks::Remarks;
use crate::support::error::Error;
use crate::support::files::cannot_read;
use crate::support::text::quoted;
use item::Item;
use names::NameParts;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// What may lie beside the submissions, and is nobody's work.
const PAPERWORK: [&str; 7] = ["csv", "htm", "html", "json", "pdf", "xlsx", "yml"];

/// Says whether the gradebook has a student.
pub type Roster<'a> = &'a dyn Fn(&Student) -> bool;

pub struct Download {
    /// In the order of the students' names.
    pub submissions: Vec<Submission>,
    pub platform: Option<Platform>,
    /// How it was read, and what was assumed.
    pub remarks: Remarks,
}

impl Download {
    /// Lists a zip or a folder. The folder `out`, which may lie in it, is no submission.
    pub fn open(path: &Path, out: &Path, roster: Option<Roster>) -> Result<Self, Error> {
        let name = path.display();
        let mut items = layout::handed_in(path, out).map_err(cannot_read(path))?;
        let metadata = export::take_metadata(&mut items).map_err(cannot_read(path))?;
        // A name such as `lee_2026_1_hunt.rs` is Canvas's only among others of its kind.
        let has_canvas = layout::most(&items, layout::is_labelled);
        let mut labelled: Vec<(Item, Vec<NameParts>)> = Vec::new();
        for item in items {
            let mut readings = names::readings(&item.name);
            readings.retain(|label| has_canvas || label.platform != Some(Platform::Canvas));
            readings.extend((metadata.as_ref()).and_then(|it| export::reading(&item.name, it)));
            labelled.push((item, readings));
        }
        let platforms = labelled.iter().filter_map(|it| it.1.first()?.platform);
        let mut platforms = BTreeSet::from_iter(platforms).into_iter();
        let platform = platforms.next();
        if let Some((one, other)) = platform.zip(platforms.next()) {
            return Err(Error::bad_input(format!(
                "{name} has names from both {one:?} and {other:?}, whose ids do not go together: \
                 mark each download by itself"
            )));
        }
        if platform == Some(Platform::Blackboard) {
            without_title(labelled.iter_mut().flat_map(|it| &mut it.1).collect());
        }
        let download = Self::sorted(labelled, platform, roster);
        if download.submissions.is_empty() {
            return Err(Error::bad_input(format!("{name} holds no submissions")));
        }
        Ok(download)
    }

    fn sorted(
        labelled: Vec<(Item, Vec<NameParts>)>,
        platform: Option<Platform>,
        roster: Option<Roster>,
    ) -> Self {
        let mut remarks = Remarks::default();
        remarks.say(how_it_is_read(platform));
        let mut class: BTreeMap<_, Submission> = BTreeMap::new();
        for (item, mut readings) in labelled {
            let is_paperwork = !item.is_folder() && PAPERWORK.contains(&&*item.extension());
            if readings.is_empty() && platform.is_some() && is_paperwork {
                remarks.say(format!("{} is passed over.", quoted(&item.name)));
                continue;
            }
            let is_enrolled = |label: &NameParts| roster.is_some_and(|has| has(&label.student));
            if readings.iter().filter(|label| is_enrolled(label)).count() == 1 {
                readings.retain(is_enrolled);
            }
            let is_stray =
                readings.is_empty() && (platform.is_some() || names::is_garbled(&item.name));
            if readings.is_empty() {
                readings.push(NameParts::plain(&item.name, item.is_folder()));
            }
            let Student { id, name, .. } = &readings[0].student;
            let key = (
                in_order(name),
                in_order(id),
                name.to_lowercase(),
                id.clone(),
            );
            let submission = class.entry(key).or_default();
            if is_stray {
                let doubt = format!(
                    "the name {} does not say whose work it is",
                    quoted(&item.name)
                );
                submission.owner_doubt = Some(doubt);
            }
            submission.add(item, readings);
        }
        let mut submissions: Vec<Submission> = class.into_values().collect();
        doubt_unclear_names(&mut submissions, roster.is_some(), &mut remarks);
        Self {
            submissions,
            platform,
            remarks,
        }
    }
}

fn how_it_is_read(platform: Option<Platform>) -> String {
    match platform {
        Some(it @ (Platform::Moodle | Platform::Canvas)) => {
            format!("The download is read as {it:?}'s.")
        }
        Some(it) => format!(
            "The download is read as {it:?}'s, whose names are unconfirmed: check that each student has one row."
        ),
        None => {
            "The names are no platform's, so each file or folder is taken for one student's.".into()
        }
    }
}

/// Blackboard's names all begin with the assignment's title. The username is what is left.
fn without_title(labels: Vec<&mut NameParts>) {
    let first = labels[0].student.id.clone();
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let title = starts.find(|start| labels.iter().all(|it| it.student.id.starts_with(start)));
    for NameParts { student, .. } in labels {
        student.id.drain(..title.map_or(0, str::len));
        student.name.clone_from(&student.id);
    }
}

/// Canvas's `team_3_41_900_main.rs` may be user 3's or user 41's. The first is taken only if no
/// gradebook speaks against it and nothing hints at a group, and then the teacher is told.
fn doubt_unclear_names(submissions: &mut [Submission], has_roster: bool, remarks: &mut Remarks) {
    let names = Vec::from_iter(submissions.iter().map(|one| one.student.name.clone()));
    for submission in submissions {
        let (name, ids) = (&submission.student.name, submission.possible_ids());
        let is_groups = ["team", "group"].iter().any(|word| name.contains(word))
            || names.iter().filter(|other| *other == name).count() > 1;
        if ids.len() > 1 && (has_roster || is_groups) {
            let ids = ids.join(" or ");
            submission.doubt_reading(format!("its name can be read as that of user {ids}, or of a group, whose other members need the mark too"));
        } else if ids.len() > 1 {
            let heading = "The first number in these names is taken for the id, which --gradebook would confirm";
            remarks.list(heading, format!("{name} ({})", ids[0]));
        }
    }
}

/// Puts "Émile" beside "Emil", and "Team 2" before "Team 10".
fn in_order(name: &str) -> Vec<String> {
    let letters = deunicode::deunicode(name).to_lowercase().replace('\'', "");
    let padded = |word: &str| match word.starts_with(char::is_numeric) {
        true => format!("{word:0>20}"),
        false => word.to_owned(),
    };
    names::words(&letters).into_iter().map(padded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_people_expect() {
        let sorted = [
            "ann", "Ann Lee", "Anna", "Émile", "Eve", "Łucja", "Olsen", "O'Neill", "Øyvind",
            "team2", "Team 10", "Zoë",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| in_order(name));
        assert_eq!(names, sorted);
    }
}
