//! Part B: whether the picture shows how many of each token there are, and the total.
//!
//! A token's count is the first of the numbers that go with it, or the second, and so on: the same
//! one in every case. The total is one of all the numbers in the same way. A 0 may be left out.

use super::{Measured, legend::NO_LEGEND};
use crate::marking::check::{Finding, Report, Requirement::*, labels::Text};
use crate::support::text::quoted;
use std::collections::{BTreeMap, HashSet};

/// The key of the total, among the tokens' numbers.
const TOTAL: usize = usize::MAX;
const NO_START: &str = "the start is not counted";

#[derive(Default)]
pub(super) struct Numbers {
    tallies: BTreeMap<usize, Tally>,
    /// What else the legend has where no count is 0: the starts of its words, and its size in shapes.
    looks: HashSet<(String, u64)>,
}

#[derive(Default)]
struct Tally {
    /// Bit n is set once the nth number has been wrong, and wrong if the start were not counted.
    wrong: u64,
    wrong_without_start: u64,
    /// The case in which the last of them went wrong.
    fault: Option<Finding>,
    /// Whether it is surely wrong: a case has it nowhere, or has another number with the name.
    is_sure: bool,
}

impl Numbers {
    pub fn add(&mut self, case: &Measured) {
        let (scene, counts, legend) = (case.scene, &case.scene.case.counts, &case.legend);
        let start = scene.case.places.first().map(|place| place.token);
        let is_whole = (case.assignment.main_tokens.iter()).all(|&it| legend.frames[it].is_some());
        let mut numbers = legend.numbers();
        numbers.sort_by_key(|&(_, owner, text)| (text.fault.is_some(), owner.is_some()));
        let (legible, hidden) =
            numbers.split_at(numbers.partition_point(|it| it.2.fault.is_none()));
        let total = (!counts.is_empty()).then(|| (TOTAL, counts.iter().sum()));
        for (token, wanted) in counts.iter().copied().enumerate().chain(total) {
            let owner = matches!(legend.frames.get(token), Some(Some(_))).then_some(token);
            let own = Vec::from_iter(legible.iter().filter(|it| owner.is_none() || it.1 == owner));
            let tally = self.tallies.entry(token).or_default();
            let is_start = token == TOTAL || start == Some(token);
            let (before, without_start) = (tally.wrong, wanted.saturating_sub(is_start.into()));
            for nth in (0..64).filter(|_| wanted > 0 || owner.is_some()) {
                let value = own.get(nth).map_or(0, |number| number.0);
                tally.wrong |= u64::from(value != wanted) << nth;
                tally.wrong_without_start |= u64::from(value != without_start) << nth;
            }
            tally.is_sure |= wanted > 0 && legible.iter().all(|it| it.0 != wanted);
            if tally.wrong == u64::MAX && before != u64::MAX {
                let is_suspect = |it: &&&_| matches!(it, (_, other, _) if *other == owner);
                let blamed = own.get(before.trailing_ones() as usize).filter(is_suspect);
                let blamed = blamed.or(own.iter().rfind(is_suspect)).copied();
                // The token's own number may stand with its name too, counted from 0 or 1.
                if let (Some(&(value, _, text)), Some(_), true) = (blamed, owner, is_whole) {
                    let is_named = legend.named_by(&text.words) == owner;
                    tally.is_sure |= is_named && ![token, token + 1].contains(&value);
                }
                let shown = hidden.iter().find(|it| it.0 == wanted).or(blamed);
                tally.fault = Some(fault(case, token, wanted, shown.map(|it| (it.0, it.2))));
            }
        }
        if self.looks.len() < 2 && !counts.is_empty() && !counts.contains(&0) {
            let mut shapes = scene.get(&scene.unmarked);
            shapes.retain(|it| it.text().is_none() && case.assignment.reaches_legend(it.area));
            let length: f64 = shapes.iter().map(|mark| mark.area.longer_side()).sum();
            let copies = scene.tokens.len().saturating_sub(scene.case.places.len());
            let words = legend.names.iter().flatten();
            let starts = words.flat_map(|word| word.chars().take(3)).collect();
            self.looks.insert((starts, length as u64 + copies as u64));
        }
    }

    pub fn finish(mut self, report: &mut Report) {
        let Some(total) = self.tallies.remove(&TOTAL) else {
            report.ruling(Counts).lost = 1.0; // the program stops first
            return report.ruling(Total).lost = 1.0;
        };
        let forgets_start = report.assignment.asks_for(Total)
            && (self.tallies.values()).all(|tally| tally.wrong_without_start != u64::MAX);
        let one = 1.0 / self.tallies.len() as f64;
        let mut cause = report.find(LegendNames, NO_LEGEND).cloned();
        self.tallies.retain(|_, tally| tally.fault.is_some());
        if let Some(mut finding) = self.tallies.values().find_map(|it| it.fault.clone()) {
            let is_otherwise = self.looks.len() > 1 && finding.source.is_none();
            if forgets_start {
                finding.message = format!("{NO_START}: {}", finding.message);
                report.fail(Counts, 0.5, cause.insert(finding.of_kind(NO_START)).clone());
            } else if is_otherwise || self.tallies.values().all(|tally| !tally.is_sure) {
                report.cannot_tell(Counts, "write each count as a number, in its token's name");
            } else {
                finding.others = self.tallies.keys().skip(1).copied().collect();
                let cost = one * self.tallies.len() as f64;
                // A total that the same line gets wrong, or that is missing too, is one mistake.
                if (total.fault.iter()).any(|fault| fault.source == finding.source) {
                    finding.message += ". The total is not right either";
                    cause.get_or_insert(finding.clone());
                }
                report.fail(Counts, cost, cause.clone().unwrap_or(finding));
            }
        }
        let is_one_short = total.wrong_without_start != u64::MAX;
        match (total.fault, cause) {
            (None, _) => {}
            _ if !total.is_sure => report.cannot_tell(Total, "write the total by itself"),
            (_, Some(cause)) if forgets_start && is_one_short => report.fail(Total, 0.5, cause),
            (Some(own), cause) => {
                report.fail(Total, 1.0, cause.filter(|_| !forgets_start).unwrap_or(own))
            }
        }
    }
}

fn fault(case: &Measured, token: usize, wanted: usize, shown: Option<(usize, &Text)>) -> Finding {
    let subject = match token {
        TOTAL => "the total".to_owned(),
        _ => format!("the count of {}", case.assignment.name_of(&[token])),
    };
    let Some((value, text)) = shown else {
        return (case.scene).finding(&format!("{subject} is not shown: it should be {wanted}"));
    };
    let message = match text.fault {
        Some(why) => format!("{subject} cannot be seen: {} {why}", quoted(text.line)),
        None => format!("{subject} is {value}, but the {{data}} has {wanted}"),
    };
    case.scene.blame(text.mark, &message)
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn a_count_is_the_same_number_of_its_label_in_every_case() {
        let counts = |change| outcome(Counts, change);
        let numbered = counts(|it| it.label = |n, count| format!("{n}. Moon x{count}"));
        assert_eq!(numbered, "met");
        let wrong =
            counts(|it| it.label = |n, count| format!("{} {}", ["Io", "Pan"][n], count + 5));
        assert!(wrong.starts_with("the count of token 0 is 6, but the data has 1"));
    }
}
