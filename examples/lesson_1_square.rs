//! Lesson 1: a square.

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_size(3);
    for _ in 0..4 {
        turtle.forward(120);
        turtle.left(90);
    }
    turtle.done()
}
