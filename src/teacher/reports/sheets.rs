//! `grades.csv` and `gradebook.csv`.

use super::Row;
use super::folder::{Folder, GRADEBOOK};
use crate::support::error::Error;
use crate::support::files;
use crate::teacher::gradebooks::{Gradebook, Sent};
use crate::teacher::remarks::Remarks;
use crate::teacher::sheet::{Sheet, Style, as_text};

pub fn grades(rows: &[Row], style: Style) -> Sheet {
    let mut headings = vec!["id", "name", "late", "mark", "out_of", "status"];
    headings.extend(rows[0].grade.parts.iter().map(|part| &*part.name));
    headings.extend(["reason", "feedback"]);
    let mut table = vec![headings.into_iter().map(as_text).collect()];
    for row in rows {
        let (student, grade, owners) = (&row.student, &row.grade, &row.owners);
        let given = (owners.are_given && owners.doubt.is_none()).then(|| owners.ids.join(" "));
        let late = (student.is_late).map_or("", |is_late| if is_late { "yes" } else { "no" });
        let mut cells = vec![
            as_text(given.as_ref().unwrap_or(&student.id)),
            as_text(&student.name),
            late.to_owned(),
            style.number(grade.total),
            style.number(grade.out_of),
            grade.status.words(),
        ];
        for part in &grade.parts {
            cells.push(part.mark.map(|mark| style.number(mark)).unwrap_or_default());
        }
        cells.extend([as_text(&grade.summary), row.feedback()]);
        table.push(cells);
    }
    Sheet::new(table, style.delimiter)
}

pub fn write_gradebook(
    folder: &Folder,
    gradebook: &Gradebook,
    rows: &[Row],
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let log = folder.kept.join("comments.json");
    let json = std::fs::read(&log).unwrap_or_default();
    let mut sent: Sent = serde_json::from_slice(&json).unwrap_or_default();
    let copy = gradebook.filled(rows, &mut sent, remarks);
    files::replace(&log, |out| Ok(serde_json::to_writer(out, &sent)?))?;
    folder.write(GRADEBOOK, &copy.to_bytes())
}
