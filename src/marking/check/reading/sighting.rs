//! One token in a picture.

use crate::marking::check::assignment::{ExpectedPlace, TOLERANCE};
use crate::picture::{Point, Rect};

pub(crate) struct Sighting {
    pub token: usize,
    /// The middle and the size of the place that it would be right in, and its turn there.
    pub origin: Point,
    pub size: Point,
    pub turn: i32,
    /// Its places in the trial's marks, in order.
    pub marks: Vec<usize>,
    pub fit: Fit,
    pub is_in_legend: bool,
}

/// How a sighting's marks compare with those of the token as it was learnt.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    /// They are all there, though perhaps in another pen.
    Whole,
    /// They are all there, facing a way that no place asks for. The origin is a guess.
    Askew,
    /// Most of them are there.
    Partial,
    /// They are others, but lie where the token should be.
    Unlike,
}

impl Sighting {
    pub fn room(&self) -> Rect {
        Rect::centered(self.origin, self.size)
    }

    /// Whether it is drawn around `point`, as nearly as can be told.
    pub fn is_at(&self, point: Point) -> bool {
        let guess = self.room().shorter_side() / 4.0;
        self.origin.apart(point)
            <= if self.fit == Fit::Askew {
                guess
            } else {
                TOLERANCE
            }
    }

    pub fn has_size_of(&self, placement: &ExpectedPlace) -> bool {
        let (own, wanted) = (self.room().longer_side(), placement.area.longer_side());
        (own - wanted).abs() <= 2.0 * TOLERANCE
    }
}
