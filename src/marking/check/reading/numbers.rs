//! Follows each number in the picture from case to case.
//!
//! Students put their counts anywhere. A number that says how often token 3 is found in every
//! case is token 3's count, wherever it stands.

use super::labels::Label;
use super::trial::Trial;
use crate::marking::check::words;
use std::collections::BTreeMap;

/// A way to know a number again in the next picture. Each number is tried with all four.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    Spot(i64, i64),
    /// For a number that moves sideways, as at the end of a bar.
    Row(i64),
    Column(i64),
    /// The beginnings of its words, for a list that is sorted, or that leaves rows out.
    Wording(Vec<String>),
}

/// One number in one picture.
#[derive(Clone)]
pub(crate) struct WrittenNumber<'a> {
    pub value: usize,
    pub label: Label,
    pub trial: &'a Trial,
    /// The place of that trial among the others.
    pub place: usize,
}

/// A number in each case that shows it.
pub(crate) struct Series<'a> {
    pub numbers: Vec<WrittenNumber<'a>>,
    /// Whether it is known by its spot, and so is surely the same number each time.
    pub stays_put: bool,
}

/// What a number should be in a case.
pub(crate) type Wanted<'a> = &'a dyn Fn(&Trial) -> usize;

impl<'a> Series<'a> {
    /// The numbers that are shown, but wrong.
    pub fn wrong(&self, wanted: Wanted) -> impl Iterator<Item = &WrittenNumber<'a>> {
        self.numbers
            .iter()
            .filter(move |number| number.value != wanted(number.trial))
    }

    pub fn varies(&self) -> bool {
        self.numbers
            .iter()
            .any(|number| number.value != self.numbers[0].value)
    }

    /// Where it is largest, it is least likely to be worded in a special way.
    pub fn largest(&self) -> &WrittenNumber<'a> {
        let largest = self.numbers.iter().max_by_key(|number| number.value);
        largest.expect("a series has a number")
    }
}

/// The numbers of some pictures.
pub(crate) struct WrittenNumbers<'a> {
    /// Each trial with its labels.
    pub trials: Vec<(&'a Trial, Vec<Label>)>,
    pub series: Vec<Series<'a>>,
}

impl<'a> WrittenNumbers<'a> {
    pub fn read(trials: Vec<(&'a Trial, Vec<Label>)>) -> WrittenNumbers<'a> {
        // Numbers with the same clue are told apart by their order.
        let mut found: BTreeMap<(Clue, usize), Vec<WrittenNumber>> = BTreeMap::new();
        for (place, (trial, labels)) in trials.iter().enumerate() {
            let mut so_far: BTreeMap<Clue, usize> = BTreeMap::new();
            for label in from_the_left(labels) {
                let clues = clues(label);
                for value in words::split(&label.text)
                    .iter()
                    .filter_map(|word| words::number(word))
                    .take(20)
                {
                    for clue in &clues {
                        let nth = so_far.entry(clue.clone()).or_default();
                        let number = WrittenNumber {
                            value,
                            label: label.clone(),
                            trial,
                            place,
                        };
                        found.entry((clue.clone(), *nth)).or_default().push(number);
                        *nth += 1;
                    }
                }
            }
        }
        let series = found.into_iter().map(|((clue, _), numbers)| Series {
            numbers,
            stays_put: matches!(clue, Clue::Spot(..)),
        });
        WrittenNumbers {
            trials,
            series: series.collect(),
        }
    }

    /// Whether a series is right in every case. A 0 need not be written.
    pub fn is_right(&self, series: &Series, wanted: Wanted) -> bool {
        let needed = self.trials.iter().filter(|(trial, _)| wanted(trial) > 0);
        let shown = series.numbers.iter().filter(|number| number.value > 0);
        series.wrong(wanted).next().is_none() && shown.count() == needed.count()
    }

    pub fn right(&self, wanted: Wanted) -> impl Iterator<Item = &Series<'a>> {
        self.series
            .iter()
            .filter(move |series| self.is_right(series, wanted))
    }

    /// The labels of the picture that a number is in.
    pub fn around(&self, number: &WrittenNumber) -> &[Label] {
        &self.trials[number.place].1
    }
}

fn from_the_left(labels: &[Label]) -> Vec<&Label> {
    let mut sorted: Vec<&Label> = labels.iter().collect();
    sorted.sort_by(|a, b| {
        (a.anchor.x.total_cmp(&b.anchor.x)).then(b.anchor.y.total_cmp(&a.anchor.y))
    });
    sorted
}

fn clues(label: &Label) -> [Clue; 4] {
    // The odd fraction keeps round numbers away from the border between two pixels.
    let [x, y] = [label.anchor.x, label.anchor.y].map(|place| (place + 0.37).floor() as i64);
    let mut wording = words::telling(&label.text);
    wording.retain(|word| words::number(word).is_none());
    let beginnings = wording.iter().map(|word| word.chars().take(3).collect());
    [
        Clue::Spot(x, y),
        Clue::Row(y),
        Clue::Column(x),
        Clue::Wording(beginnings.collect()),
    ]
}
