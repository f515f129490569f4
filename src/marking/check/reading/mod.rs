//! Finds the tokens and the legend in the pictures. Nothing is judged here.
//!
//! All places are in the canvas's coordinates.

mod copies;
mod form;
mod labels;
mod learning;
mod legend;
mod names;
mod numbers;
mod portrait;
mod sightings;
mod tokens;
mod trial;

pub(super) use labels::{Label, labels};
pub(super) use legend::{Legend, LegendPicture};
pub(super) use names::Names;
pub(super) use numbers::{Number, Numbers, Series, Wanted};
pub(crate) use portrait::thumbnail;
pub(super) use portrait::{Portrait, Visibility, without_outlines};
pub(super) use sightings::{Fit, Sighting};
pub(super) use tokens::{LearntToken, LearntTokens};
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

/// The box around some marks.
pub(super) fn area_of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Rect {
    (marks.into_iter()).fold(Rect::EMPTY, |all, mark| all.union(mark.area))
}
