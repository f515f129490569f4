//! Lesson 5: enums and `match`.

use std::process::ExitCode;
use turtle_trails::{Font, Turtle};

#[derive(Clone, Copy, Debug)]
enum Direction {
    North,
    South,
    East,
    West,
}

#[derive(Clone, Copy)]
enum Order {
    Walk(Direction, i32),
    Dig,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("old lace");
    turtle.set_pen_size(3);
    turtle.set_pen_color("saddle brown");

    let map = [
        Order::Walk(Direction::North, 2),
        Order::Walk(Direction::East, 3),
        Order::Dig,
        Order::Walk(Direction::South, 4),
        Order::Walk(Direction::West, 6),
        Order::Dig,
    ];
    follow(&mut turtle, &map);
    turtle.done()
}

fn follow(turtle: &mut Turtle, map: &[Order]) {
    for &order in map {
        match order {
            Order::Walk(direction, paces) => walk(turtle, direction, paces),
            Order::Dig => turtle.dot(24, "gold"),
        }
    }
}

/// Walks 50 pixels for each pace, and writes a label half way.
fn walk(turtle: &mut Turtle, direction: Direction, paces: i32) {
    turtle.set_heading(heading(direction));
    turtle.forward(paces * 25);
    turtle.write(format!(" {paces} {direction:?}"), Font::new(12));
    turtle.forward(paces * 25);
}

/// The heading of a turtle that faces this way.
fn heading(direction: Direction) -> i32 {
    match direction {
        Direction::East => 0,
        Direction::North => 90,
        Direction::West => 180,
        Direction::South => 270,
    }
}
