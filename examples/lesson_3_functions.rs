//! Lesson 3: functions.

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("light cyan");
    turtle.set_pen_size(2);
    turtle.set_speed(15);

    house(&mut turtle, -210.0, 90.0, "salmon");
    house(&mut turtle, -100.0, 150.0, "khaki");
    house(&mut turtle, 80.0, 120.0, "plum");
    turtle.hide();
    turtle.done()
}

/// Draws a house whose left wall is at `x`.
fn house(turtle: &mut Turtle, x: f64, size: f64, color: &str) {
    let ground = -150.0;
    turtle.teleport(x, ground);
    polygon(turtle, 4, size, color);
    turtle.teleport(x, ground + size);
    polygon(turtle, 3, size, "firebrick");
    turtle.teleport(x + size / 3.0, ground + size / 3.0);
    polygon(turtle, 4, size / 3.0, "white");
}

/// Draws a filled shape with equal sides. The turtle ends as it began.
fn polygon(turtle: &mut Turtle, sides: i32, length: f64, color: &str) {
    turtle.set_fill_color(color);
    turtle.begin_fill();
    for _ in 0..sides {
        turtle.forward(length);
        turtle.left(turn_for(sides));
    }
    turtle.end_fill();
}

/// The degrees to turn at each corner of a shape with so many sides.
fn turn_for(sides: i32) -> f64 {
    360.0 / sides as f64
}
