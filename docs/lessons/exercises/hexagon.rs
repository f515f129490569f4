//! An exercise for lesson 1.
//!
//! Draw a hexagon with sides of 80. Start as the square did, and turn left.
//!
//!     cargo run --example hexagon
//!     cargo run --example hexagon -- --like exercises/hexagon.png

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_size(3);
    // YOUR CODE
    turtle.done()
}
