//! Token 2: a cut diamond. It is 100 pixels wide.

use super::easel::Easel;
use turtle_trails::{Color, Turtle};

const ICE: Color = Color::rgb(228, 250, 255);
const DEEP: Color = Color::rgb(10, 115, 200);

pub fn draw(turtle: &mut Turtle) {
    let mut easel = Easel::new(turtle);

    // The facets above the widest line, and those below it, from light (0) to dark (1).
    let facets = [
        ([(-49, 14), (-28, 39), (-22, 14)], 0.25),
        ([(-22, 14), (-28, 39), (0, 39)], 0.0),
        ([(-22, 14), (0, 39), (22, 14)], 0.3),
        ([(22, 14), (0, 39), (28, 39)], 0.12),
        ([(22, 14), (28, 39), (49, 14)], 0.65),
        ([(49, 14), (0, -44), (22, 14)], 1.0),
        ([(22, 14), (0, -44), (0, 14)], 0.66),
        ([(0, 14), (0, -44), (-22, 14)], 0.38),
        ([(-22, 14), (0, -44), (-49, 14)], 0.6),
    ];
    for (corners, darkness) in facets {
        easel.patch(&corners, ICE.mix(DEEP, darkness));
    }

    easel.line(&[(-48, 14), (48, 14)], 1.5, ICE);
    easel.line(
        &[(28, 39), (22, 14), (0, -44), (-22, 14), (-28, 39)],
        1.5,
        ICE,
    );
    easel.line(&[(-22, 14), (0, 39), (22, 14)], 1.5, ICE);
    easel.patch(&[(-17, 10), (-11, 10), (-3, -28)], ICE.with_alpha(0.7));
    let outline = [(0, -44), (49, 14), (28, 39), (-28, 39), (-49, 14), (0, -44)];
    easel.line(&outline, 2.0, Color::rgb(10, 42, 90));
    easel.sparkle((27, 12), 12);
    easel.sparkle((-29, 4), 6);
}
