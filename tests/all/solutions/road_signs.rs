//! Absolute coordinates, text inside the tokens, and the legend drawn first: small tokens
//! in two columns, each with its name and its count below it.

use turtle_trails::treasure::{Path, Step};
use turtle_trails::{Font, Turtle};

const NAMES: [&str; 5] = ["Stop", "Limit 50", "Give way", "Parking", "Route 66"];

pub fn draw(t: &mut Turtle, steps: &[Step]) {
    let path = Path::new(steps).unwrap();
    t.set_title("Road signs (Stop, Limit 50, Give way, Parking and Route 66)");
    t.set_animated(false);
    label(t, 902.0, 638.0, "5 road signs", 26.0, "grey");
    label(t, 900.0, 640.0, "5 road signs", 26.0, "black");
    label(
        t,
        820.0,
        535.0,
        &format!("{} seen today", steps.len()),
        18.0,
        "black",
    );
    for (i, count) in path.counts().into_iter().enumerate() {
        let (x, y) = (
            820.0 + 160.0 * (i % 2) as f64,
            500.0 - 170.0 * (i / 2) as f64,
        );
        sign(t, i, x, y, 0.6);
        label(
            t,
            x,
            y - 82.0,
            &format!("{}\nx{count}", NAMES[i]),
            18.0,
            "black",
        );
    }
    t.set_animated(true);
    for (square, step) in path.squares().iter().zip(steps) {
        sign(
            t,
            step.token(),
            f64::from(square.column * 100 + 50),
            f64::from(square.row * 100 + 50),
            1.0,
        );
    }
}

fn sign(t: &mut Turtle, token: usize, x: f64, y: f64, scale: f64) {
    let octagon = [
        (50, 21),
        (21, 50),
        (-21, 50),
        (-50, 21),
        (-50, -21),
        (-21, -50),
        (21, -50),
        (50, -21),
    ];
    let round: Vec<(f64, f64)> = (0..60)
        .map(|i| f64::from(i * 6).to_radians())
        .map(|a| (50.0 * a.cos(), 50.0 * a.sin()))
        .collect();
    let exact = |corners: &[(i32, i32)]| {
        corners
            .iter()
            .map(|&(x, y)| (f64::from(x), f64::from(y)))
            .collect::<Vec<_>>()
    };
    let (corners, rim, face, words) = match token {
        0 => (exact(&octagon), "white", "red", "STOP"),
        1 => (round, "red", "white", "50"),
        2 => (exact(&[(-50, 40), (50, 40), (0, -47)]), "red", "white", "!"),
        3 => (
            exact(&[(-50, -50), (50, -50), (50, 50), (-50, 50)]),
            "white",
            "royal blue",
            "P",
        ),
        _ => (
            exact(&[(-40, 50), (40, 50), (44, -20), (0, -50), (-44, -20)]),
            "black",
            "white",
            "66",
        ),
    };
    t.begin_token(token);
    for (size, color) in [(scale, rim), (0.8 * scale, face)] {
        t.go_to(x + corners[0].0 * size, y + corners[0].1 * size);
        t.set_fill_color(color);
        t.begin_fill();
        corners
            .iter()
            .for_each(|corner| t.go_to(x + corner.0 * size, y + corner.1 * size));
        t.end_fill();
    }
    label(
        t,
        x,
        y - 15.0 * scale,
        words,
        27.0 * scale,
        if face == "white" { "black" } else { "white" },
    );
    t.end_token();
}

fn label(t: &mut Turtle, x: f64, y: f64, words: &str, size: f64, color: &str) {
    t.go_to(x, y);
    t.set_pen_color(color);
    t.write(words, Font::new(size).bold().align_center());
}
