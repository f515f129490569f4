//! Lesson 7: recursion, with the sleepwalker.

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(780, 280);
    turtle.set_pen_size(3);
    turtle.set_speed(20);

    for (k, color) in [(1, "firebrick"), (2, "dark green"), (3, "navy")] {
        turtle.teleport(k * 255 - 625, -115);
        turtle.set_pen_color(color);
        let step = 230.0 / (tiles_across(k) - 1) as f64;
        follow(&mut turtle, &walk(k), step);
    }
    turtle.hide();
    turtle.done()
}

/// How many tiles lie along one side of a roof of size `k`.
fn tiles_across(k: i32) -> i32 {
    if k == 0 {
        return 1;
    }
    3 * tiles_across(k - 1)
}

/// The walk over a roof of size `k`: nine smaller walks, joined by eight steps.
fn walk(k: i32) -> String {
    if k == 0 {
        return String::new(); // one tile needs no steps
    }
    let d = walk(k - 1);
    let a = swap(&d, ['N', 'S', 'E', 'W']);
    let b = swap(&d, ['S', 'N', 'W', 'E']);
    let c = swap(&d, ['W', 'E', 'S', 'N']);
    format!("{a}E{a}E{d}N{d}N{d}W{c}S{b}W{b}N{d}")
}

/// Replaces E, W, N and S with the four letters of `with`.
fn swap(word: &str, with: [char; 4]) -> String {
    let mut swapped = String::new();
    for letter in word.chars() {
        match letter {
            'E' => swapped.push(with[0]),
            'W' => swapped.push(with[1]),
            'N' => swapped.push(with[2]),
            _ => swapped.push(with[3]),
        }
    }
    swapped
}

/// Takes one step for each letter.
fn follow(turtle: &mut Turtle, word: &str, step: f64) {
    for letter in word.chars() {
        match letter {
            'E' => turtle.set_heading(0),
            'N' => turtle.set_heading(90),
            'W' => turtle.set_heading(180),
            _ => turtle.set_heading(270),
        }
        turtle.forward(step);
    }
}
