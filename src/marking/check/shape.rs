//! Boils a picture down to shapes that are quick to compare.

use super::own_work::library_file;
use crate::picture::{Action, Curve, Decal, Entry, Point, Rect, Sprite, View};
use crate::{Color, Font, Picture};
use std::collections::HashMap;
use std::ops::Range;

/// Rounding in a student's sums may move a shape by this many pixels.
const TOLERANCE: f64 = 1.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Line,
    /// An arc, or equal lines drawn by a loop.
    Curve,
    Fill,
    Dot,
    Stamp,
    Text,
}

/// Positions are on the canvas, whatever world coordinates the student set.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub kind: Kind,
    pub start: Point,
    pub end: Point,
    /// With the pen's width.
    pub bounds: Rect,
    /// Along a line, around a fill or across a dot.
    pub length: f64,
    pub color: Color,
    pub pen_size: f32,
    pub text: Option<Box<str>>,
    /// Whether it is the outline of a fill.
    pub is_outline: bool,
    pub source: u16,
    pub steps: Range<usize>,
}

impl Shape {
    /// Whether `other` is this shape, moved by `offset`.
    pub fn is_at(&self, other: &Shape, offset: Point) -> bool {
        self.has_form_of(other, offset)
            && self.color == other.color
            && self.pen_size == other.pen_size
    }

    /// Like `is_at`, in any colour.
    pub fn has_form_of(&self, other: &Shape, offset: Point) -> bool {
        let near = |own: Point, other: Point| {
            (own.x + offset.x - other.x).abs() <= TOLERANCE
                && (own.y + offset.y - other.y).abs() <= TOLERANCE
        };
        near(self.bounds.min, other.bounds.min)
            && near(self.bounds.max, other.bounds.max)
            && self.kind == other.kind
            && (self.length - other.length).abs() <= 2.0 * TOLERANCE + 0.02 * self.length
            && (self.kind != Kind::Line
                || near(self.start, other.start)
                || near(self.start, other.end))
            && self.text == other.text
    }
}

pub(super) fn bounds_of<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Rect {
    shapes
        .into_iter()
        .fold(Rect::EMPTY, |bounds, shape| bounds.union(shape.bounds))
}

/// The shape that reaches furthest out of `limit`, by how many pixels, and where.
pub(super) fn furthest_out<'a>(
    shapes: impl IntoIterator<Item = &'a Shape>,
    limit: Rect,
) -> Option<((f64, &'static str), &'a Shape)> {
    shapes
        .into_iter()
        .map(|shape| (shape.bounds.overhang(limit), shape))
        .max_by(|a, b| a.0.0.total_cmp(&b.0.0))
}

/// The place in `shapes` of `wanted` moved by `offset`. Programs draw in the same order
/// each time, so the search starts at `guess`, and goes round from there.
pub(super) fn find(shapes: &[Shape], wanted: &Shape, offset: Point, guess: usize) -> Option<usize> {
    let left = wanted.bounds.min.x + offset.x;
    let mut place = guess;
    for _ in shapes {
        place = if place < shapes.len() { place } else { 0 };
        let gap = shapes[place].bounds.min.x - left; // a quick first test, since most fail it
        if gap * gap < 2.0 && wanted.is_at(&shapes[place], offset) {
            return Some(place);
        }
        place += 1;
    }
    None
}

/// Those of `wanted` that `shapes` does not have in the same spot.
pub(super) fn missing_from<'a>(
    shapes: &[Shape],
    wanted: impl IntoIterator<Item = &'a Shape>,
) -> impl Iterator<Item = &'a Shape> {
    let mut guess = 0;
    wanted.into_iter().filter(move |shape| {
        find(shapes, shape, Point::default(), guess)
            .map(|place| guess = place + 1)
            .is_none()
    })
}

/// The inked part of each line of text, from the start of its baseline. Outlining text is slow.
#[derive(Default)]
pub(super) struct TextBounds(HashMap<String, Rect>);

impl TextBounds {
    fn of(&mut self, line: &str, font: Font) -> Rect {
        *self.0.entry(format!("{font:?}{line}")).or_insert_with(|| {
            let curves = font.outline(
                line,
                Point::default(),
                Rect::around(&[Point::default()]).grown(1e5),
            );
            let points: Vec<Point> = curves
                .iter()
                .filter_map(Curve::end)
                .map(|point| Point::new(point.x, -point.y))
                .collect();
            Rect::around(&points)
        })
    }
}

