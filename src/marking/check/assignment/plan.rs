//! Chooses the cases of a file that the tokens and the legend are learnt from.

use super::{Assignment, ExpectedPlace, Purpose, TestCase};
use crate::picture::Point;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The cases to learn from, and then every case. An error says why these cannot be checked.
pub(super) fn runs(cases: &[TestCase], assignment: &Assignment) -> Result<Vec<TestCase>, String> {
    same_data_has_same_places(cases)?;
    (0..assignment.token_count).try_for_each(|token| has_one_shape(cases, token))?;
    let mut by_size: Vec<&TestCase> = cases.iter().collect();
    by_size.sort_by_key(|case| case.placements.len());

    let mut runs = Vec::new();
    let mut add = |purpose, case: &TestCase| {
        runs.push(TestCase {
            purpose,
            ..case.clone()
        })
    };
    for &token in &assignment.main_tokens {
        let (case, place) = alone(&by_size, token)?;
        add(Purpose::Alone(token), case);
        let is_elsewhere = |case: &&&TestCase| {
            let is_like = |other: &ExpectedPlace| {
                (other.token, other.turn, other.area.size())
                    == (token, place.turn, place.area.size())
            };
            case.placements.iter().any(is_like)
                && !case
                    .placements
                    .iter()
                    .any(|other| other.overlaps(place.area))
        };
        by_size
            .iter()
            .find(is_elsewhere)
            .inspect(|case| add(Purpose::Elsewhere(token), case));
    }
    let variety = |case: &&TestCase| {
        let tokens: HashSet<usize> = case
            .placements
            .iter()
            .map(|placement| placement.token)
            .collect();
        (case.counts.is_empty(), Reverse(tokens.len()))
    };
    let typical = by_size.iter().copied().min_by_key(variety);
    let (Some(typical), Some(long), [_, ..]) =
        (typical, by_size.last(), &assignment.main_tokens[..])
    else {
        return Err("every place is for Part B: add some that are not".to_owned());
    };
    add(Purpose::Typical, typical);
    add(Purpose::Long, long);
    add(Purpose::LongAgain, long);
    cases.iter().for_each(|case| add(Purpose::Usual, case));
    Ok(runs)
}

/// The best case that shows a token by itself: upright, and far from where the turtle starts.
fn alone<'a>(
    cases: &[&'a TestCase],
    token: usize,
) -> Result<(&'a TestCase, &'a ExpectedPlace), String> {
    let by_itself = |&case: &&'a TestCase| {
        let place = case.place_of(token).filter(|place| !place.is_part_b)?;
        let is_in_the_way = |other: &&ExpectedPlace| !other.is_part_b || other.overlaps(place.area);
        (case.placements.iter().filter(is_in_the_way).count() == 1).then_some((case, place))
    };
    let rank = |(case, place): &(&TestCase, &ExpectedPlace)| {
        (
            place.turn != 0,
            case.placements.len(),
            place.area.inflate(1.0).contains(Point::default()),
            Reverse(place.area.longer_side() as u32),
        )
    };
    let (case, place) = cases.iter().filter_map(by_itself).min_by_key(rank).ok_or_else(|| {
        format!("no case shows picture {token} whole and by itself: add one whose only place is that picture's")
    })?;
    let has_it_there = |case: &&TestCase| {
        case.placements
            .iter()
            .any(|other| other.token == token && other.area == place.area)
    };
    if cases.iter().all(has_it_there) {
        return Err(format!(
            "picture {token} is in the same place in every case, like the canvas: add a case without it there, such as an empty one"
        ));
    }
    Ok((case, place))
}

fn same_data_has_same_places(cases: &[TestCase]) -> Result<(), String> {
    let places = |case: &TestCase| {
        Vec::from_iter(
            case.placements
                .iter()
                .map(|one| (one.token, one.area, one.turn)),
        )
    };
    let mut seen = HashMap::new();
    for (number, case) in cases.iter().enumerate() {
        let first = *seen.entry(case.text()).or_insert(number);
        if places(&cases[first]) != places(case) {
            return Err(format!(
                "case {number}: it has the `data` of case {first}, but other places: remove one of them"
            ));
        }
    }
    Ok(())
}

/// A token may be turned and scaled, but not stretched.
fn has_one_shape(cases: &[TestCase], token: usize) -> Result<(), String> {
    let mut sizes = cases.iter().enumerate().flat_map(|(number, case)| {
        let own = case.placements.iter().filter(move |one| one.token == token);
        own.map(move |one| (number, one.area.size().turned_size(one.turn)))
    });
    let Some((first, usual)) = sizes.next() else {
        return Err(format!(
            "no case shows picture {token}: add one whose only place is that picture's, or lower `pictures`"
        ));
    };
    match sizes.find(|(_, size)| (size.x * usual.y / usual.x - size.y).abs() > 1.0) {
        None => Ok(()),
        Some((number, size)) => Err(format!(
            "case {number}: upright, picture {token} is {} x {} here, but {} x {} in case {first}: \
             give it one shape, with width and height swapped where it is turned by 90 or 270",
            size.x, size.y, usual.x, usual.y
        )),
    }
}
