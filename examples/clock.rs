//! A clock. Each hand is a turtle with a shape of its own, which only turns.

use std::time::SystemTime;
use turtle_trails::{Font, Shape, Turtle};

/// How many hours your time zone is ahead of UTC.
const HOURS_AHEAD: f64 = 0.0;
const INK: &str = "#22304a";

fn main() {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_title("A clock");
    turtle.set_size(600, 600);
    turtle.set_background_color(INK);
    turtle.set_animated(false);
    turtle.hide();
    draw_face(&mut turtle);

    let mut hour_hand = hand(&turtle, 130, 10, INK);
    let mut minute_hand = hand(&turtle, 205, 7, INK);
    let mut second_hand = hand(&turtle, 220, 2, "#d9412f");
    let mut pin = turtle.new_turtle();
    pin.set_shape("circle");
    pin.set_color("#d9412f");

    let started = seconds_since_1970() + HOURS_AHEAD * 3600.0;
    let mut display = turtle.clone();
    display.teleport(0, -110);
    loop {
        let seconds = started + turtle.elapsed_seconds();
        point(&mut hour_hand, seconds / (12.0 * 3600.0));
        point(&mut minute_hand, seconds / 3600.0);
        point(&mut second_hand, seconds / 60.0);
        display.clear();
        display.write(in_digits(seconds as u64), Font::new(26).align_center());
        turtle.next_frame();
    }
}

fn seconds_since_1970() -> f64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs_f64()
}

fn in_digits(seconds: u64) -> String {
    format!(
        "{:02}:{:02}:{:02}",
        seconds / 3600 % 24,
        seconds / 60 % 60,
        seconds % 60
    )
}

fn hand(turtle: &Turtle, length: i32, width: i32, color: &str) -> Turtle {
    let mut hand = turtle.new_turtle();
    let corners = [
        (length, 0),
        (length - 24, width / 2),
        (-30, width),
        (-30, -width),
        (length - 24, -width / 2),
    ];
    hand.set_shape(Shape::polygon(&corners));
    hand.set_color(color);
    hand
}

/// Turns a hand to where it is after so many rounds, clockwise from twelve.
fn point(hand: &mut Turtle, rounds: f64) {
    hand.set_heading(90.0 - 360.0 * rounds.fract());
}

fn draw_face(turtle: &mut Turtle) {
    turtle.dot(560, "#c9a24b");
    turtle.dot(536, "#8a6a25");
    turtle.dot(526, "#fbf6e9");
    turtle.set_pen_color(INK);
    for minute in 1..=60 {
        let is_hour = minute % 5 == 0;
        turtle.pen_up();
        turtle.home();
        turtle.set_heading(90 - 6 * minute);
        turtle.forward(248);
        turtle.pen_down();
        turtle.set_pen_size(if is_hour { 6 } else { 2 });
        turtle.backward(if is_hour { 20 } else { 10 });
        turtle.pen_up();
        if is_hour {
            turtle.backward(38);
            turtle.set_y(turtle.y() - 24.0);
            turtle.write(minute / 5, Font::new(42).bold().align_center());
        }
    }
}