/// What can be seen in a finished picture, in the order it was drawn, without the canvas.
pub(super) fn shapes_of(picture: &Picture, text_bounds: &mut TextBounds) -> Vec<Shape> {
    let is_canvas: Vec<bool> = picture
        .sources
        .iter()
        .map(|source| library_file(source).is_some_and(|file| file == "canvas.rs"))
        .collect();
    let view = picture.paper.view(1.0);
    let first = picture.first_shown(picture.entries.len());
    let mut fills = picture
        .fills
        .iter()
        .filter(|fill| fill.begin >= first)
        .peekable();
    let mut shapes: Vec<Shape> = Vec::new();
    let mut stops = vec![on_canvas(&view, picture.position_after(first))];
    let mut last_length = 0.0;

    for (index, step) in picture.entries.iter().enumerate().skip(first) {
        let (start, end) = (stops[index - first], on_canvas(&view, step.position));
        stops.push(end);
        let open_fill = fills.peek().filter(|fill| fill.begin <= index).copied();
        let new = |kind, color, bounds, length| Shape {
            kind,
            start: end,
            end,
            bounds,
            length,
            color,
            pen_size: 0.0,
            text: None,
            is_outline: false,
            source: step.source,
            steps: index..index + 1,
        };
        match step.action {
            _ if is_canvas.get(usize::from(step.source)) == Some(&true) => {}
            Action::Line(pen) if start != end && pen.width > 0.0 => {
                let (length, bounds) = (
                    start.distance(end),
                    Rect::around(&[start, end]).grown(f64::from(pen.width) / 2.0),
                );
                let repeats = step.continues || (length - last_length).abs() < 1e-6;
                last_length = length;
                match shapes.last_mut() {
                    Some(last)
                        if repeats
                            && (last.source, last.end, last.color, last.pen_size)
                                == (step.source, start, pen.color, pen.width) =>
                    {
                        (last.kind, last.end, last.steps.end) = (Kind::Curve, end, index + 1);
                        (last.bounds, last.length) =
                            (last.bounds.union(bounds), last.length + length);
                    }
                    _ if length < 1e-6 => {}
                    _ => shapes.push(Shape {
                        start,
                        pen_size: pen.width,
                        is_outline: open_fill.is_some(),
                        ..new(Kind::Line, pen.color, bounds, length)
                    }),
                }
            }
            Action::EndFill => {
                let Some(fill) = fills.next() else { continue };
                let corners = &stops[fill.begin - first..];
                let length = corners
                    .windows(2)
                    .map(|edge| edge[0].distance(edge[1]))
                    .sum();
                shapes.push(Shape {
                    steps: fill.begin..index + 1,
                    ..new(Kind::Fill, fill.color, Rect::around(corners), length)
                });
            }
            _ => match picture.decal_of(step) {
                Some(&Decal::Dot { diameter, color }) => shapes.push(new(
                    Kind::Dot,
                    color,
                    Rect::around(&[end]).grown(diameter / 2.0),
                    diameter,
                )),
                Some(&Decal::Stamp { fill, .. }) => {
                    shapes.push(new(Kind::Stamp, fill, stamp_bounds(step, end), 0.0))
                }
                Some(Decal::Text { text, font, color }) => {
                    for (line, below) in text
                        .lines()
                        .rev()
                        .zip(0..)
                        .filter(|(line, _)| !line.trim().is_empty())
                    {
                        let at = end + Point::new(0.0, f64::from(below) * font.line_height());
                        let ink = text_bounds.of(line, *font);
                        let bounds = Rect {
                            min: ink.min + at,
                            max: ink.max + at,
                        };
                        shapes.push(Shape {
                            start: at,
                            text: Some(line.into()),
                            ..new(Kind::Text, *color, bounds, 0.0)
                        });
                    }
                }
                None => {}
            },
        }
    }
    shapes.retain(|shape| shape.color.opacity() > 0.0 && shape.bounds.longer_side() > 0.0);
    shapes
}

fn on_canvas(view: &View, point: Point) -> Point {
    let pixel = view.pixel(point);
    Point {
        x: pixel.x - 50.0,
        y: 750.0 - pixel.y,
    }
}

fn stamp_bounds(step: &Entry, at: Point) -> Rect {
    let direction = Point::towards(step.heading.into());
    Rect::around(
        &Sprite::outline()
            .map(|point| at + point.turned(direction))
            .collect::<Vec<_>>(),
    )
    .grown(0.5)
}
