//! Lesson 4: a first token, and `if`.

use std::process::ExitCode;
use turtle_trails::{Turtle, canvas};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_speed(40);
    canvas::create_drawing_canvas(&mut turtle);
    canvas::mark_legend_space(&mut turtle);

    for row in 0..7 {
        for column in 0..7 {
            let x = column * 100 + 50;
            let y = row * 100 + 50;
            if column == row {
                toadstool(&mut turtle, x, y, "red");
            } else if column + row == 6 && row % 2 == 0 {
                toadstool(&mut turtle, x, y, "dark orange");
            }
        }
    }
    canvas::release_drawing_canvas(turtle)
}

/// Draws a toadstool, 100 pixels wide, with its middle at (x, y).
fn toadstool(turtle: &mut Turtle, x: i32, y: i32, color: &str) {
    turtle.begin_token(0);
    // Set all that the token relies on. Whatever was drawn before may have changed it.
    turtle.set_pen_size(2);
    turtle.set_pen_color("black");
    turtle.pen_down();
    stalk(turtle, x, y);
    cap(turtle, x, y, color);
    turtle.pen_up();

    let spots = [(-28, 10), (-5, 28), (4, 7), (26, 17)];
    for (right, up) in spots {
        turtle.go_to(x + right, y + up);
        turtle.dot(14, "white");
    }
    turtle.end_token();
}

fn stalk(turtle: &mut Turtle, x: i32, y: i32) {
    turtle.teleport(x, y - 49);
    turtle.set_heading(0);
    turtle.set_fill_color("ivory");
    turtle.begin_fill();
    turtle.ellipse(17, 34);
    turtle.end_fill();
}

fn cap(turtle: &mut Turtle, x: i32, y: i32, color: &str) {
    turtle.teleport(x + 49, y - 5);
    turtle.set_heading(90);
    turtle.set_fill_color(color);
    turtle.begin_fill();
    turtle.arc(49, 180);
    turtle.go_to(x + 49, y - 5);
    turtle.end_fill();
}
