//! `feedback.zip`: the final pages, under the names that Moodle's and Canvas's bulk uploads take.

use super::Row;
use super::folder::{FEEDBACK_ZIP, Folder};
use crate::support::error::Error;
use crate::teacher::download::{Download, Platform, Submission};
use crate::teacher::owners::Owners;
use crate::teacher::remarks::Remarks;
use std::fs;
use std::io::{self, BufWriter, Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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
    owners: &[Owners],
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let names = match download.platform {
        Some(Platform::Moodle) => for_moodle,
        Some(Platform::Canvas) => for_canvas,
        _ => return Ok(()),
    };
    let mut pages = Vec::new();
    for ((submission, row), owners) in download.submissions.iter().zip(rows).zip(owners) {
        let names = names(submission, owners);
        if row.grade.is_final() && names.is_empty() && !(owners.are_given && owners.ids.is_empty())
        {
            remarks.list(
                "Pages that no upload can carry, for you to send",
                format!("feedback/{}.html", row.file),
            );
        } else if row.grade.is_final() {
            pages.extend(
                names
                    .into_iter()
                    .map(|(name, shown_as)| (name, shown_as, row)),
            );
        }
    }
    let is_groups = |(row, owners): (&Row, &Owners)| {
        !owners.are_given && owners.ids.iter().any(|id| *id != row.student.id)
    };
    if rows.iter().zip(owners).any(is_groups) {
        remarks.say(format!("{FEEDBACK_ZIP} has the groups' numbers, which an older Moodle takes for participants'. Check the names that it shows before you confirm."));
    }
    let waiting = rows.iter().filter(|row| !row.grade.is_final()).count();
    if waiting > 0 {
        remarks.say(format!(
            "{FEEDBACK_ZIP} has only final marks, and so lacks {waiting} of the pages."
        ));
    }
    folder.write_with(FEEDBACK_ZIP, |file| {
        let mut zip = ZipWriter::new(BufWriter::new(file));
        for (name, shown_as, row) in pages {
            let page = fs::read(folder.path.join(format!("feedback/{}.html", row.file)))?;
            zip.start_file(name, quickly())?;
            zip.write_all(&readable(page, shown_as, row)?)?;
        }
        zip.finish()?.flush()
    })
}

/// The pictures are packed already, and only their Base64 shrinks.
fn quickly() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_level(Some(1))
}

/// `NAME_NUMBER_assignsubmission_file/feedback.html`. Moodle passes over a name that begins with
/// `.` or `~`, and takes what follows the first underscore for the number.
fn for_moodle(submission: &Submission, owners: &Owners) -> Vec<(String, ShownAs)> {
    let name = submission.student.name.replace(
        |letter: char| !letter.is_alphanumeric() && letter != '-',
        " ",
    );
    let own = [submission.student.id.clone()];
    let ids = if owners.are_given {
        &owners.ids[..]
    } else {
        &own
    };
    let numbers = ids
        .iter()
        .filter(|id| id.bytes().all(|digit| digit.is_ascii_digit()));
    numbers
        .map(|id| {
            (
                format!("{}_{id}_assignsubmission_file/feedback.html", name.trim()),
                ShownAs::Page,
            )
        })
        .collect()
}

/// `NAME_USER_FILEID_feedback.html`. Canvas takes the first two numbers, so NAME must not be one.
fn for_canvas(submission: &Submission, owners: &Owners) -> Vec<(String, ShownAs)> {
    let is_owners = |id: &String| {
        if owners.are_given {
            owners.ids.contains(id)
        } else {
            *id == submission.student.id
        }
    };
    let names = submission
        .labels()
        .filter(|label| is_owners(&label.student.id))
        .filter_map(|label| {
            let name = label
                .student
                .name
                .replace(|letter: char| !letter.is_alphabetic(), "");
            let shown_as = match label.own_name.to_lowercase().rsplit('.').next() {
                Some("rs" | "txt") => ShownAs::Code,
                Some("zip") => ShownAs::Zip,
                _ => ShownAs::Other,
            };
            let extension = if shown_as == ShownAs::Zip {
                "zip"
            } else {
                "html"
            };
            let (id, file_id) = (&label.student.id, label.file_id.as_ref()?);
            Some((
                format!(
                    "{}_{id}_{file_id}_feedback.{extension}",
                    if name.is_empty() { "x" } else { &name }
                ),
                shown_as,
            ))
        });
    Vec::from_iter(names.min_by_key(|(_, shown_as)| *shown_as))
}

/// The page in a form that can be read under the name that it is shown with.
fn readable(page: Vec<u8>, shown_as: ShownAs, Row { grade, .. }: &Row) -> io::Result<Vec<u8>> {
    match shown_as {
        ShownAs::Page => Ok(page),
        ShownAs::Zip => {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            zip.start_file("feedback.html", quickly())?;
            zip.write_all(&page)?;
            Ok(zip.finish()?.into_inner())
        }
        // An editor shows this comment first, and a browser does not show it.
        ShownAs::Code | ShownAs::Other => {
            let summary = grade
                .summary
                .replace("; ", "\n")
                .replace("-->", "--›")
                .replace("--!>", "--!›");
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
