//! Figures: the few kinds of thing that every output draws.

use super::clip::clip;
use super::{Color, Font, Pen, Point, View};

/// Nobody sees a thinner line, and PDF would draw one of no width as a whole pixel.
const THINNEST_LINE: f64 = 1e-4;

/// A shape in the pixels of a view, cut down to about the view's size.
#[derive(Clone, Copy)]
pub(crate) enum Figure<'a> {
    /// Joined lines.
    Stroke { points: &'a [Point], pen: Pen },
    /// An area, filled by the non-zero rule.
    Fill { points: &'a [Point], color: Color },
    Dot {
        center: Point,
        diameter: f64,
        color: Color,
    },
    Text {
        at: Point,
        text: &'a str,
        font: Font,
        color: Color,
    },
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
    if width < THINNEST_LINE || pen.is_flat && pixels.len() == 1 {
        return;
    }
    if pixels.len() == 1 {
        dot_figure(first, width, pen.color, view, draw);
    } else if clip(pixels, false, view.bounds().grown(width + 4.0)) {
        draw(Figure::Stroke {
            points: pixels,
            pen: Pen {
                width: width as f32,
                ..pen
            },
        });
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
    if pixels.len() >= 3 && clip(pixels, true, view.bounds().grown(4.0)) {
        draw(Figure::Fill {
            points: pixels,
            color,
        });
    }
}

pub(super) fn dot_figure(
    center: Point,
    diameter: f64,
    color: Color,
    view: &View,
    draw: &mut dyn FnMut(Figure),
) {
    if view.bounds().grown(diameter).has(center) {
        draw(Figure::Dot {
            center,
            diameter,
            color,
        });
    }
}
