//! An exercise for lesson 7.
//!
//! Finish `tree`. At depth 0 it draws nothing. At any other depth it is a trunk, with two trees
//! on top: one leans 25 degrees to the left, and the other 35 to the right. They are 0.72 times
//! as long, and one less deep. The pen of each trunk is as wide as its depth.
//!
//!     cargo run --example tree
//!     cargo run --example tree -- --like exercises/tree.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("lemon chiffon");
    turtle.set_pen_color("dark olive green");
    turtle.set_speed(40);
    turtle.teleport(-10, -165);
    turtle.set_heading(90);
    tree(&mut turtle, 100.0, 7);
    turtle.hide();
    turtle.done()
}

/// Draws a tree whose trunk has this length. The turtle must end where and as it began.
fn tree(turtle: &mut Turtle, length: f64, depth: i32) {
    // YOUR CODE
}
