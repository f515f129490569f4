//! `feedback.zip`: the final pages, under the names that Moodle's and Canvas's bulk uploads take.

use super::Row;
use super::folder::{FEEDBACK_ZIP, Folder};
use crate::support::error::Error;
use crate::teacher::download::{Download, Platform, Submission};
use crate::teacher::remarks::Remarks;
use crate::teacher::writing::{cannot_write, zipped};
use std::{fs, io};

/// Canvas gives the student their feedback under the name of a file that they handed in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ShownAs {
    Page,
    Code,
    Zip,
    Other,
}

pub fn write(
    folder: &Folder,
    download: &Download,
    rows: &[Row],
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let names = match download.platform {
        Some(Platform::Moodle) => for_moodle,
        Some(Platform::Canvas) => for_canvas,
        _ => return Ok(()),
    };
    let mut pages = Vec::new();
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
            let page = fs::read(folder.path.join(row.feedback()));
            let page = page.and_then(|page| readable(page, shown_as, row));
            pages.push((name, page.map_err(cannot_write(&folder.path))?));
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
    let zip = zipped(pages).map_err(cannot_write(&folder.path))?;
    folder.write(FEEDBACK_ZIP, &zip)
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
