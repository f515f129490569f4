//! Lesson 7: recursion, with the sleepwalker.

use turtle_trails::Turtle;

/// Replaces E, W, N and S with the four letters of `with`.
fn swap(word: &str, with: [char; 4]) -> String {
    let new_letter = |letter| match letter {
        'E' => with[0],
        'W' => with[1],
        'N' => with[2],
        _ => with[3],
    };
    word.chars().map(new_letter).collect()
}

/// The walk over a roof of 3^k x 3^k tiles: nine smaller walks, joined by eight steps.
fn walk(k: u32) -> String {
    if k == 0 {
        return String::new(); // one tile needs no steps
    }
    let d = walk(k - 1);
    let a = swap(&d, ['N', 'S', 'E', 'W']);
    let b = swap(&d, ['S', 'N', 'W', 'E']);
    let c = swap(&d, ['W', 'E', 'S', 'N']);
    format!("{a}E{a}E{d}N{d}N{d}W{c}S{b}W{b}N{d}")
}

fn main() {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(780, 280);
    turtle.set_pen_size(3);
    turtle.set_speed(20);

    for (k, left, color) in [
        (1, -370, "firebrick"),
        (2, -115, "dark green"),
        (3, 140, "navy"),
    ] {
        let step = 230.0 / f64::from(3_i32.pow(k) - 1);
        turtle.pen_up();
        turtle.go_to(left, -115);
        turtle.set_pen_color(color);
        turtle.pen_down();
        for letter in walk(k).chars() {
            turtle.set_heading(match letter {
                'E' => 0,
                'N' => 90,
                'W' => 180,
                _ => 270,
            });
            turtle.forward(step);
        }
    }
    turtle.hide();
    turtle.done();
}
