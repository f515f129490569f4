//! Measures marks, and tells quickly whether two were drawn alike.

use super::{Color, Mark, MarkKind, Point, Rect};

impl Mark {
    pub(crate) fn start(&self) -> Point {
        self.points[0]
    }

    pub(crate) fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    pub(crate) fn is_straight_line(&self) -> bool {
        self.kind == MarkKind::Line && self.points.len() == 2
    }

    pub(crate) fn translate(&self, offset: Point) -> Mark {
        self.posed(Point::default(), Point::towards(0.0), 1.0, offset)
    }

    pub(crate) fn parts_or_self(&self) -> &[Mark] {
        match self.parts() {
            [] => std::slice::from_ref(self),
            parts => parts,
        }
    }

    /// The box around it, without the width of a line's pen.
    pub(crate) fn path_bounds(&self) -> Rect {
        match self.kind {
            MarkKind::Line => self.area.inflate(-self.width / 2.0),
            _ => self.area,
        }
    }

    /// Whether its colour can be told from this one behind it. A stamp's parts have their own.
    pub(crate) fn shows_on(&self, behind: Color) -> bool {
        let mixed = behind.mix(self.color.with_alpha(1.0), self.color.opacity());
        let mut channels = mixed.channels().into_iter().zip(behind.channels());
        !self.parts().is_empty() || channels.any(|(own, other)| own.abs_diff(other) > 10)
    }

    /// Whether it is a solid fill of four corners that covers all of `area`.
    pub(crate) fn paints_over(&self, area: Rect) -> bool {
        self.kind == MarkKind::Fill
            && self.area.contains_rect(area)
            && self.color.opacity() == 1.0
            && self.points.len() <= 5
            && area.corners().iter().all(|it| it.is_inside(&self.points))
    }

    /// A fill that begins before the turtle moves to a closed shape, or ends after it has moved
    /// on, has a spike of no width. Nobody sees that, so it is taken off.
    pub(crate) fn trim_spikes(&mut self) {
        let meet = |a: &Point, b: &Point| a.apart(*b) < 0.25;
        let mut corners = &self.points[..];
        while let (MarkKind::Fill, [first, second, _, .., next_to_last, last]) =
            (self.kind, corners)
        {
            corners = if meet(first, last) && meet(second, next_to_last) && !meet(first, second) {
                &corners[1..corners.len() - 1]
            } else if meet(second, last) && !meet(first, second) {
                &corners[1..]
            } else if meet(first, next_to_last) && !meet(first, last) {
                &corners[..corners.len() - 1]
            } else {
                break;
            };
        }
        if corners.len() < self.points.len() {
            (self.area, self.points) = (Rect::around(corners), corners.to_vec());
        }
    }

    /// The same for marks that are sure to look the same, and lie in the same spot.
    pub(crate) fn key(&self) -> u64 {
        fingerprint([self], Point::default())
    }

    /// A hash of its shape and of its position from `origin`, whatever its colour.
    pub(crate) fn shape_hash(&self, origin: Point) -> u64 {
        let mut hash = mix(self.kind as u64, self.width);
        for point in &self.points {
            hash = mix(mix(hash, point.x - origin.x), point.y - origin.y);
        }
        for byte in self.text().unwrap_or_default().bytes() {
            hash = mix(mix(hash, byte.into()), self.area.width());
        }
        for part in self.parts() {
            hash = hash.rotate_left(7) ^ part.shape_hash(origin);
        }
        hash
    }
}

/// A hash that is the same for marks that are sure to look the same, measured from their origins.
pub(crate) fn fingerprint<'a>(marks: impl IntoIterator<Item = &'a Mark>, origin: Point) -> u64 {
    let color = |mark: &Mark| f64::from(u32::from_le_bytes(mark.color.channels()));
    let mut hash = 0;
    for mark in marks {
        hash = mix(hash ^ mark.shape_hash(origin), color(mark));
        for part in mark.parts() {
            hash = mix(hash, color(part));
        }
    }
    hash
}

/// Adds a number to a hash, in steps of 1/16. The standard hasher is too slow in a debug build.
fn mix(hash: u64, number: f64) -> u64 {
    // The odd offset keeps round numbers away from the border between two steps.
    let steps = (number * 16.0 + 1_000_000.37) as i64 as u64;
    (hash.rotate_left(23) ^ steps).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The box around the ink of some marks.
pub(crate) fn area_of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Rect {
    (marks.into_iter()).fold(Rect::EMPTY, |all, mark| all.union(mark.area))
}

/// The box around some marks, without the width of their pens.
pub(crate) fn path_bounds_of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Rect {
    (marks.into_iter()).fold(Rect::EMPTY, |all, mark| all.union(mark.path_bounds()))
}
