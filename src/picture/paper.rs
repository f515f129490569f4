//! The paper that a picture is drawn on, and views of it.

use super::{Color, Point, Rect};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Marks are cut off this many pixels outside the page.
pub(super) const REACH: f64 = 10_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Paper {
    pub title: String,
    pub background: Color,
    pub width: u32,
    pub height: u32,
    /// The coordinates at the left, the bottom, the right and the top. Without them, a unit is a pixel and
    /// (0, 0) is in the middle.
    pub world: Option<[f64; 4]>,
}

impl Default for Paper {
    fn default() -> Self {
        let title = "Turtle Trails".to_owned();
        Self {
            title,
            background: Color::WHITE,
            width: 800,
            height: 600,
            world: None,
        }
    }
}

impl Paper {
    /// The most pixels along one side.
    pub const MAX_SIDE: u32 = 10_000;

    /// The width and height that world coordinates may have.
    pub const WORLD_SIDES: RangeInclusive<f64> = 1e-200..=1e200;

    pub fn is_valid(&self) -> bool {
        let [left, bottom, right, top] = self.edges();
        let (sides, pixels) = ([right - left, top - bottom], 1..=Self::MAX_SIDE);
        (sides.iter()).all(|side| Self::WORLD_SIDES.contains(&side.abs()))
            && pixels.contains(&self.width)
            && pixels.contains(&self.height)
    }

    fn edges(&self) -> [f64; 4] {
        let Point { x, y } = self.size() * 0.5;
        self.world.unwrap_or([-x, -y, x, y])
    }

    pub fn size(&self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }

    /// The whole page, `scale` times its own size.
    pub fn view(&self, scale: f64) -> View {
        let size = self.size() * scale;
        let size = Point::new(size.x.round().max(1.0), size.y.round().max(1.0));
        self.view_in(size, Point::default(), scale)
    }

    /// The whole page, for a PNG file.
    pub fn png_view(&self, scale: f64) -> View {
        View {
            has_alpha: self.background.opacity() == 0.0,
            ..self.view(scale)
        }
    }

    /// A square image with the page's middle in its own, which shows `reach` pixels each way.
    pub fn view_around(&self, reach: f64, scale: f64) -> View {
        let middle = Point::new(reach, reach);
        self.view_in(middle * 2.0, middle - self.size() * (scale / 2.0), scale)
    }

    /// The page on a surface of `size` pixels, with its top left at `corner`.
    pub fn view_in(&self, size: Point, corner: Point, scale: f64) -> View {
        let [left, bottom, right, top] = self.edges();
        let pixels = self.size() * scale;
        View {
            size,
            corner,
            scale,
            has_alpha: false,
            top_left: Point::new(left, top),
            per_unit: Point::new(pixels.x / (right - left), pixels.y / (bottom - top)),
        }
    }
}

/// Maps the turtle's coordinates to the pixels of an image, whose y points down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    /// The image's size in pixels.
    pub size: Point,
    /// The pixel at the page's top left.
    pub corner: Point,
    /// Image pixels for each pixel of the page.
    pub scale: f64,
    /// Whether a see-through background stays so. If not, it is white.
    pub has_alpha: bool,
    top_left: Point,
    per_unit: Point,
}

impl View {
    #[inline]
    pub fn pixel(&self, point: Point) -> Point {
        const FAR: f64 = 1e300; // keeps sums of coordinates finite
        let offset = point - self.top_left;
        Point::new(
            (self.corner.x + offset.x * self.per_unit.x).clamp(-FAR, FAR),
            (self.corner.y + offset.y * self.per_unit.y).clamp(-FAR, FAR),
        )
    }

    pub fn point(&self, pixel: Point) -> Point {
        let offset = pixel - self.corner;
        self.top_left + Point::new(offset.x / self.per_unit.x, offset.y / self.per_unit.y)
    }

    /// The direction in the image of a turtle with this heading.
    pub fn direction(&self, heading: f64) -> Point {
        let unit = Point::towards(heading);
        Point::towards(Point::new(unit.x * self.per_unit.x, unit.y * self.per_unit.y).degrees())
    }

    /// The most pixels that one unit covers, in any direction.
    pub fn pixels_a_unit(&self) -> f64 {
        self.per_unit.x.abs().max(self.per_unit.y.abs())
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }
}
