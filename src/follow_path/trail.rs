//! The route of a path, with numbered steps.

use crate::sketch::badge;
use turtle_trails::canvas::center_of;
use turtle_trails::treasure::{Path, Square};
use turtle_trails::{Color, Turtle};

const TRAIL: Color = Color::rgb(20, 60, 150);

/// Draws the route over the tokens. The start is marked S, and the moves 1, 2, 3 and so on.
/// Where a path lands more than once, the last number is shown.
#[track_caller]
pub fn draw_trail(turtle: &mut Turtle, path: &Path) {
    let stops: Vec<(f64, f64)> = path
        .squares()
        .iter()
        .map(|&square| stop_in(square))
        .collect();
    for pair in stops.windows(2) {
        arrow(turtle, pair[0], pair[1]);
    }
    badge(turtle, stops[0], "S", Color::rgb(15, 115, 60));
    for (number, &stop) in stops.iter().enumerate().skip(1) {
        badge(turtle, stop, &number.to_string(), TRAIL);
    }
}

/// A bowed arrow, so that moves along the same row or column can be told apart.
fn arrow(turtle: &mut Turtle, from: (f64, f64), to: (f64, f64)) {
    const BOW: f64 = 28.0; // degrees that the arrow turns on its way
    turtle.pen_up();
    turtle.go_to(from.0, from.1);
    turtle.turn_towards(to.0, to.1);
    turtle.right(BOW / 2.0);
    let radius = turtle.distance(to.0, to.1) / 2.0 / (BOW / 2.0).to_radians().sin();
    turtle.set_pen_size(3);
    turtle.set_pen_color(TRAIL);
    turtle.pen_down();
    turtle.arc(radius, BOW - (26.0 / radius).to_degrees()); // stops short of the number

    turtle.pen_up();
    turtle.forward(12);
    turtle.set_fill_color(TRAIL);
    turtle.begin_fill();
    turtle.left(155);
    turtle.forward(16);
    turtle.left(115);
    turtle.forward(13.5);
    turtle.end_fill();
}

/// Near the square's top left corner, where it hides little of the token.
fn stop_in(square: Square) -> (f64, f64) {
    let (x, y) = center_of(square);
    (f64::from(x - 36), f64::from(y + 36))
}
