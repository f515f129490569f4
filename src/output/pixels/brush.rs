//! Paints marks with tiny-skia.

use crate::picture::{Bitmap, Color, Curve, Figure, Pen, Point, Rect, Sampling, image_matrix};
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap,
    SpreadMode, Stroke, Transform,
};

/// tiny-skia is fastest on strokes of about this many lines.
const LINES_IN_A_CHUNK: usize = 64;

pub(crate) struct Brush<'a>(pub &'a mut Pixmap);

impl Brush<'_> {
    /// Paints all the marks that `marks` gives to its argument.
    pub fn paint(image: &mut Pixmap, marks: impl FnOnce(&mut dyn FnMut(Figure))) {
        let mut brush = Brush(image);
        marks(&mut |mark| brush.draw(mark));
    }

    pub fn draw(&mut self, mark: Figure) {
        match mark {
            Figure::Stroke(points, pen) => self.stroke(points, pen),
            Figure::Fill(points, color) => self.fill(polyline(points, 0.0), &paint(color)),
            Figure::Image(corners, bitmap, sampling) => self.image(corners, bitmap, sampling),
            Figure::Dot(center, diameter, color) => {
                let radius = diameter as f32 / 2.0;
                let disc = PathBuilder::from_circle(center.x as f32, center.y as f32, radius);
                self.fill(disc, &paint(color));
            }
            Figure::Text(at, text, font, color) => {
                let bounds = Rect::new(0.0, 0.0, self.0.width().into(), self.0.height().into());
                self.fill(curved(font.outline(text, at, bounds)), &paint(color));
            }
        }
    }

    fn fill(&mut self, path: Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            (self.0).fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn image(&mut self, corners: &[Point], bitmap: &Bitmap, sampling: Sampling) {
        let [across, down] = [corners[1], corners[3]].map(|corner| corner.distance(corners[0]));
        let pixels = bitmap.pixels_for((across / bitmap.size().x).max(down / bitmap.size().y));
        let size = Point::new(pixels.width().into(), pixels.height().into());
        let [a, b, c, d, x, y] = image_matrix(corners, size);
        let place = Transform::from_row(a, b, c, d, x, y);
        let quality = match sampling {
            Sampling::Smooth => FilterQuality::Bilinear,
            Sampling::Nearest => FilterQuality::Nearest,
        };
        let shader = Pattern::new(
            Pixmap::as_ref(&pixels),
            SpreadMode::Pad,
            quality,
            1.0,
            place,
        );
        let paint = Paint {
            shader,
            ..Paint::default()
        };
        self.fill(polyline(corners, 0.0), &paint);
    }

    fn stroke(&mut self, points: &[Point], pen: Pen) {
        let (line_cap, line_join) = if pen.is_flat {
            (LineCap::Butt, LineJoin::Bevel)
        } else {
            (LineCap::Round, LineJoin::Round)
        };
        let style = Stroke {
            width: pen.width,
            line_cap,
            line_join,
            ..Stroke::default()
        };
        let shift = sharpening_shift(points, pen.width) as f32;
        // See-through chunks would be darker where they meet.
        let (paint, is_solid) = (paint(pen.color), pen.color.opacity() == 1.0);
        let chunk = if is_solid {
            LINES_IN_A_CHUNK
        } else {
            points.len()
        };
        for start in (0..points.len() - 1).step_by(chunk) {
            let end = points.len().min(start + chunk + 1);
            if let Some(path) = polyline(&points[start..end], shift) {
                (self.0).stroke_path(&path, &paint, &style, Transform::identity(), None);
            }
        }
    }
}

/// A level or upright line may be smeared over half pixels on both sides.
/// Moved right and down by this much, its stroke is sharp.
pub(crate) fn sharpening_shift(points: &[Point], width: f32) -> f64 {
    let whole = |a: f64, b: f64| (a - b).abs() < 1e-6 && (a - a.round()).abs() < 1e-6;
    let is_between_pixels =
        |line: &[Point]| whole(line[0].x, line[1].x) || whole(line[0].y, line[1].y);
    if width % 2.0 == 1.0 && points.windows(2).any(is_between_pixels) {
        0.5
    } else {
        0.0
    }
}

fn paint(color: Color) -> Paint<'static> {
    let [red, green, blue, alpha] = color.channels();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn polyline(points: &[Point], shift: f32) -> Option<Path> {
    let mut path = PathBuilder::with_capacity(points.len(), points.len());
    path.move_to(points[0].x as f32 + shift, points[0].y as f32 + shift);
    for point in &points[1..] {
        path.line_to(point.x as f32 + shift, point.y as f32 + shift);
    }
    path.finish()
}

fn curved(curves: Vec<Curve>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for curve in curves {
        match curve {
            Curve::Move(to) => path.move_to(to.x as f32, to.y as f32),
            Curve::Line(to) => path.line_to(to.x as f32, to.y as f32),
            Curve::Cubic(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|it| it as f32);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            Curve::Close => path.close(),
        }
    }
    path.finish()
}
