//! Joins lines into strokes, so that a line looks the same however it was cut into steps.
//!
//! Where two strokes meet, their soft edges add up. So a turtle's stroke goes on for as
//! long as it can, also while other turtles draw elsewhere, and keeps only its true corners.

use super::as_figures::Draw;
use super::figures::stroke_figure;
use super::{Entry, Figure, Grouping, Pen, Point, Rect, View, Which};
use std::ops::Range;

/// Longer strokes are split, because renderers slow down on very long ones.
const MAX_CORNERS: usize = 1000;
/// Each new line is compared with this many other turtles' strokes at most.
const MAX_OPEN_STROKES: usize = 32;

struct Stroke {
    turtle: u32,
    pen: Pen,
    erased_by: u32,
    /// Where the turtle left it.
    end: Point,
    pixels: Vec<Point>,
    bounds: Rect,
    entries: Range<usize>,
}

/// The strokes that may yet go on. They do not touch, so their order does not matter.
pub(super) struct Strokes<'a> {
    which: Which,
    view: &'a View,
    open: Vec<Stroke>,
    /// The list of an ended stroke, for the next one to use.
    spare: Vec<Point>,
}

impl<'a> Strokes<'a> {
    pub fn new(which: Which, view: &'a View) -> Self {
        Self {
            which,
            view,
            open: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// Adds the line that the entry at `index` draws from `start`.
    #[inline]
    pub fn add(&mut self, index: usize, entry: &Entry, start: Point, pen: Pen, draw: &mut Draw) {
        let to = self.view.pixel(entry.position);
        if !matches!(&self.open[..], [only] if only.turtle == entry.turtle) {
            let reach = f64::from(pen.width) * self.view.scale / 2.0 + 1.0;
            let area = Rect::around(&[self.view.pixel(start), to]).inflate(reach);
            self.end_others_in(area, entry.turtle, draw);
        }

        let own = self.open.iter().position(|it| it.turtle == entry.turtle);
        let own = match own {
            Some(own) if self.open[own].goes_on(entry, start, pen, self.which) => own,
            _ => {
                self.end_own(entry.turtle, draw);
                self.begin(index, entry, start, pen, draw)
            }
        };
        let stroke = &mut self.open[own];
        if let [.., before, last] = stroke.pixels[..]
            && is_on_the_way(before, last, to)
        {
            stroke.pixels.pop();
        }
        if stroke.pixels.last() != Some(&to) {
            stroke.pixels.push(to);
        }
        stroke.bounds = stroke.bounds.union(Rect { min: to, max: to });
        (stroke.end, stroke.entries.end) = (entry.position, index + 1);
    }

    /// Returns the new stroke's index among the open ones.
    fn begin(
        &mut self,
        index: usize,
        entry: &Entry,
        start: Point,
        pen: Pen,
        draw: &mut Draw,
    ) -> usize {
        if self.open.len() == MAX_OPEN_STROKES {
            self.end(0, draw);
        }
        let mut pixels = std::mem::take(&mut self.spare);
        pixels.clear();
        pixels.push(self.view.pixel(start));
        self.open.push(Stroke {
            turtle: entry.turtle,
            pen,
            erased_by: entry.erased_by,
            end: start,
            bounds: Rect::around(&pixels),
            pixels,
            entries: index..index,
        });
        self.open.len() - 1
    }

    /// Ends other turtles' strokes that a new line in `area` may cross: they must lie under it.
    fn end_others_in(&mut self, area: Rect, turtle: u32, draw: &mut Draw) {
        let scale = self.view.scale;
        let is_in_the_way = |stroke: &Stroke| {
            let reach = f64::from(stroke.pen.width) * scale / 2.0;
            stroke.turtle != turtle && stroke.bounds.inflate(reach).overlaps(area)
        };
        while let Some(other) = self.open.iter().position(is_in_the_way) {
            self.end(other, draw);
        }
    }

    pub fn end_own(&mut self, turtle: u32, draw: &mut Draw) {
        if let Some(own) = self.open.iter().position(|stroke| stroke.turtle == turtle) {
            self.end(own, draw);
        }
    }

    pub fn end_all(&mut self, draw: &mut Draw) {
        while !self.open.is_empty() {
            self.end(0, draw);
        }
    }

    fn end(&mut self, index: usize, draw: &mut Draw) {
        let mut stroke = self.open.remove(index);
        let mut draw = |figure: Figure| draw(figure, stroke.entries.clone());
        stroke_figure(&mut stroke.pixels, stroke.pen, self.view, &mut draw);
        self.spare = stroke.pixels;
    }
}

impl Stroke {
    #[inline]
    fn goes_on(&self, entry: &Entry, start: Point, pen: Pen, which: Which) -> bool {
        let belongs = match which {
            Which::SeenAt(_) => true,
            Which::CallByCall => entry.grouping == Grouping::SameCall,
            Which::Ever => entry.erased_by == self.erased_by,
        };
        belongs && self.pen == pen && self.end == start && self.pixels.len() <= MAX_CORNERS
    }
}

/// Whether `middle` lies on the straight way from `from` to `to`, so that it is no corner.
#[inline]
fn is_on_the_way(from: Point, middle: Point, to: Point) -> bool {
    const ROUNDING: f64 = 1e-7; // pixels
    let (first, second) = (middle - from, to - middle);
    let area = first.x * second.y - first.y * second.x;
    let length = (to.x - from.x).abs() + (to.y - from.y).abs();
    area.abs() <= ROUNDING * length && first.x * second.x + first.y * second.y > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_point_between_two_others_is_no_corner() {
        let (from, to) = (Point::new(0.0, 0.0), Point::new(6.0, 3.0));
        assert!(is_on_the_way(from, Point::new(2.0, 1.0), to));
        assert!(!is_on_the_way(from, Point::new(2.0, 1.001), to));
        assert!(!is_on_the_way(from, Point::new(8.0, 4.0), to));
    }
}
