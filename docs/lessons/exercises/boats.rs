//! An exercise for lesson 4.
//!
//! The first boat is right, and the others are not. Fix `boat`, so that all look like the first.
//! It relies on two things that it does not set, and one place is not measured from (x, y).
//!
//!     cargo run --example boats
//!     cargo run --example boats -- --like exercises/boats.png

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("light sky blue");
    turtle.set_speed(15);
    for (x, y) in [(0, 0), (-150, 90), (150, 90), (-150, -90), (150, -90)] {
        boat(&mut turtle, x, y);
    }
    turtle.hide();
    turtle.done()
}

/// Draws a boat with its middle at (x, y).
fn boat(turtle: &mut Turtle, x: i32, y: i32) {
    // The sail.
    turtle.teleport(x - 35, y - 12);
    turtle.pen_down();
    turtle.set_pen_color("black");
    turtle.set_fill_color("white");
    turtle.begin_fill();
    for _ in 0..3 {
        turtle.forward(70);
        turtle.left(120);
    }
    turtle.end_fill();

    // The hull.
    turtle.teleport(x - 40, y - 22);
    turtle.set_pen_color("firebrick");
    turtle.set_pen_size(18);
    turtle.set_heading(330);
    turtle.arc(80, 60);
    turtle.pen_up();

    // The badge on the sail.
    turtle.go_to(0, 8);
    turtle.dot(20, "gold");
}
