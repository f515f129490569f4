//! `feedback.zip`: the final pages, under the names that Moodle's and Canvas's bulk uploads take.

use super::folder::FEEDBACK_ZIP;
use super::{Class, Row};
use crate::support::error::Error;
use crate::teacher::download::{Platform, Submission};
use crate::teacher::remarks::Remarks;
use crate::teacher::writing::{add_to_zip, cannot_write, zipped};
use std::{fs, io};
use zip::{ZipArchive, ZipWriter};

/// Canvas gives the student their feedback under the name of a file that they handed in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ShownAs {
    Page,
    Code,
    Zip,
    Other,
}

pub fn write(class: &Class, remarks: &mut Remarks) -> Result<(), Error> {
    let (folder, download, rows) = (&class.folder, &class.download, &class.rows);
    let names = match download.platform {
        Some(Platform::Moodle) => for_moodle,
        Some(Platform::Canvas) => for_canvas,
        _ => return Ok(()),
    };
    // Packing every page again would take seconds, so those that are the same are copied.
    let old = fs::File::open(folder.path.join(FEEDBACK_ZIP)).map(io::BufReader::new);
    let mut old = old.ok().and_then(|file| ZipArchive::new(file).ok());
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    let failure = cannot_write(&folder.path);
    let pairs = download.submissions.iter().zip(rows);
    for (submission, row) in pairs.filter(|(_, row)| row.grade.is_final()) {
        let own = [row.student.id.clone()];
        let given = row.owners.are_given.then_some(&row.owners.ids[..]);
        let names = names(submission, given.unwrap_or(&own));
        if names.is_empty() && !row.owners.are_nobody() {
            let heading = "Pages that no upload can carry, for you to send";
            remarks.list(heading, row.feedback());
        }
        for (name, shown_as) in names {
            let same = old.as_mut().filter(|_| !class.changed.contains(&row.index));
            let added = match same.and_then(|old| old.by_name(&name).ok()) {
                Some(page) => zip.raw_copy_file(page).map_err(io::Error::from),
                None => fs::read(folder.path.join(row.feedback()))
                    .and_then(|page| add_to_zip(&mut zip, name, &readable(page, shown_as, row)?)),
            };
            added.map_err(&failure)?;
        }
    }
    let is_groups =
        |row: &Row| !row.owners.are_given && row.owners.ids.iter().any(|id| *id != row.student.id);
    if rows.iter().any(is_groups) {
        remarks.say(format!("{FEEDBACK_ZIP} has the groups' numbers, which an older Moodle takes for participants'. Check the names that it shows before you confirm."));
    }
    let waiting = rows.iter().filter(|row| !row.grade.is_final()).count();
    if waiting > 0 {
        remarks.say(format!(
            "{FEEDBACK_ZIP} has only final marks, and so lacks {waiting} of the pages."
        ));
    }
    drop(old); // Windows cannot replace a file that is open
    let zip = zip.finish().map_err(|error| failure(error.into()))?;
    folder.write(FEEDBACK_ZIP, zip.get_ref())
}

/// `NAME_NUMBER_assignsubmission_file/feedback.html`. Moodle passes over a name that begins with
/// `.` or `~`, and takes what follows the first underscore for the number.
fn for_moodle(Submission { student, .. }: &Submission, ids: &[String]) -> Vec<(String, ShownAs)> {
    let name = (student.name).replace(
        |letter: char| !letter.is_alphanumeric() && letter != '-',
        " ",
    );
    let path = |id| format!("{}_{id}_assignsubmission_file/feedback.html", name.trim());
    let numbers = ids.iter().filter(|id| id.parse::<u128>().is_ok());
    numbers.map(|id| (path(id), ShownAs::Page)).collect()
}

/// `NAME_USER_FILEID_feedback.html`. Canvas takes the first two numbers, so NAME must not be one.
fn for_canvas(submission: &Submission, ids: &[String]) -> Vec<(String, ShownAs)> {
    let labels = (submission.labels()).filter(|label| ids.contains(&label.student.id));
    let paths = labels.filter_map(|label| {
        let (shown_as, extension) = match label.own_name.to_lowercase().rsplit('.').next() {
            Some("rs" | "txt") => (ShownAs::Code, "html"),
            Some("zip") => (ShownAs::Zip, "zip"),
            _ => (ShownAs::Other, "html"),
        };
        let name = (label.student.name).replace(|letter: char| !letter.is_alphabetic(), "");
        let name = if name.is_empty() { "x" } else { &name };
        let (id, file) = (&label.student.id, label.file_id.as_ref()?);
        Some((format!("{name}_{id}_{file}_feedback.{extension}"), shown_as))
    });
    Vec::from_iter(paths.min_by_key(|(_, shown_as)| *shown_as))
}

/// The page in a form that can be read under the name that it is shown with.
fn readable(page: Vec<u8>, shown_as: ShownAs, Row { grade, .. }: &Row) -> io::Result<Vec<u8>> {
    match shown_as {
        ShownAs::Page => Ok(page),
        ShownAs::Zip => zipped([("feedback.html".to_owned(), page)]),
        // An editor shows this comment first, and a browser does not show it.
        ShownAs::Code | ShownAs::Other => {
            let summary = grade.summary.replace("; ", "\n");
            let summary = summary.replace("-->", "--›").replace("--!>", "--!›");
            let start = format!(
                "\u{feff}<!--\nThis is your feedback. Canvas has given it the name of your own file.\n\
                 To see it with its pictures, rename it to feedback.html and open it in a browser.\n\n\
                 {} of {}\n{summary}\n-->\n",
                grade.total, grade.out_of
            );
            Ok([start.as_bytes(), &page].concat())
        }
    }
}
