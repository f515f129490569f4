//! Where a turtle is and which way it faces: geometry, with no pen.

use crate::picture::Point;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Navigator {
    pub position: Point,
    /// Degrees anticlockwise from east: at least 0, and less than 360.
    pub heading: f64,
}

impl Navigator {
    pub fn ahead(self, distance: f64) -> Point {
        self.position + Point::towards(self.heading) * distance
    }

    #[track_caller]
    pub fn heading_to(self, x: f64, y: f64) -> f64 {
        (Point::new(finite("x", x), finite("y", y)) - self.position).degrees()
    }

    /// Where the turtle is after `extent` degrees of an ellipse that it starts
    /// along. The ellipse's centre is `side` to its left (or right, if negative),
    /// and `ahead` is the other radius.
    pub fn along_ellipse(self, ahead: f64, side: f64, extent: f64) -> Navigator {
        let Point { x: cos, y: sin } = Point::towards(extent);
        let offset = Point::new(ahead.abs() * sin, side * (1.0 - cos));
        let turn = if ahead.abs() != side.abs() {
            Point::new(ahead.abs() * cos, side * sin).degrees()
        } else if side < 0.0 {
            -extent
        } else {
            extent
        };
        Navigator {
            position: self.position + offset.turned(Point::towards(self.heading)),
            heading: normalised(self.heading + turn),
        }
    }
}

pub(super) fn normalised(degrees: f64) -> f64 {
    if (0.0..360.0).contains(&degrees) {
        return degrees + 0.0; // adding zero turns -0 into 0
    }
    // A tiny negative angle rounds up to 360, hence the second remainder.
    degrees.rem_euclid(360.0) % 360.0 + 0.0
}

/// The smallest turn from one heading to another: left if positive.
pub(super) fn shortest_turn(from: f64, to: f64) -> f64 {
    normalised(to - from + 180.0) - 180.0
}

/// How many straight lines look like an arc of this radius in pixels.
pub(super) fn lines_in_arc(radius: f64, extent: f64) -> f64 {
    const MAX_GAP: f64 = 0.03; // pixels between a line and the true arc
    let degrees_a_line = (8.0 * MAX_GAP / radius)
        .sqrt()
        .to_degrees()
        .clamp(0.25, 22.5);
    (extent.abs() / degrees_a_line).ceil().max(1.0)
}

#[inline]
#[track_caller]
pub(super) fn finite(what: &str, value: f64) -> f64 {
    assert!(
        value.is_finite(),
        "{what} is {value}: use an ordinary number (look for a division by zero, or the root of a negative number)"
    );
    value
}
