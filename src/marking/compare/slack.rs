//! How far each part of a drawing may be from its model.

use super::overlay::Overlay;
use crate::marking::image::{Image, Slack};
use crate::picture::{Color, Figure, Pen, Point, Rect};

/// A circle that is walked in 360 steps lies half a step to one side of the true one.
/// That is this many pixels, if it fills the usual page.
const ON_CURVES: f64 = 2.5;
/// A curve that is fewer pixels across needs no more slack than a straight line.
const LARGE_CURVE: f64 = 150.0;

pub(super) struct Slacks {
    usual: Slack,
    on_curves: usize,
    in_width: f64,
    /// White along the drawing's large curves.
    curves: Image,
}

impl Slacks {
    pub fn new(overlay: &Overlay) -> Slacks {
        let (view, tolerance) = (&overlay.view, overlay.tolerance);
        let pixels = |length: f64| (length * view.scale).round().max(1.0) as usize;
        let mut thinnest = view.scale;
        let curves = Image::painted(view.size, Color::BLACK, |brush| {
            (overlay.figures)(view, &mut |figure| {
                let (points, width) = match figure {
                    Figure::Stroke(points, pen) => (points, f64::from(pen.width)),
                    Figure::Fill(points, _) => (points, view.scale),
                    _ => return,
                };
                thinnest = thinnest.min(width);
                let pen = Pen::round(Color::WHITE, width + 4.0 * ON_CURVES * view.scale);
                for points in large_curves(points, view.scale) {
                    brush.draw(Figure::Stroke(points, pen));
                }
            })
        });
        // Without colour, the pale edges of a line count as whole ink.
        let in_width = if overlay.ignores_color { 1.2 } else { 0.7 };
        Slacks {
            in_width: (in_width + 2.0 * (tolerance - 1.0)) * view.scale,
            // A very thin line is pale, and grows darker each time that it is drawn.
            usual: Slack::at_scale(thinnest, pixels(tolerance)),
            on_curves: pixels(tolerance.max(ON_CURVES)),
            curves,
        }
    }

    /// How many pixels wider or thinner a line of this width may be.
    pub fn in_width(&self, width: f64) -> f64 {
        self.in_width.max(0.15 * width)
    }

    pub fn at(&self, index: usize) -> Slack {
        match self.curves.pixels[index] {
            [0, 0, 0] => self.usual,
            _ => Slack {
                pixels: self.on_curves,
                ..self.usual
            },
        }
    }

    /// The pixels within the largest slack of a row's start, or of a change of colour or slack
    /// in a row. Any other pixel has the same surroundings as the one to its left, and needs no
    /// verdict of its own.
    pub fn near_edges(&self, drawing: &Image, model: &Image) -> Vec<bool> {
        let (radius, count) = (self.on_curves, drawing.pixels.len());
        let mut is_near = vec![false; count];
        for edge in [drawing, model, &self.curves]
            .into_iter()
            .flat_map(Image::run_starts)
        {
            let (column, row) = drawing.column_and_row(edge);
            for row in row.saturating_sub(radius)..drawing.height.min(row + radius + 1) {
                let middle = row * drawing.width + column;
                is_near[middle.saturating_sub(radius)..count.min(middle + radius + 1)].fill(true);
            }
        }
        is_near
    }
}

/// The stretches of 20 lines or more that turn by under 6 degrees at each corner.
fn large_curves(points: &[Point], scale: f64) -> Vec<&[Point]> {
    let heading = |to: usize| (points[to] - points[to - 1]).degrees();
    let is_sharp = |at: usize| (6.0..354.0).contains(&(heading(at + 1) - heading(at)).abs());
    let (mut curves, mut start) = (Vec::new(), 0);
    for end in (1..points.len()).filter(|&at| at + 1 == points.len() || is_sharp(at)) {
        let curve = &points[start..=end];
        if curve.len() > 20 && Rect::around(curve).longer_side() > LARGE_CURVE * scale {
            curves.push(curve);
        }
        start = end;
    }
    curves
}
