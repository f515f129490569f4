//! What a token looks like.

use super::form::area_of;
use crate::marking::image::{ALIKE, Image, Slack, rgb};
use crate::picture::{Color, Mark, MarkKind, Point, Rect};

/// How far around its place a token is looked at.
const MARGIN: f64 = 10.0;

/// A token by itself, on a plain background.
pub(crate) struct Portrait {
    image: Image,
    background: Color,
    /// The size of the token's place.
    size: Point,
    scale: f64,
}

impl Portrait {
    pub fn new<'a>(
        marks: impl Iterator<Item = &'a Mark>,
        room: Rect,
        background: Color,
    ) -> Portrait {
        // An outline in its fill's colour only makes the fill a little larger.
        let marks = without_outlines(marks, |line, fill| line.color == fill.color);
        // At twice its size, a thin outline has a colour of its own.
        let scale = if room.longer_side() < 300.0 { 2.0 } else { 1.0 };
        Portrait {
            image: Image::of_marks(marks, room.inflate(MARGIN), scale, background),
            background,
            size: room.size(),
            scale,
        }
    }

    /// How many square pixels of the canvas it covers.
    pub fn ink(&self) -> f64 {
        self.image.ink(rgb(self.background)).len() as f64 / self.scale.powi(2)
    }

    /// Like `difference`, but an edge may not move at all.
    pub fn change(&self, other: &Portrait) -> (f64, Rect) {
        self.measure(self.image.changes(&other.image, ALIKE).collect())
    }

    /// In how many square pixels the two differ, counting up to `most`, and where, measured
    /// from their origins.
    pub fn difference(&self, other: &Portrait, most: f64) -> (f64, Rect) {
        let pixels = self
            .image
            .differences(&other.image, Slack::at_scale(self.scale, 1));
        self.measure(pixels.take((most * self.scale.powi(2)) as usize).collect())
    }

    fn measure(&self, pixels: Vec<usize>) -> (f64, Rect) {
        let area = Rect::centered(Point::default(), self.size).inflate(MARGIN);
        let size = pixels.len() as f64 / self.scale.powi(2);
        (
            size,
            on_canvas(self.image.box_around(&pixels), area, self.scale),
        )
    }
}

/// The marks, but for those thin outlines of fills that are to be `left_out`.
pub(crate) fn without_outlines<'a>(
    marks: impl Iterator<Item = &'a Mark>,
    left_out: fn(&Mark, &Mark) -> bool,
) -> impl Iterator<Item = &'a Mark> {
    let mut last_fill: Option<&Mark> = None;
    marks.filter(move |&mark| {
        if mark.kind == MarkKind::Fill {
            last_fill = Some(mark);
        }
        !last_fill.is_some_and(|fill| left_out(mark, fill) && is_outline(mark, fill))
    })
}

fn is_outline(line: &Mark, fill: &Mark) -> bool {
    let is_corner = |point: Point| {
        fill.points
            .iter()
            .any(|corner| corner.distance(point) < 1e-6)
    };
    line.kind == MarkKind::Line
        && line.width <= 5.0
        && fill.area.height().min(fill.area.width()) > 2.0 * line.width
        && fill.points.len() <= 5000
        && is_corner(line.start())
        && is_corner(line.end())
}

/// Some marks, made to fill a small square. Two of these tell which token a picture is most like.
pub(crate) fn thumbnail<'a>(
    marks: impl Iterator<Item = &'a Mark> + Clone,
    side: f64,
    background: Color,
) -> Image {
    let bounds = area_of(marks.clone());
    let size = bounds.longer_side().max(1.0);
    let area = Rect::around(&[bounds.center()]).inflate(size / 2.0);
    Image::of_marks(marks, area, side / size, background)
}

/// Where a box of an image of `area` is on the canvas.
pub(super) fn on_canvas(pixels: Rect, area: Rect, scale: f64) -> Rect {
    let (min, max) = (pixels.min * (1.0 / scale), pixels.max * (1.0 / scale));
    Rect::new(
        area.min.x + min.x,
        area.max.y - max.y,
        area.min.x + max.x,
        area.max.y - min.y,
    )
}
