//! Token 1: a crown with five points. It is 100 pixels wide.

use super::easel::{DARK_GOLD, EMERALD, Easel, GOLD, LIGHT_GOLD, RUBY, SAPPHIRE};
use turtle_trails::{Color, Turtle};

const VELVET: Color = Color::rgb(128, 30, 130);
const PEARL: Color = Color::rgb(250, 246, 240);

pub fn draw(turtle: &mut Turtle) {
    let mut easel = Easel::new(turtle);
    cap(&mut easel);
    points(&mut easel);
    band(&mut easel);
}

fn cap(easel: &mut Easel) {
    easel.shape((33, -14), 90, VELVET, |turtle| turtle.arc(33, 180));
    easel.curve((-7, 14), 193, (29, 42), 2.5, VELVET.mix("white", 0.35));
}

fn points(easel: &mut Easel) {
    let zigzag = [
        (-36, -25),
        (-44, 18),
        (-27, -4),
        (-23, 27),
        (-11, 0),
        (0, 36),
        (11, 0),
        (23, 27),
        (27, -4),
        (44, 18),
        (36, -25),
    ];
    easel.polygon(&zigzag, GOLD);

    // The light comes from the left, so the right of each point is in shade.
    easel.patch(&[(0, 33), (10, -2), (0, -24)], DARK_GOLD);
    easel.patch(&[(23, 24), (26, -6), (19, -24)], DARK_GOLD);
    easel.patch(&[(42, 14), (35, -24), (28, -24)], DARK_GOLD);
    easel.patch(&[(-22, 23), (-12, -2), (-19, -24)], DARK_GOLD);
    easel.line(&[(-40, 8), (-34, -21)], 2.0, LIGHT_GOLD);
    easel.line(&[(-2, 22), (-8, 1)], 2.0, LIGHT_GOLD);

    for tip in [(-44, 20), (-23, 29), (0, 38), (23, 29), (44, 20)] {
        easel.jewel(tip, 9.0, PEARL);
    }
    easel.polygon(&[(0, 5), (8, -8), (0, -21), (-8, -8)], RUBY);
    easel.patch(&[(0, 2), (0, -8), (-6, -8)], RUBY.mix("white", 0.55));
    easel.patch(&[(0, -18), (0, -8), (6, -8)], RUBY.mix("black", 0.3));
}

fn band(easel: &mut Easel) {
    easel.shape((-33, -42), 0, GOLD, |turtle| {
        for _ in 0..2 {
            turtle.forward(66);
            turtle.arc(9, 180);
        }
    });
    easel.line(&[(-33, -39), (34, -39)], 3.5, DARK_GOLD);
    easel.line(&[(32, -27), (-34, -27)], 2.0, LIGHT_GOLD);
    for (x, color) in [
        (-30, RUBY),
        (-15, EMERALD),
        (0, SAPPHIRE),
        (15, EMERALD),
        (30, RUBY),
    ] {
        easel.jewel((x, -33), 8.0, color);
    }
}
