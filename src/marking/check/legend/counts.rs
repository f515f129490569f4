//! Part B: the counts and the total in the legend.

use super::layout::Layout;
use crate::check::Requirement::{Counts, LegendSpace, Total};
use crate::check::shape::Shape;
use crate::check::tokens::{Lapse, Tokens};
use crate::check::trial::{Trial, Trials};
use crate::check::{Finding, Report, Verdict};
use crate::picture::Rect;
use crate::treasure::TOKENS;

/// Texts whose distances from a token differ by less than this are equally near.
pub(super) const TIE: f64 = 15.0;

/// A run of digits in a text of the legend.
#[derive(Clone, Copy)]
struct Numeral<'a> {
    shape: &'a Shape,
    /// Which run of digits in its text it is.
    index: usize,
    value: usize,
    /// Whether it is right as the total on every path, or its line says "total".
    is_total: bool,
}

impl Numeral<'_> {
    fn is_in_spot_of(&self, other: &Numeral) -> bool {
        self.index == other.index && self.shape.start.distance(other.shape.start) < 1.0
    }
}

/// The legend of one trial.
struct Reading<'a> {
    trial: &'a Trial,
    spots: [Rect; TOKENS],
    numerals: Vec<Numeral<'a>>,
    words: Vec<&'a str>,
}

pub(super) fn is_total(shape: &Shape) -> bool {
    let text = shape.text.as_deref().unwrap_or_default().to_lowercase();
    text.split(|letter: char| !letter.is_alphabetic())
        .any(|word| ["total", "altogether", "overall", "sum"].contains(&word))
}

pub(super) fn judge(
    tokens: &Tokens,
    trials: &Trials,
    layouts: &[Layout],
    usual_spots: &[Rect; TOKENS],
    report: &mut Report,
) {
    if report.has_failed(LegendSpace) {
        return report.cannot_tell(&[Counts, Total], "the legend must be in its space first");
    }
    let readings = read_legends(trials, layouts, usual_spots);
    if readings.iter().all(|reading| reading.numerals.is_empty()) {
        if readings
            .iter()
            .any(|reading| reading.words != readings[0].words)
        {
            return report.cannot_tell(
                &[Counts, Total],
                "the legend changes with the path, but has no numbers in digits",
            );
        }
        let message = "the legend has no counts or total that change with the path".to_owned();
        report.fail(
            Counts,
            trials
                .typical()
                .finding_in(usual_spots[0].union(usual_spots[TOKENS - 1]), message),
        );
        return report.cannot_tell(&[Total], "there are no counts yet");
    }

    if report.verdict(Counts) == Verdict::Met {
        for reading in &readings {
            match reading.count_fault() {
                Ok(()) => {}
                Err(None) => report.cannot_tell(
                    &[Counts],
                    "two numbers are equally near a token: move each count closer to its own",
                ),
                Err(Some(finding)) => {
                    report.fail(Counts, *finding);
                    break;
                }
            }
        }
    }
    if let Some((reading, finding)) = readings
        .iter()
        .find_map(|reading| Some((reading, reading.total_fault()?)))
    {
        report.fail(Total, finding);
        if report.has_failed(Counts) && reading.total_is_sum_of_counts() {
            report.doubt(Total, "the counts must be right first");
        }
    }
    if matches!(tokens.lapse, Some(Lapse::FirstLeftOut | Lapse::LastLeftOut)) {
        [Counts, Total]
            .into_iter()
            .for_each(|requirement| report.doubt(requirement, "no token may be left out first"));
    }
}

/// Leaves out the numerals that are the same for every path, such as the 2 in "R2-D2".
fn read_legends<'a>(
    trials: &'a Trials,
    layouts: &[Layout<'a>],
    usual_spots: &[Rect; TOKENS],
) -> Vec<Reading<'a>> {
    let read = |(trial, layout): (&'a Trial, &Layout<'a>)| {
        let words = layout
            .texts
            .iter()
            .filter_map(|shape| shape.text.as_deref())
            .collect();
        let numerals = layout
            .texts
            .iter()
            .flat_map(|&shape| numerals_in(shape, &layout.texts))
            .collect();
        Reading {
            trial,
            spots: layout.all_spots().unwrap_or(*usual_spots),
            numerals,
            words,
        }
    };
    let mut readings: Vec<Reading> = trials.tests().iter().zip(layouts).map(read).collect();

    // The numerals of the first legend that have this value in the same spot of every legend.
    let always = |value: fn(&Reading, &Numeral) -> usize| -> Vec<Numeral> {
        let holds = |first: &Numeral, reading: &Reading| {
            reading
                .numerals
                .iter()
                .any(|other| first.is_in_spot_of(other) && other.value == value(reading, first))
        };
        readings[0]
            .numerals
            .iter()
            .copied()
            .filter(|first| readings.iter().all(|reading| holds(first, reading)))
            .collect()
    };
    let (labels, totals) = (
        always(|_, first| first.value),
        always(|reading, _| reading.trial.path.steps().len()),
    );
    for reading in &mut readings {
        reading
            .numerals
            .retain(|numeral| !labels.iter().any(|label| label.is_in_spot_of(numeral)));
        for numeral in &mut reading.numerals {
            numeral.is_total |= totals.iter().any(|total| total.is_in_spot_of(numeral));
        }
    }
    readings
}

