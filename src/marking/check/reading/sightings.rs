//! Finds the tokens in a picture, wherever they are and even if they have changed.

use super::form::key;
use super::{
    GRID, Token, Tokens, Trial, Trials, apart, area_of, center, moved, square_around, thumbnail,
};
use crate::check::paths::Purpose;
use crate::picture::Point;
use crate::{Mark, MarkKind};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// One token in a picture.
pub(in crate::marking::check) struct Sighting {
    pub token: usize,
    /// The middle of the square that it would be right in.
    pub origin: Point,
    /// Its places in the trial's marks, in order.
    pub marks: Vec<usize>,
    pub fit: Fit,
    pub is_in_legend: bool,
}

/// How a sighting's marks compare with those of the token as it was learnt.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::marking::check) enum Fit {
    /// They are all there, though perhaps in another pen.
    Whole,
    /// They are all there, facing another way. The origin is a guess.
    Turned,
    /// Most of them are there.
    Partial,
    /// They are others, but lie where the token should be.
    Unlike,
}

impl Trials {
    /// Fills in each trial's sightings.
    pub fn find_tokens(&mut self, tokens: &Tokens) {
        for trial in &mut self.all {
            trial.sightings = find_copies(trial, tokens);
        }
        let typical = self.get(Purpose::Typical);
        let in_legend = typical
            .sightings
            .iter()
            .filter(|copy| belongs_to_legend(copy, typical, tokens));
        let legend: Vec<Point> = in_legend.map(|copy| copy.origin).collect();
        for trial in &mut self.all {
            for copy in &mut trial.sightings {
                copy.is_in_legend = legend.iter().any(|&spot| {
                    apart(spot, copy.origin)
                        < if copy.fit == Fit::Turned && spot.x > GRID.max.x {
                            30.0
                        } else {
                            1.0
                        }
                });
            }
            add_loose_marks(trial, tokens);
        }
    }
}

fn belongs_to_legend(copy: &Sighting, typical: &Trial, tokens: &Tokens) -> bool {
    let is_stuck = tokens
        .get(copy.token)
        .is_some_and(|token| token.stays_put && apart(token.origin, copy.origin) < 1.0);
    let is_steady = |copy: &Sighting| {
        typical.is_steady(copy.marks[0]) && typical.is_steady(copy.marks[copy.marks.len() - 1])
    };
    let is_beside_grid = |copy: &Sighting| copy.origin.x > GRID.max.x;
    // A token that has left the grid by mistake is not the legend's, if the legend has its own.
    let has_rival = typical
        .sightings
        .iter()
        .any(|other| other.token == copy.token && is_steady(other) && is_beside_grid(other));
    match is_steady(copy) {
        true => is_beside_grid(copy) || !is_stuck,
        false => copy.origin.x > GRID.max.x + tokens.shift.x.max(0.0) && !has_rival,
    }
}

/// The tokens that can be told by their marks, in the order in which they were drawn.
pub(super) fn find_copies(trial: &Trial, tokens: &Tokens) -> Vec<Sighting> {
    let own: Vec<usize> = trial.own().collect();
    let (mut copies, mut rest) = (Vec::new(), Vec::new());
    let mut next = 0;
    while next < own.len() {
        // One token may begin like another, or differ from it in colour alone.
        let matches = tokens
            .drawn()
            .filter_map(|token| Some((token, whole_copy(trial, &own[next..], token)?)));
        match matches.max_by_key(|(token, copy)| (copy.marks.len(), likeness(trial, copy, token))) {
            Some((_, copy)) => {
                next += copy.marks.len();
                copies.push(copy);
            }
            None => {
                rest.push(own[next]);
                next += 1;
            }
        }
    }
    copies.extend(partial_copies(trial, &rest, tokens));
    copies.sort_by_key(|copy| copy.marks[0]);
    copies
}

