//! Who gets each submission's mark.

use super::download::Submission;
use super::gradebooks::Gradebook;
use crate::support::text::quoted;

#[derive(Default)]
pub struct Owners {
    /// Their ids in the gradebook, or else the download's.
    pub ids: Vec<String>,
    /// Whether the teacher has named them.
    pub are_given: bool,
    pub doubt: Option<String>,
}

/// `given` has the ids that the teacher has named for each submission, if any.
pub fn of_all(
    submissions: &[Submission],
    given: Vec<Option<Vec<String>>>,
    gradebook: Option<&Gradebook>,
) -> Vec<Owners> {
    let pairs = submissions.iter().zip(given);
    let mut all: Vec<Owners> = pairs
        .map(|(submission, given)| of(submission, given, gradebook))
        .collect();
    for place in 0..all.len() {
        let shared = |other: usize| {
            let id = all[place]
                .ids
                .iter()
                .find(|id| other != place && all[other].ids.contains(id))?;
            Some(format!(
                "id {id} would also get the mark of {}",
                quoted(&submissions[other].student.name)
            ))
        };
        let doubt = (0..all.len()).find_map(shared);
        all[place].doubt = all[place].doubt.take().or(doubt);
    }
    all
}

fn of(
    submission: &Submission,
    given: Option<Vec<String>>,
    gradebook: Option<&Gradebook>,
) -> Owners {
    let are_given = given.is_some();
    let ids = match (given, &submission.owner_doubt, gradebook) {
        (Some(ids), _, _) => match ids
            .iter()
            .find(|id| gradebook.is_some_and(|book| !book.has_id(id)))
        {
            Some(id) => Err(format!("the gradebook has no id {}", quoted(id))),
            None => Ok(ids),
        },
        (None, Some(doubt), _) => Err(doubt.clone()),
        (None, None, Some(gradebook)) => gradebook.owners(&submission.student),
        (None, None, None) => Ok(vec![submission.student.id.clone()]),
    };
    Owners {
        doubt: ids.as_ref().err().cloned(),
        ids: ids.unwrap_or_default(),
        are_given,
    }
}
