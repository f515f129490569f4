//! Part B: whether the picture shows how many of each token were found, and the total.
//!
//! Students put their numbers anywhere. So each number is followed from path to path, and is
//! known by what it says.

use super::names::{Names, unseen};
use super::{ONE_TOKEN, Work, words};
use crate::MarkKind;
use crate::check::Requirement::{Counts, Total};
use crate::check::paths::Purpose;
use crate::check::reading::{GRID, Label, Trial};
use crate::check::{Finding, Report};
use crate::picture::Rect;
use crate::treasure::TOKENS;
use std::collections::BTreeMap;

/// What tells a number from the others of its picture, and stays the same from path to path.
/// The last number of each counts the numbers before it that have the same place or wording.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Handle {
    Spot(i64, i64, usize),
    /// For a number that moves sideways, as at the end of a bar.
    Row(i64, usize),
    Column(i64, usize),
    /// For a list that is sorted, or that leaves out what is not found.
    Wording(Vec<String>, usize),
}

/// One number in a picture.
#[derive(Clone)]
struct Number {
    value: usize,
    label: Label,
}

/// A number on each path, where it is shown.
struct Series(Vec<Option<Number>>, Handle);

impl Series {
    fn value(&self, trial: usize) -> Option<usize> {
        self.0[trial].as_ref().map(|number| number.value)
    }

    /// The paths on which it is not as it should be. A count of 0 need not be written.
    fn faults(&self, wanted: &[usize]) -> Vec<usize> {
        (0..wanted.len())
            .filter(|&trial| self.value(trial).unwrap_or(0) != wanted[trial])
            .collect()
    }

    /// Whether it stays in its place, and shows a number that is wrong.
    fn is_wrong(&self, wanted: &[usize]) -> bool {
        matches!(self.1, Handle::Spot(..))
            && self
                .faults(wanted)
                .iter()
                .any(|&trial| self.0[trial].is_some())
    }

    fn varies(&self) -> bool {
        let mut values = self.0.iter().flatten().map(|number| number.value);
        let first = values.next();
        values.any(|value| Some(value) != first)
    }

    /// Its label on the path where it is largest, which is the least likely to be a special case.
    fn label(&self) -> &Label {
        let largest = self.0.iter().flatten().max_by_key(|number| number.value);
        &largest.expect("a series has a number").label
    }
}

/// The numbers of all the finished pictures.
struct Numbers<'a> {
    trials: Vec<&'a Trial>,
    labels: Vec<Vec<Label>>,
    series: Vec<Series>,
}

