//! Lesson 6: structs, `Vec` and tests. Run the tests with `cargo test --example lesson_6_tests`.

use std::process::ExitCode;
use turtle_trails::Turtle;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Orange {
    x: i32,
    y: i32,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_background_color("dark slate gray");
    for orange in pile(8) {
        turtle.teleport(orange.x - 140, orange.y - 125);
        turtle.dot(39, "dark orange");
        turtle.teleport(orange.x - 147, orange.y - 117);
        turtle.dot(9, "moccasin");
    }
    turtle.hide();
    turtle.done()
}

/// Where each orange of a pile lies. It only works things out, and draws nothing.
fn pile(rows: i32) -> Vec<Orange> {
    let mut oranges = Vec::new();
    for row in 0..rows {
        for place in 0..rows - row {
            let x = place * 40 + row * 20;
            oranges.push(Orange { x, y: row * 35 });
        }
    }
    oranges
}

#[test]
fn the_third_orange_lies_on_the_first_two() {
    let oranges = pile(2);
    assert_eq!(oranges.len(), 3);
    assert_eq!(oranges[2], Orange { x: 20, y: 35 });
}

#[test]
fn no_orange_floats() {
    for rows in 0..20 {
        let oranges = pile(rows);
        for &orange in &oranges {
            let mut below = orange;
            below.x += 20;
            below.y -= 35;
            assert!(orange.y == 0 || oranges.contains(&below), "{orange:?}");
        }
    }
}