/// The token, if `marks` begin with all of its marks in their order.
fn whole_copy(trial: &Trial, marks: &[usize], token: &Token) -> Option<Sighting> {
    let marks = marks.get(..token.marks.len())?;
    let (first, usual_first) = (trial.marks[marks[0]].start(), token.marks[0].start());
    let offset = first - usual_first;
    let is_equal = |a: f64, b: f64| (a - b).abs() < 0.05;
    let (mut is_turned, mut before) = (false, (first, usual_first));
    for (mark, usual) in trial.get(marks).zip(&token.marks) {
        // Turning a token keeps all distances within it.
        let (start, usual_start) = (mark.start(), usual.start());
        let is_same = mark.kind == usual.kind
            && is_equal(start.distance(first), usual_start.distance(usual_first))
            && is_equal(start.distance(before.0), usual_start.distance(before.1))
            && is_equal(
                mark.end().distance(first),
                usual.end().distance(usual_first),
            )
            && is_equal(mark.length(), usual.length())
            && mark.text() == usual.text();
        if !is_same {
            return None;
        }
        let second = |mark: &Mark| *mark.points.get(1).unwrap_or(&mark.points[0]);
        is_turned |= apart(start, usual_start + offset) > 0.05
            || apart(second(mark), second(usual) + offset) > 0.05;
        before = (mark.end(), usual.end());
    }
    let (fit, offset) = match is_turned {
        true => (
            Fit::Turned,
            trial.area_of(marks).center() - area_of(&token.marks).center(),
        ),
        false => (Fit::Whole, offset),
    };
    Some(Sighting {
        token: token.number,
        origin: token.origin + offset,
        marks: marks.to_vec(),
        fit,
        is_in_legend: false,
    })
}

/// Ranks the tokens that have the same marks: by their colours, and then by not being turned.
fn likeness(trial: &Trial, copy: &Sighting, token: &Token) -> (usize, usize, bool) {
    let pairs = trial.get(&copy.marks).zip(&token.marks);
    let alike = pairs.filter(|(mark, usual)| mark.color == usual.color);
    let solid = alike
        .clone()
        .filter(|(mark, _)| mark.kind != MarkKind::Line);
    (solid.count(), alike.count(), copy.fit == Fit::Whole)
}

/// Tokens of which at least half is among `marks`, in any order.
fn partial_copies(trial: &Trial, marks: &[usize], tokens: &Tokens) -> Vec<Sighting> {
    let by_key: HashMap<u64, usize> = marks
        .iter()
        .map(|&index| (trial.keys[index], index))
        .collect();
    let mut by_form: HashMap<u64, Vec<usize>> = HashMap::new();
    for &index in marks {
        by_form.entry(trial.forms[index]).or_default().push(index);
    }
    let mut candidates = Vec::new();
    for token in tokens.drawn() {
        let mut tried = HashSet::new();
        for &landmark in &token.landmarks {
            for &index in by_form
                .get(&token.forms[landmark])
                .into_iter()
                .flatten()
                .take(200)
            {
                let offset = trial.marks[index].start() - token.marks[landmark].start();
                if tried.insert(key(0, offset)) {
                    candidates.extend(partial_copy(trial, &by_key, token, offset));
                }
            }
        }
    }
    candidates.sort_by_key(|&(alike, _)| Reverse(alike));
    let (mut taken, mut copies) = (HashSet::new(), Vec::new());
    for (_, mut copy) in candidates {
        // Neighbours may share the line between them.
        let count = copy.marks.len();
        copy.marks.retain(|index| !taken.contains(index));
        if copy.marks.len() * 4 >= count * 3 {
            taken.extend(copy.marks.iter().copied());
            copies.push(copy);
        }
    }
    copies
}

/// The token moved by `offset`, if enough of it is there, with a rank that counts each mark
/// once for being there and once for its colour.
fn partial_copy(
    trial: &Trial,
    by_key: &HashMap<u64, usize>,
    token: &Token,
    offset: Point,
) -> Option<(usize, Sighting)> {
    let (mut marks, mut rank) = (Vec::new(), 0);
    for (usual, &form) in token.marks.iter().zip(&token.forms) {
        if let Some(&index) = by_key.get(&key(form, usual.start() + offset)) {
            marks.push(index);
            rank += 1 + usize::from(trial.marks[index].color == usual.color);
        }
    }
    marks.sort();
    marks.dedup();
    // Lines come and go with the pen, so the other marks are enough.
    let is_solid = |mark: &&Mark| mark.kind != MarkKind::Line;
    let (solid, usual_solid) = (
        trial.get(&marks).filter(is_solid).count(),
        token.marks.iter().filter(is_solid).count(),
    );
    let is_most = marks.len() * 2 >= token.marks.len() || solid > 0 && solid * 2 >= usual_solid;
    let is_large = !marks.is_empty()
        && trial.area_of(&marks).longer_side() * 2.0 >= token.area().longer_side().min(100.0);
    let copy = Sighting {
        token: token.number,
        origin: token.origin + offset,
        marks,
        fit: Fit::Partial,
        is_in_legend: false,
    };
    (is_most && is_large).then_some((rank, copy))
}

