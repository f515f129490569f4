//! An exercise for lesson 2.
//!
//! Draw 36 lines, and turn left by 89 degrees after each.
//! The first is 10 long, and each is 6 longer than the one before.
//!
//!     cargo run --example spiral
//!     cargo run --example spiral -- --like exercises/spiral.png

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("midnight blue");
    turtle.set_pen_color("turquoise");
    turtle.set_pen_size(3);
    turtle.set_speed(20);
    // YOUR CODE: keep the length in a variable.
    turtle.hide();
    turtle.done()
}
