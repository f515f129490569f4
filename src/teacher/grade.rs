//! One submission's mark: what the machine found, with what the teacher says.

use super::answers::Answer;
use super::marking::Marking;
use super::outcome::Status;
use super::scheme::Scheme;
use crate::support::number::hundredths;
use crate::support::text::{join, shortened};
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
    /// `None` until a person has given it.
    pub mark: Option<f64>,
    pub out_of: f64,
}

#[derive(Serialize)]
pub struct Grade {
    pub status: Status,
    /// The mark is final if there are none.
    pub questions: Vec<Question>,
    pub parts: Vec<PartMark>,
    /// How far the teacher's mark is from the machine's, if the teacher has given one.
    pub correction: Option<f64>,
    pub total: f64,
    pub out_of: f64,
    pub comment: String,
    /// The comment, the reasons and the mistakes.
    pub summary: String,
}

impl Grade {
    pub fn new(marking: &Marking, answer: &Answer, whose: Option<&str>, scheme: &Scheme) -> Self {
        let outcome = marking.outcome();
        let machines = scheme.marks(outcome).into_iter().map(Some);
        let mut marks = machines.chain(answer.by_hand.iter().copied());
        let mut parts = Vec::new();
        for (name, out_of) in scheme.parts.iter().chain(&scheme.by_hand).cloned() {
            let mark = marks.next().flatten();
            parts.push(PartMark { name, mark, out_of });
        }
        let questions = questions(marking, answer, whose, &parts);
        let correction = (answer.mark).map(|mark| hundredths(mark - scheme.total(outcome)));
        let marks = parts.iter().filter_map(|part| part.mark).chain(correction);

        // A status such as `crashed` already says why the machine could give no final mark.
        let asks_more = questions.iter().any(|it| it.asking != Asking::WhatMark);
        let status = match correction.map_or(outcome.status, |_| Status::Marked) {
            status if status.gives_a_mark() && asks_more => Status::NeedsAPerson,
            Status::Marked if !questions.is_empty() => Status::NeedsAPerson,
            status => status,
        };
        let mut notes = vec![&*outcome.reason];
        notes.extend(questions.iter().map(|question| &*question.text));
        if outcome.status == Status::Marked {
            notes.extend(outcome.findings.iter().map(|finding| &*finding.message));
        }
        let by_teacher = correction.map_or("", |_| "The mark is the teacher's");
        Self {
            summary: joined([&answer.comment, by_teacher, &shortened(&joined(notes), 600)]),
            total: hundredths(marks.sum()),
            out_of: scheme.out_of_in_all(),
            comment: answer.comment.clone(),
            status,
            questions,
            parts,
            correction,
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

fn questions(
    marking: &Marking,
    answer: &Answer,
    whose: Option<&str>,
    parts: &[PartMark],
) -> Vec<Question> {
    let outcome = marking.outcome();
    let mut questions = Vec::new();
    let ask = |asking, text: &str| Question {
        asking,
        text: text.to_owned(),
    };
    questions.extend(answer.faults.iter().map(|fault| ask(Asking::Again, fault)));
    questions.extend(whose.map(|doubt| ask(Asking::Whose, doubt)));
    if answer.mark.is_none() {
        questions.extend(marking.doubts.iter().map(|it| ask(Asking::WhichFile, it)));
        if !outcome.status.gives_a_mark() {
            questions.push(ask(Asking::WhatMark, &outcome.reason));
        }
        questions.extend(outcome.doubts.iter().map(|it| ask(Asking::WhatMark, it)));
    }
    for PartMark { name, .. } in parts.iter().filter(|part| part.mark.is_none()) {
        questions.push(ask(Asking::ByHand, &format!("{name} has no mark yet")));
    }
    questions
}

/// The texts that say something, each once.
fn joined<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut said = std::collections::BTreeSet::from([""]);
    join(texts.into_iter().filter(|text| said.insert(text)), "; ")
}
