//! Drawings that differ in one thing, for `compare` and for programs that run with `--like`.

use std::f64::consts::TAU;
use turtle_trails::{Color, Font, Turtle};

/// Draws a scene such as "star pen=3 ink=red". A later setting replaces an earlier one.
pub fn draw(t: &mut Turtle, scene: &str) {
    let word = |name: &str, usual: &'static str| {
        let mut settings = scene.split(' ').rev().filter_map(|s| s.split_once('='));
        settings.find(|s| s.0 == name).map_or(usual, |s| s.1)
    };
    let number = |name, usual| word(name, usual).parse::<f64>().unwrap();
    let (size, steps) = (number("size", "80"), number("steps", "0"));
    let page = (2.0 * size + 60.0) as u32;
    t.set_size(page.next_multiple_of(100), page.next_multiple_of(100));
    t.set_background_color(word("paper", "white"));
    t.set_pen_color(Color::from(word("ink", "black")).with_alpha(number("alpha", "1")));
    t.set_pen_size(number("pen", "1"));
    t.set_fill_color(match word("fill", "") {
        "" => Color::from("white").with_alpha(0),
        color => color.into(),
    });
    t.hide();
    let shape = scene.split(' ').next().unwrap();
    for _ in 0..number("laps", "1") as u32 {
        let left = if shape == "circle" { 0.0 } else { -size / 2.0 };
        let bottom = if shape == "circle" {
            -size
        } else {
            -size / 2.0
        };
        t.teleport(left + number("x", "0"), bottom + number("y", "0"));
        t.set_heading(number("turn", "0"));
        t.begin_fill();
        match shape {
            "square" => walk(t, 4, size, 90.0),
            "star" => walk(t, 5, size, 144.0),
            "circle" if steps == 0.0 => t.circle(size),
            "circle" => walk(t, steps as u32, TAU * size / steps, 360.0 / steps),
            "dot" => t.dot(size, word("ink", "black")),
            _ => t.write(shape, Font::new(number("font", "30"))),
        }
        t.end_fill();
    }
}

fn walk(t: &mut Turtle, steps: u32, length: f64, turn: f64) {
    for _ in 0..steps {
        t.forward(length);
        t.left(turn);
    }
}

/// A model, a change to it, and what a comparison must say of that change.
pub type Case = (String, String, &'static str);
pub const SAME: &str = "looks like the model";

pub fn widths() -> Vec<Case> {
    let mut cases = Vec::new();
    for scene in [
        "square",
        "star turn=17 paper=black ink=yellow",
        "circle fill=red",
    ] {
        for (thin, wide) in [(1, 2), (1, 3), (2, 3), (3, 5), (5, 7), (1, 7)] {
            for (model, own, words) in [
                (thin, wide, "a line is wider"),
                (wide, thin, "a line is thinner"),
            ] {
                cases.push((format!("{scene} pen={model}"), format!("pen={own}"), words));
            }
        }
        cases.push((format!("{scene} pen=20"), "pen=21".into(), SAME));
        cases.push((format!("{scene} pen=3"), "x=0.3 y=0.4".into(), SAME));
    }
    cases
}

/// By the formula CIEDE2000, which the library does not use, the pairs that differ are over 6
/// apart, and the others under 2.5.
pub fn colors() -> Vec<Case> {
    let mut cases = Vec::new();
    for scene in ["dot", "circle", "star pen=3 paper=black", "Hello"] {
        for (one, other, words) in [
            ("green", "darkgreen", "another colour"),
            ("orange", "darkorange", "another colour"),
            ("navy", "darkblue", SAME),
            ("maroon", "darkred", SAME),
            ("lime", "#32ff00", SAME),
        ] {
            cases.push((format!("{scene} ink={one}"), format!("ink={other}"), words));
            cases.push((
                format!("{scene} ink={other}"),
                format!("ink={one} x=0.3"),
                words,
            ));
        }
    }
    let named = [
        (
            "dot ink=green",
            "ink=darkgreen",
            "dark green where the model has green",
        ),
        ("star pen=3 ink=grey", "ink=dimgrey", "another colour"),
        ("square", "ink=grey", "grey where the model has black"),
        (
            "square ink=grey",
            "ink=black",
            "black where the model has grey",
        ),
        ("star", "paper=ivory", "the background is ivory"),
        ("star", "paper=#fefdfd", SAME),
        ("star fill=white", "fill=beige", "extra: a beige shape"),
    ];
    cases.extend(named.map(|(model, change, words)| (model.into(), change.into(), words)));
    cases
}

pub fn other_ways_to_draw() -> Vec<Case> {
    let mut cases = Vec::new();
    let looks = [
        "pen=1",
        "fill=gold",
        "pen=0 fill=blue",
        "pen=5 paper=navy ink=white",
    ];
    for (size, look) in (50..=250).step_by(25).zip(looks.iter().cycle()) {
        let circle = format!("circle size={size} {look}");
        cases.push((format!("{circle} steps=360"), "steps=0".into(), SAME));
        cases.push((circle.clone(), "steps=360".into(), SAME));
        cases.push((circle, "steps=360 y=5".into(), "does not look like"));
    }
    for scene in [
        "circle pen=0.5",
        "star pen=0.5",
        "circle",
        "square turn=30 pen=2 fill=red",
    ] {
        cases.push((scene.into(), "laps=12".into(), SAME));
        cases.push((format!("{scene} laps=12"), "laps=1".into(), SAME));
    }
    // Only curves may be so far out.
    cases.push((
        "square size=250".into(),
        "x=2.2".into(),
        "does not look like",
    ));
    cases
}
