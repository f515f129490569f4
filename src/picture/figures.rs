//! Figures: the few kinds of thing that every output draws.

use super::clip::clip;
use super::{Bitmap, Color, Font, Pen, Point, Rect, View};

/// Nobody sees a thinner line, and PDF would draw one of no width as a whole pixel.
const MIN_LINE_WIDTH: f64 = 1e-4;

/// A shape in the pixels of a view, cut down to about the view's size.
#[derive(Clone, Copy)]
pub(crate) enum Figure<'a> {
    /// Joined lines.
    Stroke(&'a [Point], Pen),
    /// An area, filled by the non-zero rule.
    Fill(&'a [Point], Color),
    /// A disc with this centre and diameter.
    Dot(Point, f64, Color),
    Text(Point, &'a str, Font, Color),
    /// The image's corners are at these pixels, beginning with its top left and its top right.
    Image(&'a [Point], &'a Bitmap, Sampling),
}

/// How an image is enlarged.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sampling {
    Smooth,
    /// Each pixel is a sharp square, as in pixel art.
    Nearest,
}

impl Sampling {
    /// An image that is stretched to twice its size or more is sharp. `scale` is that of the view.
    pub fn of(corners: &[Point], bitmap: &Bitmap, scale: f64) -> Self {
        const ROUNDING: f64 = 1e-3;
        let across = corners[1].distance(corners[0]) / bitmap.size().x;
        let down = corners[3].distance(corners[0]) / bitmap.size().y;
        if across.min(down) / scale + ROUNDING >= 2.0 {
            Self::Nearest
        } else {
            Self::Smooth
        }
    }
}

pub(crate) fn stroke_figure(
    pixels: &mut Vec<Point>,
    pen: Pen,
    view: &View,
    draw: &mut dyn FnMut(Figure),
) {
    let width = f64::from(pen.width) * view.scale;
    let first = pixels[0];
    pixels.dedup();
    if width < MIN_LINE_WIDTH || pen.is_flat && pixels.len() == 1 {
        return;
    }
    if pixels.len() == 1 {
        dot_figure(first, width, pen.color, view, draw);
    } else if clip(pixels, false, view.bounds().inflate(width + 4.0)) {
        draw(Figure::Stroke(pixels, pen.with_width(width)));
    }
}

pub(crate) fn fill_figure(
    corners: impl Iterator<Item = Point>,
    color: Color,
    view: &View,
    draw: &mut dyn FnMut(Figure),
) {
    let mut pixels = corners.map(|corner| view.pixel(corner)).collect();
    pixel_fill_figure(&mut pixels, color, view, draw);
}

pub(super) fn pixel_fill_figure(
    pixels: &mut Vec<Point>,
    color: Color,
    view: &View,
    draw: &mut dyn FnMut(Figure),
) {
    pixels.dedup();
    if pixels.len() >= 3 && clip(pixels, true, view.bounds().inflate(4.0)) {
        draw(Figure::Fill(pixels, color));
    }
}

pub(super) fn dot_figure(
    center: Point,
    diameter: f64,
    color: Color,
    view: &View,
    draw: &mut dyn FnMut(Figure),
) {
    if view.bounds().inflate(diameter).contains(center) {
        draw(Figure::Dot(center, diameter, color));
    }
}

pub(super) fn image_figure(
    corners: &mut [Point],
    bitmap: &Bitmap,
    view: &View,
    draw: &mut dyn FnMut(Figure),
) {
    let (across, down) = (corners[1] - corners[0], corners[3] - corners[0]);
    // An image that is not turned stands on whole pixels, so that it stays sharp.
    if across.y == 0.0 {
        let shift =
            Point::new((corners[0].x + 0.5).floor(), (corners[0].y + 0.5).floor()) - corners[0];
        corners.iter_mut().for_each(|it| *it = *it + shift);
    }
    let area = across.x * down.y - across.y * down.x;
    if area.abs() > 1e-3 && Rect::around(corners).overlaps(view.bounds()) {
        draw(Figure::Image(
            corners,
            bitmap,
            Sampling::of(corners, bitmap, view.scale),
        ));
    }
}

/// The six numbers that take an image of this size to its corners, as SVG and PDF write them.
pub(crate) fn image_matrix(corners: &[Point], size: Point) -> [f32; 6] {
    let across = (corners[1] - corners[0]) * (1.0 / size.x);
    let down = (corners[3] - corners[0]) * (1.0 / size.y);
    let Point { x, y } = corners[0];
    [across.x, across.y, down.x, down.y, x, y].map(|number| number as f32)
}
