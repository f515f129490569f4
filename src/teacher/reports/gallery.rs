//! The teacher's page. It is whole without its script, which only sorts and filters.

use super::{Row, pages};
use crate::support::number::hundredths;
use crate::teacher::alike::{self, Group};
use crate::teacher::model;
use crate::teacher::outcome::Status;
use crate::teacher::scheme::Scheme;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::BTreeSet;

const COLUMNS_OF_MARKS: usize = 10;

pub fn page(rows: &[Row], scheme: &Scheme, remarks: &[String]) -> Vec<u8> {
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
        those("Full marks", &is_full),
        untouched.clone(),
    ];
    if rows.iter().any(|row| row.student.is_late.is_some()) {
        general.push(those("Late", &|row| row.student.is_late == Some(true)));
    }
    let statuses = BTreeSet::from_iter(rows.iter().map(|row| row.grade.status));
    let with_status = |status: Status| those(&status.words(), &|row| row.grade.status == status);
    let kinds = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.mistakes));
    let with_mistake = |kind: &String| those(kind, &|row| row.mistakes.contains(kind));
    let mut mistakes = Vec::from_iter(kinds.into_iter().map(with_mistake));
    mistakes.sort_by_key(|those| Reverse(those["students"].as_array().map(Vec::len)));

    let values = json!({
        "rows": rows,
        "remarks": remarks,
        "out_of": scheme.out_of_in_all(),
        "spread": spread(rows, scheme.out_of_in_all()),
        "general": general,
        "untouched": untouched,
        "statuses": Vec::from_iter(statuses.into_iter().map(with_status)),
        "mistakes": mistakes,
        "alike": rows.iter().any(|row| !row.designs.is_empty()).then(|| look_alikes(rows)),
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

fn look_alikes(rows: &[Row]) -> Vec<Value> {
    let shown = |label: &str, group: Group, model: &Option<String>| {
        let count = |student: usize| rows[student].designs.len();
        let member =
            |(&it, matches)| json!({ "student": it, "matches": matches, "count": count(it) });
        let (students, members) = (
            Vec::from_iter(group.keys()),
            Vec::from_iter(group.iter().map(member)),
        );
        json!({ "label": label, "students": students, "members": members, "model": model })
    };
    let mut like_model = Group::new();
    for (student, Row { designs, .. }) in rows.iter().enumerate() {
        for token in (0..designs.len()).filter(|&token| model::has(&designs[token])) {
            like_model.entry(student).or_default().insert(token);
        }
    }
    let mut all = Vec::new();
    if !like_model.is_empty() {
        let model = &model::OUTCOME.designs_picture;
        all.push(shown("Tokens like the model's", like_model, model));
    }
    let designs: Vec<_> = rows.iter().map(|row| &row.designs[..]).collect();
    for (group, number) in alike::groups(&designs).into_iter().zip(1..) {
        all.push(shown(&format!("Alike, group {number}"), group, &None));
    }
    all
}
