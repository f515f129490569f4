//! Token 0: an open chest, heaped with coins. It is 100 pixels wide.

use super::easel::{DARK_GOLD, EMERALD, Easel, GOLD, LIGHT_GOLD, OUTLINE, RUBY};
use turtle_trails::{Color, Turtle};

const WOOD: Color = Color::rgb(156, 88, 40);
const DARK_WOOD: Color = Color::rgb(108, 56, 24);
const LIGHT_WOOD: Color = Color::rgb(196, 126, 66);

pub fn draw(turtle: &mut Turtle) {
    let mut easel = Easel::new(turtle);
    lid(&mut easel);
    coins(&mut easel);
    body(&mut easel);
    lock(&mut easel);
}

fn lid(easel: &mut Easel) {
    for (half_width, height, radius, color) in
        [(43, 27, 18, WOOD), (36, 26, 12, Color::rgb(112, 20, 38))]
    {
        easel.shape((half_width, 0), 90, color, |turtle| {
            turtle.forward(height);
            turtle.arc(radius, 90);
            turtle.forward(2 * (half_width - radius));
            turtle.arc(radius, 90);
            turtle.forward(height);
        });
    }
    easel.curve((-24, 42), 180, (15, 80), 1.5, LIGHT_WOOD);
    easel.block((-6, 36), (6, 46), GOLD);
}

fn coins(easel: &mut Easel) {
    let heap = [
        (-6, 20),
        (7, 19),
        (-18, 13),
        (19, 12),
        (0, 11),
        (-31, 5),
        (32, 4),
        (-12, 4),
        (11, 4),
    ];
    for spot in heap {
        easel.go_to(spot, 0);
        for (size, color) in [(16, OUTLINE), (14, LIGHT_GOLD), (10, DARK_GOLD), (8, GOLD)] {
            easel.turtle.dot(size, color);
        }
    }
    easel.jewel((-22, 4), 9.0, RUBY);
    easel.jewel((22, 5), 9.0, EMERALD);
    easel.sparkle((22, 27), 8);
}

fn body(easel: &mut Easel) {
    easel.polygon(&[(-46, -6), (46, -6), (42, -45), (-42, -45)], WOOD);
    easel.patch(&[(-42, -33), (42, -33), (41, -44), (-41, -44)], DARK_WOOD);
    easel.line(&[(-43, -21), (43, -21)], 1.5, DARK_WOOD);
    easel.line(&[(42, -23), (-42, -23)], 1.0, LIGHT_WOOD);
    for x in [-30, 30] {
        easel.block((x - 5, -45), (x + 5, -6), DARK_GOLD);
        easel.line(&[(x - 2, -42), (x - 2, -12)], 2.0, GOLD);
        easel.jewel((x, -18), 2.0, LIGHT_GOLD);
        easel.jewel((x, -36), 2.0, LIGHT_GOLD);
    }
    easel.block((-49, -9), (49, 0), GOLD);
    easel.line(&[(-45, -3), (45, -3)], 2.0, LIGHT_GOLD);
}

fn lock(easel: &mut Easel) {
    easel.shape((-10, -4), 270, GOLD, |turtle| {
        turtle.forward(15);
        turtle.arc(10, 180);
        turtle.forward(15);
    });
    easel.line(&[(-7, -7), (-7, -19)], 1.5, LIGHT_GOLD);
    easel.go_to((0, -14), 0);
    easel.turtle.dot(7, OUTLINE);
    easel.patch(&[(0, -12), (-3, -24), (3, -24)], OUTLINE);
}
