//! Token 4: an old key, lying at an angle. It is 100 pixels wide and high.

use super::easel::{DARK_GOLD, EMERALD, Easel, GOLD, LIGHT_GOLD};
use turtle_trails::Turtle;

pub fn draw(turtle: &mut Turtle) {
    // The key is described lying level. Turning first puts it on the diagonal.
    turtle.right(45);
    let mut easel = Easel::new(turtle);
    bit(&mut easel);
    shaft(&mut easel);
    bow(&mut easel);
}

fn bit(easel: &mut Easel) {
    let teeth = [
        (24, 0),
        (24, -21),
        (32, -21),
        (32, -13),
        (39, -13),
        (39, -21),
        (47, -21),
        (47, 0),
    ];
    easel.polygon(&teeth, GOLD);
    easel.line(&[(26, -7), (45, -7)], 3.0, DARK_GOLD);
    easel.line(&[(27, -11), (27, -18)], 1.5, LIGHT_GOLD);
    easel.line(&[(42, -11), (42, -18)], 1.5, LIGHT_GOLD);
}

fn shaft(easel: &mut Easel) {
    easel.shape((-20, -5), 0, GOLD, |turtle| {
        turtle.forward(82);
        turtle.arc(5, 180);
        turtle.forward(82);
    });
    easel.line(&[(-8, -2), (62, -2)], 3.0, DARK_GOLD);
    easel.line(&[(60, 2), (-8, 2)], 2.0, LIGHT_GOLD);
    for x in [-8, 1] {
        easel.shape((x, -9), 0, GOLD, |turtle| turtle.ellipse(4, 9));
        easel.line(&[(x, 2), (x, 5)], 2.0, LIGHT_GOLD);
    }
}

fn bow(easel: &mut Easel) {
    // Three rings around a stone. Going round the inside the other way leaves a hole.
    for (x, y) in [(-48, 0), (-28, 17), (-28, -17)] {
        easel.shape((x, y - 15), 0, GOLD, |turtle| {
            turtle.circle(15);
            turtle.pen_up();
            turtle.left(90);
            turtle.forward(8);
            turtle.left(90);
            turtle.pen_down();
            turtle.circle(-7);
            turtle.pen_up();
        });
        easel.curve((x, y - 12), 0, (12, 110), 3.0, DARK_GOLD);
        easel.curve((x, y + 12), 180, (12, 100), 2.0, LIGHT_GOLD);
    }
    easel.jewel((-29, 0), 24.0, GOLD);
    easel.jewel((-29, 0), 14.0, EMERALD);
    easel.sparkle((24, 2), 8);
}