fn numerals_in<'a>(shape: &'a Shape, texts: &[&Shape]) -> Vec<Numeral<'a>> {
    let has_digits = |text: &Shape| {
        text.text
            .iter()
            .any(|text| text.contains(|letter: char| letter.is_ascii_digit()))
    };
    let is_heading = |text: &Shape| {
        (text.start.y - shape.start.y).abs() < 10.0 && !has_digits(text) && is_total(text)
    };
    let is_total = is_total(shape) || texts.iter().any(|text| is_heading(text));
    let runs = shape
        .text
        .as_deref()
        .unwrap_or_default()
        .split(|letter: char| !letter.is_ascii_digit());
    let values = runs.filter_map(|digits| digits.parse().ok());
    values
        .enumerate()
        .map(|(index, value)| Numeral {
            shape,
            index,
            value,
            is_total,
        })
        .collect()
}

impl Reading<'_> {
    fn distance(&self, numeral: &Numeral, token: usize) -> f64 {
        numeral.shape.bounds.gap(self.spots[token])
    }

    /// The numerals that could be a token's count, nearest first. None is clearly another token's.
    fn near(&self, token: usize) -> Vec<&Numeral<'_>> {
        let is_own = |numeral: &&Numeral| {
            (0..TOKENS)
                .all(|other| self.distance(numeral, token) < self.distance(numeral, other) + TIE)
        };
        let mut near: Vec<&Numeral> = self
            .numerals
            .iter()
            .filter(|numeral| !numeral.is_total)
            .filter(is_own)
            .collect();
        // Where every token has a numeral level with it, those above and below are something else.
        let is_level = |numeral: &Numeral, spot: &Rect| numeral.shape.bounds.is_level_with(*spot);
        if self
            .spots
            .iter()
            .all(|spot| self.numerals.iter().any(|numeral| is_level(numeral, spot)))
        {
            near.retain(|numeral| is_level(numeral, &self.spots[token]));
        }
        near.sort_by(|a, b| self.distance(a, token).total_cmp(&self.distance(b, token)));
        near
    }

    /// `Err(None)` if the drawing does not settle it.
    fn count_fault(&self) -> Result<(), Option<Box<Finding>>> {
        let mut result = Ok(());
        for (token, found) in self.trial.path.counts().into_iter().enumerate() {
            let near = self.near(token);
            let right = near.iter().find(|numeral| numeral.value == found);
            let finding = match (near.first(), right) {
                (Some(nearest), _) if nearest.value == found => continue,
                (None, _) if found == 0 => continue,
                (Some(nearest), Some(right))
                    if self.distance(right, token) < self.distance(nearest, token) + TIE =>
                {
                    result = Err(None);
                    continue;
                }
                (Some(nearest), _) => {
                    let message = format!(
                        "the legend counts {} of token {token}, but the path finds {found}",
                        nearest.value
                    );
                    self.trial.finding_at(nearest.shape, message)
                }
                (None, _) => self.trial.finding_in(
                    self.spots[token],
                    format!("token {token} has no count next to it that changes with the path"),
                ),
            };
            return Err(Some(Box::new(finding)));
        }
        if self.has_five_counts_in_turn() {
            Ok(())
        } else {
            result
        }
    }

    /// Whether there are just five counts, written in the tokens' order, each right and near
    /// its token. That settles a count that stands halfway between two tokens.
    fn has_five_counts_in_turn(&self) -> bool {
        let numerals: Vec<&Numeral> = self
            .numerals
            .iter()
            .filter(|numeral| !numeral.is_total)
            .collect();
        let fits = |token: usize| {
            numerals[token].value == self.trial.path.counts()[token]
                && self
                    .near(token)
                    .iter()
                    .any(|&near| std::ptr::eq(near, numerals[token]))
        };
        numerals.len() == TOKENS && (0..TOKENS).all(fits)
    }

    fn counts(&self) -> Vec<&Numeral<'_>> {
        (0..TOKENS)
            .filter_map(|token| self.near(token).first().copied())
            .collect()
    }

    /// The numerals that could be the total.
    fn totals(&self) -> Vec<&Numeral<'_>> {
        let counts = self.counts();
        // A lone numeral is nearest to some token, but that does not make it a count.
        let is_count = |numeral: &Numeral| {
            self.numerals.len() > 1 && counts.iter().any(|&count| std::ptr::eq(count, numeral))
        };
        self.numerals
            .iter()
            .filter(|numeral| !is_count(numeral))
            .collect()
    }

    fn total_is_sum_of_counts(&self) -> bool {
        let sum: usize = self
            .counts()
            .iter()
            .fold(0, |sum, count| sum.saturating_add(count.value));
        self.totals().iter().any(|total| total.value == sum)
    }

    fn total_fault(&self) -> Option<Finding> {
        let (totals, found) = (self.totals(), self.trial.path.steps().len());
        if totals.iter().any(|total| total.value == found) {
            return None;
        }
        Some(match totals.iter().max_by_key(|total| total.is_total) {
            Some(total) => self.trial.finding_at(
                total.shape,
                format!(
                    "the legend's total is {}, but the path finds {found}",
                    total.value
                ),
            ),
            None => self
                .trial
                .finding("the legend has no total that changes with the path".to_owned()),
        })
    }
}
