//! A program written for the `turtle` crate. Its first and last lines are all that is ours.

#[cfg(not(target_os = "macos"))]
fn main() {
    turtle_trails::start(); // gives the program a window that works

    let mut turtle = turtle::Turtle::new();
    turtle.drawing_mut().set_title("A star");
    turtle.drawing_mut().set_background_color("#14213d");
    turtle.drawing_mut().set_center([-40.0, -150.0]);
    turtle.set_pen_color("white");
    turtle.set_fill_color("#fca311");
    turtle.begin_fill();
    for _ in 0..5 {
        turtle.forward(300.0);
        turtle.right(144.0);
    }
    turtle.end_fill();
    turtle.hide();

    turtle_trails::finish(turtle, "plain_turtle.png"); // saves it, and ends if there is no display
}

#[cfg(target_os = "macos")]
fn main() {
    eprintln!("The `turtle` crate does not compile for Macs. Use `turtle_trails::Turtle` instead.");
}
