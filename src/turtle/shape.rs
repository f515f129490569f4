//! The shapes that a turtle can have.

use super::navigator::finite;
use crate::picture::{Bitmap, Part, Parts, Point};
use crate::support::files;
use crate::support::number::Number;
use crate::support::text::closest;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock};

/// The left half of each of Python's shapes, from front to back: (ahead, to the left).
#[rustfmt::skip]
const HALVES: [(&str, &[(f64, f64)]); 5] = [
    ("arrow", &[(10.0, 0.0), (0.0, 10.0)]),
    ("classic", &[(0.0, 0.0), (-9.0, 5.0), (-7.0, 0.0)]),
    ("square", &[(10.0, 10.0), (-10.0, 10.0)]),
    ("triangle", &[(11.55, 0.0), (-5.77, 10.0)]),
    ("turtle", &[
        (16.0, 0.0), (14.0, 2.0), (10.0, 1.0), (7.0, 4.0), (9.0, 7.0), (8.0, 9.0), (5.0, 6.0),
        (1.0, 7.0), (-3.0, 5.0), (-6.0, 8.0), (-8.0, 6.0), (-5.0, 4.0), (-7.0, 0.0),
    ]),
];

static NAMED: LazyLock<Vec<(&str, Shape)>> = LazyLock::new(|| {
    let whole = |half: &[(f64, f64)]| {
        let right = half.iter().rev().map(|&(x, y)| (x, -y));
        Shape::polygon(&half.iter().copied().chain(right).collect::<Vec<_>>())
    };
    let circle = Shape::of(vec![Part::Body(circle(Point::default(), 10.0))]);
    let others = HALVES.map(|(name, half)| (name, whole(half)));
    others.into_iter().chain([("circle", circle)]).collect()
});

/// A shape for [`Turtle::set_shape`](super::Turtle::set_shape), which also takes the names
/// `"arrow"`, `"circle"`, `"classic"`, `"square"`, `"triangle"` and `"turtle"`.
///
/// A shape is described for a turtle at (0, 0) that faces east, in pixels.
#[derive(Clone, PartialEq)]
pub struct Shape {
    pub(super) parts: Parts,
    /// Whether the heading turns it.
    pub(super) turns: bool,
}

impl Shape {
    /// The shape with these corners. It has the turtle's own pen and fill colours.
    ///
    /// ```
    /// # use turtle_trails::{Shape, Turtle};
    /// # let mut turtle = Turtle::new();
    /// let kite = Shape::polygon(&[(20, 0), (5, 10), (-20, 0), (5, -10)]);
    /// turtle.set_shape(kite);
    /// ```
    #[track_caller]
    pub fn polygon<N: Number + Copy>(corners: &[(N, N)]) -> Self {
        assert!(
            corners.len() >= 3,
            "a shape has {} corners: give it at least 3",
            corners.len()
        );
        let mut points = Vec::new();
        for &(x, y) in corners.iter().chain(&corners[..1]) {
            let (x, y) = (finite("x", x.into()), finite("y", y.into()));
            assert!(
                x.abs().max(y.abs()) <= REACH,
                "a shape has a corner at ({x}, {y}): keep it within {REACH} pixels of (0, 0)"
            );
            points.push(Point::new(x, y));
        }
        points.dedup();
        Self::of(vec![Part::Body(points)])
    }

    /// The image in a PNG, GIF or JPEG file, centred on the turtle, at one pixel a pixel.
    ///
    /// The heading does not turn it, but [`set_tilt`](super::Turtle::set_tilt) does. The file
    /// is looked for in the current folder, in the crate's, beside the calling code, and beside
    /// the program.
    ///
    /// ```no_run
    /// # let mut ship = turtle_trails::Turtle::new();
    /// ship.set_shape(turtle_trails::Shape::image("ship.png"));
    /// ```
    #[track_caller]
    pub fn image(file: impl AsRef<Path>) -> Self {
        let bitmap = match Bitmap::decode(&files::read_asset("image", file.as_ref()).1) {
            Ok(bitmap) => bitmap,
            Err(fault) => panic!("{} {fault}", file.as_ref().display()),
        };
        Self {
            turns: false,
            ..Self::of(vec![Part::Image(bitmap.corners(), bitmap)])
        }
    }

    pub(super) fn of(parts: Vec<Part>) -> Self {
        Self {
            parts: Arc::new(parts),
            turns: true,
        }
    }
}

/// How far a shape may reach from its middle, in pixels.
pub(super) const REACH: f64 = 5000.0;

pub(super) fn circle(center: Point, radius: f64) -> Vec<Point> {
    let corner = |index: i32| center + Point::towards(7.5 * f64::from(index)) * radius;
    (0..=48).map(corner).collect()
}

impl<Name: AsRef<str>> From<Name> for Shape {
    #[track_caller]
    fn from(name: Name) -> Self {
        let name = name.as_ref();
        if let Some((_, shape)) = NAMED
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name.trim()))
        {
            return shape.clone();
        }
        match closest(name, NAMED.iter().map(|&(own, _)| own)) {
            Some(known) => panic!("{name:?} is not a shape: did you mean {known:?}?"),
            None => panic!(
                "{name:?} is not a shape: use \"arrow\", \"circle\", \"classic\", \"square\", \
                 \"triangle\" or \"turtle\", or make your own with `Shape::polygon` or `Shape::image`"
            ),
        }
    }
}

impl From<&Shape> for Shape {
    fn from(shape: &Shape) -> Self {
        shape.clone()
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Shape({} parts)", self.parts.len())
    }
}