/// Gives the tokens on the grid whatever else is drawn within their squares.
fn add_loose_marks(trial: &mut Trial, tokens: &Tokens) {
    for (square, token) in trial.path.shown_tokens() {
        let origin = center(square) + tokens.shift;
        let is_empty = trial
            .sightings
            .iter()
            .all(|copy| copy.is_in_legend || apart(copy.origin, origin) > 50.0);
        if is_empty && tokens.get(token).is_some() {
            trial.sightings.push(Sighting {
                token,
                origin,
                marks: Vec::new(),
                fit: Fit::Unlike,
                is_in_legend: false,
            });
        }
    }
    let mut loose = trial.loose();
    loose.retain(|&index| !trial.is_steady(index));
    for &index in &loose {
        let mark = &trial.marks[index];
        let has_neighbour = [index.wrapping_sub(1), index + 1]
            .iter()
            .any(|other| loose.binary_search(other).is_ok());
        let is_trail = mark.is_straight_line() && mark.length() > 99.0 && !has_neighbour;
        let owners = trial
            .sightings
            .iter_mut()
            .filter(|copy| !copy.is_in_legend && takes(copy, index, mark, is_trail, tokens));
        // Of two neighbours, it belongs to the one that was drawn at the time.
        let drawn_apart = |copy: &&mut Sighting| {
            copy.marks
                .iter()
                .map(|other| other.abs_diff(index))
                .min()
                .unwrap_or(2)
        };
        let mut owners: Vec<&mut Sighting> = owners.collect();
        if owners.len() > 1 {
            owners.sort_by_key(drawn_apart);
        }
        if let Some(owner) = owners.first_mut() {
            let place = owner.marks.partition_point(|&other| other < index);
            owner.marks.insert(place, index);
        }
    }

    let mut sightings = std::mem::take(&mut trial.sightings);
    sightings.retain(|copy| copy.fit != Fit::Unlike || is_substantial(trial, copy));
    for copy in sightings.iter_mut().filter(|copy| !copy.is_in_legend) {
        settle_identity(trial, copy, tokens);
    }
    sightings.sort_by_key(|copy| copy.marks[0]);
    trial.sightings = sightings;
}

fn takes(copy: &Sighting, index: usize, mark: &Mark, is_trail: bool, tokens: &Tokens) -> bool {
    let Some(token) = tokens.get(copy.token) else {
        return false;
    };
    let square = square_around(copy.origin);
    let usual = moved(token.area(), copy.origin - token.origin);
    let room = if usual.longer_side() < 150.0 {
        square.union(usual)
    } else {
        square
    };
    let is_amid = copy.marks.first().is_some_and(|&first| first < index)
        && copy.marks.last().is_some_and(|&last| index < last);
    if is_amid && room.grown(40.0).holds(mark.area) {
        return true;
    }
    !is_trail && room.grown(8.0).holds(mark.area) && room.grown(1.0).has(mark.area.center())
}

fn is_substantial(trial: &Trial, copy: &Sighting) -> bool {
    let area = trial.area_of(&copy.marks);
    !copy.marks.is_empty()
        && area.width().min(area.height()) > 15.0
        && apart(area.center(), copy.origin) < 25.0
}

/// A changed token may be mistaken for another with some of the same marks. If it is not the
/// token that the path finds there, its look decides.
fn settle_identity(trial: &Trial, copy: &mut Sighting, tokens: &Tokens) {
    let mut landings = trial.path.squares().iter().zip(trial.path.steps());
    let here =
        landings.find(|&(&square, _)| apart(center(square) + tokens.shift, copy.origin) < 25.0);
    let Some(expected) = here.and_then(|(_, step)| tokens.get(step.token())) else {
        return;
    };
    let Some(guessed) = tokens
        .get(copy.token)
        .filter(|guessed| guessed.number != expected.number)
    else {
        return;
    };
    let small = |marks: &[Mark]| thumbnail(marks.iter(), 24.0, tokens.background);
    let seen = thumbnail(trial.get(&copy.marks), 24.0, tokens.background);
    let is_copy_of_guess = copy.fit == Fit::Turned && copy.marks.len() != expected.marks.len();
    if !is_copy_of_guess
        && seen.distance(&small(&expected.marks)) <= seen.distance(&small(&guessed.marks)) + 0.1
    {
        copy.token = expected.number;
    }
}
