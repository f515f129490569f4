//! Finds each token's marks. A token is what the case that shows it alone has, and others lack.
//! The other ways are for programs that do not follow their data yet.

use super::copies::find_copies;
use super::form::Keys;
use super::legend::groups;
use super::sighting::Fit;
use super::tokens::{LearntToken, LearntTokens};
use super::trial::{Role, Trial};
use super::trials::Trials;
use crate::marking::check::assignment::{ExpectedPlace, Purpose};
use crate::marking::image::Image;
use crate::picture::{Color, Mark, MarkKind, Point, Rect};
use std::collections::HashSet;

/// No token that nearly fits its place is more times as wide or high than this.
const LARGEST: f64 = 1.15;
/// Marks that are thinner than this share of a place are not taken for a token without proof.
const THINNEST: f64 = 0.25;

pub(super) fn learn(trials: &Trials) -> LearntTokens {
    let numbers = 0..trials.assignment.token_count;
    let alone = |number| what_moves(trials, number).or_else(|| what_stays(trials, number));
    let mut tokens = LearntTokens {
        all: numbers.clone().map(alone).collect(),
        background: backdrop(trials.typical()),
        shift: Point::default(),
    };
    let others: Vec<&Trial> = match trials.assignment.is_hunt {
        true => vec![trials.get(Purpose::LikeTypical), trials.typical()],
        false => trials
            .finished()
            .filter(|trial| trial.case.purpose == Purpose::Usual)
            .collect(),
    };
    for trial in others {
        for number in numbers.clone() {
            if tokens.all[number].is_none() {
                tokens.all[number] = in_its_place(trial, &tokens, number);
            }
        }
    }
    if tokens.drawn().next().is_none() {
        tokens.all = on_display(trials);
    }
    tokens.follow_misplaced();
    tokens
}

/// The trial that has a token by itself, and its place there.
fn alone(trials: &Trials, number: usize) -> Option<(&Trial, &ExpectedPlace)> {
    let trial = trials.find(Purpose::Alone(number))?;
    Some((trial, trial.case.place_of(number)?))
}

/// The marks that are there when the token is alone, but not when it is elsewhere.
fn what_moves(trials: &Trials, number: usize) -> Option<LearntToken> {
    let (alone, place) = alone(trials, number)?;
    let elsewhere = trials.find(Purpose::Elsewhere(number));
    // A line that the pen drew on its way to or from the token has another form elsewhere.
    let forms_of = |other: &Trial| {
        only_in(other, alone)
            .map(|index| other.forms[index])
            .collect()
    };
    let forms: Keys = elsewhere.map(forms_of).unwrap_or_default();
    let mut marks: Vec<usize> = match elsewhere {
        Some(other) => only_in(alone, other).collect(),
        None => alone
            .own()
            .filter(|&index| !alone.is_steady(index))
            .collect(),
    };
    marks.retain(|&index| {
        let mark = &alone.marks[index];
        let is_trail = may_be_trail(mark, place) && !forms.contains(&alone.forms[index]);
        !alone.assignment.legend_side().contains_rect(mark.area) && !is_trail
    });
    if !alone.assignment.is_hunt {
        without_part_b(alone, place, &mut marks);
    }
    LearntToken::new(alone, &marks, place)
}

/// Takes out the other things that a file's case may ask for: words, counts and further pictures.
fn without_part_b(trial: &Trial, place: &ExpectedPlace, marks: &mut Vec<usize>) {
    let others = trial
        .case
        .placements
        .iter()
        .map(|other| other.area)
        .chain(trial.case.free.clone());
    let others: Vec<Rect> = others
        .filter(|other| !other.contains_rect(place.area))
        .collect();
    let has_part_b = trial.case.placements.len() > 1;
    marks.retain(|&index| {
        let area = trial.marks[index].area;
        let is_far = has_part_b && area.gap(place.area) > place.area.shorter_side();
        !is_far
            && !trial.is_saying(index)
            && !others
                .iter()
                .any(|other| other.inflate(3.0).contains_rect(area))
    });
    let mut shapes = marks.clone();
    shapes.retain(|&index| trial.marks[index].kind != MarkKind::Text);
    let room = trial.area_of(&shapes);
    marks.retain(|&index| {
        [room, place.area]
            .iter()
            .any(|area| area.overlaps(trial.marks[index].area))
    });
}

/// The marks that only this token's case has, for a token that ignores where it belongs.
fn what_stays(trials: &Trials, number: usize) -> Option<LearntToken> {
    let (alone, place) = alone(trials, number)?;
    let others = trials
        .all
        .iter()
        .filter(|other| matches!(other.case.purpose, Purpose::Alone(_)));
    let mut marks: Vec<usize> = others.flat_map(|other| only_in(alone, other)).collect();
    marks.sort();
    marks.dedup();
    marks.retain(|&index| {
        let mark = &alone.marks[index];
        alone
            .assignment
            .board
            .inflate(1.0)
            .contains(mark.area.center())
            && !is_long_line(mark, place)
    });
    if alone.crash.is_some() || alone.get(&marks).all(|mark| mark.kind == MarkKind::Text) {
        return None;
    }
    // What all tokens have, such as a disc, is drawn in one go with the token's own marks.
    marks.extend(alone.drawn_with(&marks, |index, area| {
        !alone.is_canvas(index) && !is_too_large(area, place)
    }));
    marks.sort();
    marks.dedup();
    LearntToken::new(alone, &marks, place).map(LearntToken::staying_put)
}

