//! The words that a step is written in.

use super::step::Place;
use crate::support::direction::Direction;
use crate::support::text::{plain_name, whole_number};

pub(super) fn is_start(word: &str) -> bool {
    word.eq_ignore_ascii_case("start")
}

/// Whether a step can begin with this word.
pub(super) fn begins_a_step(word: &str) -> bool {
    is_start(word) || direction(word).is_some()
}

pub(super) fn direction(word: &str) -> Option<Direction> {
    let is_named =
        |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    Direction::ALL
        .into_iter()
        .find(|direction| is_named(direction.name()))
}

pub(super) fn place(name: &str) -> Option<Place> {
    let name = plain_name(name).replace("center", "centre");
    Place::ALL
        .into_iter()
        .find(|place| plain_name(place.name()) == name)
}

pub(super) fn number(word: &str) -> Option<i32> {
    whole_number(word)?.try_into().ok()
}
