//! The five tokens, as they were learnt from the simplest pictures.

use super::learning::{in_its_square, on_display, what_moves, what_stays};
use super::{GRID, Portrait, TOLERANCE, Trial, Trials, Visibility, area_of, square_around};
use crate::check::paths::Purpose;
use crate::marking::image::Image;
use crate::picture::{Point, Rect};
use crate::treasure::TOKENS;
use crate::{Color, Mark, MarkKind};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A token as it is drawn on the simplest path that shows it.
pub(crate) struct LearntToken {
    pub number: usize,
    /// Which path that is.
    pub purpose: Purpose,
    pub marks: Vec<Mark>,
    /// The form of each mark, and a few marks whose forms are rare, which find a changed token.
    pub(super) forms: Vec<u64>,
    pub(super) landmarks: Vec<usize>,
    /// Its first few colours.
    pub(super) colors: Vec<Color>,
    /// The middle of the square that it was drawn in. If it is misplaced, that moves with it.
    pub origin: Point,
    /// The box around what can be seen of it, unless nothing can.
    pub ink: Option<Rect>,
    /// Whether it is drawn in one spot, whatever the path.
    pub stays_put: bool,
}

impl LearntToken {
    /// The token that some marks of a trial make, if there are any.
    pub(super) fn new(
        number: usize,
        trial: &Trial,
        indices: &[usize],
        origin: Point,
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
            number,
            purpose: trial.purpose,
            landmarks: landmarks(&marks, &forms),
            ink: ink_of(trial, first, indices),
            marks,
            forms,
            colors,
            origin,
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

    /// How far it must move to lie in the square around `origin`, or evenly over it.
    fn miss(&self, origin: Point) -> Point {
        let (area, square) = (self.area(), square_around(origin));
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

    fn fits(&self, origin: Point) -> bool {
        self.miss(origin).apart(Point::default()) <= TOLERANCE
    }
}

pub(crate) struct LearntTokens {
    all: [Option<LearntToken>; TOKENS],
    /// The colour that lies behind the tokens.
    pub background: Color,
    /// How far from its square each token is drawn, if they all agree.
    pub shift: Point,
}

impl LearntTokens {
    pub fn learn(trials: &Trials) -> LearntTokens {
        let mut tokens = LearntTokens {
            all: std::array::from_fn(|number| {
                what_moves(trials, number).or_else(|| what_stays(trials, number))
            }),
            background: backdrop(trials.typical()),
            shift: Point::default(),
        };
        for purpose in [Purpose::LikeTypical, Purpose::Typical] {
            for number in 0..TOKENS {
                if tokens.all[number].is_none() {
                    tokens.all[number] = in_its_square(trials.get(purpose), &tokens, number);
                }
            }
        }
        if tokens.drawn().next().is_none() {
            tokens.all = on_display(trials.typical());
        }
        tokens.follow_misplaced();
        tokens
    }

    pub fn get(&self, number: usize) -> Option<&LearntToken> {
        self.all[number].as_ref()
    }

    /// The tokens that draw something.
    pub fn drawn(&self) -> impl Iterator<Item = &LearntToken> + Clone {
        self.all.iter().flatten()
    }

    /// The tokens that draw something that can be seen.
    pub fn visible(&self) -> impl Iterator<Item = &LearntToken> + Clone {
        self.drawn().filter(|token| token.ink.is_some())
    }

    pub fn look(&self, token: &LearntToken) -> Portrait {
        Portrait::new(token.marks.iter(), token.origin, self.background)
    }

    /// A token that is drawn beside its square is measured where it is, as its size may be right.
    fn follow_misplaced(&mut self) {
        self.shift = self.common_shift();
        for token in self.all.iter_mut().flatten() {
            token.origin = token.origin + self.shift;
            let is_far_out = token.miss(token.origin).apart(Point::default()) > 20.0;
            if is_far_out && token.area().longer_side() < 130.0 {
                let offset = token.area().center() - token.origin;
                let likely = token.origin + in_half_squares(offset);
                token.origin = if token.fits(likely) {
                    likely
                } else {
                    token.origin + offset
                };
            }
        }
    }

    /// The shift that puts nearly all tokens in their squares, if most are not there without it.
    fn common_shift(&self) -> Point {
        let fitting = |shift: Point| {
            self.drawn()
                .filter(|token| token.fits(token.origin + shift))
                .count()
        };
        let count = self.drawn().count();
        let offsets = self
            .drawn()
            .map(|token| token.area().center() - token.origin);
        let shifts = offsets.clone().map(in_half_squares).chain(offsets);
        // Of equally good shifts, the first is taken.
        match shifts.min_by_key(|&shift| count - fitting(shift)) {
            Some(shift)
                if fitting(shift) >= 4.min(count).max(2) && fitting(Point::default()) <= 1 =>
            {
                shift
            }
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

fn in_half_squares(offset: Point) -> Point {
    Point::new((offset.x / 50.0).round(), (offset.y / 50.0).round()) * 50.0
}

/// The box around what some marks add to all that was drawn before the `first` of them.
fn ink_of(trial: &Trial, first: usize, marks: &[usize]) -> Option<Rect> {
    let area = trial.area_of(marks);
    let before = (0..first).filter(|&index| !trial.is_canvas(index));
    let among = before.chain(marks.iter().copied());
    let seen = Visibility::default().seen_among(trial, marks, among, area.grown(1.0));
    // The marks give the edges more exactly than the pixels do.
    (seen.pixels >= 20).then(|| area.within(seen.area.grown(1.0)))
}

/// The colour in the middle of the grid, without the tokens.
fn backdrop(trial: &Trial) -> Color {
    let is_early =
        |&index: &usize| trial.is_steady(index) || trial.marks[index].area.min.x > GRID.max.x;
    let scenery = trial
        .own()
        .take_while(is_early)
        .map(|index| &trial.marks[index]);
    let large = scenery.filter(|mark| mark.area.shorter_side() > 300.0);
    let spot = Rect::around(&[GRID.center()]).grown(0.5);
    let image = Image::of_marks(large, spot, 1.0, trial.picture.final_background());
    let [red, green, blue] = image.pixels[0];
    Color::rgb(red, green, blue)
}
