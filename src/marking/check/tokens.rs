//! Learns what the student's five tokens look like.

mod judge;

pub(super) use judge::judge;

use super::Finding;
use super::shape::{Kind, Shape, bounds_of, missing_from};
use super::trial::{GRID, Trial, Trials, center};
use crate::picture::{Point, Rect};
use crate::treasure::{Place, Square, TOKENS};

/// A token as it was drawn in one probe.
pub(super) struct Token<'a> {
    pub trial: &'a Trial,
    pub shapes: Vec<Shape>,
    pub bounds: Rect,
    /// The middle of the square that it was meant for.
    pub origin: Point,
}

impl Token<'_> {
    /// Whether it is fit to look for in other drawings. A fill that starts before the
    /// turtle reaches the square makes a huge shape, which is different every time.
    pub fn is_compact(&self) -> bool {
        !self.shapes.is_empty() && self.bounds.longer_side() < 280.0
    }

    /// A finding about the whole token, which must have shapes. It names the first one's line.
    fn finding(&self, message: String) -> Finding {
        Finding {
            area: Some(self.bounds),
            ..self.trial.finding_at(&self.shapes[0], message)
        }
    }
}

/// Why a path of one step draws no token where it should.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lapse {
    FirstLeftOut,
    LastLeftOut,
    PlaceIgnored,
}

pub(super) struct Tokens<'a> {
    pub all: [Token<'a>; TOKENS],
    pub lapse: Option<Lapse>,
    /// How far all tokens are from their squares, if that is too far to be their own fault.
    pub shift: Option<Point>,
}

impl<'a> Tokens<'a> {
    /// A token is what moves when a path of one step starts somewhere else.
    pub fn learn(trials: &'a Trials) -> Self {
        let middle = Place::Centre.square();
        let mut all = std::array::from_fn(|number| {
            difference(trials.alone(number), trials.in_corner(number), middle)
        });
        let mut lapse = None;
        if all.iter().all(|token| token.shapes.is_empty()) {
            // Then it is what a second step adds.
            let second = Square {
                column: middle.column + 1,
                ..middle
            };
            all = std::array::from_fn(|number| {
                difference(trials.twice(number), trials.alone(number), second)
            });
            lapse = all
                .iter()
                .find(|token| !token.shapes.is_empty())
                .map(|token| {
                    if stays_put(trials, 0).is_some() {
                        Lapse::PlaceIgnored
                    } else if token.bounds.center().distance(center(middle)) < 25.0 {
                        Lapse::LastLeftOut
                    } else {
                        Lapse::FirstLeftOut
                    }
                });
        }

        let offsets: Vec<Point> = all
            .iter()
            .filter(|token| token.is_compact())
            .map(|token| token.bounds.center() - token.origin)
            .collect();
        let mean = offsets
            .iter()
            .fold(Point::default(), |sum, &offset| sum + offset)
            * (1.0 / offsets.len().max(1) as f64);
        let is_shared =
            offsets.len() > 1 && offsets.iter().all(|offset| offset.distance(mean) < 40.0);
        let shift = (is_shared && mean.x.abs().max(mean.y.abs()) > 35.0).then_some(mean);
        Self { all, lapse, shift }
    }

    pub fn are_all_compact(&self) -> bool {
        self.all.iter().all(Token::is_compact)
    }

    pub fn are_all_empty(&self) -> bool {
        self.all.iter().all(|token| token.shapes.is_empty())
    }
}

/// Whether a path that starts in the top left has its token there.
pub(super) fn is_right_in_corner(trials: &Trials) -> bool {
    let token = difference(
        trials.in_corner(0),
        trials.alone(0),
        Place::TopLeft.square(),
    );
    token.is_compact() && token.bounds.center().distance(token.origin) < 25.0
}

/// A shape on the grid that a token's probes draw in one fixed spot.
pub(super) fn stays_put(trials: &Trials, token: usize) -> Option<&Shape> {
    let on_grid = trials
        .alone(token)
        .shapes
        .iter()
        .filter(|shape| shape.bounds.center().x < GRID.max.x && shape.kind != Kind::Text);
    let own = missing_from(&trials.alone((token + 1) % TOKENS).shapes, on_grid);
    own.filter(|shape| !is_travel(shape)).find(|&shape| {
        missing_from(&trials.in_corner(token).shapes, [shape])
            .next()
            .is_none()
    })
}

/// What `trial` draws left of the legend, and `other` does not.
fn difference<'a>(trial: &'a Trial, other: &Trial, square: Square) -> Token<'a> {
    let candidates = trial
        .shapes
        .iter()
        .filter(|shape| shape.bounds.center().x < GRID.max.x && !is_travel(shape));
    let shapes: Vec<Shape> = missing_from(&other.shapes, candidates).cloned().collect();
    Token {
        trial,
        bounds: bounds_of(&shapes),
        shapes,
        origin: center(square),
    }
}

/// Whether a line in a probe is the turtle's way to or from the middle of the grid.
fn is_travel(shape: &Shape) -> bool {
    shape.kind == Kind::Line && shape.length > 220.0 && !GRID.grown(-120.0).holds(shape.bounds)
}
