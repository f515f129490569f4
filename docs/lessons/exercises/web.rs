//! An exercise for lesson 11.
//!
//! At each click, draw a line from the pointer to every place that was clicked before.
//! The program clicks nine times itself, and then it is your turn.
//!
//!     cargo run --example web
//!     cargo run --example web -- --like exercises/web.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::{Button, Event, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("dark slate grey");
    turtle.set_pen_color("pale turquoise");
    turtle.set_pen_size(2);
    turtle.set_speed(0);
    turtle.hide();
    click_in_a_ring(&mut turtle);

    // YOUR CODE: wait for events, and keep the places in a Vec.
    turtle.done()
}

fn click_in_a_ring(turtle: &mut Turtle) {
    let button = Button::Left;
    turtle.pen_up();
    turtle.go_to(0, -160);
    for _ in 0..9 {
        let (x, y) = turtle.position();
        turtle.send_event(Event::Click { x, y, button });
        turtle.arc(160, 40);
    }
    turtle.pen_down();
}
