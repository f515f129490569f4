//! The student's tokens, as they were learnt from the simplest pictures.

use super::form::area_of;
use super::sighting::Sighting;
use super::trial::{Role, Trial};
use super::visibility::Visibility;
use crate::marking::check::Finding;
use crate::marking::check::assignment::{ExpectedPlace, TOLERANCE};
use crate::picture::{Color, Mark, MarkKind, Point, Rect};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A token as it is drawn in the simplest case that shows it.
pub(crate) struct LearntToken {
    pub number: usize,
    /// Whether Part A needs it.
    pub is_main: bool,
    /// That case, as a finding with no message yet.
    pub shown_by: Finding,
    pub marks: Vec<Mark>,
    /// The form of each mark, and a few marks whose forms are rare, which find a changed token.
    pub(super) forms: Vec<u64>,
    pub(super) landmarks: Vec<usize>,
    /// Its first few colours.
    pub(super) colors: Vec<Color>,
    /// The middle of the place that it was drawn in. If it is misplaced, that moves with it.
    pub origin: Point,
    pub size: Point,
    pub turn: i32,
    /// The box around what can be seen of it, unless nothing can.
    pub ink: Option<Rect>,
    /// Whether it is drawn in one spot, whatever the data.
    pub stays_put: bool,
}

impl LearntToken {
    /// The token that some marks of a trial make, if there are any.
    pub(super) fn new(
        trial: &Trial,
        indices: &[usize],
        place: &ExpectedPlace,
    ) -> Option<LearntToken> {
        let first = *indices.first()?;
        let marks: Vec<Mark> = trial.get(indices).cloned().collect();
        let forms: Vec<u64> = marks.iter().map(Mark::form).collect();
        let mut colors = Vec::new();
        for mark in &marks {
            if colors.len() < 32 && !colors.contains(&mark.color) {
                colors.push(mark.color);
            }
        }
        Some(LearntToken {
            number: place.token,
            is_main: trial.assignment.main_tokens.contains(&place.token),
            shown_by: trial.finding(""),
            landmarks: landmarks(&marks, &forms),
            ink: ink_of(trial, first, indices),
            marks,
            forms,
            colors,
            origin: place.area.center(),
            size: place.area.size(),
            turn: place.turn,
            stays_put: false,
        })
    }

    pub(super) fn staying_put(self) -> LearntToken {
        LearntToken {
            stays_put: true,
            ..self
        }
    }

    /// The box around its ink, or its marks if they cannot be seen.
    pub fn area(&self) -> Rect {
        self.ink.unwrap_or_else(|| area_of(&self.marks))
    }

    pub fn room(&self) -> Rect {
        Rect::centered(self.origin, self.size)
    }

    /// Whether an area is at most so many times as wide, and as high, as the token's place.
    pub fn could_hold(&self, area: Rect, times: f64) -> bool {
        area.width() < self.size.x * times && area.height() < self.size.y * times
    }

    /// Its marks, as they would be in another place.
    pub fn marks_in(&self, room: Rect, turn: i32) -> Vec<Mark> {
        let east = Point::towards(f64::from(turn - self.turn));
        let scale = room.longer_side() / self.room().longer_side();
        let posed = |mark: &Mark| mark.posed(self.origin, east, scale, room.center());
        self.marks.iter().map(posed).collect()
    }

    /// Whether it would be neither turned nor scaled there.
    pub fn is_posed_as(&self, size: Point, turn: i32) -> bool {
        turn == self.turn && size.apart(self.size) < 0.01
    }

    /// A finding in the case that it was learnt from.
    pub fn finding(&self, message: &str) -> Finding {
        let mut finding = self.shown_by.clone().around(self.area());
        finding.message += message;
        finding
    }

    /// How far it must move to lie in its place, if that is moved by `shift`, or evenly over it.
    fn miss(&self, shift: Point) -> Point {
        let (area, square) = (self.area(), self.room().translate(shift));
        let (low, high) = (square.min - area.min, square.max - area.max);
        let least = |low: f64, high: f64| {
            if low <= high {
                0.0_f64.clamp(low, high)
            } else {
                (low + high) / 2.0
            }
        };
        Point::new(least(low.x, high.x), least(low.y, high.y))
    }

