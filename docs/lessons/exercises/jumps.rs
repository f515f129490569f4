//! An exercise for lesson 5.
//!
//! Add an order `Jump(i32)`, which goes forward by so many pixels and draws no line.
//! Then put a jump of 30 into the plan, after the `Dot`.
//! Add it to the enum first, and let the compiler tell you what else must change.
//!
//!     cargo run --example jumps
//!     cargo run --example jumps -- --like exercises/jumps.png

use std::process::ExitCode;
use turtle_trails::Turtle;

#[derive(Clone, Copy)]
enum Order {
    Walk(i32),
    Turn(i32),
    Dot,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_pen_color("teal");
    turtle.set_pen_size(5);
    turtle.teleport(-50, -135);

    let plan = [Order::Walk(80), Order::Dot, Order::Turn(45)];
    for _ in 0..8 {
        for order in plan {
            obey(&mut turtle, order);
        }
    }
    turtle.hide();
    turtle.done()
}

fn obey(turtle: &mut Turtle, order: Order) {
    match order {
        Order::Walk(pixels) => turtle.forward(pixels),
        Order::Turn(degrees) => turtle.left(degrees),
        Order::Dot => turtle.dot(22, "coral"),
    }
}
