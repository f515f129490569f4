//! A program of your own, in which to try things out.

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();

    turtle.forward(120);
    turtle.left(90);

    turtle.done()
}
