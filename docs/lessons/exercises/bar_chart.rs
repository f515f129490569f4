//! An exercise for lesson 6.
//!
//! Write `counts`, which says how often a path finds each of the five tokens.
//! Make its test pass first: `cargo test --example bar_chart`.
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

#[test]
fn every_step_is_counted() {
    use turtle_trails::{Direction, treasure::Place};

    let steps = [
        Step::Start(Place::Centre, 4),
        Step::Move(Direction::North, 2, 1),
        Step::Move(Direction::West, 3, 4),
    ];
    assert_eq!(counts(&steps), [0, 1, 0, 0, 2]);
}
