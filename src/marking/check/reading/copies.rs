//! Recognises a token by its marks: all of them in their order, or most of them in their places.

use super::form::key;
use super::{Fit, LearntToken, LearntTokens, Sighting, Trial, area_of, square_around};
use crate::picture::Point;
use crate::{Mark, MarkKind};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// Points that are nearer than this are the same, but for rounding.
const EXACT: f64 = 0.05;

/// No path and legend need nearly so many tokens.
const MOST_COPIES: usize = 1000;

/// The tokens that can be told by their marks, in the order in which they were drawn.
pub(super) fn find_copies(trial: &Trial, tokens: &LearntTokens) -> Vec<Sighting> {
    let own: Vec<usize> = trial.own().collect();
    let (mut copies, mut candidates, mut rest) = (Vec::<Sighting>::new(), Vec::new(), Vec::new());
    let mut next = 0;
    while next < own.len() && copies.len() < MOST_COPIES {
        if let Some(copy) = best_whole_copy(trial, &own[next..], tokens) {
            next += copy.marks.len();
            copies.push(copy);
            continue;
        }
        // If more is drawn in a copy's square, it may be only the beginning of another token.
        let index = own[next];
        let goes_on = |copy: &mut Sighting| {
            copy.marks.last() == Some(&own[next - 1])
                && square_around(copy.origin)
                    .grown(3.0)
                    .holds(trial.marks[index].area)
        };
        if let Some(copy) = copies.pop_if(goes_on) {
            rest.extend(&copy.marks);
            candidates.push(copy);
        }
        rest.push(index);
        next += 1;
    }
    candidates.extend(partial_copies(trial, &rest, tokens));
    copies.extend(best_of(trial, candidates, tokens));
    copies.sort_by_key(|copy| copy.marks[0]);
    copies
}

/// One token may begin like another, or differ from it in colour or pen size alone.
fn best_whole_copy(trial: &Trial, marks: &[usize], tokens: &LearntTokens) -> Option<Sighting> {
    let rank = |(token, copy): &(&LearntToken, Sighting)| {
        let pairs = trial.get(&copy.marks).zip(&token.marks);
        let alike = pairs.filter(|(mark, usual)| mark.has_colors_of(usual));
        let solid = alike.clone().filter(|(mark, _)| is_solid(mark));
        (
            copy.marks.len(),
            solid.count(),
            alike.clone().count(),
            copy.fit == Fit::Whole,
            alike
                .filter(|(mark, usual)| mark.width == usual.width)
                .count(),
        )
    };
    let copies = tokens
        .drawn()
        .filter_map(|token| Some((token, whole_copy(trial, marks, token)?)));
    copies.max_by_key(rank).map(|(_, copy)| copy)
}

/// The token, if `marks` begin with all of its marks in their order. It may be turned.
fn whole_copy(trial: &Trial, marks: &[usize], token: &LearntToken) -> Option<Sighting> {
    let marks = marks.get(..token.marks.len())?;
    let (first, usual_first) = (trial.marks[marks[0]].start(), token.marks[0].start());
    // Where east has turned to. The first point away from the start tells.
    let mut east: Option<Point> = None;
    for (mark, usual) in trial.get(marks).zip(&token.marks) {
        if mark.kind != usual.kind
            || mark.text() != usual.text()
            || (mark.length() - usual.length()).abs() > EXACT
        {
            return None;
        }
        for (point, usual) in main_points(mark).into_iter().zip(main_points(usual)) {
            let (way, usual_way) = (point - first, usual - usual_first);
            if east.is_none() && usual.apart(usual_first) > EXACT {
                east = Some(Point::towards(way.degrees() - usual_way.degrees()));
            }
            if way.apart(usual_way.turned(east.unwrap_or(EAST))) > EXACT {
                return None;
            }
        }
    }
    let degrees = east.map_or(0.0, |east| east.degrees().abs());
    let fit = if degrees > 3.0 {
        Fit::Turned
    } else {
        Fit::Whole
    };
    let offset = if degrees > 1e-3 {
        trial.area_of(marks).center() - area_of(&token.marks).center()
    } else {
        first - usual_first
    };
    Some(Sighting::new(
        token.number,
        token.origin + offset,
        marks.to_vec(),
        fit,
    ))
}

