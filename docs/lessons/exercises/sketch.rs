//! An exercise for lesson 11.
//!
//! Make each arrow key move the turtle 40 pixels that way. Space lifts the pen if it is down,
//! and lowers it if it is up. The program presses some keys itself, and then it is your turn.
//!
//!     cargo run --example sketch
//!     cargo run --example sketch -- --like exercises/sketch.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::{Event, Key, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_color("dark violet");
    turtle.set_pen_size(14);
    turtle.set_speed(20);
    turtle.teleport(-120, 80);
    press(&mut turtle, "vvvv^^>>^^vvvv >> >> ^^^^ <<>vvvv");

    while let Some(event) = turtle.wait_for_event() {
        // YOUR CODE
    }
    turtle.hide();
    turtle.done()
}

/// Presses a key for each sign, as a user would.
fn press(turtle: &mut Turtle, signs: &str) {
    for sign in signs.chars() {
        let key = match sign {
            '>' => Key::Right,
            '^' => Key::Up,
            '<' => Key::Left,
            'v' => Key::Down,
            _ => Key::Space,
        };
        turtle.send_event(Event::KeyDown(key));
        turtle.send_event(Event::KeyUp(key));
    }
}
