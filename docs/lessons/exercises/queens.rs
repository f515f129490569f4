//! An exercise for lesson 8.
//!
//! Finish `solve`, which puts a queen in every column so that no queen attacks another.
//! It tries the rows from 0 upwards, and stops at the first solution. Finish `is_safe` too.
//!
//!     cargo run --example queens
//!     cargo run --example queens -- --like exercises/queens.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

const SIZE: i32 = 6;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_animated(false);
    turtle.hide();
    let mut queens = Vec::new();
    show(&mut turtle, &queens);
    solve(&mut turtle, &mut queens);
    turtle.done()
}

/// Adds the missing queens, each a (column, row), if that can be done.
fn solve(turtle: &mut Turtle, queens: &mut Vec<(i32, i32)>) -> bool {
    let column = queens.len() as i32;
    if column == SIZE {
        return true;
    }
    for row in 0..SIZE {
        if is_safe(queens, column, row) {
            queens.push((column, row));
            show(turtle, queens);
            // YOUR CODE: solve the rest. If that fails, take this queen back.
        }
    }
    false
}

/// Whether no queen is in the same row as this square, or on one of its diagonals.
fn is_safe(queens: &[(i32, i32)], column: i32, row: i32) -> bool {
    // YOUR CODE
    true
}

fn show(turtle: &mut Turtle, queens: &[(i32, i32)]) {
    turtle.clear();
    for row in 0..SIZE {
        for column in 0..SIZE {
            turtle.teleport(column * 54 - 135, row * 54 - 135);
            turtle.dot(50, "wheat");
            if queens.contains(&(column, row)) {
                turtle.dot(36, "purple");
            }
        }
    }
    turtle.wait(0.3);
}
