//! An exercise for lesson 5.
//!
//! Write `counts`, which says how often a path finds each of the five tokens.
//! A step is a `Step::Start(place, token)` or a `Step::Move(direction, squares, token)`.
//!
//!     cargo run --example bar_chart
//!     cargo run --example bar_chart -- --like exercises/bar_chart.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::treasure::{Step, random_path};
use turtle_trails::{Font, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    let path = random_path(12);
    let mut x = -160;
    for count in counts(path.steps()) {
        turtle.teleport(x - 8, -165);
        turtle.write(count, Font::new(24));
        for level in 0..count {
            turtle.teleport(x, level * 36 - 110);
            turtle.dot(32, "goldenrod");
        }
        x += 80;
    }
    turtle.hide();
    turtle.done()
}

/// How many steps have token 0, how many have token 1, and so on. The start counts too.
fn counts(steps: &[Step]) -> [i32; 5] {
    let mut counts = [0, 0, 0, 0, 0];
    // YOUR CODE
    counts
}
