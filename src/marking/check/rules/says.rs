//! Part B of an assignment file: whether the words that a case asks for can be read.

use super::Measured;
use crate::marking::check::{Finding, Report, Requirement::Says, labels::Text, words};
use crate::support::text::quoted;

#[derive(Default)]
pub(super) struct Phrases {
    /// The weight of the phrases that can be read.
    right: f64,
    /// A phrase of the first case that has any, and how many of that case's texts have it.
    first: Option<(String, usize)>,
    /// Whether a later case has it less often, and a finding about one that should have.
    is_ever_dropped: bool,
    kept: Option<Finding>,
}

impl Phrases {
    pub fn add(&mut self, case: &Measured, report: &mut Report) {
        let (scene, texts, page) = (case.scene, &case.legend.texts, case.assignment.page);
        let is_legible = |it: &Text| it.fault.is_none() && page.inflate(4.0).contains_rect(it.area);
        for phrases in &scene.case.says {
            let runs = Vec::from_iter(phrases.iter().flat_map(|phrase| runs_with(phrase, texts)));
            let phrase = quoted(&phrases[0]);
            let finding = if runs.iter().any(|run| run.iter().all(is_legible)) {
                self.right += scene.case.weight;
                continue;
            } else if let Some(run) = runs.first() {
                let why = run[0].fault.unwrap_or("runs off the page");
                scene.blame(run[0].mark, &format!("{phrase} cannot be read: it {why}"))
            } else {
                scene.finding(&format!("the drawing should say {phrase}, but does not"))
            };
            report.fail(Says, 0.0, finding.of_kind("the words are wrong or missing"));
        }
        // To write every answer at once is no answer.
        let count = |phrase: &str| texts.iter().filter(|text| has(text.line, phrase)).count();
        let own = scene.case.says.concat();
        if self.first.is_none() {
            self.first = (own.iter().map(|it| (it.clone(), count(it)))).find(|it| it.1 > 0);
        } else if let Some((first, before)) = &self.first {
            self.is_ever_dropped |= count(first) < *before;
            if self.kept.is_none() && !own.is_empty() && !own.iter().any(|it| has(it, first)) {
                let message = format!("{} is written the same whatever the data", quoted(first));
                self.kept = Some(scene.finding(&message));
            }
        }
    }

    pub fn finish(self, report: &mut Report) {
        let cases = report.assignment.cases.iter();
        let all: f64 = cases.map(|case| case.weight * case.says.len() as f64).sum();
        report.ruling(Says).lost += 1.0 - self.right / all.max(1.0);
        if let (Some(finding), false, true) = (self.kept, self.is_ever_dropped, self.right == all) {
            report.fail(Says, 1.0, finding);
        }
    }
}

/// A phrase may be written in pieces, one after the other.
fn runs_with<'a>(phrase: &'a str, texts: &'a [Text]) -> impl Iterator<Item = &'a [Text<'a>]> {
    let runs = (1..=words::split(phrase).len().clamp(1, 8)).flat_map(|count| texts.windows(count));
    let lines = |run: &[Text]| Vec::from_iter(run.iter().map(|text| text.line)).join(" ");
    runs.filter(move |run| has(&lines(run), phrase))
}

fn has(text: &str, phrase: &str) -> bool {
    let (said, wanted) = (words::split(text), words::split(phrase));
    // Some scripts put no spaces between words, and a sign is no word.
    if !phrase.is_ascii() || wanted.is_empty() {
        return text.to_lowercase().contains(&phrase.trim().to_lowercase());
    }
    said.windows(wanted.len()).any(|run| run == wanted)
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn one_wording_of_a_phrase_is_enough_if_it_can_be_read() {
        let says = |change| outcome(Says, change);
        let loud =
            says(|it| it.last = |t, all| write_at(t, 0, 150, &format!("{} PLANETS!", all.len())));
        assert_eq!(loud, "met");
        let wrong = says(|it| it.last = |t, _| write_at(t, 0, 150, "11 planets"));
        let too_high = says(|it| it.last = |t, _| write_at(t, 0, 300, "One planet"));
        assert!(wrong.contains("should say") && too_high.contains("off the page"));
        assert!(has("赤の勝ちです", "赤の勝ち") && !has("Redo wins", "Red wins"));
    }
}
