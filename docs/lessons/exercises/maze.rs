//! An exercise for lesson 8.
//!
//! Finish `search`, which finds the way from the top left of the maze to the gold.
//!
//! It adds its square to the trail and shows it. If that is the goal, it is done. If not, it
//! searches from each of the four squares next to it that is open and not on the trail.
//! If none of them leads to the goal, it takes its square back.
//!
//!     cargo run --example maze
//!     cargo run --example maze -- --like exercises/maze.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

/// A 1 is a wall.
const MAZE: [[i32; 11]; 9] = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
];
const GOAL: (i32, i32) = (9, 7);

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_animated(false);
    turtle.hide();
    let mut trail = Vec::new();
    search(&mut turtle, &mut trail, 1, 1);
    show(&mut turtle, &trail);
    turtle.done()
}

fn search(turtle: &mut Turtle, trail: &mut Vec<(i32, i32)>, column: i32, row: i32) -> bool {
    trail.push((column, row));
    show(turtle, trail);
    // YOUR CODE
    false
}

fn is_open(column: i32, row: i32) -> bool {
    MAZE[row as usize][column as usize] == 0
}

fn show(turtle: &mut Turtle, trail: &[(i32, i32)]) {
    turtle.clear();
    for row in 0..9 {
        for column in 0..11 {
            turtle.teleport(column * 36 - 180, 144 - row * 36);
            if !is_open(column, row) {
                turtle.dot(44, "dark green");
            } else if (column, row) == GOAL {
                turtle.dot(26, "gold");
            }
            if trail.contains(&(column, row)) {
                turtle.dot(14, "crimson");
            }
        }
    }
    turtle.wait(0.1);
}
