//! From a course platform's download to each student's program.

mod files;
mod item;
mod names;
mod program;

pub use files::Files;
pub use names::Student;
pub use program::Program;

use crate::Error;
use crate::support::files::reason;
use item::Item;
use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;

/// What one student handed in. None of it has been read yet.
pub struct Submission {
    pub student: Student,
    items: Vec<Item>,
}

impl Submission {
    /// All that is in a folder, as the work of one student.
    pub fn whole(folder: &Path) -> Result<Self, Error> {
        let item = Item::at(folder).map_err(|error| cannot_read(folder, &error))?;
        Ok(by_student(vec![item]).remove(0))
    }

    pub fn read(&self) -> Files {
        Files::read(&self.items)
    }
}

/// The submissions in a zip or a folder, in the order of the students' names.
/// The folder `out`, which may lie among them, is none.
pub fn submissions(download: &Path, out: &Path) -> Result<Vec<Submission>, Error> {
    let items = top_items(download, out).map_err(|error| cannot_read(download, &error))?;
    if items.is_empty() {
        let message = format!("{} holds no submissions", download.display());
        return Err(Error::bad_input(message));
    }
    Ok(by_student(items))
}

fn cannot_read(path: &Path, error: &io::Error) -> Error {
    Error::bad_input(format!("cannot read {}: {}", path.display(), reason(error)))
}

/// The files and folders whose names say who handed them in.
fn top_items(download: &Path, out: &Path) -> io::Result<Vec<Item>> {
    let out = out.canonicalize().unwrap_or_default();
    let mut top = Item::at(download)?;
    if top.extension() == "rs" && !top.is_folder() {
        return Ok(vec![top]);
    } else if !top.is_folder() {
        let (student, _) = names::plain(&top.name, false);
        top = Item::unzipped(&student.name, File::open(download)?)?;
    }
    loop {
        let mut items = top.children()?;
        items.retain(|item| !item.is_at(&out));
        match &items[..] {
            _ if is_a_crate(&items) => return Ok(vec![top]),
            [only] if is_a_wrapper(only)? => top = items.remove(0),
            _ => return Ok(items),
        }
    }
}

fn is_a_crate(items: &[Item]) -> bool {
    let has = |name| items.iter().any(|item| item.name == name);
    has("Cargo.toml") && has("src")
}

/// Whether a folder that stands alone holds the class, and not the work of its only student.
fn is_a_wrapper(item: &Item) -> io::Result<bool> {
    let children = item.children()?;
    let is_own_work = |child: &Item| ["src", "main.rs", "assignment.rs"].contains(&&*child.name);
    Ok(names::moodle(&item.name).is_none()
        && !children.iter().any(is_own_work)
        && (children.len() > 1
            || children
                .iter()
                .any(|child| child.is_folder() || is_labelled(child))))
}

fn is_labelled(item: &Item) -> bool {
    names::moodle(&item.name)
        .or(names::canvas(&item.name))
        .is_some()
}

fn by_student(items: Vec<Item>) -> Vec<Submission> {
    // A name such as `lee_2026_1_hunt.rs` is Canvas's only among others of its kind.
    let is_from_canvas = 2 * items.iter().filter(|item| is_labelled(item)).count() >= items.len();
    let mut class = BTreeMap::new();
    for mut item in items {
        let (student, own_name) = names::moodle(&item.name)
            .or(names::canvas(&item.name).filter(|_| is_from_canvas))
            .unwrap_or_else(|| names::plain(&item.name, item.is_folder()));
        item.name = own_name.to_owned();
        let is_late = student.is_late;
        let submission = class
            .entry((student.name.to_lowercase(), student.id.clone()))
            .or_insert(Submission {
                student,
                items: Vec::new(),
            });
        submission.student.is_late = submission.student.is_late.max(is_late);
        submission.items.push(item);
    }
    class.into_values().collect()
}
