//! Points and rectangles.

use crate::support::direction::Direction;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// One unit from the origin, at `degrees`. Right angles come out exact.
    pub fn towards(degrees: f64) -> Self {
        match degrees {
            0.0 | 360.0 | -360.0 => Self::new(1.0, 0.0),
            90.0 | -270.0 => Self::new(0.0, 1.0),
            180.0 | -180.0 => Self::new(-1.0, 0.0),
            270.0 | -90.0 => Self::new(0.0, -1.0),
            _ => {
                let (sin, cos) = (degrees % 360.0).to_radians().sin_cos();
                Self::new(cos, sin)
            }
        }
    }

    /// This point, turned about the origin as east would be turned to `direction`.
    pub fn turned(self, direction: Point) -> Self {
        Self::new(
            self.x * direction.x - self.y * direction.y,
            self.x * direction.y + self.y * direction.x,
        )
    }

    /// Turns y that points down into y that points up, or back.
    pub fn flipped(self) -> Self {
        Self::new(self.x, -self.y)
    }

    pub fn degrees(self) -> f64 {
        self.y.atan2(self.x).to_degrees()
    }

    pub fn distance(self, other: Point) -> f64 {
        let gap = other - self;
        (gap.x * gap.x + gap.y * gap.y).sqrt()
    }

    /// A width and a height after a turn by a multiple of 90 degrees.
    pub fn turned_size(self, degrees: i32) -> Self {
        if degrees % 180 == 0 {
            self
        } else {
            Self::new(self.y, self.x)
        }
    }

    /// How far apart two points are, across or upright, whichever is more.
    pub fn apart(self, other: Point) -> f64 {
        (self - other).max_norm()
    }

    /// The larger of its x and y, without their signs.
    pub fn max_norm(self) -> f64 {
        self.x.abs().max(self.y.abs())
    }

    /// How far it is to the nearest point of the line from `a` to `b`.
    pub fn distance_to_line(self, a: Point, b: Point) -> f64 {
        let (line, own) = (b - a, self - a);
        let fraction = (own.x * line.x + own.y * line.y) / (line.x * line.x + line.y * line.y);
        let fraction = if fraction > 0.0 { fraction } else { 0.0 }; // it is NaN for a line of no length
        self.distance(a.part_way(b, fraction.min(1.0)))
    }

    /// Whether the shape with these corners goes round this point.
    pub fn is_inside(self, corners: &[Point]) -> bool {
        let mut turns = 0;
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let crosses_level = (a.y <= self.y) != (b.y <= self.y);
            if crosses_level && a.part_way(b, (self.y - a.y) / (b.y - a.y)).x > self.x {
                turns += if a.y < b.y { 1 } else { -1 };
            }
        }
        turns != 0
    }

    /// The point that lies `fraction` of the way to `other`.
    pub fn part_way(self, other: Point, fraction: f64) -> Self {
        self * (1.0 - fraction) + other * fraction
    }
}

/// Writes "(350, 50)", in whole numbers.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Adding 0 turns -0 into 0.
        write!(f, "({}, {})", self.x.round() + 0.0, self.y.round() + 0.0)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;
    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "[f64; 4]")]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl TryFrom<[f64; 4]> for Rect {
    type Error = &'static str;

    fn try_from([left, bottom, right, top]: [f64; 4]) -> Result<Rect, Self::Error> {
        (left < right && bottom < top)
            .then_some(Rect::new(left, bottom, right, top))
            .ok_or("make it [left, bottom, right, top], with left below right and bottom below top")
    }
}

