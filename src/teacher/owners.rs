//! Who gets each submission's mark.

use super::answers::Answer;
use super::download::Submission;
use super::gradebooks::Gradebook;
use crate::support::text::quoted;

#[derive(Default, PartialEq)]
pub struct Owners {
    /// Their ids in the gradebook, or else the download's.
    pub ids: Vec<String>,
    /// Whether the teacher has named them.
    pub are_given: bool,
    pub doubt: Option<String>,
}

impl Owners {
    fn new(work: &Submission, answer: &Answer, gradebook: Option<&Gradebook>) -> Self {
        let is_unknown = |id: &&String| gradebook.is_some_and(|book| !book.has_id(id));
        let ids = match (&answer.ids, &work.owner_doubt, gradebook) {
            (Some(ids), _, _) => match ids.iter().find(is_unknown) {
                Some(id) => Err(format!("the gradebook has no id {}", quoted(id))),
                None => Ok(ids.clone()),
            },
            (None, Some(doubt), _) => Err(doubt.clone()),
            (None, None, Some(gradebook)) => gradebook.owners(&work.student),
            (None, None, None) => Ok(vec![work.student.id.clone()]),
        };
        Self {
            doubt: ids.as_ref().err().cloned(),
            ids: ids.unwrap_or_default(),
            are_given: answer.ids.is_some(),
        }
    }

    pub fn of_all(class: &[Submission], answers: &[Answer], book: Option<&Gradebook>) -> Vec<Self> {
        let pairs = class.iter().zip(answers);
        let mut all = Vec::from_iter(pairs.map(|(work, answer)| Self::new(work, answer, book)));
        for own in 0..all.len() {
            for other in (0..all.len()).filter(|&other| other != own) {
                if let Some(id) = all[own].ids.iter().find(|id| all[other].ids.contains(id)) {
                    let name = quoted(&class[other].student.name);
                    all[own].doubt = Some(format!("id {id} would also get the mark of {name}"));
                }
            }
        }
        all
    }

    /// Whether the teacher has said that nobody gets the mark.
    pub fn are_nobody(&self) -> bool {
        self.are_given && self.ids.is_empty()
    }
}
