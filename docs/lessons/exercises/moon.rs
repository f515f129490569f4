//! An exercise for lesson 10.
//!
//! Make the moon circle the planet. In each frame, after the planet has moved: lift the moon's
//! pen, take it to the planet, turn it left by 12 degrees, and move it forward by 35.
//! There it leaves a "white" dot of 3.
//!
//!     cargo run --example moon
//!     cargo run --example moon -- --like exercises/moon.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("midnight blue");
    turtle.dot(70, "gold");
    turtle.hide();

    let mut planet = turtle.new_turtle();
    planet.set_shape("circle");
    planet.set_color("deep sky blue");
    planet.teleport(0, -125);
    // YOUR CODE: make a turtle for the moon, and hide it.

    for _ in 0..360 {
        planet.arc(125, 1);
        // YOUR CODE
        turtle.next_frame();
    }
    turtle.done()
}
