//! The shape of the turtle itself.

use super::{Color, Figure, Pen, Point, View};

/// The left half of the turtle's head, legs and tail, facing east.
#[rustfmt::skip]
const BODY: [(f64, f64); 18] = [
    (15.0, 0.0), (14.2, 1.9), (12.0, 2.9), (9.6, 2.4), (7.5, 1.9), (6.0, 4.0),
    (8.2, 7.4), (7.4, 9.8), (4.8, 9.4), (2.4, 6.0), (-3.0, 6.0), (-5.6, 8.8),
    (-8.0, 8.8), (-8.4, 6.6), (-6.4, 3.8), (-7.6, 1.2), (-10.0, 0.7), (-12.0, 0.0),
];
#[rustfmt::skip]
const SHELL: [(f64, f64); 9] = [
    (8.2, 0.0), (7.6, 2.6), (5.8, 4.9), (3.1, 6.4), (0.0, 6.9),
    (-3.1, 6.4), (-5.8, 4.9), (-7.6, 2.6), (-8.2, 0.0),
];
const PLATE: [(f64, f64); 4] = [(4.4, 0.0), (2.2, 3.3), (-2.2, 3.3), (-4.4, 0.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprite {
    pub position: Point,
    pub heading: f64,
    pub outline: Color,
    pub fill: Color,
}

impl Sprite {
    /// The green turtle that shows where the drawing has got to.
    pub fn new(position: Point, heading: f64) -> Self {
        let (outline, fill) = (Color::rgb(20, 70, 35), Color::rgb(105, 190, 100));
        Self {
            position,
            heading,
            outline,
            fill,
        }
    }

    pub fn figures(self, view: &View, draw: &mut dyn FnMut(Figure)) {
        let (center, direction) = (view.pixel(self.position), view.direction(self.heading));
        if !view.bounds().grown(20.0 * view.scale).has(center) {
            return;
        }
        let pen = Pen {
            color: self.outline,
            width: view.scale as f32,
            is_flat: false,
        };
        for left in [&BODY[..], &SHELL, &PLATE] {
            let place = |point: Point| center + point.turned(direction) * view.scale;
            let points: Vec<Point> = both_halves(left).map(place).collect();
            draw(Figure::Fill {
                points: &points,
                color: self.fill,
            });
            draw(Figure::Stroke {
                points: &points,
                pen,
            });
        }
    }
}

fn both_halves(left: &[(f64, f64)]) -> impl Iterator<Item = Point> {
    let right = left.iter().rev().skip(1).map(|&(x, y)| Point::new(x, -y));
    left.iter().map(|&(x, y)| Point::new(x, y)).chain(right)
}
