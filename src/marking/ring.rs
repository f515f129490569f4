//! Points at a fault in a picture.

use crate::exercises::sketch::{fill, line, rectangle, text};
use crate::picture::{Color, Font, Picture, Point, Rect, View};
use crate::turtle::Turtle;

pub(super) const RED: Color = Color::rgb(215, 0, 30);
const GREEN: Color = Color::rgb(0, 120, 50);

/// A picture with a message at the top of its page, a red ring around what is `wrong`, and a green
/// one where that would be `right`.
pub(super) fn point_out(
    picture: &Picture,
    message: &str,
    wrong: Option<Rect>,
    right: Option<Rect>,
) -> Picture {
    let mut turtle = Turtle::continuing(picture.clone());
    turtle.set_animated(false);
    turtle.hide();
    let view = picture.paper.view(1.0);
    let page = Rect::around(&[view.point(Point::default()), view.point(view.size)]);
    for (area, color) in [(right, GREEN), (wrong, RED)] {
        if let Some(Rect { min, max }) = area.map(|area| area.clamp(page)) {
            let pixels = Rect::around(&[view.pixel(min), view.pixel(max)]);
            ring(&mut turtle, pixels, &view, 5.0, color);
        }
    }
    if let Some(area) = right {
        let Point { x, y } = area.center() - Point::new(0.0, area.height() * 0.62 + 14.0);
        let label = rectangle((x - 52.0, y - 11.0), (x + 52.0, y + 11.0));
        let font = Font::new(16).align_center();
        fill(&mut turtle, &label, GREEN);
        text(&mut turtle, (x, y - 9.0), "belongs here", font, "white");
    }
    let (message, Rect { min, max }) = (message.lines().next().unwrap_or_default(), page);
    let font = Font::new(18).shrunk_to_fit(message, page.width() - 20.0);
    let (banner, start) = (
        rectangle((min.x, max.y - 30.0), (max.x, max.y)),
        (min.x + 10.0, max.y - 26.0),
    );
    fill(&mut turtle, &banner, RED);
    text(&mut turtle, start, message, font, "white");
    turtle.into_picture()
}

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
