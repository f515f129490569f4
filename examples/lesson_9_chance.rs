//! Lesson 9: chance, `while`, and reading a file.

use std::process::ExitCode;
use std::{fs, io};
use turtle_trails::{Turtle, cli};

fn main() -> ExitCode {
    turtle_trails::start();
    let text = match color_names() {
        Ok(text) => text,
        Err(error) => {
            println!("The colours cannot be read: {error}");
            return ExitCode::FAILURE;
        }
    };
    let mut colors = Vec::new();
    for word in text.split(',') {
        colors.push(word.trim());
    }

    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("midnight blue");
    turtle.set_pen_size(2);
    turtle.set_speed(40);

    for spark in 0..36 {
        turtle.teleport(0, 0);
        turtle.set_heading(spark * 10);
        let color = turtle.random_choice(&colors);
        let reach = turtle.random_number(90.0..165.0);
        turtle.set_pen_color(color);
        wander(&mut turtle, reach);
        turtle.dot(turtle.random_number(6..=14), color);
    }
    turtle.hide();
    turtle.done()
}

/// Staggers about until it is `reach` pixels from the middle of the page, or burns out.
fn wander(turtle: &mut Turtle, reach: f64) {
    while turtle.distance(0, 0) < reach {
        turtle.forward(6);
        turtle.left(turtle.random_number(-12..=12));
        if turtle.random_number(1..=60) == 1 {
            break;
        }
    }
}

/// The text of the file that the command line names, or else our own colours.
fn color_names() -> Result<String, io::Error> {
    let arguments = cli::arguments();
    if arguments.is_empty() {
        return Ok(String::from("gold, hot pink, turquoise"));
    }
    fs::read_to_string(&arguments[0])
}
