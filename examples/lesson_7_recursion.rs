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
        walk(&mut turtle, k, 0, 90, step);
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

/// Walks over a roof of size `k`. `along` and `across` are the headings of the roof's two sides.
fn walk(turtle: &mut Turtle, k: i32, along: i32, across: i32, step: f64) {
    if k == 0 {
        return; // one tile needs no steps
    }
    let (back, down) = (along + 180, across + 180);
    // The two sides of each smaller roof, and the heading of the step that leaves it.
    let parts = [
        (across, along, along),
        (across, along, along),
        (along, across, across),
        (along, across, across),
        (along, across, back),
        (back, down, down),
        (down, back, back),
        (down, back, across),
    ];
    for (first_side, second_side, heading) in parts {
        walk(turtle, k - 1, first_side, second_side, step);
        turtle.set_heading(heading);
        turtle.forward(step);
    }
    walk(turtle, k - 1, along, across, step);
}
