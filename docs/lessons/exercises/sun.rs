//! An exercise for lesson 1.
//!
//! Draw twelve rays, evenly spread. Each begins 60 pixels from the middle and is 90 long.
//! One of them points east.
//!
//!     cargo run --example sun
//!     cargo run --example sun -- --like exercises/sun.png

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_size(8);
    // YOUR CODE: draw one ray and come back. Then put a loop around that.
    turtle.done()
}
