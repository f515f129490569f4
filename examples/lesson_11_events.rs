//! Lesson 11: keys and clicks. Click to plant a flower. Space changes the colour, and C clears.

use std::process::ExitCode;
use turtle_trails::{Button, Color, Event, Key, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_title("Click to plant. Space: another colour. C: clear");
    turtle.set_background_color("honeydew");
    turtle.set_speed(0);
    turtle.hide();
    plant_the_first_flowers(&mut turtle);

    let mut hue = 330;
    while let Some(event) = turtle.wait_for_event() {
        match event {
            Event::Click { x, y, .. } => flower(&mut turtle, x, y, hue),
            Event::KeyDown(Key::Space) => hue += 70,
            Event::KeyDown(Key::Char('c')) => turtle.clear(),
            _ => {}
        }
    }
    turtle.done()
}

/// Clicks and presses Space, as a user would.
fn plant_the_first_flowers(turtle: &mut Turtle) {
    let button = Button::Left;
    for (x, y) in [(-140.0, 20.0), (0.0, 90.0), (130.0, -30.0)] {
        turtle.send_event(Event::Click { x, y, button });
        turtle.send_event(Event::KeyDown(Key::Space));
        turtle.send_event(Event::KeyUp(Key::Space));
    }
}

fn flower(turtle: &mut Turtle, x: f64, y: f64, hue: i32) {
    turtle.set_pen_color("forest green");
    turtle.set_pen_size(5);
    turtle.teleport(x, -180);
    turtle.pen_down();
    turtle.go_to(x, y);
    turtle.pen_up();
    for _ in 0..6 {
        turtle.forward(28);
        turtle.dot(32, Color::from_hue(hue).mix("white", 0.3));
        turtle.backward(28);
        turtle.left(60);
    }
    turtle.dot(30, "saddle brown");
}
