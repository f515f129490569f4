//! How a turtle itself looks: its shape, size, tilt and colours.

use super::figures::{image_figure, pixel_fill_figure, stroke_figure};
use super::{Bitmap, Color, Figure, Pen, Point, View};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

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

static GREEN: LazyLock<Look> = LazyLock::new(|| {
    let parts = [&BODY[..], &SHELL, &PLATE].map(|left| Part::Body(both_halves(left).collect()));
    Look {
        parts: Arc::new(parts.to_vec()),
        along: 1.0,
        across: 1.0,
        tilt: 0.0,
        turns: true,
        layer: 0,
        outline_width: 1.0,
        outline: Color::rgb(20, 70, 35),
        fill: Color::rgb(105, 190, 100),
    }
});

/// A part of a shape, in pixels: x is ahead of the turtle, and y to its left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// Filled and outlined in the turtle's own colours.
    Body(Vec<Point>),
    Fill(Vec<Point>, Color),
    Line(Vec<Point>, Pen),
    /// With four corners, beginning with its top left and its top right.
    Image(Vec<Point>, Bitmap),
}

/// The parts of a shape, from the bottom up.
pub(crate) type Parts = Arc<Vec<Part>>;

impl Part {
    pub fn corners(&self) -> &[Point] {
        let (Part::Body(corners)
        | Part::Fill(corners, _)
        | Part::Line(corners, _)
        | Part::Image(corners, _)) = self;
        corners
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub parts: Parts,
    /// How much the shape is stretched along the turtle's heading, and across it.
    pub along: f32,
    pub across: f32,
    /// Degrees to the left of the heading, as they are seen.
    pub tilt: f32,
    /// Whether it turns with the heading. If not, it faces east.
    pub turns: bool,
    /// A turtle is shown over those of lower layers.
    pub layer: u32,
    pub outline_width: f32,
    pub outline: Color,
    pub fill: Color,
}

impl Look {
    /// The green turtle, which is the look of one with no shape set.
    pub fn green() -> &'static Look {
        &GREEN
    }

    /// The number of points that it takes to draw.
    pub fn points(&self) -> usize {
        let corners = self.parts.iter().map(|part| part.corners().len());
        2 * corners.sum::<usize>()
    }

    /// Gives `draw` a turtle with this look.
    pub fn figures(
        &self,
        position: Point,
        heading: f64,
        view: &View,
        draw: &mut dyn FnMut(Figure),
    ) {
        let place = self.placer(position, heading, view);
        let mut points = Vec::new();
        for part in self.parts.iter() {
            let (fill, pen) = self.paints(part);
            let corners = part.corners().iter().map(|&corner| place(corner));
            if let Part::Image(_, bitmap) = part {
                image_figure(&mut Vec::from_iter(corners.clone()), bitmap, view, draw);
            }
            if let Some(color) = fill {
                points.clear();
                points.extend(corners.clone());
                pixel_fill_figure(&mut points, color, view, draw);
            }
            if let Some(pen) = pen {
                points.clear();
                points.extend(corners);
                stroke_figure(&mut points, pen, view, draw);
            }
        }
    }

    /// Whether `point` lies on a turtle with this look.
    pub fn covers(&self, position: Point, heading: f64, view: &View, point: Point) -> bool {
        let (place, pixel) = (self.placer(position, heading, view), view.pixel(point));
        self.parts.iter().any(|part| {
            let (fill, pen) = self.paints(part);
            let corners: Vec<Point> = part.corners().iter().map(|&corner| place(corner)).collect();
            if let Part::Image(_, bitmap) = part {
                let fraction = |side: Point| {
                    let own = pixel - corners[0];
                    (own.x * side.x + own.y * side.y) / (side.x * side.x + side.y * side.y)
                };
                let [x, y] = [corners[1], corners[3]].map(|corner| fraction(corner - corners[0]));
                return bitmap.shows_at(Point::new(x, y));
            }
            let is_on_line = |pen: Pen| {
                let reach = f64::from(pen.width) / 2.0;
                (corners.windows(2)).any(|it| pixel.distance_to_line(it[0], it[1]) <= reach)
            };
            fill.is_some() && pixel.is_inside(&corners) || pen.is_some_and(is_on_line)
        })
    }

    /// The way in the view that the shape faces.
    pub fn direction(&self, heading: f64, view: &View) -> Point {
        let tilt = Point::towards(-f64::from(self.tilt));
        match self.turns {
            true => view.direction(heading).turned(tilt),
            false => tilt,
        }
    }

    pub fn bitmaps(&self) -> impl Iterator<Item = &Bitmap> {
        self.parts.iter().filter_map(|part| match part {
            Part::Image(_, bitmap) => Some(bitmap),
            _ => None,
        })
    }

    /// Gives the pixel of each corner of the shape.
    fn placer(&self, position: Point, heading: f64, view: &View) -> impl Fn(Point) -> Point {
        let center = view.pixel(position);
        let direction = self.direction(heading, view);
        let [along, across] = [self.along, -self.across].map(|size| f64::from(size) * view.scale);
        move |corner| center + Point::new(corner.x * along, corner.y * across).turned(direction)
    }

    /// What a part is filled with, and what it is outlined with.
    fn paints(&self, part: &Part) -> (Option<Color>, Option<Pen>) {
        match *part {
            Part::Body(_) => {
                let pen = Pen::round(self.outline, self.outline_width.into());
                (Some(self.fill), Some(pen))
            }
            Part::Fill(_, color) => (Some(color), None),
            Part::Image(..) => (None, None),
            Part::Line(_, pen) => {
                let width = pen.width * (self.along * self.across).abs().sqrt();
                (None, Some(pen.with_width(width.min(10_000.0).into())))
            }
        }
    }
}

fn both_halves(left: &[(f64, f64)]) -> impl Iterator<Item = Point> {
    let right = left.iter().rev().skip(1).map(|&(x, y)| Point::new(x, -y));
    left.iter().map(|&(x, y)| Point::new(x, y)).chain(right)
}
