//! Small drawing helpers that the three exercises share. Each leaves the pen up.
//!
//! They are `#[track_caller]`, so that a paused drawing names the line that called them.

use std::fmt::Display;
use turtle_trails::{Color, Font, Turtle};

/// The colour of text and borders in a legend.
pub(crate) const INK: Color = Color::rgb(58, 42, 26);
const PAPER: Color = Color::rgb(255, 249, 232);

/// Draws a line through the points.
#[track_caller]
pub(crate) fn line<N: Into<f64> + Copy>(
    turtle: &mut Turtle,
    points: &[(N, N)],
    width: impl Into<f64>,
    color: impl Into<Color>,
) {
    turtle.pen_up();
    turtle.set_pen_size(width);
    turtle.set_pen_color(color);
    for &(x, y) in points {
        turtle.go_to(x, y);
        turtle.pen_down();
    }
    turtle.pen_up();
}

/// Fills the shape with these corners. It gets no outline.
#[track_caller]
pub(crate) fn fill<N: Into<f64> + Copy>(
    turtle: &mut Turtle,
    corners: &[(N, N)],
    color: impl Into<Color>,
) {
    turtle.pen_up();
    turtle.go_to(corners[0].0, corners[0].1);
    turtle.set_fill_color(color);
    turtle.begin_fill();
    for &(x, y) in &corners[1..] {
        turtle.go_to(x, y);
    }
    turtle.end_fill();
}

/// The way round a rectangle, from its bottom left and back again.
pub(crate) fn rectangle<N: Copy>((left, bottom): (N, N), (right, top): (N, N)) -> [(N, N); 5] {
    [
        (left, bottom),
        (right, bottom),
        (right, top),
        (left, top),
        (left, bottom),
    ]
}

#[track_caller]
pub(crate) fn text<N: Into<f64>>(
    turtle: &mut Turtle,
    (x, y): (N, N),
    text: impl Display,
    font: Font,
    color: impl Into<Color>,
) {
    turtle.pen_up();
    turtle.go_to(x, y);
    turtle.set_pen_color(color);
    turtle.write(text, font);
}

/// Draws a short label on a disc with a white rim.
#[track_caller]
pub(crate) fn badge(turtle: &mut Turtle, (x, y): (f64, f64), label: &str, color: Color) {
    turtle.pen_up();
    turtle.go_to(x, y);
    turtle.dot(28, "white");
    turtle.dot(25, color);
    let font = Font::new(15).bold().align_center().shrunk_to_fit(label, 20);
    text(turtle, (x, y - 9.0), label, font, "white");
}

/// Draws the bordered panel of a legend.
#[track_caller]
pub(crate) fn panel(turtle: &mut Turtle, (left, bottom): (i32, i32), (right, top): (i32, i32)) {
    const RADIUS: i32 = 14;
    turtle.pen_up();
    turtle.go_to(left + RADIUS, bottom);
    turtle.set_heading(0);
    turtle.set_pen_size(3);
    turtle.set_pen_color(INK);
    turtle.set_fill_color(PAPER);
    turtle.pen_down();
    turtle.begin_fill();
    for side in [right - left, top - bottom, right - left, top - bottom] {
        turtle.forward(side - 2 * RADIUS);
        turtle.arc(RADIUS, 90);
    }
    turtle.end_fill();
    turtle.pen_up();
}
