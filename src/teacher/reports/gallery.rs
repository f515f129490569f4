//! The teacher's page. It is whole without its script, which only sorts and filters.

use super::Row;
use super::html::{self, bar, escaped, list};
use crate::support::text::counted;
use crate::teacher::alike;
use crate::teacher::judge::model_tokens;
use crate::teacher::scheme::{Kind, Scheme, rounded};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const COLUMNS_OF_MARKS: usize = 10;

/// Some students whom the gallery can show by themselves.
struct Filter {
    label: String,
    students: Vec<usize>,
}

pub fn page(rows: &[Row], scheme: &Scheme, remarks: &[String]) -> String {
    let those = |label: &str, is_in: &dyn Fn(&Row) -> bool| Filter {
        label: label.to_owned(),
        students: (0..rows.len())
            .filter(|&index| is_in(&rows[index]))
            .collect(),
    };
    let to_look_at = those("Needs your eye", &|row| row.status != "marked");
    let mistakes = mistakes(rows);
    let mut panels = eye_panel(rows, &to_look_at) + &mistakes_panel(rows, &mistakes);
    let mut look_alikes = Vec::new();
    if let Kind::Hunt = scheme.kind {
        let model = model_tokens();
        let is_models = |token: &Vec<u8>| model.iter().any(|own| alike::looks_same(own, token));
        look_alikes.push(those("Tokens like the model's", &|row| {
            row.tokens.iter().any(is_models)
        }));
        let tokens: Vec<_> = rows.iter().map(|row| &row.tokens[..]).collect();
        look_alikes.extend(alike::groups(&tokens).into_iter().zip(1..).map(
            |(students, number)| Filter {
                label: format!("Alike, group {number}"),
                students,
            },
        ));
        look_alikes.retain(|filter| !filter.students.is_empty());
        panels += &alike_panel(rows, &look_alikes);
    }

    let mut filters = vec![
        those("Everyone", &|_| true),
        to_look_at,
        those("Full marks", &|row| row.total == scheme.out_of()),
        those("Late", &|row| row.student.is_late == Some(true)),
    ];
    filters.extend(mistakes.into_iter().chain(look_alikes));
    let remarks = match remarks {
        [] => String::new(),
        _ => format!(
            r#"<section class="doubt" id="remarks">{}</section>"#,
            list(remarks)
        ),
    };
    let (header, gallery) = (header(rows, scheme), gallery(rows, scheme, &filters));
    let script = include_str!("gallery.js");
    let body = format!(
        "{header}{remarks}<div class=\"panels\">{panels}</div>\n{gallery}\n<script>\n{script}</script>"
    );
    html::page("Marks", "index", &body)
}

fn header(rows: &[Row], scheme: &Scheme) -> String {
    let out_of = scheme.out_of();
    let mut totals: Vec<f64> = rows.iter().map(|row| row.total).collect();
    totals.sort_by(f64::total_cmp);
    let mean = rounded(totals.iter().sum::<f64>() / rows.len() as f64);
    let median = rounded((totals[(rows.len() - 1) / 2] + totals[rows.len() / 2]) / 2.0);

    let mut counts = [0; COLUMNS_OF_MARKS];
    for total in totals {
        counts[((total / out_of * COLUMNS_OF_MARKS as f64) as usize).min(COLUMNS_OF_MARKS - 1)] +=
            1;
    }
    let most = counts.into_iter().max().unwrap_or(1);
    let column = |(index, count): (usize, usize)| {
        let [from, to] =
            [index, index + 1].map(|edge| rounded(out_of * edge as f64 / COLUMNS_OF_MARKS as f64));
        format!(
            r#"<span title="{from} to {to}: {count}" style="height:{}%"></span>"#,
            100 * count / most
        )
    };
    let columns: String = counts.into_iter().enumerate().map(column).collect();
    let count = counted(rows.len(), "submission");
    format!(
        r#"<header><div><h1>Marks</h1><p>{count} · mean <b>{mean}</b> and median <b>{median}</b> of {out_of} · <a href="grades.csv">grades.csv</a></p></div>
<figure><div class="spread">{columns}</div><figcaption><span>0</span><span>{out_of}</span></figcaption></figure></header>"#
    )
}

/// Who made each kind of mistake, the commonest first.
fn mistakes(rows: &[Row]) -> Vec<Filter> {
    let mut by_topic: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        row.topics
            .iter()
            .for_each(|topic| by_topic.entry(topic).or_default().push(index));
    }
    let filter = |(topic, students)| Filter {
        label: format!("To mend: {topic}"),
        students,
    };
    let mut mistakes: Vec<Filter> = by_topic.into_iter().map(filter).collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));
    mistakes
}

