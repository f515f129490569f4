//! Lesson 9: chance, and `while`.

use std::process::ExitCode;
use turtle_trails::Turtle;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("midnight blue");
    turtle.set_pen_size(2);
    turtle.set_speed(40);

    for spark in 0..36 {
        turtle.teleport(0, 0);
        turtle.set_heading(spark * 10);
        let color = turtle.random_choice(&["gold", "hot pink", "turquoise"]);
        let reach = turtle.random_number(90.0..165.0);
        turtle.set_pen_color(color);
        wander(&mut turtle, reach);
        turtle.dot(turtle.random_number(6..=14), color);
    }
    turtle.hide();
    turtle.done()
}

/// Staggers about until it is `reach` pixels from the middle of the page.
fn wander(turtle: &mut Turtle, reach: f64) {
    while turtle.distance(0, 0) < reach {
        turtle.forward(6);
        turtle.left(turtle.random_number(-12..=12));
    }
}
