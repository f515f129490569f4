//! An exercise for lesson 9.
//!
//! Start with 27. If the number is even, halve it. If it is odd, multiply it by 3 and add 1.
//! Go on until it is 1. Call `plot` with each new number, and with how many steps it took
//! to get there: first with step 1 and 82.
//!
//!     cargo run --example hailstones
//!     cargo run --example hailstones -- --like exercises/hailstones.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_color("royal blue");
    turtle.set_pen_size(2);
    turtle.set_speed(20);
    let mut step = 0;
    let mut number = 27;
    turtle.pen_up();
    plot(&mut turtle, step, number);
    turtle.pen_down();
    // YOUR CODE
    turtle.hide();
    turtle.done()
}

fn plot(turtle: &mut Turtle, step: i32, number: i32) {
    turtle.go_to(step * 4 - 222, number as f64 / 30.0 - 155.0);
}