fn eye_panel(rows: &[Row], filter: &Filter) -> String {
    let mut rows: Vec<&Row> = filter.students.iter().map(|&index| &rows[index]).collect();
    rows.sort_by_key(|row| row.is_settled);
    let item = |row: &&Row| {
        format!(
            "<li>{} {}<small>{}</small></li>",
            link(row),
            badge(row),
            escaped(&row.reasons)
        )
    };
    let lead = "Marks that are not settled come first, and then programs that did not run.";
    panel(
        "eye",
        "Needs your eye",
        lead,
        rows.iter().map(item).collect(),
    )
}

fn mistakes_panel(rows: &[Row], mistakes: &[Filter]) -> String {
    let item = |mistake: &Filter| {
        let (count, text) = (
            mistake.students.len(),
            mistake.label.trim_start_matches("To mend: "),
        );
        format!(
            "<li>{} <b>{count}</b>{}</li>",
            button(mistake, text),
            bar(count as f64, rows.len() as f64)
        )
    };
    let lead = "What was missed, and by how many. Choose one to see those students.";
    panel(
        "mistakes",
        "Commonest mistakes",
        lead,
        mistakes.iter().map(item).collect(),
    )
}

fn alike_panel(rows: &[Row], groups: &[Filter]) -> String {
    let item = |group: &Filter| {
        let links: Vec<String> = group
            .students
            .iter()
            .map(|&index| link(&rows[index]))
            .collect();
        format!(
            "<li>{} <b>{}</b><small>{}</small></li>",
            button(group, &group.label),
            links.len(),
            links.join(", ")
        )
    };
    let lead =
        "A prompt to look, not a verdict: simple designs match by chance. No mark depends on it.";
    panel(
        "alike",
        "Tokens that look the same",
        lead,
        groups.iter().map(item).collect(),
    )
}

fn panel(id: &str, heading: &str, lead: &str, items: Vec<String>) -> String {
    let count = items.len();
    let items = if count == 0 {
        "<li>None.</li>".to_owned()
    } else {
        items.concat()
    };
    format!(
        r#"<section id="{id}"><h2>{heading} <small>{count}</small></h2><p>{lead}</p><ul>{items}</ul></section>"#
    )
}

fn gallery(rows: &[Row], scheme: &Scheme, filters: &[Filter]) -> String {
    let option = |Filter { label, students }: &Filter| {
        let (label, count) = (escaped(label), students.len());
        let students: Vec<String> = students.iter().map(usize::to_string).collect();
        format!(
            r#"<option value="{label}" data-students="{}">{label} ({count})</option>"#,
            students.join(" ")
        )
    };
    let options: String = filters.iter().map(option).collect();
    let cards: String = rows.iter().map(|row| card(row, scheme)).collect();
    format!(
        r#"<nav id="controls">
<input id="search" type="search" placeholder="Name or id" aria-label="Search by name or id">
<label>Show <select id="show">{options}</select></label>
<label>Sort by <select id="sort"><option value="0">name</option><option value="-1">highest mark</option><option value="1">lowest mark</option></select></label>
<output id="count"></output>
</nav>
<main id="gallery">
{cards}</main>"#
    )
}

fn card(row: &Row, scheme: &Scheme) -> String {
    let Row { file, total, .. } = row;
    let (name, id) = (escaped(&row.student.name), escaped(&row.student.id));
    let picture = match (row.has_picture, &*row.summary) {
        (true, _) => format!(r#"<img loading="lazy" alt="" src="pictures/{file}.png">"#),
        (false, "") => r#"<span class="blank">No mistakes</span>"#.to_owned(),
        (false, summary) => format!(r#"<span class="blank">{}</span>"#, escaped(summary)),
    };
    let own_id = if id == name { "" } else { &id };
    let late = if row.student.is_late == Some(true) {
        r#" <span class="badge">late</span>"#
    } else {
        ""
    };
    let (bar, badge) = (bar(*total, scheme.out_of()), badge(row));
    format!(
        r#"<a class="card" href="feedback/{file}.html" data-mark="{total}" data-who="{name} {id}">{picture}{bar}
<span class="who"><bdi>{name}</bdi><b>{total}</b></span><small>{own_id} {badge}{late}</small></a>
"#
    )
}

fn link(row: &Row) -> String {
    let Row { student, file, .. } = row;
    // With blind marking, all have one name.
    let id = if student.id == student.name {
        ""
    } else {
        &format!(" {}", student.id)
    };
    format!(
        r#"<a href="feedback/{file}.html"><bdi>{}</bdi>{}</a>"#,
        escaped(&student.name),
        escaped(id)
    )
}

fn badge(row: &Row) -> String {
    match (row.status, row.is_settled) {
        ("marked", _) => String::new(),
        (status, true) => format!(r#"<span class="badge bad">{status}</span>"#),
        (status, false) => format!(r#"<span class="badge doubt">{status}</span>"#),
    }
}

fn button(filter: &Filter, text: &str) -> String {
    format!(
        r#"<button value="{}">{}</button>"#,
        escaped(&filter.label),
        escaped(text)
    )
}