impl<'a> Numbers<'a> {
    fn read(work: &'a Work, labels_of: impl Fn(&Trial) -> Vec<Label>) -> Numbers<'a> {
        let mut trials = work.trials.clearest_first();
        trials.retain(|trial| {
            work.trials
                .finished()
                .any(|finished| std::ptr::eq(finished, *trial))
        });
        let labels: Vec<Vec<Label>> = trials.iter().map(|trial| labels_of(trial)).collect();
        let mut series: BTreeMap<Handle, Series> = BTreeMap::new();
        for (trial, labels) in labels.iter().enumerate() {
            for (handle, number) in handles(labels) {
                series
                    .entry(handle.clone())
                    .or_insert_with(|| Series(vec![None; trials.len()], handle))
                    .0[trial] = Some(number);
            }
        }
        Numbers {
            trials,
            labels,
            series: series.into_values().collect(),
        }
    }

    fn wanted(&self, count: impl Fn(&Trial) -> usize) -> Vec<usize> {
        self.trials.iter().map(|trial| count(trial)).collect()
    }

    fn counts_of(&self, token: usize) -> Vec<usize> {
        self.wanted(|trial| trial.path.counts()[token])
    }

    fn totals(&self) -> Vec<usize> {
        self.wanted(|trial| trial.path.steps().len())
    }

    fn right(&self, wanted: &[usize]) -> impl Iterator<Item = &Series> {
        self.series
            .iter()
            .filter(move |series| series.faults(wanted).is_empty())
    }

    /// A finding about the first path on which `series` is wrong.
    fn finding(
        &self,
        series: &Series,
        wanted: &[usize],
        message: impl Fn(String, usize) -> String,
    ) -> Finding {
        let place = series.faults(wanted)[0];
        let shown = series
            .value(place)
            .map_or("missing".to_owned(), |value| value.to_string());
        let finding = self.trials[place].finding(message(shown, wanted[place]));
        match &series.0[place] {
            Some(number) => finding.at(&self.trials[place].marks[number.label.mark]),
            None => finding.around(series.label().area),
        }
    }

    /// Whether a number is written over another, so that neither can be read.
    fn overwritten(&self, series: &Series) -> Option<Finding> {
        series.0.iter().enumerate().find_map(|(trial, number)| {
            let label = &number.as_ref()?.label;
            let is_under = |other: &&Label| {
                other.text != label.text
                    && other.anchor.distance(label.anchor) < 3.0
                    && !other.text.starts_with("  ")
            };
            self.labels[trial]
                .iter()
                .filter(is_under)
                .find(|other| other.text.len().abs_diff(label.text.len()) < 3)?;
            let trial = self.trials[trial];
            Some(
                trial
                    .finding("numbers are written on top of each other, and cannot be read")
                    .at(&trial.marks[label.mark]),
            )
        })
    }
}

/// Every number in the labels, once for each of its handles.
fn handles(labels: &[Label]) -> Vec<(Handle, Number)> {
    let mut sorted: Vec<&Label> = labels.iter().take(200).collect();
    sorted.sort_by(|a, b| {
        a.anchor
            .x
            .total_cmp(&b.anchor.x)
            .then(b.anchor.y.total_cmp(&a.anchor.y))
    });
    let mut before: BTreeMap<Handle, usize> = BTreeMap::new();
    let mut found = Vec::new();
    for label in sorted {
        let (x, y) = (
            (label.anchor.x / 4.0 + 0.37).floor() as i64,
            (label.anchor.y / 4.0 + 0.37).floor() as i64,
        );
        let stem = |word: String| word.chars().take(3).collect();
        let wording: Vec<String> = words::telling(&label.text)
            .into_iter()
            .filter(|word| words::number(word).is_none())
            .map(stem)
            .collect();
        let values: Vec<usize> = words::split(&label.text)
            .iter()
            .filter_map(|word| words::number(word))
            .take(20)
            .collect();
        for (place, &value) in values.iter().enumerate() {
            let mut next = |first: Handle| {
                let count = before.entry(first).or_default();
                *count += 1;
                *count - 1
            };
            let handles = [
                Handle::Spot(x, y, place),
                Handle::Row(y, next(Handle::Row(y, 0))),
                Handle::Column(x, next(Handle::Column(x, 0))),
                Handle::Wording(wording.clone(), next(Handle::Wording(wording.clone(), 0))),
            ];
            found.extend(handles.map(|handle| {
                (
                    handle,
                    Number {
                        value,
                        label: label.clone(),
                    },
                )
            }));
        }
    }
    found
}

pub(super) fn judge(work: &Work, names: &Names, report: &mut Report) {
    let numbers = Numbers::read(work, |trial| work.legible_labels(trial));
    judge_counts(work, names, &numbers, report);
    judge_total(work, names, &numbers, report);
}

fn judge_counts(work: &Work, names: &Names, numbers: &Numbers, report: &mut Report) {
    let (mut wrong, mut absent, mut first_wrong) = (Vec::new(), Vec::new(), None);
    let right_series: Vec<&Series> = (0..TOKENS)
        .filter_map(|token| numbers.right(&numbers.counts_of(token)).next())
        .collect();
    let is_in_order = right_series.len() == TOKENS && follows_pictures(work, &right_series);
    for token in 0..TOKENS {
        let wanted = numbers.counts_of(token);
        let owner = |series: &Series| owner(work, names, numbers, series);
        let is_its_own = |series: &&Series| {
            is_in_order && named(names, numbers, series).is_none()
                || owner(series).is_none_or(|owner| owner == token)
        };
        if let Some(series) = numbers.right(&wanted).find(is_its_own) {
            if let Some(finding) = numbers.overwritten(series) {
                return report.fail(Counts, 1.0, finding);
            }
            continue;
        }
        let is_total = |series: &Series| series.faults(&numbers.totals()).is_empty();
        let candidates = numbers
            .series
            .iter()
            .filter(|series| owner(series) == Some(token) && !is_total(series));
        let is_count = |series: &&Series| {
            series.varies()
                || series
                    .value(0)
                    .is_some_and(|value| value <= 1 && value != token)
        };
        match candidates
            .filter(is_count)
            .filter(|series| series.is_wrong(&wanted))
            .min_by_key(|series| {
                (
                    series.0.iter().filter(|number| number.is_none()).count(),
                    series.faults(&wanted).len(),
                )
            }) {
            Some(series) => {
                wrong.push(token);
                first_wrong.get_or_insert_with(|| {
                    numbers.finding(series, &wanted, |shown, wanted| {
                        format!(
                            "the count of token {token} is {shown}, but the path finds {wanted}"
                        )
                    })
                });
            }
            None => absent.push(token),
        }
    }

    if let Some(mut finding) = first_wrong {
        if wrong.len() > 1 {
            finding.message += &format!(
                "; the count is wrong for {} too",
                words::tokens(&wrong[1..])
            );
        }
        report.fail(Counts, ONE_TOKEN * wrong.len() as f64, finding);
    }
    if absent.len() == TOKENS && is_shown_otherwise(work) {
        report.cannot_tell(
            Counts,
            "the legend changes with the counts, but does not give them as numbers",
        );
    } else if let Some(&first) = absent.first() {
        let message = match absent.len() {
            TOKENS => "there are no counts".to_owned(),
            _ => format!("there is no count for {}", words::tokens(&absent)),
        };
        report.fail(
            Counts,
            ONE_TOKEN * absent.len() as f64,
            missing(work, message, |all| all.counts_of(first)),
        );
    }
}

fn judge_total(work: &Work, names: &Names, numbers: &Numbers, report: &mut Report) {
    let wanted = numbers.totals();
    if let Some(series) = numbers.right(&wanted).next() {
        if let Some(finding) = numbers.overwritten(series) {
            report.fail(Total, 1.0, finding);
        }
        return;
    }
    let is_count = |series: &Series| {
        (0..TOKENS).any(|token| series.faults(&numbers.counts_of(token)).is_empty())
    };
    let says_total = |series: &Series| series.label().text.to_lowercase().contains("total");
    let is_candidate = |series: &&Series| {
        let is_everywhere = series.0.iter().flatten().count() * 2 > wanted.len();
        is_everywhere
            && series.is_wrong(&wanted)
            && !is_count(series)
            && (says_total(series)
                || series.varies() && owner(work, names, numbers, series).is_none())
    };
    let finding = match numbers
        .series
        .iter()
        .filter(is_candidate)
        .min_by_key(|series| series.faults(&wanted).len())
    {
        Some(series) => numbers.finding(series, &wanted, |shown, wanted| {
            format!("the total is {shown}, but the path finds {wanted}")
        }),
        None => missing(work, "there is no total".to_owned(), |all| all.totals()),
    };
    report.fail(Total, 1.0, finding);
}

/// A finding about a number that is not seen, which says so if it is written but hidden.
fn missing(work: &Work, message: String, wanted: impl Fn(&Numbers) -> Vec<usize>) -> Finding {
    if !work.has_legend() {
        return work.no_legend_yet();
    }
    let all = Numbers::read(work, |trial| work.all_labels(trial));
    let wanted = wanted(&all);
    let mut numbers = all
        .right(&wanted)
        .flat_map(|series| series.0.iter().enumerate());
    match numbers.find_map(|(trial, number)| {
        Some((
            all.trials[trial],
            &number
                .as_ref()
                .filter(|number| !number.label.is_legible)?
                .label,
        ))
    }) {
        Some((trial, label)) => trial
            .finding(format!("{message} that can be seen: {}", unseen(label)))
            .at(&trial.marks[label.mark]),
        None => work.typical().finding(message),
    }
}

/// The token that a number is written with: by its name, or else by its place.
fn owner(work: &Work, names: &Names, numbers: &Numbers, series: &Series) -> Option<usize> {
    let (label, rooms) = (series.label(), work.legend.rooms());
    if label.text.to_lowercase().contains("total")
        && names.token_in(&label.text).is_none()
        && !rooms
            .iter()
            .flatten()
            .any(|room| label.area.is_level_with(*room))
    {
        return None;
    }
    named(names, numbers, series).or_else(|| {
        let distance = |token: usize| {
            let places = [
                rooms[token],
                names.tokens[token].as_ref().map(|(_, area)| *area),
            ];
            // Along a row, a count may stand far from its name.
            let gap = |place: Rect| {
                if label.area.is_level_with(place.grown(4.0)) {
                    label.area.gap(place) / 10.0
                } else {
                    label.area.gap(place) + 20.0
                }
            };
            places
                .into_iter()
                .flatten()
                .map(gap)
                .fold(f64::MAX, f64::min)
        };
        (0..TOKENS)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .filter(|&token| distance(token) < 45.0)
    })
}

/// The token whose name is in a number's label, or just to the left of it.
fn named(names: &Names, numbers: &Numbers, series: &Series) -> Option<usize> {
    let label = series.label();
    let trial = series.0.iter().position(|number| {
        number
            .as_ref()
            .is_some_and(|number| std::ptr::eq(&number.label, label))
    })?;
    let row = numbers.labels[trial].iter().filter(|other| {
        other.area.is_level_with(label.area) && other.area.min.x <= label.area.min.x
    });
    let has_numbers_only = words::telling(&label.text).is_empty();
    let is_one_column = row
        .clone()
        .filter_map(|other| names.token_in(&other.text))
        .count()
        == 1
        && series_in_row(numbers, trial, label) == 1;
    names.token_in(&label.text).or_else(|| {
        row.filter(|_| has_numbers_only && is_one_column)
            .find_map(|other| names.token_in(&other.text))
    })
}

fn series_in_row(numbers: &Numbers, trial: usize, label: &Label) -> usize {
    let row = numbers.labels[trial]
        .iter()
        .filter(|other| other.area.is_level_with(label.area));
    row.filter(|other| words::telling(&other.text).is_empty())
        .count()
}

/// Whether each count stands in the same place beside its own picture.
fn follows_pictures(work: &Work, counts: &[&Series]) -> bool {
    let offsets: Vec<_> = work
        .legend
        .found()
        .map(|(token, entry)| counts[token].label().anchor - entry.room.center())
        .collect();
    offsets
        .windows(2)
        .all(|pair| (pair[0].y - pair[1].y).abs() < 25.0 && (pair[0].x - pair[1].x).abs() < 70.0)
}

/// Whether the legend is not the same for two paths that both find every token: it may have
/// tally marks, bars, or words.
fn is_shown_otherwise(work: &Work) -> bool {
    let beside_grid = |trial: &Trial| {
        let marks = trial
            .own()
            .map(|index| &trial.marks[index])
            .filter(|mark| mark.area.min.x > GRID.max.x);
        let (texts, shapes): (Vec<_>, Vec<_>) = marks.partition(|mark| mark.kind == MarkKind::Text);
        let letters = texts
            .iter()
            .flat_map(|mark| mark.text().unwrap_or_default().chars());
        let letters: String = letters
            .filter(|letter| !letter.is_ascii_digit() && *letter != 's')
            .collect();
        (
            letters,
            shapes.iter().map(|mark| mark.length()).sum::<f64>(),
        )
    };
    let [typical, long, again] = [Purpose::Typical, Purpose::Long, Purpose::LongAgain]
        .map(|purpose| beside_grid(work.trials.get(purpose)));
    let is_random = (long.1 - again.1).abs() > 0.01;
    let has_no_stray = work.trials.get(Purpose::Long).crash.is_none();
    has_no_stray && (typical.0 != long.0 || !is_random && long.1 > typical.1 + 25.0)
}
