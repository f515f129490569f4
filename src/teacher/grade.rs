//! One submission's mark: what the machine found, with what the teacher says.

use super::answers::Answer;
use super::marking::Marking;
use super::outcome::{Status, shortened};
use super::scheme::Scheme;
use crate::support::number::hundredths;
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
    /// Whether it only repeats why the program has no mark, which a page says elsewhere.
    pub repeats_reason: bool,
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
    #[serde(serialize_with = "Status::for_pages")]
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
    pub fn new(
        marking: &Marking,
        answer: &Answer,
        owner_doubt: Option<&str>,
        scheme: &Scheme,
    ) -> Self {
        let outcome = marking.outcome();
        let marked = scheme
            .parts
            .iter()
            .zip(scheme.marks(outcome).into_iter().map(Some));
        let given = answer
            .by_hand
            .iter()
            .copied()
            .chain(std::iter::repeat(None));
        let parts: Vec<PartMark> = (marked.chain(scheme.by_hand.iter().zip(given)))
            .map(|(part, mark)| PartMark {
                name: part.name.clone(),
                mark,
                out_of: part.out_of,
            })
            .collect();
        let questions = questions(marking, answer, owner_doubt, &parts);
        let correction = answer
            .mark
            .map(|mark| hundredths(mark - scheme.total(outcome)));
        let sum: f64 = parts
            .iter()
            .filter_map(|part| part.mark)
            .chain(correction)
            .sum();

        // A status such as `crashed` already says why the machine could give no final mark.
        let has_other_question = questions
            .iter()
            .any(|question| question.asking != Asking::WhatMark);
        let status = match if answer.mark.is_some() {
            Status::Marked
        } else {
            outcome.status
        } {
            status if status.gives_a_mark() && has_other_question => Status::NeedsAPerson,
            Status::Marked if !questions.is_empty() => Status::NeedsAPerson,
            status => status,
        };
        let mut notes = vec![&*outcome.reason];
        notes.extend(questions.iter().map(|question| &*question.text));
        if outcome.status == Status::Marked {
            notes.extend(outcome.findings.iter().map(|finding| &*finding.message));
        }
        let by_teacher = if correction.is_some() {
            "The mark is the teacher's"
        } else {
            ""
        };
        Self {
            summary: joined(&[
                &answer.comment,
                by_teacher,
                &shortened(&joined(&notes), 600),
            ]),
            status,
            questions,
            parts,
            correction,
            total: hundredths(sum),
            out_of: scheme.out_of_in_all(),
            comment: answer.comment.clone(),
        }
    }

    pub fn is_final(&self) -> bool {
        self.questions.is_empty()
    }

    /// The questions, on one line.
    pub fn asked(&self) -> String {
        let texts: Vec<&str> = self
            .questions
            .iter()
            .map(|question| &*question.text)
            .collect();
        shortened(&joined(&texts), 600)
    }
}

fn questions(
    marking: &Marking,
    answer: &Answer,
    owner_doubt: Option<&str>,
    parts: &[PartMark],
) -> Vec<Question> {
    let outcome = marking.outcome();
    let mut questions = Vec::new();
    let ask = |asking, text: &str| Question {
        asking,
        text: text.to_owned(),
        repeats_reason: false,
    };
    questions.extend(answer.faults.iter().map(|fault| ask(Asking::Again, fault)));
    questions.extend(owner_doubt.map(|doubt| ask(Asking::Whose, doubt)));
    if answer.mark.is_none() {
        for doubt in &marking.doubts {
            questions.push(ask(Asking::WhichFile, doubt));
        }
        if !outcome.status.gives_a_mark() {
            questions.push(Question {
                repeats_reason: true,
                ..ask(Asking::WhatMark, &outcome.reason)
            });
        }
        for doubt in &outcome.doubts {
            questions.push(ask(Asking::WhatMark, doubt));
        }
    }
    for part in parts.iter().filter(|part| part.mark.is_none()) {
        let text = format!("{} has no mark yet", part.name);
        questions.push(ask(Asking::ByHand, &text));
    }
    questions
}

/// The texts that say something, each once.
fn joined(texts: &[&str]) -> String {
    let is_new =
        |&(place, text): &(usize, &&str)| !text.is_empty() && !texts[..place].contains(text);
    let texts: Vec<&str> = texts
        .iter()
        .enumerate()
        .filter(is_new)
        .map(|(_, text)| *text)
        .collect();
    texts.join("; ")
}
