//! An exercise for lesson 12.
//!
//! Finish the method `slide`. The snake gets a new head, one square from the old one. If there
//! is an apple there, the apple goes. If not, the end of the tail goes.
//! The program plays some moves itself, and then the arrow keys are yours.
//!
//!     cargo run --example snake
//!     cargo run --example snake -- --like exercises/snake.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::{Event, Key, Turtle};

struct Game {
    /// The squares of the snake, from its tail to its head.
    snake: Vec<(i32, i32)>,
    apples: Vec<(i32, i32)>,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("beige");
    turtle.set_animated(false);
    turtle.hide();
    let mut game = Game {
        snake: vec![(-6, -3), (-5, -3), (-4, -3)],
        apples: vec![
            (-2, -3),
            (0, -2),
            (0, 1),
            (2, 1),
            (3, 2),
            (6, 4),
            (-5, 3),
            (5, -4),
        ],
    };
    for (right, up, times) in [(1, 0, 4), (0, 1, 4), (1, 0, 3), (0, 1, 2)] {
        for _ in 0..times {
            game.slide(right, up);
            game.draw(&mut turtle);
            turtle.wait(0.2);
        }
    }
    while let Some(event) = turtle.wait_for_event() {
        match event {
            Event::KeyDown(Key::Right) => game.slide(1, 0),
            Event::KeyDown(Key::Left) => game.slide(-1, 0),
            Event::KeyDown(Key::Up) => game.slide(0, 1),
            Event::KeyDown(Key::Down) => game.slide(0, -1),
            _ => {}
        }
        game.draw(&mut turtle);
    }
    turtle.done()
}

impl Game {
    fn slide(&mut self, right: i32, up: i32) {
        // YOUR CODE
    }

    fn draw(&self, turtle: &mut Turtle) {
        turtle.clear();
        for &(column, row) in &self.apples {
            turtle.teleport(column * 32, row * 32);
            turtle.dot(22, "crimson");
        }
        for &(column, row) in &self.snake {
            turtle.teleport(column * 32, row * 32);
            turtle.dot(38, "sea green");
        }
        turtle.dot(12, "white"); // an eye
    }
}