impl Rect {
    /// Holds no point, and adds nothing to a union.
    pub const EMPTY: Rect = Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);

    pub const fn new(min_x: f64, min_y: f64, max_x: f64, max_y: f64) -> Self {
        Self {
            min: Point::new(min_x, min_y),
            max: Point::new(max_x, max_y),
        }
    }

    /// The smallest rectangle that holds all the points.
    pub fn around(points: &[Point]) -> Self {
        let mut rect = Self::EMPTY;
        for &Point { x, y } in points {
            rect = rect.union(Self::new(x, y, x, y));
        }
        rect
    }

    /// Clockwise from the top left, for y pointing up.
    pub fn corners(self) -> [Point; 4] {
        let Rect { min, max } = self;
        [Point::new(min.x, max.y), max, Point::new(max.x, min.y), min]
    }

    pub fn union(self, other: Rect) -> Self {
        Self::new(
            self.min.x.min(other.min.x),
            self.min.y.min(other.min.y),
            self.max.x.max(other.max.x),
            self.max.y.max(other.max.y),
        )
    }

    pub fn inflate(self, margin: f64) -> Self {
        let Rect { min, max } = self;
        Self::new(
            min.x - margin,
            min.y - margin,
            max.x + margin,
            max.y + margin,
        )
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn centered(center: Point, size: Point) -> Self {
        Self {
            min: center - size * 0.5,
            max: center + size * 0.5,
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn translate(self, offset: Point) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    /// The part that lies in `limit`, or the nearest part of its edge.
    pub fn clamp(self, limit: Rect) -> Self {
        let near = |point: Point| {
            let x = point.x.clamp(limit.min.x, limit.max.x);
            Point::new(x, point.y.clamp(limit.min.y, limit.max.y))
        };
        Self {
            min: near(self.min),
            max: near(self.max),
        }
    }

    pub fn area(self) -> f64 {
        self.width() * self.height()
    }

    pub fn shorter_side(self) -> f64 {
        self.width().min(self.height())
    }

    pub fn longer_side(self) -> f64 {
        self.width().max(self.height())
    }

    pub fn center(self) -> Point {
        self.min.part_way(self.max, 0.5)
    }

    /// The way from one rectangle to the other: across, plus up or down.
    pub fn gap(self, other: Rect) -> f64 {
        let across = (self.min.x - other.max.x).max(other.min.x - self.max.x);
        let upright = (self.min.y - other.max.y).max(other.min.y - self.max.y);
        across.max(0.0) + upright.max(0.0)
    }

    /// How far this reaches out of `limit` at most, and where. For y pointing up.
    pub fn overhang(self, limit: Rect) -> (f64, Direction) {
        let (low, high) = (limit.min - self.min, self.max - limit.max);
        let sides = [
            (low.y, Direction::South),
            (high.y, Direction::North),
            (low.x, Direction::West),
            (high.x, Direction::East),
        ];
        let furthest = sides.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        furthest.expect("there are four sides")
    }

    /// How far this must move at least, so that one of the two lies within the other on each axis.
    pub fn offset_from(self, other: Rect) -> Point {
        let (low, high) = (self.min - other.min, self.max - other.max);
        let least = |a: f64, b: f64| 0_f64.clamp(a.min(b), a.max(b));
        Point::new(least(low.x, high.x), least(low.y, high.y))
    }

    /// The largest gap between a side of this and the same side of `other`.
    pub fn apart(self, other: Rect) -> f64 {
        self.min.apart(other.min).max(self.max.apart(other.max))
    }

    /// How far this must move to line up with `other` at a corner: across, plus up or down.
    pub fn edge_gap(self, other: Rect) -> f64 {
        let (low, high) = (self.min - other.min, self.max - other.max);
        low.x.abs().min(high.x.abs()) + low.y.abs().min(high.y.abs())
    }

    pub fn shares_column(self, other: Rect) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x
    }

    /// Whether the middle of this lies between the bottom and the top of `other`.
    pub fn is_level_with(self, other: Rect) -> bool {
        (other.min.y..other.max.y).contains(&self.center().y)
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        self.overlaps(Self::new(x, y, x, y))
    }

    pub fn contains_rect(self, other: Rect) -> bool {
        self.union(other) == self
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }
}
