//! Points at a fault in a picture.

use crate::exercises::sketch::line;
use crate::picture::{Color, Point, Rect, View};
use crate::turtle::Turtle;

pub(super) const RED: Color = Color::rgb(215, 0, 30);

/// Draws a ring around some pixels of a view. It has a white rim, so that it shows on any colour.
pub(super) fn ring(turtle: &mut Turtle, pixels: Rect, view: &View, width: f64, color: Color) {
    let radii = (pixels.max - pixels.min) * 0.62 + Point::new(14.0, 14.0);
    let on_ring = |degrees: i32| {
        let way = Point::towards(degrees.into());
        let point = view.point(pixels.center() + Point::new(way.x * radii.x, way.y * radii.y));
        (point.x, point.y)
    };
    let points: Vec<(f64, f64)> = (0..=360).step_by(3).map(on_ring).collect();
    line(turtle, &points, width + 4.0, Color::WHITE);
    line(turtle, &points, width, color);
}
