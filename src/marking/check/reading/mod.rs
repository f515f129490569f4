//! Finds the tokens and the legend in the pictures. Nothing is judged here.
//!
//! All places are in the canvas's coordinates.

mod copies;
mod form;
mod labels;
mod learning;
mod legend;
mod look;
mod names;
mod numbers;
mod sightings;
mod tokens;
mod trial;

pub(super) use labels::{Label, labels};
pub(super) use legend::{Entry, Legend};
pub(crate) use look::thumbnail;
pub(super) use look::{Look, Sight, without_outlines};
pub(super) use names::Names;
pub(super) use numbers::{Number, Numbers, Series, Wanted};
pub(super) use sightings::{Fit, Sighting};
pub(super) use tokens::{Token, Tokens};
pub(super) use trial::{Trial, Trials};

use crate::picture::{Point, Rect};
use crate::treasure::Square;
use crate::{Mark, canvas};

pub(super) const GRID: Rect = Rect::new(0.0, 0.0, 700.0, 700.0);
pub(super) const PAGE: Rect = Rect::new(-50.0, -50.0, 1100.0, 750.0);
/// The pixel of the page that (0, 0) is at.
pub(super) const ORIGIN: Point = Point::new(50.0, 750.0);
/// How many pixels a token may be out, which nobody would notice. The rest is for rounding.
pub(super) const TOLERANCE: f64 = 2.0 + 1e-6;

/// The middle of a square.
pub(super) fn center(square: Square) -> Point {
    let (x, y) = canvas::center_of(square);
    Point::new(x.into(), y.into())
}

pub(super) fn square_around(center: Point) -> Rect {
    Rect::around(&[center]).grown(50.0)
}

pub(super) fn moved(area: Rect, offset: Point) -> Rect {
    Rect {
        min: area.min + offset,
        max: area.max + offset,
    }
}

/// The box around some marks.
pub(super) fn area_of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Rect {
    (marks.into_iter()).fold(Rect::EMPTY, |all, mark| all.union(mark.area))
}

pub(super) fn shorter_side(area: Rect) -> f64 {
    area.width().min(area.height())
}

/// How far apart two points are, across or upright, whichever is more.
pub(super) fn apart(a: Point, b: Point) -> f64 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}
