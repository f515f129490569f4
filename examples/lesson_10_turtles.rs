//! Lesson 10: several turtles, frame by frame.

use std::process::ExitCode;
use turtle_trails::{Color, Turtle};

fn main() -> ExitCode {
    turtle_trails::start();
    let mut referee = Turtle::from_args();
    referee.set_size(480, 360);
    referee.set_background_color("black");
    referee.hide();

    let mut runners = Vec::new();
    for number in 0..6 {
        runners.push(new_runner(&referee, number * 60));
    }

    while runners[0].distance(0, 0) > 30.0 {
        for i in 0..runners.len() {
            let next = (i + 1) % runners.len();
            let (x, y) = runners[next].position();
            runners[i].turn_towards(x, y);
        }
        for runner in &mut runners {
            runner.forward(1);
        }
        referee.next_frame();
    }
    referee.done()
}

/// A new turtle on the referee's page, 190 pixels from the middle in this direction.
fn new_runner(referee: &Turtle, degrees: i32) -> Turtle {
    let mut runner = referee.new_turtle();
    runner.set_shape("turtle");
    runner.set_color(Color::from_hue(degrees));
    runner.set_pen_size(4);
    runner.set_speed(0);
    runner.set_heading(degrees);
    runner.pen_up();
    runner.forward(190);
    runner.pen_down();
    runner
}
