//! Recognises a token by its marks: all of them in their order, or most of them in their places.

use super::form::{area_of, key};
use super::sighting::{Fit, Sighting};
use super::tokens::{LearntToken, LearntTokens};
use super::trial::Trial;
use crate::picture::{Mark, MarkKind, Point};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// Points that are nearer than this are the same, but for rounding.
const EXACT: f64 = 0.05;

/// No case and legend need nearly so many tokens.
const MAX_COPIES: usize = 1000;

/// The tokens that can be told by their marks among some of a trial's, in the order in which they were drawn.
pub(super) fn find_copies(trial: &Trial, own: &[usize], tokens: &LearntTokens) -> Vec<Sighting> {
    let (mut copies, mut candidates, mut rest) = (Vec::<Sighting>::new(), Vec::new(), Vec::new());
    let mut next = 0;
    while next < own.len() && copies.len() < MAX_COPIES {
        if let Some(copy) = best_whole_copy(trial, &own[next..], tokens) {
            next += copy.marks.len();
            copies.push(copy);
            continue;
        }
        // If more is drawn in a copy's place, it may be only the beginning of another token.
        let index = own[next];
        let goes_on = |copy: &mut Sighting| {
            copy.marks.last() == Some(&own[next - 1])
                && copy
                    .room()
                    .inflate(3.0)
                    .contains_rect(trial.marks[index].area)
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
            (copy.room().longer_side() - token.room().longer_side()).abs() < EXACT,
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

/// The token, if `marks` begin with all of its marks in their order. It may be turned or scaled.
fn whole_copy(trial: &Trial, marks: &[usize], token: &LearntToken) -> Option<Sighting> {
    let marks = marks.get(..token.marks.len())?;
    let scale = scale_of(trial, marks, token).unwrap_or(1.0);
    // A scaled token may have its numbers rounded, and its curves have other corners.
    let slack = if scale == 1.0 {
        EXACT
    } else {
        1.0 + token.room().longer_side() * scale / 50.0
    };
    let (first, usual_first) = (trial.marks[marks[0]].start(), token.marks[0].start());
    // Where east has turned to. The first point away from the start tells.
    let mut east: Option<Point> = None;
    for (mark, usual) in trial.get(marks).zip(&token.marks) {
        if mark.kind != usual.kind
            || mark.text() != usual.text()
            || (mark.length() - usual.length() * scale).abs() > slack
        {
            return None;
        }
        let pairs = main_points(mark).into_iter().zip(main_points(usual));
        for (point, usual) in pairs.step_by(if scale == 1.0 { 1 } else { 2 }) {
            let (way, usual_way) = (point - first, (usual - usual_first) * scale);
            if east.is_none() && usual_way.apart(Point::default()) > slack {
                east = Some(Point::towards(way.degrees() - usual_way.degrees()));
            }
            if way.apart(usual_way.turned(east.unwrap_or(Point::towards(0.0)))) > slack {
                return None;
            }
        }
    }
    let degrees = east.map_or(0.0, Point::degrees);
    let turn = if trial.assignment.has_turns {
        (degrees / 90.0).round() * 90.0
    } else {
        0.0
    };
    let posed = |point: Point| (point - usual_first).turned(Point::towards(turn)) * scale + first;
    let mut origin = posed(token.origin);
    if (degrees - turn).abs() > 1e-3 {
        origin = origin + trial.area_of(marks).center() - posed(area_of(&token.marks).center());
    }
    let fit = if (degrees - turn).abs() > 3.0 {
        Fit::Askew
    } else {
        Fit::Whole
    };
    Some(Sighting {
        size: token.size.turned_size(turn as i32) * scale,
        turn: (token.turn + turn as i32).rem_euclid(360),
        ..sighting(token, origin, marks.to_vec(), fit)
    })
}

/// How many times as large as a token some marks are, if most have its colours, and they have another size.
/// The hunt has no place for that.
fn scale_of(trial: &Trial, marks: &[usize], token: &LearntToken) -> Option<f64> {
    let pairs = trial.get(marks).zip(&token.marks);
    let is_alike = |(mark, usual): (&Mark, &Mark)| mark.kind == usual.kind;
    if trial.assignment.is_hunt || marks.len() < 2 || !pairs.clone().all(is_alike) {
        return None;
    }
    let in_color = pairs
        .clone()
        .filter(|(mark, usual)| mark.has_colors_of(usual))
        .count();
    let (length, usual) = pairs.fold((0.0, 0.0), |sums, (mark, usual)| {
        (sums.0 + mark.length(), sums.1 + usual.length())
    });
    Some(length / usual).filter(|scale| {
        2 * in_color > marks.len() && (0.05..20.0).contains(scale) && (scale - 1.0).abs() > 0.02
    })
}

fn sighting(token: &LearntToken, origin: Point, marks: Vec<usize>, fit: Fit) -> Sighting {
    Sighting {
        token: token.number,
        origin,
        size: token.size,
        turn: token.turn,
        marks,
        fit,
        is_in_legend: false,
    }
}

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
    const MAX_TRIES: usize = 400;
    let mut by_key: HashMap<u64, Vec<usize>> = HashMap::new();
    marks
        .iter()
        .for_each(|&index| by_key.entry(trial.keys[index]).or_default().push(index));
    let mut copies = Vec::new();
    for token in tokens.drawn() {
        let mut tried = HashSet::new();
        for &landmark in &token.landmarks {
            let alike = marks
                .iter()
                .filter(|&&index| trial.forms[index] == token.forms[landmark]);
            for &index in alike.take(MAX_TRIES) {
                let offset = trial.marks[index].start() - token.marks[landmark].start();
                // Tokens may lie just on each other. A mark then belongs with those drawn nearest to it.
                let twins = &by_key[&trial.keys[index]];
                let layer = if trial.assignment.is_hunt {
                    0
                } else {
                    twins.partition_point(|&twin| twin < index)
                };
                let find = |nth: usize, key| {
                    let distance = |&other: &usize| (other + landmark).abs_diff(index + nth);
                    let found: &Vec<usize> = by_key.get(&key)?;
                    match trial.assignment.is_hunt {
                        true => found.last().copied(),
                        false => found
                            .iter()
                            .copied()
                            .min_by_key(distance)
                            .filter(|other| distance(other) <= token.marks.len() / 2 + 2),
                    }
                };
                if tried.insert((key(0, offset), layer)) {
                    copies.extend(partial_copy(trial, &find, token, offset));
                }
            }
        }
    }
    copies
}

/// The token moved by `offset`, if enough of it is there. Large marks count for more.
fn partial_copy(
    trial: &Trial,
    find: &dyn Fn(usize, u64) -> Option<usize>,
    token: &LearntToken,
    offset: Point,
) -> Option<Sighting> {
    let usual = token.marks.iter().zip(&token.forms).enumerate();
    let found =
        usual.filter_map(|(nth, (mark, &form))| find(nth, key(form, mark.start() + offset)));
    let mut marks: Vec<usize> = found.collect();
    let has_half = |counts: fn(&Mark) -> bool| {
        let weight = |mark: &Mark| {
            // A fill that reaches back to where the turtle came from is never the same twice.
            let size = mark.area.longer_side();
            if counts(mark) && size < 2.5 * token.room().longer_side() {
                size
            } else {
                0.0
            }
        };
        let there: f64 = trial.get(&marks).map(weight).sum();
        there > 0.0 && there * 2.0 >= token.marks.iter().map(weight).sum()
    };
    let size = token.area().longer_side().min(token.room().longer_side());
    let is_enough = (has_half(|_| true) || has_half(is_solid))
        && trial.area_of(&marks).longer_side() * 2.0 >= size;
    marks.sort();
    marks.dedup();
    is_enough.then(|| sighting(token, token.origin + offset, marks, Fit::Partial))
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
