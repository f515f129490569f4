//! An exercise for lesson 6.
//!
//! The program draws the right half of a castle. Write `mirrored`, and it draws the left half too.
//!
//!     cargo run --example castle
//!     cargo run --example castle -- --like exercises/castle.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Direction::{East, North, South, West};
use turtle_trails::{Direction, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_color("dark slate blue");
    turtle.set_pen_size(5);
    turtle.set_speed(15);
    let half = vec![
        (East, 1),
        (South, 1),
        (East, 2),
        (North, 1),
        (East, 2),
        (South, 4),
        (East, 2),
        (North, 2),
        (East, 1),
        (South, 1),
        (East, 1),
        (North, 1),
        (East, 1),
        (South, 10),
        (West, 8),
        (North, 4),
        (West, 2),
    ];
    follow(&mut turtle, &half);
    follow(&mut turtle, &mirrored(&half));
    turtle.hide();
    turtle.done()
}

/// The same moves, with East in place of West, and West in place of East.
fn mirrored(moves: &[(Direction, i32)]) -> Vec<(Direction, i32)> {
    let mut mirrored = Vec::new();
    // YOUR CODE
    mirrored
}

fn follow(turtle: &mut Turtle, moves: &[(Direction, i32)]) {
    turtle.teleport(0, 120);
    for &(direction, paces) in moves {
        turtle.set_heading(direction.heading());
        turtle.forward(paces * 20);
    }
}
