//! The teacher's page. It is whole without its script, which only sorts and filters.

use super::{Row, pages};
use crate::support::number::hundredths;
use crate::teacher::alike::{self, Group};
use crate::teacher::model;
use crate::teacher::outcome::Status;
use crate::teacher::scheme::Scheme;
use serde::Serialize;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::BTreeSet;

const COLUMNS_OF_MARKS: usize = 10;

/// Some students whom the gallery can show by themselves, by their places among the rows.
#[derive(Clone, Serialize)]
struct Filter {
    label: String,
    students: Vec<usize>,
}

pub fn page(rows: &[Row], scheme: &Scheme, remarks: &[String]) -> Vec<u8> {
    let those = |label: &str, is_in: &dyn Fn(&Row) -> bool| Filter {
        label: label.to_owned(),
        students: (0..rows.len())
            .filter(|&place| is_in(&rows[place]))
            .collect(),
    };
    let untouched = those("Untouched starter", &|row| row.is_untouched);
    let mut general = vec![
        those("Everyone", &|_| true),
        those("Needs your eye", &|row| row.grade.status != Status::Marked),
        those("Provisional", &|row| !row.grade.is_final()),
        those("Full marks", &|row| {
            row.grade.is_final() && row.grade.total == row.grade.out_of
        }),
        untouched.clone(),
    ];
    if rows.iter().any(|row| row.student.is_late.is_some()) {
        general.push(those("Late", &|row| row.student.is_late == Some(true)));
    }
    let statuses: BTreeSet<Status> = rows.iter().map(|row| row.grade.status).collect();
    let statuses = statuses
        .into_iter()
        .map(|status| those(status.words(), &|row| row.grade.status == status));
    let mistakes: BTreeSet<&String> = rows.iter().flat_map(|row| &row.mistakes).collect();
    let mut mistakes: Vec<Filter> = mistakes
        .into_iter()
        .map(|kind| those(kind, &|row| row.mistakes.contains(kind)))
        .collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));

    let values = json!({
        "rows": rows,
        "remarks": remarks,
        "out_of": scheme.out_of_in_all(),
        "spread": spread(rows, scheme.out_of_in_all()),
        "general": general,
        "untouched": untouched,
        "statuses": Vec::from_iter(statuses),
        "mistakes": mistakes,
        "alike": rows.iter().any(|row| !row.designs.is_empty()).then(|| look_alikes(rows)),
    });
    pages::page("gallery.html", values)
}

/// The mean, the median and the columns of a chart. Only final marks count.
fn spread(rows: &[Row], out_of: f64) -> Option<Value> {
    let grades = rows
        .iter()
        .map(|row| &row.grade)
        .filter(|grade| grade.is_final());
    let mut totals: Vec<f64> = grades.map(|grade| grade.total).collect();
    totals.sort_by(f64::total_cmp);
    let median = (totals.get(totals.len() / 2)? + totals[(totals.len() - 1) / 2]) / 2.0;
    let mut counts = [0; COLUMNS_OF_MARKS];
    for total in &totals {
        counts[((total / out_of * COLUMNS_OF_MARKS as f64) as usize).min(COLUMNS_OF_MARKS - 1)] +=
            1;
    }
    let mean = totals.iter().sum::<f64>() / totals.len() as f64;
    Some(
        json!({ "count": totals.len(), "mean": hundredths(mean), "median": hundredths(median), "counts": counts }),
    )
}

fn look_alikes(rows: &[Row]) -> Vec<Value> {
    let shown = |label: String, group: Group, model: Option<&String>| {
        let member = |(&student, matches): (&usize, _)| json!({ "student": student, "matches": matches, "count": rows[student].designs.len() });
        let members: Vec<Value> = group.iter().map(member).collect();
        json!({ "label": label, "students": Vec::from_iter(group.keys()), "members": members, "model": model })
    };
    let models = |row: &Row| {
        (0..row.designs.len())
            .filter(|&token| model::has(&row.designs[token]))
            .collect()
    };
    let mut like_model: Group = rows.iter().map(models).enumerate().collect();
    like_model.retain(|_, tokens| !tokens.is_empty());

    let mut all = Vec::new();
    if !like_model.is_empty() {
        all.push(shown(
            "Tokens like the model's".to_owned(),
            like_model,
            model::OUTCOME.designs_picture.as_ref(),
        ));
    }
    let designs: Vec<_> = rows.iter().map(|row| &row.designs[..]).collect();
    let groups = alike::groups(&designs).into_iter().zip(1..);
    all.extend(groups.map(|(group, number)| shown(format!("Alike, group {number}"), group, None)));
    all
}
