//! An exercise for lesson 4.
//!
//! Set up a game of draughts. The board has 8 x 8 squares, and (0, 0) is the bottom left one.
//!
//! A square is "sienna" if its column and row add up to an even number, and "wheat" if not.
//! Pieces are dots of 30, on sienna squares only: "white" in the bottom three rows, and
//! "black" in the top three.
//!
//!     cargo run --example draughts
//!     cargo run --example draughts -- --like exercises/draughts.png

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_speed(0);
    turtle.pen_up();
    for row in 0..8 {
        for column in 0..8 {
            // YOUR CODE, in place of this line.
            square(&mut turtle, column, row, "wheat");
        }
    }
    turtle.hide();
    turtle.done()
}

/// Fills one square of the board, and leaves the turtle in its middle.
fn square(turtle: &mut Turtle, column: i32, row: i32, color: &str) {
    let x = column * 40 - 140;
    let y = row * 40 - 140;
    turtle.go_to(x - 20, y - 20);
    turtle.set_fill_color(color);
    turtle.begin_fill();
    for _ in 0..4 {
        turtle.forward(40);
        turtle.left(90);
    }
    turtle.end_fill();
    turtle.go_to(x, y);
}
