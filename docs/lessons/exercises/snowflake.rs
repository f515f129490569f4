//! An exercise for lesson 7.
//!
//! Finish `edge`. At depth 0 it is a straight line. At any other depth it is four edges, each a
//! third as long and one less deep. Between them the turtle turns left 60, right 120 and left 60.
//!
//!     cargo run --example snowflake
//!     cargo run --example snowflake -- --like exercises/snowflake.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("steel blue");
    turtle.set_fill_color("white");
    turtle.set_pen_color("navy");
    turtle.set_pen_size(2);
    turtle.set_speed(30);
    turtle.teleport(-135, 78);
    turtle.begin_fill();
    for _ in 0..3 {
        edge(&mut turtle, 270.0, 3);
        turtle.right(120);
    }
    turtle.end_fill();
    turtle.hide();
    turtle.done()
}

fn edge(turtle: &mut Turtle, length: f64, depth: i32) {
    // YOUR CODE, in place of this line.
    turtle.forward(length);
}
