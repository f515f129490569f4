//! Which token a number is written with.

use crate::marking::check::reading::{Label, Reading, Series, WrittenNumber, WrittenNumbers};
use crate::marking::check::words;
use crate::picture::Rect;

/// A number that is further than this from every picture and name goes with none.
const FURTHEST: f64 = 45.0;

pub(super) fn says_total(label: &Label) -> bool {
    label.text.to_lowercase().contains("total")
}

/// The token that a number is written with: by its name, or else by its place.
pub(super) fn of(reading: &Reading, numbers: &WrittenNumbers, series: &Series) -> Option<usize> {
    let number = series.largest();
    by_name(reading, numbers, number).or_else(|| by_place(reading, &number.label))
}

/// The token whose name is in a number's label, or is the only name in the number's row.
pub(super) fn by_name(
    reading: &Reading,
    numbers: &WrittenNumbers,
    number: &WrittenNumber,
) -> Option<usize> {
    let label = &number.label;
    let row = numbers
        .around(number)
        .iter()
        .filter(|other| other.area.is_level_with(label.area));
    let (bare, worded): (Vec<&Label>, Vec<&Label>) =
        row.partition(|other| words::telling(&other.text).is_empty());
    match (&bare[..], &worded[..]) {
        ([only], [name]) if *only == label && !says_total(label) => {
            reading.names.token_in(&name.text)
        }
        _ => reading.names.token_in(&label.text),
    }
}

/// The token whose picture or name is nearest to a label.
pub(super) fn by_place(reading: &Reading, label: &Label) -> Option<usize> {
    // Along a row, a count may stand far from its name. A total under the last row is not in it.
    let gap = |place: Rect| match label.area.is_level_with(place.inflate(4.0)) {
        true => label.area.gap(place) / 10.0,
        false if says_total(label) => f64::MAX,
        false => label.area.gap(place) + 20.0,
    };
    let rooms = reading.legend.rooms();
    let distance = |token: usize| {
        let places = rooms[token].into_iter().chain(reading.names.area(token));
        places.map(gap).fold(f64::MAX, f64::min)
    };
    let nearest = (0..rooms.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|&token| distance(token) < FURTHEST)
}
