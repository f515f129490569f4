//! An exercise for lesson 3.
//!
//! Write a function `tree`, and call it from the loop.
//!
//! A tree is three filled triangles with equal sides, drawn from the bottom up. The lowest has
//! its left corner at (x, -120) and sides of `size`. Each of the others is the same size, and
//! stands half of `size` above the one before.
//!
//!     cargo run --example forest
//!     cargo run --example forest -- --like exercises/forest.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("alice blue");
    turtle.set_pen_color("dark green");
    turtle.set_fill_color("medium sea green");
    turtle.set_pen_size(2);
    turtle.set_speed(20);
    let mut x = -220.0;
    let mut size = 140.0;
    for _ in 0..5 {
        // YOUR CODE: call `tree`.
        x += size;
        size *= 0.75;
    }
    turtle.hide();
    turtle.done()
}

// YOUR CODE: write `tree` here. A function `triangle` will keep it short.
