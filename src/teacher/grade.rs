//! One submission's mark: what the machine found, with what the teacher says.

use super::answers::Answer;
use super::marking::Marking;
use super::outcome::{Fault, Outcome, Status};
use super::scheme::{Part, Scheme};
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
        let marks = machines_marks(outcome, answer, scheme);
        let by_parts = hundredths(marks.iter().sum());
        let mark = answer.mark.unwrap_or(by_parts);
        let is_for_first =
            answer.mark.is_none() || marking.doubts.is_empty() || marking.programs.len() == 1;
        let replacement = (mark != by_parts || !is_for_first).then_some(mark);

        // A finding goes if it is struck out, or if the teacher has given back all that it cost.
        let is_whole = |(name, out_of): &&Part| answer.parts.get(name) == Some(out_of);
        let whole_parts = Vec::from_iter(scheme.parts.iter().filter(is_whole).map(|it| &it.0));
        let is_gone =
            |it: &Fault| answer.struck.contains(&it.id()) || whole_parts.contains(&&it.part);
        let mut findings = Vec::from_iter(0..outcome.findings.len());
        findings.retain(|&index| !is_gone(&outcome.findings[index]));
        if !is_for_first || replacement == Some(scheme.out_of()) {
            findings.clear();
        }

        let mut questions = questions(marking, answer, whose);
        let mut parts = Vec::new();
        for ((name, out_of), mark) in scheme.parts.iter().cloned().zip(marks) {
            let mark = replacement.is_none().then_some(mark);
            parts.push(PartMark { name, mark, out_of });
        }
        for ((name, out_of), &mark) in scheme.by_hand.iter().cloned().zip(&answer.by_hand) {
            if mark.is_none() {
                questions.push(ask(Asking::ByHand, &format!("{name} has no mark yet")));
            }
            parts.push(PartMark { name, mark, out_of });
        }

        // A status such as `crashed` already says why the machine could give no final mark.
        let asks_more = questions.iter().any(|it| it.asking != Asking::WhatMark);
        let is_teachers = answer.gives_a_mark();
        let status = match outcome.status {
            _ if is_teachers && questions.is_empty() => Status::Marked,
            status if (is_teachers || status.gives_a_mark()) && asks_more => Status::NeedsAPerson,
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
fn machines_marks(outcome: &Outcome, answer: &Answer, scheme: &Scheme) -> Vec<f64> {
    let mut marks = scheme.marks(outcome);
    for ((name, out_of), mark) in scheme.parts.iter().zip(&mut marks) {
        let struck = (outcome.findings.iter()).filter(|it| answer.struck.contains(&it.id()));
        let back: f64 = struck.filter_map(|it| it.costs.get(name)).sum();
        let own = hundredths(*mark + back * out_of).min(*out_of);
        *mark = answer.parts.get(name).copied().unwrap_or(own);
    }
    marks
}

fn ask(asking: Asking, text: &str) -> Question {
    let text = text.to_owned();
    Question { asking, text }
}

fn questions(marking: &Marking, answer: &Answer, whose: Option<&str>) -> Vec<Question> {
    let (outcome, mut faults) = (marking.outcome(), answer.faults.clone());
    let unknown_file = answer.file.as_deref().filter(|_| !marking.is_chosen);
    faults.extend(unknown_file.map(|it| quoted(it) + " does not name just one of the programs"));
    let is_unknown = |&id: &&String| outcome.findings.iter().all(|it| it.id() != *id);
    let unknown_ids = answer.struck.iter().filter(is_unknown);
    faults.extend(unknown_ids.map(|it| quoted(it) + " is no finding of this program"));
    let mut questions = Vec::from_iter(faults.iter().map(|fault| ask(Asking::Again, fault)));
    questions.extend(whose.map(|doubt| ask(Asking::Whose, doubt)));
    if answer.mark.is_none() {
        questions.extend(marking.doubts.iter().map(|it| ask(Asking::WhichFile, it)));
    }
    if !answer.gives_a_mark() {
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
