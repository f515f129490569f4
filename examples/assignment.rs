//! The treasure hunt: your assignment.
//!
//! Draw five tokens on a theme of your own, put them in the squares that a path lands
//! on, and add a legend. Your work goes in the places marked YOUR CODE.
//!
//!     cargo run                  follows a random path
//!     cargo run -- --fixed 7     follows a fixed path: 0 to 13, or 99
//!     cargo run -- --check       says what is left to do
//!
//! docs/hunt-assignment.md has the task. If this file is examples/assignment.rs, add
//! `--example assignment` after `run`.
//!
//! The grid has 7 x 7 squares of 100 pixels, with (0, 0) at its bottom left.

#![allow(unused)] // remove this line when all parts are in use

use std::process::ExitCode;
use turtle_trails::treasure::{Place, Step};
use turtle_trails::{Direction, Font, Turtle, canvas, cli};

fn main() -> ExitCode {
    turtle_trails::start();
    cli::run_assignment(draw)
}

/// Draws everything. The grid is there already, and the pen is up.
fn draw(turtle: &mut Turtle, steps: &[Step]) {
    turtle.set_speed(40);
    // YOUR CODE: turtle.set_title("Theme (name 0, name 1, name 2, name 3, name 4)");
    follow_path(turtle, steps);
    draw_legend(turtle, steps);
}

/// Draws a token in each square that the path lands on.
fn follow_path(turtle: &mut Turtle, steps: &[Step]) {
    for &step in steps {
        match step {
            Step::Start(place, token) => {
                // YOUR CODE: work out the square, in place of (350, 350). `place` is
                // Place::TopLeft, TopRight, Centre, BottomLeft or BottomRight.
                draw_token(turtle, token, 350, 350);
            }
            Step::Move(direction, squares, token) => {
                // YOUR CODE: move that many squares. `direction` is Direction::North,
                // South, East or West. Then call `draw_token`.
            }
        }
    }
}

/// Draws the legend to the right of the grid, from about (750, 60) to (1060, 640): the
/// theme's name, then each token's picture and name, in the order 0 to 4.
/// Part B: also show how many of each token the path finds, and the total.
fn draw_legend(turtle: &mut Turtle, steps: &[Step]) {
    // YOUR CODE, in place of this line. To write: turtle.write("Hello", Font::new(18));
    canvas::mark_legend_space(turtle);
}

/// Draws token 0, 1, 2, 3 or 4 with its middle at (x, y). Call it for the legend too.
fn draw_token(turtle: &mut Turtle, token: usize, x: i32, y: i32) {
    turtle.begin_token(token); // tells the check which token the next lines draw
    match token {
        0 => draw_token_0(turtle, x, y),
        1 => draw_token_1(turtle, x, y),
        2 => draw_token_2(turtle, x, y),
        3 => draw_token_3(turtle, x, y),
        _ => draw_token_4(turtle, x, y),
    }
    turtle.end_token();
}

// Each token is made of more than one shape. It is 100 pixels high or wide, and stays
// inside its square, pen width included.

fn draw_token_0(turtle: &mut Turtle, x: i32, y: i32) {
    // YOUR CODE
}

fn draw_token_1(turtle: &mut Turtle, x: i32, y: i32) {
    // YOUR CODE
}

fn draw_token_2(turtle: &mut Turtle, x: i32, y: i32) {
    // YOUR CODE
}

fn draw_token_3(turtle: &mut Turtle, x: i32, y: i32) {
    // YOUR CODE
}

fn draw_token_4(turtle: &mut Turtle, x: i32, y: i32) {
    // YOUR CODE
}
