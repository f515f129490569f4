//! Lesson 4: a first token.

use turtle_trails::{Turtle, canvas};

fn main() {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_speed(15);
    canvas::create_drawing_canvas(&mut turtle);
    canvas::mark_legend_space(&mut turtle);

    for (x, y) in [(50, 650), (350, 350), (450, 350), (650, 50)] {
        toadstool(&mut turtle, x, y);
    }
    canvas::release_drawing_canvas(turtle);
}

/// Draws a toadstool, 100 pixels wide, with its middle at (x, y).
fn toadstool(turtle: &mut Turtle, x: i32, y: i32) {
    // Set all that the token relies on. Whatever was drawn before may have changed it.
    turtle.pen_up();
    turtle.set_pen_size(2);
    turtle.set_pen_color("black");

    // The stalk.
    turtle.go_to(x, y - 49);
    turtle.set_heading(0);
    turtle.set_fill_color("ivory");
    turtle.pen_down();
    turtle.begin_fill();
    turtle.ellipse(17, 34);
    turtle.end_fill();
    turtle.pen_up();

    // The cap: half of the pen lies outside the line, so the radius is 49.
    turtle.go_to(x + 49, y - 5);
    turtle.set_heading(90);
    turtle.set_fill_color("red");
    turtle.pen_down();
    turtle.begin_fill();
    turtle.arc(49, 180);
    turtle.go_to(x + 49, y - 5);
    turtle.end_fill();
    turtle.pen_up();

    // The spots.
    for (right, up) in [(-28, 10), (-5, 28), (4, 7), (26, 17)] {
        turtle.go_to(x + right, y + up);
        turtle.dot(14, "white");
    }
}
