//! Lesson 2: colours and fills.

use turtle_trails::Turtle;

fn main() {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("midnight blue");

    // A moon: a pale disc, partly covered by one in the colour of the sky.
    turtle.pen_up();
    turtle.go_to(-130, 60);
    turtle.dot(130, "light yellow");
    turtle.go_to(-100, 75);
    turtle.dot(115, "midnight blue");

    // A star.
    turtle.go_to(-20, 10);
    turtle.pen_down();
    turtle.set_pen_size(4);
    turtle.set_pen_color("dark orange");
    turtle.set_fill_color("gold");
    turtle.begin_fill();
    for _ in 0..5 {
        turtle.forward(200);
        turtle.right(144);
    }
    turtle.end_fill();

    turtle.hide();
    turtle.done();
}
