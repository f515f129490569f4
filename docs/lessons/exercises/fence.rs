//! An exercise for lesson 6.
//!
//! Write `fence_around`, which finds the smallest fence that has all the sheep inside.
//! Make its test pass (`cargo test --example fence`), and add a test for a single sheep.
//!
//!     cargo run --example fence
//!     cargo run --example fence -- --like exercises/fence.png

#![allow(unused)] // no warnings about the parts that wait for your code

use std::process::ExitCode;
use turtle_trails::Turtle;

#[derive(Debug, PartialEq)]
struct Fence {
    left: i32,
    right: i32,
    bottom: i32,
    top: i32,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("yellow green");
    let flock = [(20, 10), (-150, 40), (90, 110), (160, -30), (-60, -100)];
    for (x, y) in flock {
        turtle.teleport(x - 4, y);
        turtle.dot(40, "white");
        turtle.teleport(x + 15, y + 6);
        turtle.dot(18, "black");
    }

    // Leave the sheep 40 pixels of room.
    let fence = fence_around(&flock);
    turtle.set_pen_color("saddle brown");
    turtle.set_pen_size(6);
    turtle.teleport(fence.left - 40, fence.bottom - 40);
    turtle.go_to(fence.right + 40, fence.bottom - 40);
    turtle.go_to(fence.right + 40, fence.top + 40);
    turtle.go_to(fence.left - 40, fence.top + 40);
    turtle.go_to(fence.left - 40, fence.bottom - 40);
    turtle.hide();
    turtle.done()
}

/// The least and the greatest x and y in a flock of at least one sheep.
fn fence_around(flock: &[(i32, i32)]) -> Fence {
    let (x, y) = flock[0];
    let mut fence = Fence {
        left: x,
        right: x,
        bottom: y,
        top: y,
    };
    // YOUR CODE: move the sides out for each sheep that is beyond them.
    fence
}

#[test]
fn each_side_can_come_from_another_sheep() {
    let fence = fence_around(&[(0, 9), (-4, 2), (7, 3), (1, -5)]);
    assert_eq!((fence.left, fence.right), (-4, 7));
    assert_eq!((fence.bottom, fence.top), (-5, 9));
}
