//! A background of its own with the grid drawn again, tokens of bare lines and stamps drawn
//! kind by kind, and a legend whose counts stand far to the right of the numbered names.

use turtle_trails::treasure::{Path, Step};
use turtle_trails::{Font, Turtle, canvas};

pub fn draw(pen: &mut Turtle, steps: &[Step]) {
    canvas::create_drawing_canvas(pen);
    pen.set_title("The sea (buoy, raft, sail, bubbles, turtles)");
    pen.set_background_color("light blue");
    pen.go_to(280, 320);
    pen.dot(560, "wheat");
    for wave in 0..12 {
        stroke(
            pen,
            -40 + 95 * wave,
            20 + 55 * (wave % 3),
            0,
            "steel blue",
            |pen| pen.arc(30, 70),
        );
    }
    for at in (0..=700).step_by(100) {
        stroke(pen, 0, at, 0, "navy", |pen| pen.forward(700));
        stroke(pen, at, 0, 90, "navy", |pen| pen.forward(700));
    }

    let path = Path::new(steps).unwrap();
    for kind in 0..5 {
        for (square, _) in path
            .shown_tokens()
            .into_iter()
            .filter(|&(_, token)| token == kind)
        {
            let (x, y) = canvas::center_of(square);
            token(pen, kind, x, y);
        }
    }

    stroke(pen, 730, 130, 0, "navy", |pen| {
        [350, 590, 350, 590]
            .into_iter()
            .for_each(|side| walk(pen, side, 90))
    });
    for (kind, name) in ["buoy", "raft", "sail", "bubbles", "turtles"]
        .into_iter()
        .enumerate()
    {
        let y = 620 - 106 * kind as i32;
        token(pen, kind, 790, y);
        pen.go_to(860, y - 10);
        pen.write(format!("{kind}. {name}"), Font::new(18));
        pen.go_to(1065, y - 10);
        match path.counts()[kind] {
            0 => pen.write("none", Font::new(18).align_right()),
            count => pen.write(count, Font::new(18).align_right()),
        }
    }
    pen.go_to(860, 680);
    pen.write("The sea", Font::new(24));
    pen.go_to(860, 90);
    pen.write("Total", Font::new(18));
    pen.go_to(1065, 90);
    pen.write(steps.len(), Font::new(18).align_right());
}

fn token(pen: &mut Turtle, kind: usize, x: i32, y: i32) {
    pen.begin_token(kind);
    for part in 0..3 {
        match kind {
            0 => stroke(pen, x, y - 49 + 14 * part, 0, "red", |pen| {
                pen.circle(49 - 14 * part)
            }),
            1 => stroke(pen, x - 49, y - 30 + 20 * part, 0, "brown", |pen| {
                [98, 16, 98, 16]
                    .into_iter()
                    .for_each(|side| walk(pen, side, 90))
            }),
            2 => stroke(
                pen,
                x - 49 + 15 * part,
                y - 42 + 9 * part,
                0,
                "black",
                |pen| (0..3).for_each(|_| walk(pen, 98 - 30 * part, 120)),
            ),
            3 => stroke(
                pen,
                x - 33 + 33 * part,
                y - 45 + 28 * part,
                0,
                "blue",
                |pen| (0..120).for_each(|_| walk(pen, 0.84, 3)),
            ),
            _ => {
                pen.go_to(x - 37 + 36 * part, y);
                pen.set_heading(0);
                pen.set_pen_color("black");
                pen.set_fill_color("green");
                pen.stamp();
            }
        }
    }
    pen.end_token();
}

fn walk(pen: &mut Turtle, distance: impl Into<f64>, turn: i32) {
    pen.forward(distance);
    pen.left(turn);
}

fn stroke(
    pen: &mut Turtle,
    x: i32,
    y: i32,
    heading: i32,
    color: &str,
    moves: impl Fn(&mut Turtle),
) {
    pen.go_to(x, y);
    pen.set_heading(heading);
    pen.set_pen_size(2);
    pen.set_pen_color(color);
    pen.pen_down();
    moves(pen);
    pen.pen_up();
}
