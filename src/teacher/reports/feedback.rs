//! One student's page. It needs no other file, and says nothing of other students.

use super::html::{self, bar, escaped, list};
use crate::teacher::download::Student;
use crate::teacher::outcome::{Finding, Outcome, Status};
use crate::teacher::scheme::Scheme;

pub fn page(student: &Student, outcome: &Outcome, scheme: &Scheme) -> String {
    let (name, id) = (escaped(&student.name), escaped(&student.id));
    let id = if id == name { "" } else { &id };
    let (total, out_of) = (scheme.total(outcome), scheme.out_of());
    let mut body = format!(
        r#"<header><h1><bdi>{name}</bdi> <small>{id}</small></h1><p class="total"><b>{total}</b> of {out_of}</p></header>"#
    );
    if outcome.status != Status::Marked {
        let (status, reason) = (outcome.status_in_words(), escaped(&outcome.reason));
        let output = printed(&outcome.output);
        body +=
            &format!(r#"<section class="bad"><h2>{status}</h2><p>{reason}</p>{output}</section>"#);
    }
    if !outcome.doubts.is_empty() {
        let doubts = list(&outcome.doubts);
        body += &format!(
            r#"<section class="doubt"><h2>Your teacher will settle this mark</h2>{doubts}</section>"#
        );
    }
    body += &image(outcome.picture.as_deref(), "Your drawing");

    body += "<section><h2>Marks</h2><table>";
    for (part, marks) in scheme.parts.iter().zip(scheme.marks(outcome)) {
        let (name, bar, out_of) = (escaped(&part.name), bar(marks, part.out_of), part.out_of);
        body += &format!("<tr><th>{name}</th><td>{bar}</td><td>{marks} of {out_of}</td></tr>");
    }
    body += "</table></section>";

    // One fault can break several requirements. It is shown once.
    for (index, own) in outcome.findings.iter().enumerate() {
        if outcome.findings[..index]
            .iter()
            .all(|earlier| earlier.message != own.message)
        {
            body += &finding(own);
        }
    }
    if !outcome.remarks.is_empty() {
        body += &format!(
            "<section><h2>Worth knowing</h2>{}</section>",
            list(&outcome.remarks)
        );
    }
    html::page(&format!("Feedback for {}", student.name), "feedback", &body)
}

fn finding(finding: &Finding) -> String {
    let (topic, message) = (escaped(&finding.topic), escaped(&finding.message));
    let detail = printed(&finding.detail);
    let image = image(finding.picture.as_deref(), "Where the fault is");
    format!(
        r#"<section class="bad"><h2>To mend: {topic}</h2><p>{message}</p>{detail}{image}</section>"#
    )
}

fn printed(text: &str) -> String {
    match text.trim() {
        "" => String::new(),
        _ => format!("<pre>{}</pre>", escaped(text)),
    }
}

fn image(base64: Option<&str>, description: &str) -> String {
    let image = |png| {
        format!(
            r#"<img alt="{description}" src="data:image/png;base64,{}">"#,
            escaped(png)
        )
    };
    base64.map(image).unwrap_or_default()
}
