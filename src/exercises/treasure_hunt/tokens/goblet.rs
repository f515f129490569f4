//! Token 3: a silver goblet of wine. It is 100 pixels high.

use super::easel::{EMERALD, Easel, GOLD, LIGHT_GOLD, RUBY};
use turtle_trails::{Color, Turtle};

const SILVER: Color = Color::rgb(186, 200, 218);
const SHADE: Color = Color::rgb(118, 134, 162);
const SHINE: Color = Color::rgb(250, 253, 255);
const WINE: Color = Color::rgb(140, 16, 48);

pub fn draw(turtle: &mut Turtle) {
    let mut easel = Easel::new(turtle);
    foot(&mut easel);
    bowl(&mut easel);
    rim(&mut easel);
}

fn foot(easel: &mut Easel) {
    easel.shape((-5, -4), 270, SILVER, |turtle| {
        turtle.forward(20);
        turtle.arc(-19, 90);
        turtle.backward(48);
        turtle.arc(-19, 90);
        turtle.forward(20);
    });
    easel.curve((2, -24), 270, (18, 62), 3.0, SHADE);
    easel.curve((-2, -25), 270, (-18, 55), 1.5, SHINE);
    easel.block((-26, -49), (26, -43), GOLD);
    easel.line(&[(-22, -45), (4, -45)], 1.5, LIGHT_GOLD);
    easel.shape((0, -23), 0, GOLD, |turtle| turtle.ellipse(10, 5));
    easel.line(&[(-5, -17), (0, -16)], 2.0, LIGHT_GOLD);
}

fn bowl(easel: &mut Easel) {
    easel.shape((-32, 41), 270, SILVER, |turtle| {
        turtle.forward(16);
        turtle.arc(32, 180);
        turtle.forward(16);
    });
    easel.curve((3, -3), 6, (28, 72), 6.0, SHADE);
    easel.line(&[(28, 19), (28, 36)], 6.0, SHADE);
    easel.curve((-24, 17), 290, (25, 38), 3.5, SHINE);
    easel.line(&[(-26, 30), (-26, 35)], 3.5, SHINE);

    easel.polygon(
        &[
            (-32, 28),
            (-14, 24),
            (14, 24),
            (32, 28),
            (31, 18),
            (14, 14),
            (-14, 14),
            (-31, 18),
        ],
        GOLD,
    );
    easel.jewel((0, 18), 13.0, RUBY);
    easel.jewel((-19, 20), 6.0, EMERALD);
    easel.jewel((19, 20), 6.0, EMERALD);
}

fn rim(easel: &mut Easel) {
    easel.shape((0, 33), 0, GOLD, |turtle| turtle.ellipse(33, 8));
    easel.shape((0, 37), 0, WINE, |turtle| turtle.ellipse(27, 4.2));
    easel.line(&[(-15, 41), (-5, 42)], 1.5, WINE.mix("white", 0.5));
    easel.sparkle((-23, 37), 7);
}