/// The marks in a token's place that are no other token's. This finds a token of Part B, and one
/// that a program leaves out when it comes first or last.
fn in_its_place(trial: &Trial, known: &LearntTokens, number: usize) -> Option<LearntToken> {
    let mut placements = trial.case.placements.iter().enumerate();
    let (_, place) = placements
        .find(|&(nth, one)| one.token == number && trial.case.covers_of(nth).is_empty())?;
    let is_inside = |&index: &usize| {
        let area = trial.marks[index].area;
        let margin = place.area.shorter_side() * (LARGEST - 1.0);
        place.area.inflate(margin).contains_rect(area)
            && place.area.inflate(1.0).contains(area.center())
    };
    let mut marks: Vec<usize> = trial.own().filter(is_inside).collect();
    marks.retain(|&index| !trial.is_steady(index) && !trial.is_saying(index));
    marks.first()?;
    let copies = find_copies(trial, &Vec::from_iter(trial.own()), known).into_iter();
    let taken: HashSet<usize> = copies
        .filter(|copy| {
            copy.fit != Fit::Partial && (trial.assignment.is_hunt || known.has_colors(trial, copy))
        })
        .flat_map(|copy| copy.marks)
        .collect();
    marks.retain(|index| !taken.contains(index));
    LearntToken::new(trial, &marks, place).filter(|token| is_thick(token.area(), place))
}

/// The first few pictures, for a program that shows its tokens but follows no data.
fn on_display(trials: &Trials) -> Vec<Option<LearntToken>> {
    let trial = trials.typical();
    let places: Vec<_> = (0..trial.assignment.token_count)
        .map(|number| Some(*alone(trials, number)?.1))
        .collect();
    let largest = places
        .iter()
        .flatten()
        .map(|place| place.area.longer_side())
        .fold(0.0, f64::max);
    let is_shape = |&index: &usize| trial.marks[index].kind != MarkKind::Text;
    let shapes: Vec<usize> = trial.own().filter(is_shape).collect();
    let mut pictures = groups(trial, &shapes, largest * 1.12).into_iter();
    let next = |place: Option<ExpectedPlace>| {
        let place = place?;
        let marks = pictures.find(|group| is_thick(trial.area_of(group), &place))?;
        let area = Rect::centered(trial.area_of(&marks).center(), place.area.size());
        LearntToken::new(trial, &marks, &ExpectedPlace { area, ..place })
            .map(LearntToken::staying_put)
    };
    places.into_iter().map(next).collect()
}

/// The student's marks in one trial that another does not have.
fn only_in<'a>(trial: &'a Trial, other: &Trial) -> impl Iterator<Item = usize> + use<'a> {
    let keys = other.own_keys();
    trial
        .own()
        .filter(move |&index| !keys.contains(&trial.keys[index]))
}

fn is_too_large(area: Rect, place: &ExpectedPlace) -> bool {
    area.width() > place.area.width() * LARGEST || area.height() > place.area.height() * LARGEST
}

fn is_thick(area: Rect, place: &ExpectedPlace) -> bool {
    area.shorter_side() > place.area.shorter_side() * THINNEST
}

fn is_long_line(mark: &Mark, place: &ExpectedPlace) -> bool {
    mark.kind == MarkKind::Line && is_too_large(mark.area, place)
}

fn may_be_trail(mark: &Mark, place: &ExpectedPlace) -> bool {
    let home = Point::default();
    let comes_from_home = mark.is_straight_line() && mark.start().apart(home) < 0.01;
    is_long_line(mark, place)
        || comes_from_home
            && !place.area.inflate(1.0).contains(home)
            && place.area.contains(mark.end())
}

/// The colour in the middle of the board, without the tokens.
fn backdrop(trial: &Trial) -> Color {
    let (board, legend) = (trial.assignment.board, trial.assignment.legend_side());
    let is_early = |&index: &usize| {
        trial.roles[index] != Role::Moving || legend.contains_rect(trial.marks[index].area)
    };
    let marks = (0..trial.marks.len()).filter(|&index| trial.roles[index] != Role::Ignored);
    let scenery = marks.take_while(is_early).map(|index| &trial.marks[index]);
    let large = scenery.filter(|mark| mark.area.shorter_side() > board.shorter_side() * 3.0 / 7.0);
    let spot = Rect::around(&[board.center()]).inflate(0.5);
    let image = Image::of_marks(large, spot, 1.0, trial.picture.final_background());
    let [red, green, blue] = image.pixels[0];
    Color::rgb(red, green, blue)
}
