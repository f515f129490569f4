//! `grades.csv`.

use super::Row;
use crate::teacher::owners::Owners;
use crate::teacher::scheme::Scheme;
use crate::teacher::sheet::{Sheet, as_text};

pub fn sheet(rows: &[Row], owners: &[Owners], scheme: &Scheme) -> Sheet {
    let mut headings = vec!["id", "name", "late", "mark", "out_of", "status"];
    headings.extend(
        scheme
            .parts
            .iter()
            .chain(&scheme.by_hand)
            .map(|part| &*part.name),
    );
    headings.extend(["reason", "feedback"]);
    let cells = |(
        Row {
            student,
            grade,
            file,
            ..
        },
        owners,
    ): (&Row, &Owners)| {
        let id = if owners.are_given && owners.doubt.is_none() {
            &owners.ids.join(" ")
        } else {
            &student.id
        };
        let late = student
            .is_late
            .map_or("", |is_late| if is_late { "yes" } else { "no" });
        let mut cells = vec![
            as_text(id),
            as_text(&student.name),
            late.to_owned(),
            grade.total.to_string(),
            grade.out_of.to_string(),
            grade.status.words().to_owned(),
        ];
        cells.extend(
            grade
                .parts
                .iter()
                .map(|part| part.mark.map(|mark| mark.to_string()).unwrap_or_default()),
        );
        cells.extend([as_text(&grade.summary), format!("feedback/{file}.html")]);
        cells
    };
    let headings = headings.into_iter().map(as_text).collect();
    Sheet::new(
        [headings]
            .into_iter()
            .chain(rows.iter().zip(owners).map(cells)),
    )
}
