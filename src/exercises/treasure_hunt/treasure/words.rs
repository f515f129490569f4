//! The words that a step is written in.

use super::step::Place;
use crate::support::direction::Direction;
use crate::support::table::{is_separator, row_number, without_comment};
use crate::support::text::{plain_name, stretch, whole_number};

/// The values on a line or in a cell, without its number, its comment and its punctuation.
pub(super) fn values(line: &str) -> Vec<&str> {
    let line = without_comment(row_number(line).map_or(line, |(_, rest)| rest));
    let words = line.split(|letter| is_separator(letter) || "=:\\[](){}".contains(letter));
    let mut words = Vec::from_iter(words.map(|word| word.trim_end_matches('.')));
    words.retain(|word| !word.chars().all(|letter| "-*•>".contains(letter))); // bullets, and `>>>`
    let values = words.chunk_by(|first, second| is_one_place(first, second));
    values.map(|words| stretch(line, words)).collect()
}

/// `Top left` is two words but one value, and so is `Top lfet`.
fn is_one_place(first: &str, second: &str) -> bool {
    let is_name = |word: &str| word.chars().all(char::is_alphabetic) && !is_start(word);
    let is_any =
        |word: &str, names: [&str; 2]| names.iter().any(|it| it.eq_ignore_ascii_case(word));
    let is_place = is_any(first, ["top", "bottom"]) || is_any(second, ["left", "right"]);
    is_place && is_name(first) && is_name(second)
}

pub(super) fn is_start(word: &str) -> bool {
    word.eq_ignore_ascii_case("start")
}

pub(super) fn begins_a_step(word: &str) -> bool {
    is_start(word) || direction(word).is_some()
}

pub(super) fn direction(word: &str) -> Option<Direction> {
    let is_named = |name: &str| {
        [name, &name[..1]]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(word))
    };
    Direction::ALL.into_iter().find(|it| is_named(it.name()))
}

pub(super) fn place(name: &str) -> Option<Place> {
    let name = plain_name(name).replace("center", "centre");
    (Place::ALL.into_iter()).find(|place| plain_name(place.name()) == name)
}

pub(super) fn number(word: &str) -> Option<i32> {
    whole_number(word)?.try_into().ok()
}
