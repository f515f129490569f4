//! An exercise for lesson 10.
//!
//! One turtle dances. Make it eight, which all start in the middle. The first has the heading 0,
//! the next 45, and so on. Give each a pen of 3, and the colour whose hue is its heading.
//! In each frame, let them move in that order.
//!
//!     cargo run --example kaleidoscope
//!     cargo run --example kaleidoscope -- --like exercises/kaleidoscope.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::{Color, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("black");
    turtle.hide();

    let mut dancers = Vec::new();
    // YOUR CODE, in place of these three lines.
    let mut dancer = turtle.new_turtle();
    dancer.set_color("white");
    dancers.push(dancer);

    for frame in 0..150 {
        for dancer in &mut dancers {
            dancer.forward(2);
            dancer.left(frame as f64 * frame as f64 / 1500.0);
        }
        turtle.next_frame();
    }
    turtle.done()
}
