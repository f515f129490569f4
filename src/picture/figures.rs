//! Turns a picture's steps into marks: the few kinds of shape that every output draws.

use super::clip::clip;
use super::{Action, Color, Decal, Entry, Font, Pen, Picture, Point, Sprite, View};
use std::ops::Range;

/// Longer strokes are split, because renderers slow down on very long ones.
const MOST_LINES_IN_A_STROKE: usize = 1000;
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

impl Picture {
    /// Gives `draw` the finished picture, from the bottom up, with the turtle on top.
    pub(crate) fn finished_figures(&self, view: &View, draw: &mut dyn FnMut(Figure)) {
        let end = self.entries.len();
        self.figures(self.first_shown(end)..end, view, &mut |mark, _| draw(mark));
        self.pose_at(self.end()).figures(view, draw);
    }

    /// Gives `draw` the marks of some steps from the bottom up, each with the steps that make it.
    pub(crate) fn figures(
        &self,
        steps: Range<usize>,
        view: &View,
        draw: &mut dyn FnMut(Figure, Range<usize>),
    ) {
        let first_fill = self.fills.partition_point(|fill| fill.begin < steps.start);
        let mut next = steps.start;
        for fill in self.fills[first_fill..]
            .iter()
            .take_while(|fill| fill.end < steps.end)
        {
            self.pen_figures(next..fill.begin, view, draw);
            let corners = self.corners(fill.begin, fill.end);
            fill_figure(corners, fill.color, view, &mut |mark| {
                draw(mark, fill.end..fill.end + 1)
            });
            next = fill.begin;
        }
        self.pen_figures(next..steps.end, view, draw);
    }

    /// Like `marks`, without the fills.
    fn pen_figures(
        &self,
        steps: Range<usize>,
        view: &View,
        draw: &mut dyn FnMut(Figure, Range<usize>),
    ) {
        let mut points = Vec::new();
        let mut start = steps.start;
        while start < steps.end {
            let step = &self.entries[start];
            let mut end = start + 1;
            if let Action::Line(pen) = step.action {
                let limit = steps.end.min(start + MOST_LINES_IN_A_STROKE);
                end += self.entries[end..limit]
                    .iter()
                    .take_while(|next| carries_on(pen, next))
                    .count();
                points.clear();
                points.extend(self.corners(start, end).map(|corner| view.pixel(corner)));
                stroke_figure(&mut points, pen, view, &mut |mark| draw(mark, start..end));
            } else if let Some(decal) = self.decal_of(step) {
                decal_figures(decal, step, view, &mut |mark| draw(mark, start..end));
            }
            start = end;
        }
    }
}

fn carries_on(stroke: Pen, step: &Entry) -> bool {
    match step.action {
        Action::Line(pen) => pen == stroke,
        Action::Turn(_) | Action::Wait => true,
        _ => false,
    }
}

pub(super) fn stroke_figure(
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
    let mut points: Vec<Point> = corners.map(|corner| view.pixel(corner)).collect();
    points.dedup();
    if points.len() >= 3 && clip(&mut points, true, view.bounds().grown(4.0)) {
        draw(Figure::Fill {
            points: &points,
            color,
        });
    }
}

fn dot_figure(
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

fn decal_figures(decal: &Decal, step: &Entry, view: &View, draw: &mut dyn FnMut(Figure)) {
    let at = view.pixel(step.position);
    match *decal {
        Decal::Dot { diameter, color } => dot_figure(at, diameter * view.scale, color, view, draw),
        Decal::Text {
            ref text,
            font,
            color,
        } => {
            let font = font.scaled(view.scale);
            let reach = 2.0 * font.size * text.len() as f64;
            if font.size > 0.0 && view.bounds().grown(reach).has(at) {
                draw(Figure::Text {
                    at,
                    text,
                    font,
                    color,
                });
            }
        }
        Decal::Stamp { outline, fill } => {
            Sprite {
                position: step.position,
                heading: step.heading.into(),
                outline,
                fill,
            }
            .figures(view, draw);
        }
    }
}
