//! An exercise for lesson 12.
//!
//! Finish the method `fly`, which moves the ball for one frame. Do these in order:
//!
//! 1. Gravity takes 1 from `up`.
//! 2. If the move would take `x` beyond -220 or 220, `right` changes its sign.
//! 3. If the move would take `y` below -160, `up` becomes `-up * 9 / 10`.
//! 4. The ball moves by `right` and `up`.
//!
//! To watch it, and to check it:
//!
//!     cargo run --example bounce
//!     cargo run --example bounce -- --like exercises/bounce.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::{Color, Turtle};

struct Ball {
    x: i32,
    y: i32,
    /// The pixels that it moves in a frame.
    right: i32,
    up: i32,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("black");
    turtle.hide();
    let mut ball = Ball {
        x: -220,
        y: 160,
        right: 4,
        up: 0,
    };
    for frame in 0..200 {
        ball.fly();
        turtle.teleport(ball.x, ball.y);
        turtle.dot(10, Color::from_hue(frame));
        turtle.next_frame();
    }
    turtle.done()
}

impl Ball {
    fn fly(&mut self) {
        // YOUR CODE
    }
}
