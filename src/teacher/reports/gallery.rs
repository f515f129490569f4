//! The teacher's page. It is whole without its script, which only sorts and filters.

use super::{Class, Folder, Row, pages};
use crate::support::error::Error;
use crate::support::number::hundredths;
use crate::teacher::alike::{self, Group};
use crate::teacher::model;
use crate::teacher::outcome::Status;
use crate::teacher::remarks::Remarks;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::BTreeSet;

const COLUMNS_OF_MARKS: usize = 10;

/// In a review, it leads to the forms.
pub fn page(class: &Class, remarks: &Remarks, is_review: bool) -> Vec<u8> {
    let (rows, scheme) = (&class.rows, &class.runner.scheme);
    // Some students whom the gallery can show by themselves, by their indices among the rows.
    let those = |label: &str, is_in: &dyn Fn(&Row) -> bool| {
        let students = (0..rows.len()).filter(|&index| is_in(&rows[index]));
        json!({ "label": label, "students": Vec::from_iter(students) })
    };
    let untouched = those("Untouched starter", &|row| row.is_untouched);
    let is_full = |row: &Row| row.grade.is_final() && row.grade.total == row.grade.out_of;
    let mut general = vec![
        those("Everyone", &|_| true),
        those("Needs your eye", &|row| row.grade.status != Status::Marked),
        those("Provisional", &|row| !row.grade.is_final()),
        those("Your marks", &|row| row.grade.is_teachers),
        those("Full marks", &is_full),
        untouched.clone(),
    ];
    if rows.iter().any(|row| row.student.is_late.is_some()) {
        general.push(those("Late", &|row| row.student.is_late == Some(true)));
    }
    // A program that crashed is listed as such, also when the teacher has marked it.
    let has = |row: &Row, it| row.grade.status == it || row.status == it && it != Status::Marked;
    let statuses = BTreeSet::from_iter(rows.iter().flat_map(|row| [row.grade.status, row.status]));
    let with_status = |status: Status| those(&status.words(), &|row| has(row, status));
    let kinds = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.mistakes));
    let with_mistake = |kind: &String| those(kind, &|row| row.mistakes.contains(kind));
    let mut mistakes = Vec::from_iter(kinds.into_iter().map(with_mistake));
    mistakes.sort_by_key(|those| Reverse(those["students"].as_array().map(Vec::len)));

    let values = json!({
        "rows": rows, "remarks": remarks.whole(), "upload": class.how_to_upload(),
        "is_review": is_review, "zeros": Vec::from_iter(rows.iter().filter_map(Row::open_zero)),
        "out_of": scheme.out_of_in_all(), "spread": spread(rows, scheme.out_of_in_all()),
        "general": general, "untouched": untouched,
        "statuses": Vec::from_iter(statuses.into_iter().map(with_status)),
        "mistakes": mistakes,
        "alike": rows.iter().any(|row| !row.designs.is_empty()).then_some(&class.look_alikes),
    });
    pages::page("gallery.html", values)
}

/// The mean, the median and the columns of a chart. Only final marks count.
fn spread(rows: &[Row], out_of: f64) -> Option<Value> {
    let finals = rows.iter().filter(|row| row.grade.is_final());
    let mut totals = Vec::from_iter(finals.map(|row| row.grade.total));
    totals.sort_by(f64::total_cmp);
    let count = totals.len();
    let median = hundredths((totals.get(count / 2)? + totals[(count - 1) / 2]) / 2.0);
    let mean = hundredths(totals.iter().sum::<f64>() / count as f64);
    let mut counts = [0; COLUMNS_OF_MARKS];
    for total in &totals {
        let column = (total / out_of * COLUMNS_OF_MARKS as f64) as usize;
        counts[column.min(COLUMNS_OF_MARKS - 1)] += 1;
    }
    Some(json!({ "count": count, "mean": mean, "median": median, "counts": counts }))
}

/// The groups whose tokens are alike. Each also gets a page with its members' code side by side.
pub fn look_alikes(rows: &[Row], folder: &Folder) -> Result<Vec<Value>, Error> {
    let matches = rows.iter().map(|row| model::matches(&row.designs));
    let mut like_model = Group::from_iter(matches.enumerate());
    like_model.retain(|_, matches| !matches.is_empty());
    let designs: Vec<_> = rows.iter().map(|row| &row.designs[..]).collect();
    let groups = [like_model].into_iter().chain(alike::groups(&designs));
    let mut all = Vec::new();
    for (number, group) in groups.enumerate().filter(|(_, group)| !group.is_empty()) {
        let member = |(&index, matches): (&usize, _)| {
            let row = &rows[index];
            json!({
                "student": row.student, "file": row.file, "code_id": row.evidence["code_id"],
                "matches": matches, "count": row.designs.len(),
            })
        };
        let code = Vec::from_iter(group.keys().map(|&it| &rows[it].evidence["code"]));
        let own_label = format!("Alike, group {number}");
        let group = json!({
            "label": if number == 0 { "Tokens like the model's" } else { &own_label },
            "number": number, "students": Vec::from_iter(group.keys()),
            "members": Vec::from_iter(group.iter().map(member)),
        });
        let page = pages::page("alike.html", json!({ "group": group, "code": code }));
        folder.write(&format!("alike/{number}.html"), &page)?;
        all.push(group);
    }
    Ok(all)
}
