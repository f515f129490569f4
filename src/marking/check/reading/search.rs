//! Finds the tokens in every picture, wherever they are and even if they have changed.

use super::copies::find_copies;
use super::form::Keys;
use super::portrait::thumbnail;
use super::sighting::{Fit, Sighting};
use super::tokens::LearntTokens;
use super::trial::{Role, Trial};
use super::trials::Trials;
use crate::marking::check::assignment::{ExpectedPlace, TestCase};
use crate::picture::{Mark, Point, Rect};

/// A name may be this far from its picture.
const NAME_GAP: f64 = 220.0;

/// Fills in each trial's sightings.
pub(super) fn find_tokens(trials: &mut Trials, tokens: &LearntTokens) {
    let strayed = legend_in_canvas(trials.typical(), tokens);
    for trial in &mut trials.all {
        for (role, key) in trial.roles.iter_mut().zip(&trial.keys) {
            if *role == Role::Canvas && strayed.contains(key) {
                *role = Role::Steady;
            }
        }
        trial.sightings = find_copies(trial, &Vec::from_iter(trial.own()), tokens);
    }
    let typical = trials.typical();
    let in_legend = typical
        .sightings
        .iter()
        .filter(|copy| belongs_to_legend(copy, typical, tokens));
    let legend: Vec<Point> = in_legend.map(|copy| copy.origin).collect();
    for trial in &mut trials.all {
        for copy in &mut trial.sightings {
            let is_there = |&spot: &Point| {
                let is_guess = copy.fit == Fit::Askew && trial.assignment.is_on_legend_side(spot);
                spot.apart(copy.origin) < if is_guess { 30.0 } else { 1.0 }
            };
            copy.is_in_legend = legend.iter().any(is_there);
        }
        set_aside_free_marks(trial);
        add_empty_places(trial, tokens);
        add_loose_marks(trial, tokens);
        keep_likely(trial, tokens);
    }
}

/// A legend that has left its space is there in every case, as the canvas is. Its pictures give
/// it away. These are the keys of their marks, and of the texts that follow near them.
fn legend_in_canvas(trial: &Trial, tokens: &LearntTokens) -> Keys {
    let has_role = |roles: &[Role]| {
        Vec::from_iter((0..trial.marks.len()).filter(|&index| roles.contains(&trial.roles[index])))
    };
    if has_role(&[Role::Canvas]).is_empty() {
        return Keys::default();
    }
    let mut copies = find_copies(trial, &has_role(&[Role::Canvas, Role::Steady]), tokens);
    copies.retain(|copy| {
        let is_visible = tokens.visible().any(|token| token.number == copy.token);
        is_visible
            && copy.fit == Fit::Whole
            && copy.marks.len() > 1
            && tokens.has_colors(trial, copy)
    });
    copies.retain(|copy| copy.marks.iter().any(|&index| trial.is_canvas(index)));
    let is_name = |&index: &usize| {
        let is_near = |copy: &Sighting| {
            index + 2 >= copy.marks[0] && copy.room().gap(trial.marks[index].area) < NAME_GAP
        };
        trial.marks[index].text().is_some() && copies.iter().any(is_near)
    };
    let pictures = copies.iter().flat_map(|copy| copy.marks.clone());
    let names = (0..trial.marks.len()).filter(is_name);
    pictures
        .chain(names)
        .map(|index| trial.keys[index])
        .collect()
}

fn belongs_to_legend(copy: &Sighting, typical: &Trial, tokens: &LearntTokens) -> bool {
    let is_steady = |copy: &Sighting| {
        [0, copy.marks.len() - 1]
            .iter()
            .all(|&end| typical.is_steady(copy.marks[end]))
    };
    let is_beside = |point: Point| typical.assignment.is_on_legend_side(point);
    if is_steady(copy) {
        let is_stuck = tokens
            .get(copy.token)
            .is_some_and(|token| token.stays_put && token.origin.apart(copy.origin) < 1.0);
        return is_beside(copy.origin) || !is_stuck;
    }
    // A token that has left the board by mistake is not the legend's, if the legend has its own.
    let is_rival =
        |other: &Sighting| other.token == copy.token && is_steady(other) && is_beside(other.origin);
    is_beside(copy.origin)
        && is_beside(copy.origin - tokens.shift)
        && !typical.sightings.iter().any(is_rival)
        && placements_at(&typical.case, copy.origin).next().is_none()
}

fn placements_at(case: &TestCase, point: Point) -> impl Iterator<Item = &ExpectedPlace> {
    case.placements.iter().filter(move |placement| {
        let gap = placement.area.center().apart(point);
        gap < placement.area.shorter_side() && gap < case.reach(placement)
    })
}

fn set_aside_free_marks(trial: &mut Trial) {
    for index in trial.loose() {
        let mark = &trial.marks[index];
        let is_free = trial
            .case
            .free
            .iter()
            .any(|free| free.inflate(3.0).contains_rect(mark.area));
        // Numbers may be counts.
        if is_free && (mark.text().is_none() || trial.case.counts.is_empty()) {
            trial.roles[index] = Role::Ignored;
        }
    }
}

/// Gives each place that has no token yet a sighting with no marks.
fn add_empty_places(trial: &mut Trial, tokens: &LearntTokens) {
    for (_, placement) in trial.case.shown(false).chain(trial.case.shown(true)) {
        let (origin, reach) = (
            placement.area.center() + tokens.shift,
            trial.case.reach(placement),
        );
        let is_empty = trial
            .placed()
            .all(|copy| copy.origin.apart(origin) > 2.0 * reach);
        if is_empty && tokens.get(placement.token).is_some() {
            trial.sightings.push(Sighting {
                token: placement.token,
                origin,
                size: placement.area.size(),
                turn: placement.turn,
                marks: Vec::new(),
                fit: Fit::Unlike,
                is_in_legend: false,
            });
        }
    }
}

