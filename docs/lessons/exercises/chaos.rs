//! An exercise for lesson 9.
//!
//! Do this 3,000 times: pick one of the corners with `random_choice`, go half of the way
//! there, and draw a "crimson" dot of 3. Guess the picture before you look at it.
//!
//!     cargo run --example chaos
//!     cargo run --example chaos -- --like exercises/chaos.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_seed(1); // so that your dice fall as they did for the target
    turtle.set_speed(0);
    turtle.pen_up();
    let corners = [(-180, -155), (180, -155), (0, 155)];
    turtle.go_to(0, 155);
    // YOUR CODE
    turtle.hide();
    turtle.done()
}
