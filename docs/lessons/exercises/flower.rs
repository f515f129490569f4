//! An exercise for lesson 3.
//!
//! Write `ring`, which draws petals all the way round. `petal` is ready to use.
//!
//!     cargo run --example flower
//!     cargo run --example flower -- --like exercises/flower.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_size(2);
    turtle.set_speed(30);
    ring(&mut turtle, 11, 165.0, "orchid");
    ring(&mut turtle, 7, 100.0, "pink");
    turtle.dot(36, "gold");
    turtle.hide();
    turtle.done()
}

/// Draws `count` petals. After each it turns left by an equal share of 360 degrees.
fn ring(turtle: &mut Turtle, count: i32, length: f64, color: &str) {
    // YOUR CODE: 360 / 11 is 32 in whole numbers, and that is not near enough.
}

/// Draws one petal. The turtle ends as it began.
fn petal(turtle: &mut Turtle, length: f64, color: &str) {
    turtle.set_fill_color(color);
    turtle.begin_fill();
    for _ in 0..2 {
        turtle.arc(length, 60);
        turtle.left(120);
    }
    turtle.end_fill();
}
