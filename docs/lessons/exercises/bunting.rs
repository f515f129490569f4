//! An exercise for lesson 2.
//!
//! Hang six filled triangles side by side, starting where the turtle is. Their sides are 70.
//! The first has the colour (250, 100, 0). Each has 50 less red and 50 more blue than the last.
//!
//!     cargo run --example bunting
//!     cargo run --example bunting -- --like exercises/bunting.png

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("ivory");
    turtle.set_pen_size(3);
    turtle.teleport(-210, 30);
    // YOUR CODE: a loop for the six flags, and inside it a loop for the three sides.
    turtle.hide();
    turtle.done()
}