    fn fits(&self, shift: Point) -> bool {
        self.miss(shift).apart(Point::default()) <= TOLERANCE
    }

    /// How far the middle of its ink is from that of its place, in whole halves of that place.
    fn offset_in_halves(&self) -> Point {
        let (offset, half) = (self.offset(), self.size * 0.5);
        Point::new(
            (offset.x / half.x).round() * half.x,
            (offset.y / half.y).round() * half.y,
        )
    }

    fn offset(&self) -> Point {
        self.area().center() - self.origin
    }
}

pub(crate) struct LearntTokens {
    pub(super) all: Vec<Option<LearntToken>>,
    /// The colour that lies behind the tokens.
    pub background: Color,
    /// How far from its square each token is drawn, if they all agree.
    pub shift: Point,
}

impl LearntTokens {
    pub fn get(&self, number: usize) -> Option<&LearntToken> {
        self.all[number].as_ref()
    }

    /// The tokens that draw something.
    pub fn drawn(&self) -> impl Iterator<Item = &LearntToken> + Clone {
        self.all.iter().flatten()
    }

    /// The tokens of Part A that draw something that can be seen.
    pub fn visible(&self) -> impl Iterator<Item = &LearntToken> + Clone {
        self.drawn()
            .filter(|token| token.is_main && token.ink.is_some())
    }

    /// Whether a whole copy has its token's colours.
    pub fn has_colors(&self, trial: &Trial, copy: &Sighting) -> bool {
        let usual = self.get(copy.token).map_or(&[][..], |token| &token.marks);
        trial
            .get(&copy.marks)
            .zip(usual)
            .all(|(mark, usual)| mark.has_colors_of(usual))
    }

    /// A token that is drawn beside its place is measured where it is, as its size may be right.
    pub(super) fn follow_misplaced(&mut self) {
        self.shift = self.common_shift();
        for token in self.all.iter_mut().flatten() {
            token.origin = token.origin + self.shift;
            let miss = token.miss(Point::default()).apart(Point::default());
            if miss > token.room().shorter_side() / 5.0 && token.could_hold(token.area(), 1.3) {
                let likely = Some(token.offset_in_halves()).filter(|&shift| token.fits(shift));
                token.origin = token.origin + likely.unwrap_or(token.offset());
            }
        }
    }

    /// The shift that puts nearly all tokens in their places, if most are not there without it.
    fn common_shift(&self) -> Point {
        let fitting = |shift: Point| self.drawn().filter(|token| token.fits(shift)).count();
        let count = self.drawn().count();
        let nearly_all = (self.all.len() * 4).div_ceil(5).min(count).max(2);
        let shifts = self
            .drawn()
            .map(LearntToken::offset_in_halves)
            .chain(self.drawn().map(LearntToken::offset));
        // Of equally good shifts, the first is taken.
        match shifts.min_by_key(|&shift| count - fitting(shift)) {
            Some(shift) if fitting(shift) >= nearly_all && fitting(Point::default()) <= 1 => shift,
            _ => Point::default(),
        }
    }
}

/// The largest marks whose forms are rare. Lines come last, as they come and go with the pen.
fn landmarks(marks: &[Mark], forms: &[u64]) -> Vec<usize> {
    let mut counts: HashMap<u64, usize> = HashMap::new();
    for &form in forms {
        *counts.entry(form).or_default() += 1;
    }
    let mut rare: Vec<usize> = (0..marks.len())
        .filter(|&index| counts[&forms[index]] <= 8)
        .collect();
    rare.sort_by_key(|&index| {
        (
            marks[index].kind == MarkKind::Line,
            Reverse(marks[index].area.longer_side() as u32),
        )
    });
    rare.truncate(8);
    rare
}

/// The box around what some marks add to all that was drawn before the `first` of them.
fn ink_of(trial: &Trial, first: usize, marks: &[usize]) -> Option<Rect> {
    let area = trial.area_of(marks);
    let before = (0..first).filter(|&index| trial.roles[index] != Role::Ignored);
    let among = before.chain(marks.iter().copied());
    let seen = Visibility::default().seen_among(trial, marks, among, area.inflate(1.0));
    // The marks give the edges more exactly than the pixels do.
    (seen.pixels >= 20).then(|| area.clamp(seen.area.inflate(1.0)))
}