/// Gives the tokens on the board whatever else is drawn within their places.
fn add_loose_marks(trial: &mut Trial, tokens: &LearntTokens) {
    let mut loose = trial.loose();
    loose.retain(|&index| !trial.is_steady(index) && !trial.is_saying(index));
    for run in loose.chunk_by(|a, b| a + 1 == *b) {
        let is_walk = run.len() <= 3 && trial.get(run).all(Mark::is_straight_line);
        let walk = is_walk.then(|| trial.area_of(run));
        for &index in run {
            let mark = &trial.marks[index];
            // Where places overlap, the pen's way from one whole token to the next stays within them.
            let is_between =
                |copy: &Sighting| is_walk && copy.fit == Fit::Whole && !trial.assignment.is_hunt;
            let takes = |copy: &&mut Sighting| {
                !is_between(copy) && is_part_of(copy, index, mark, tokens, walk)
            };
            // Of two neighbours, it belongs to the one that was drawn at the time.
            let owners = trial.sightings.iter_mut().filter(takes);
            if let Some(owner) = owners.min_by_key(|copy| drawn_apart(copy, index)) {
                let place = owner.marks.partition_point(|&other| other < index);
                owner.marks.insert(place, index);
            }
        }
    }
}

/// How many marks were drawn between a token and another mark. A place that is empty so far
/// comes after a token that was just drawn.
fn drawn_apart(copy: &Sighting, index: usize) -> usize {
    match copy.marks[..] {
        [] => 2,
        [first, ..] if index < first => first - index,
        [.., last] => index.saturating_sub(last),
    }
}

/// Whether a loose mark is part of a token. `walk` is the box around it and its neighbours, if
/// they are just a few straight lines.
fn is_part_of(
    copy: &Sighting,
    index: usize,
    mark: &Mark,
    tokens: &LearntTokens,
    walk: Option<Rect>,
) -> bool {
    let Some(token) = tokens.get(copy.token).filter(|_| !copy.is_in_legend) else {
        return false;
    };
    let place = copy.room();
    // A token that sticks out a little does so everywhere.
    let room = match token.is_posed_as(copy.size, copy.turn) && token.could_hold(token.area(), 1.5)
    {
        true => place.union(token.area().translate(copy.origin - token.origin)),
        false => place,
    };
    let is_amid = matches!(copy.marks[..], [first, .., last] if first < index && index < last);
    if is_amid
        && room
            .inflate(0.4 * place.shorter_side())
            .contains_rect(mark.area)
    {
        return true;
    }
    // Lines that come from another place, or from (0, 0), are the pen's trail.
    let is_trail = |walk: Rect| {
        !place
            .inflate(1.0)
            .contains_rect(walk.inflate(-mark.width / 2.0))
            || mark.length() > place.shorter_side() - 1.0
            || mark.start() == Point::default()
    };
    !walk.is_some_and(is_trail)
        && room.inflate(8.0).contains_rect(mark.area)
        && room.inflate(1.0).contains(mark.area.center())
}

/// Drops the places that are still nearly empty, and settles which token each of the rest is.
fn keep_likely(trial: &mut Trial, tokens: &LearntTokens) {
    let mut sightings = std::mem::take(&mut trial.sightings);
    sightings.retain(|copy| {
        let (area, side) = (trial.area_of(&copy.marks), copy.room().shorter_side());
        let is_filled =
            area.shorter_side() > 0.15 * side && area.center().apart(copy.origin) < 0.25 * side;
        copy.fit != Fit::Unlike || !copy.marks.is_empty() && is_filled
    });
    for copy in sightings.iter_mut().filter(|copy| !copy.is_in_legend) {
        let here: Vec<&ExpectedPlace> =
            placements_at(&trial.case, copy.origin - tokens.shift).collect();
        let own = here.iter().rfind(|placement| placement.token == copy.token);
        let other = || {
            here.last()
                .filter(|other| is_rather(trial, copy, other, tokens))
        };
        if let Some(placement) = own.or_else(other) {
            // Only a whole copy shows how it is posed.
            if copy.fit != Fit::Whole || copy.token != placement.token {
                (copy.size, copy.turn) = (placement.area.size(), placement.turn);
            }
            copy.token = placement.token;
        }
    }
    sightings.sort_by_key(|copy| copy.marks[0]);
    trial.sightings = sightings;
}

/// A changed token may be mistaken for another with some of the same marks. This says whether it
/// looks at least as much like the one that belongs in its place.
fn is_rather(
    trial: &Trial,
    copy: &Sighting,
    placement: &ExpectedPlace,
    tokens: &LearntTokens,
) -> bool {
    let (Some(expected), Some(guessed)) = (tokens.get(placement.token), tokens.get(copy.token))
    else {
        return false;
    };
    let seen = thumbnail(trial.get(&copy.marks), 24.0, tokens.background);
    let distance =
        |marks: Vec<Mark>| seen.distance(&thumbnail(marks.iter(), 24.0, tokens.background));
    let is_copy_of_guess = copy.fit == Fit::Askew && copy.marks.len() != expected.marks.len()
        || copy.fit == Fit::Whole && !copy.has_size_of(placement);
    !is_copy_of_guess
        && distance(expected.marks_in(placement.area, placement.turn))
            <= distance(guessed.marks_in(copy.room(), copy.turn)) + 0.1
}
