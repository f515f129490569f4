//! Part B of an assignment file: whether the words that a case asks for can be read.

use crate::marking::check::Requirement::Says;
use crate::marking::check::assignment::Purpose;
use crate::marking::check::reading::{Reading, Trial};
use crate::marking::check::{Finding, Report, words};
use crate::support::text::quoted;
use std::collections::BTreeSet;

/// Where there are very many, the last are the ones on top.
const MAX_TEXTS: usize = 1000;

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    let mut trials = reading.trials.clearest_first();
    trials.retain(|trial| trial.case.purpose == Purpose::Usual && !trial.case.says.is_empty());
    let phrases = trials
        .iter()
        .flat_map(|&trial| trial.case.says.iter().map(move |phrase| (trial, phrase)));
    let faults: Vec<Finding> = phrases
        .clone()
        .filter_map(|(trial, phrase)| fault(reading, trial, phrase))
        .collect();
    if let Some(first) = faults.first() {
        return report.fail(
            Says,
            faults.len() as f64 / phrases.count() as f64,
            first.clone(),
        );
    }

    // To write every answer at once is no answer.
    let written = |trial: &Trial| {
        BTreeSet::from_iter(
            trial
                .marks
                .iter()
                .filter_map(|mark| mark.text().map(String::from)),
        )
    };
    let all: BTreeSet<&String> = phrases.map(|(_, phrase)| phrase).collect();
    let wording = |trial: &Trial| {
        Vec::from_iter(
            written(trial)
                .into_iter()
                .filter(|text| all.iter().any(|phrase| has(text, phrase))),
        )
    };
    if let Some(&other) = trials.iter().find(|other| {
        other
            .case
            .says
            .iter()
            .all(|phrase| !trials[0].case.says.contains(phrase))
    }) && !wording(other).is_empty()
        && trials.iter().all(|trial| wording(trial) == wording(other))
    {
        let (wrong, right) = (quoted(&trials[0].case.says[0]), quoted(&other.case.says[0]));
        report.fail(
            Says,
            1.0,
            other.finding(format!(
                "{wrong} is written as well as {right}: the words are the same whatever the data"
            )),
        );
    }
}

fn has(text: &str, phrase: &str) -> bool {
    // Some scripts put no spaces between words, and a sign is no word.
    let is_words = phrase.is_ascii() && !words::split(phrase).is_empty();
    match is_words {
        true => words::find(phrase, &words::split(text)).is_some(),
        false => text.to_lowercase().contains(&phrase.trim().to_lowercase()),
    }
}

fn fault(reading: &Reading, trial: &Trial, phrase: &str) -> Option<Finding> {
    let texts = (0..trial.marks.len())
        .rev()
        .filter(|&index| trial.marks[index].text().is_some());
    let mut texts: Vec<usize> = texts.take(MAX_TEXTS).collect();
    texts.reverse();
    // A phrase may be written in pieces, one after the other.
    let runs = (1..=words::split(phrase).len().clamp(1, 8)).flat_map(|count| texts.windows(count));
    let mut runs = runs
        .filter(|run| {
            has(
                &Vec::from_iter(trial.get(run).filter_map(|mark| mark.text())).join(" "),
                phrase,
            )
        })
        .peekable();
    let Some(&first) = runs.peek() else {
        return Some(trial.finding(format!(
            "the drawing should say {}, but does not",
            quoted(phrase)
        )));
    };
    let page = reading.assignment.page.inflate(4.0);
    let is_legible = |&index: &usize| {
        page.contains_rect(trial.marks[index].area) && reading.visibility.can_read(trial, index)
    };
    if runs.any(|run| run.iter().all(is_legible)) {
        return None;
    }
    let why = "it runs off the page, is covered, or has the colour of what lies behind it";
    Some(
        trial
            .finding(format!("{} cannot be read: {why}", quoted(phrase)))
            .at(&trial.marks[first[0]]),
    )
}