const EAST: Point = Point::new(1.0, 0.0);

/// A mark's start, the point where it sets off to, and its end.
fn main_points(mark: &Mark) -> [Point; 3] {
    let has_left = |point: &&Point| point.apart(mark.start()) > EXACT;
    let second = mark.points.iter().find(has_left).unwrap_or(&mark.points[0]);
    [mark.start(), *second, mark.end()]
}

/// Lines come and go with the pen. Other marks do not.
fn is_solid(mark: &Mark) -> bool {
    mark.kind != MarkKind::Line
}

/// Tokens of which at least half is among `marks`, in any order. They may overlap.
fn partial_copies(trial: &Trial, marks: &[usize], tokens: &LearntTokens) -> Vec<Sighting> {
    const MOST_TRIES: usize = 400;
    let by_key: HashMap<u64, usize> = marks
        .iter()
        .map(|&index| (trial.keys[index], index))
        .collect();
    let mut copies = Vec::new();
    for token in tokens.drawn() {
        let mut tried = HashSet::new();
        for &landmark in &token.landmarks {
            let alike = marks
                .iter()
                .filter(|&&index| trial.forms[index] == token.forms[landmark]);
            for &index in alike.take(MOST_TRIES) {
                let offset = trial.marks[index].start() - token.marks[landmark].start();
                if tried.insert(key(0, offset)) {
                    copies.extend(partial_copy(trial, &by_key, token, offset));
                }
            }
        }
    }
    copies
}

/// The token moved by `offset`, if enough of it is there. Large marks count for more.
fn partial_copy(
    trial: &Trial,
    by_key: &HashMap<u64, usize>,
    token: &LearntToken,
    offset: Point,
) -> Option<Sighting> {
    let usual = token.marks.iter().zip(&token.forms);
    let found = usual.filter_map(|(mark, &form)| by_key.get(&key(form, mark.start() + offset)));
    let mut marks: Vec<usize> = found.copied().collect();
    let has_half = |counts: fn(&Mark) -> bool| {
        let weight = |mark: &Mark| {
            // A fill that reaches back to where the turtle came from is never the same twice.
            let size = mark.area.longer_side();
            if counts(mark) && size < 250.0 {
                size
            } else {
                0.0
            }
        };
        let there: f64 = trial.get(&marks).map(weight).sum();
        there > 0.0 && there * 2.0 >= token.marks.iter().map(weight).sum()
    };
    let size = token.area().longer_side().min(100.0);
    let is_enough = (has_half(|_| true) || has_half(is_solid))
        && trial.area_of(&marks).longer_side() * 2.0 >= size;
    marks.sort();
    marks.dedup();
    is_enough.then(|| Sighting::new(token.number, token.origin + offset, marks, Fit::Partial))
}

/// Of candidates that claim the same marks, keeps the one with most marks in the token's colours.
fn best_of(trial: &Trial, mut candidates: Vec<Sighting>, tokens: &LearntTokens) -> Vec<Sighting> {
    candidates.sort_by_cached_key(|copy| {
        let colors = tokens
            .get(copy.token)
            .map_or(&[][..], |token| &token.colors);
        let in_color = trial
            .get(&copy.marks)
            .filter(|mark| colors.contains(&mark.color));
        Reverse(copy.marks.len() + in_color.count())
    });
    let mut taken = HashSet::new();
    candidates.retain_mut(|copy| {
        // Neighbours may share the line between them.
        let count = copy.marks.len();
        copy.marks.retain(|index| !taken.contains(index));
        let is_kept = copy.marks.len() * 4 >= count * 3;
        if is_kept {
            taken.extend(copy.marks.iter().copied());
        }
        is_kept
    });
    candidates
}
