//! One submission's mark: what the machine found, with what the teacher says.

use super::answers::Answer;
use super::marking::Marking;
use super::outcome::{Fault, Outcome, Status};
use super::scheme::Scheme;
use crate::support::number::hundredths;
use crate::support::text::{join, quoted, shortened};
use serde::Serialize;

/// What is asked of the teacher, from the most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Asking {
    /// An answer cannot be used.
    Again,
    Whose,
    WhichFile,
    WhatMark,
    /// A part that only a person marks.
    ByHand,
}

#[derive(Serialize)]
pub struct Question {
    pub asking: Asking,
    pub text: String,
}

#[derive(Serialize)]
pub struct PartMark {
    pub name: String,
    /// `None` until a person has given it, or if the teacher's one mark replaces it.
    pub mark: Option<f64>,
    pub out_of: f64,
}

#[derive(Serialize)]
pub struct Grade {
    pub status: Status,
    /// The mark is final if there are none.
    pub questions: Vec<Question>,
    pub parts: Vec<PartMark>,
    /// What the program earns by the machine, with the teacher's changes to parts and findings.
    pub by_parts: f64,
    /// The teacher's mark for the program, where the parts do not show how it comes about.
    pub replacement: Option<f64>,
    /// Whether the teacher has given the mark, and whether that differs from the machine's.
    pub is_teachers: bool,
    pub is_corrected: bool,
    /// Whether the mark is for the first program. The teacher may give one without choosing.
    pub is_for_first: bool,
    /// The indices of the findings that agree with the mark.
    pub findings: Vec<usize>,
    pub total: f64,
    pub out_of: f64,
    pub comment: String,
    /// The comment, the reasons and the mistakes.
    pub summary: String,
}

impl Grade {
    pub fn new(marking: &Marking, answer: &Answer, whose: Option<&str>, scheme: &Scheme) -> Self {
        let outcome = marking.outcome();
        let mut parts = machines_parts(outcome, answer, scheme);
        let by_parts = hundredths(parts.iter().filter_map(|part| part.mark).sum());
        let mark = answer.mark.unwrap_or(by_parts);
        let is_for_first =
            answer.mark.is_none() || marking.doubts.is_empty() || marking.programs.len() == 1;
        let replacement = (mark != by_parts || !is_for_first).then_some(mark);

        // A finding goes if it is struck out, or if the teacher has given back all that it cost.
        let is_whole = |name: &str| {
            answer.parts.contains_key(name)
                && parts
                    .iter()
                    .any(|it| it.name == name && it.mark == Some(it.out_of))
        };
        let is_forgiven = !is_for_first || replacement == Some(scheme.out_of());
        let stands =
            |it: &Fault| !is_forgiven && !answer.struck.contains(&it.id()) && !is_whole(&it.part);
        let findings =
            Vec::from_iter((0..outcome.findings.len()).filter(|&it| stands(&outcome.findings[it])));
        if replacement.is_some() {
            parts.iter_mut().for_each(|part| part.mark = None);
        }

        let is_teachers =
            answer.mark.is_some() || !answer.parts.is_empty() || !answer.struck.is_empty();
        let mut questions = questions(marking, answer, whose, is_teachers);
        for ((name, out_of), &mark) in scheme.by_hand.iter().cloned().zip(&answer.by_hand) {
            questions.extend(
                mark.is_none()
                    .then(|| ask(Asking::ByHand, &format!("{name} has no mark yet"))),
            );
            parts.push(PartMark { name, mark, out_of });
        }

        // A status such as `crashed` already says why the machine could give no final mark.
        let asks_more = questions.iter().any(|it| it.asking != Asking::WhatMark);
        let status = match if is_teachers {
            Status::Marked
        } else {
            outcome.status
        } {
            status if status.gives_a_mark() && asks_more => Status::NeedsAPerson,
            Status::Marked if !questions.is_empty() => Status::NeedsAPerson,
            status => status,
        };

        let mut notes = Vec::from_iter(is_for_first.then_some(&*outcome.reason));
        notes.extend(questions.iter().map(|question| &*question.text));
        if outcome.status == Status::Marked {
            notes.extend(findings.iter().map(|&it| &*outcome.findings[it].message));
        }
        let by_teacher = if is_teachers {
            "The mark is the teacher's"
        } else {
            ""
        };
        Self {
            summary: joined([&answer.comment, by_teacher, &shortened(&joined(notes), 600)]),
            total: hundredths(mark + answer.by_hand.iter().flatten().sum::<f64>()),
            out_of: scheme.out_of_in_all(),
            comment: answer.comment.clone(),
            is_corrected: mark != scheme.total(outcome),
            status,
            questions,
            parts,
            by_parts,
            replacement,
            is_teachers,
            is_for_first,
            findings,
        }
    }

    pub fn is_final(&self) -> bool {
        self.questions.is_empty()
    }

    /// The questions, on one line.
    pub fn asked(&self) -> String {
        shortened(&joined(self.questions.iter().map(|it| &*it.text)), 600)
    }
}

/// The machine's marks, with what struck findings have cost given back, or else the teacher's.
fn machines_parts(outcome: &Outcome, answer: &Answer, scheme: &Scheme) -> Vec<PartMark> {
    let struck = Vec::from_iter(
        outcome
            .findings
            .iter()
            .filter(|it| answer.struck.contains(&it.id())),
    );
    let mut parts = Vec::new();
    for ((name, out_of), earned) in scheme.parts.iter().cloned().zip(scheme.marks(outcome)) {
        let back: f64 = struck.iter().filter_map(|it| it.costs.get(&name)).sum();
        let own = hundredths(earned + back * out_of).min(out_of);
        let mark = answer.parts.get(&name).copied().or(Some(own));
        parts.push(PartMark { name, mark, out_of });
    }
    parts
}

fn ask(asking: Asking, text: &str) -> Question {
    let text = text.to_owned();
    Question { asking, text }
}

fn questions(
    marking: &Marking,
    answer: &Answer,
    whose: Option<&str>,
    is_teachers: bool,
) -> Vec<Question> {
    let (outcome, mut faults) = (marking.outcome(), answer.faults.clone());
    if let Some(file) = answer.file.as_ref().filter(|_| !marking.is_chosen) {
        faults.push(format!(
            "{} does not name just one of the programs",
            quoted(file)
        ));
    }
    for id in (answer.struck.iter()).filter(|&id| outcome.findings.iter().all(|it| it.id() != *id))
    {
        faults.push(format!(
            "{} under `strike` is no finding of this program",
            quoted(id)
        ));
    }
    let mut questions = Vec::from_iter(faults.iter().map(|fault| ask(Asking::Again, fault)));
    questions.extend(whose.map(|doubt| ask(Asking::Whose, doubt)));
    if answer.mark.is_none() {
        questions.extend(marking.doubts.iter().map(|it| ask(Asking::WhichFile, it)));
    }
    if !is_teachers {
        if !outcome.status.gives_a_mark() {
            questions.push(ask(Asking::WhatMark, &outcome.reason));
        }
        questions.extend(outcome.doubts.iter().map(|it| ask(Asking::WhatMark, it)));
    }
    questions
}

/// The texts that say something, each once.
fn joined<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut said = std::collections::BTreeSet::from([""]);
    join(texts.into_iter().filter(|text| said.insert(text)), "; ")
}
