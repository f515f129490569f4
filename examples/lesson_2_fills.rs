//! Lesson 2: colours, fills and variables.

use std::process::ExitCode;
use turtle_trails::{Font, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);

    // A moon: a pale disc, partly covered by one in the colour of the sky.
    let sky = "midnight blue";
    turtle.set_background_color(sky);
    turtle.teleport(-130, 70);
    turtle.dot(130, "light yellow");
    turtle.teleport(-100, 85);
    turtle.dot(115, sky);

    // A comet: each disc is larger and brighter than the one before.
    let mut size = 4;
    for step in 0..16 {
        turtle.teleport(-210 + step * 12, -70 - step * 4);
        turtle.dot(size, (45 + step * 14, 75 + step * 12, 255));
        size += 2;
    }

    // A star.
    turtle.teleport(0, 50);
    turtle.set_pen_size(4);
    turtle.set_pen_color("dark orange");
    turtle.set_fill_color("gold");
    turtle.begin_fill();
    for _ in 0..5 {
        turtle.forward(200);
        turtle.right(144);
    }
    turtle.end_fill();

    // A caption.
    turtle.teleport(20, -160);
    turtle.write(format!("The sky is {sky}"), Font::new(18));

    turtle.hide();
    turtle.done()
}
