//! What a finished picture is made of: one mark for each call that drew something.

use super::paper::REACH;
use super::{
    Bitmap, Color, Detail, Figure, Font, Pen, Picture, Point, Rect, Sampling, Source, TextSizes,
    View, Which,
};
use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

/// What drew a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkKind {
    /// One move with the pen down, straight or curved.
    Line,
    /// The inside of a shape. Its outline is made of lines.
    Fill,
    /// A dot, or a line of no length.
    Dot,
    /// A copy of the turtle's shape.
    Stamp,
    /// Text, from `write`.
    Text,
}

/// One line, fill, dot, stamp or text of a picture. Get them from [`Picture::marks`].
#[derive(Clone)]
pub struct Mark {
    pub(crate) kind: MarkKind,
    pub(crate) color: Color,
    /// A line's or fill's corners, or the place of a dot or text. They are in pixels from the
    /// origin that the marks were asked for, with y pointing up.
    pub(crate) points: Vec<Point>,
    /// A line's width, or a dot's diameter.
    pub(crate) width: f64,
    /// The box around its ink, measured like `points`.
    pub(crate) area: Rect,
    /// The index of the entry that drew it. For a fill, that is the one that ended it.
    pub(crate) entry: usize,
    extra: Extra,
    call: Arc<Call>,
}

#[derive(Clone)]
enum Extra {
    Nothing,
    FlatEnds,
    Text(Box<(String, Font)>),
    /// A part of a stamp. The mark is the image's outline, as a fill.
    Image(Bitmap),
    /// The fills, lines and images of a stamp.
    Parts(Vec<Mark>),
}

/// What the marks from one line of a program share.
struct Call {
    source: Option<Source>,
    view: View,
    /// The pixel of the view that points are measured from.
    origin: Point,
}

impl Call {
    fn new(source: Option<Source>, view: View, origin: Point) -> Arc<Self> {
        Arc::new(Self {
            source,
            view,
            origin,
        })
    }
}

impl Picture {
    /// The lines, fills, dots, stamps and texts of the finished picture, from the bottom up.
    /// A mark that a later one covers is still listed; one that was cleared or undone is not.
    ///
    /// ```
    /// use turtle_trails::{MarkKind, Turtle};
    ///
    /// let mut turtle = Turtle::new();
    /// turtle.forward(100);
    /// turtle.dot(20, "red");
    /// let marks = turtle.picture().marks();
    /// assert_eq!(marks[0].kind(), MarkKind::Line);
    /// assert_eq!(marks[1].color(), "red".into());
    /// assert_eq!(marks[1].bounds(), (90.0, -10.0, 110.0, 10.0));
    /// ```
    pub fn marks(&self) -> Vec<Mark> {
        self.marks_from(Point::default(), &mut TextSizes::default())
    }

    /// The marks, measured from the pixel `origin` of the page.
    pub(crate) fn marks_from(&self, origin: Point, text_sizes: &mut TextSizes) -> Vec<Mark> {
        let corner = Point::new(REACH, REACH);
        let view = (self.paper).view_in(self.paper.size() + corner * 2.0, corner, 1.0);
        let origin = origin + corner;
        let mut calls: HashMap<Option<*const Source>, Arc<Call>> = HashMap::new();
        let mut marks: Vec<Mark> = Vec::new();
        let mut last_entries = 0..0;
        self.figures(Which::CallByCall, &view, &mut |figure, entries| {
            let entry = &self.entries[entries.start];
            let is_stamp = matches!(self.detail_of(entry), Some(Detail::Stamp(_)));
            let source = self.source_of(entry);
            let call = calls.entry(source.map(std::ptr::from_ref));
            let call = call.or_insert_with(|| Call::new(source.cloned(), view, origin));
            let mut mark = Mark::new(figure, call.clone(), text_sizes);
            mark.entry = entries.start;
            match marks.last_mut() {
                Some(stamp) if is_stamp && entries == last_entries => stamp.add_part(mark),
                _ if is_stamp => marks.push(mark.into_stamp()),
                _ => marks.push(mark),
            }
            last_entries = entries;
        });
        marks
    }

    /// Gives `draw` the finished picture without its turtles.
    pub(crate) fn drawn_figures(&self, view: &View, draw: &mut dyn FnMut(Figure)) {
        let end = self.entries.len();
        self.figures(Which::SeenAt(end), view, &mut |figure, _| draw(figure));
    }
}

impl Mark {
    /// Whether it is a line, a fill, a dot, a stamp or text.
    pub fn kind(&self) -> MarkKind {
        self.kind
    }

    /// Its colour. For a stamp, that is the colour of the inside, and for an image grey.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The box around it, pen width included, as (left, bottom, right, top) in the turtle's
    /// coordinates. What lies over 10,000 pixels off the page is left out.
    pub fn bounds(&self) -> (f64, f64, f64, f64) {
        let Call { view, origin, .. } = *self.call;
        let corners = [self.area.min, self.area.max];
        let Rect { min, max } = Rect::around(&corners.map(|at| view.point(origin + at.flipped())));
        (min.x, min.y, max.x, max.y)
    }

    /// What it says, if it is text.
    pub fn text(&self) -> Option<&str> {
        self.writing().map(|(text, _)| text)
    }

    /// The file and the line of the call that drew it. For a fill, that is its `end_fill`.
    pub fn source(&self) -> Option<(&str, u32)> {
        self.drawn_at()
            .map(|source| (source.file.as_str(), source.line))
    }

    /// An image that fills `area`.
    pub(crate) fn of_image(bitmap: &Bitmap, area: Rect) -> Mark {
        let corners = area.corners().map(Point::flipped);
        let call = Call::new(None, Picture::default().paper.view(1.0), Point::default());
        Mark::new(
            Figure::Image(&corners, bitmap, Sampling::Smooth),
            call,
            &mut TextSizes::default(),
        )
    }

    pub(crate) fn drawn_at(&self) -> Option<&Source> {
        self.call.source.as_ref()
    }

    pub(crate) fn writing(&self) -> Option<(&str, Font)> {
        match &self.extra {
            Extra::Text(writing) => Some((&writing.0, writing.1)),
            _ => None,
        }
    }

    pub(crate) fn has_image(&self) -> bool {
        matches!(self.extra, Extra::Image(_)) || self.parts().iter().any(Mark::has_image)
    }

    /// The fills and lines of a stamp. Other marks have no parts.
    pub(crate) fn parts(&self) -> &[Mark] {
        match &self.extra {
            Extra::Parts(parts) => parts,
            _ => &[],
        }
    }

    /// Gives `draw` the mark as figures, in an image whose top left is at `corner`.
    pub(crate) fn figures(&self, corner: Point, scale: f64, draw: &mut dyn FnMut(Figure)) {
        let pixel = |&point: &Point| (point - corner).flipped() * scale;
        let points: &[Point] = &self.points.iter().map(pixel).collect::<Vec<_>>();
        let (color, width) = (self.color, self.width * scale);
        match (&self.extra, self.kind) {
            (Extra::Parts(parts), _) => parts.iter().for_each(|it| it.figures(corner, scale, draw)),
            (Extra::Text(writing), _) => {
                let (text, font) = (&writing.0, writing.1.scaled(scale));
                draw(Figure::Text(points[0], text, font, color));
            }
            (Extra::Image(bitmap), _) => draw(Figure::Image(
                points,
                bitmap,
                Sampling::of(points, bitmap, scale),
            )),
            (_, MarkKind::Fill) => draw(Figure::Fill(points, color)),
            (_, MarkKind::Dot) => draw(Figure::Dot(points[0], width, color)),
            (extra, _) => {
                let mut pen = Pen::round(color, width);
                pen.is_flat = matches!(extra, Extra::FlatEnds);
                draw(Figure::Stroke(points, pen));
            }
        }
    }

    fn new(figure: Figure, call: Arc<Call>, text_sizes: &mut TextSizes) -> Mark {
        let origin = call.origin;
        let plain = |kind, pixels: &[Point], width: f64, color| {
            let points = Vec::from_iter(pixels.iter().map(|&pixel| (pixel - origin).flipped()));
            let area = Rect::around(&points).inflate(width / 2.0);
            Mark {
                kind,
                color,
                points,
                width,
                area,
                entry: 0,
                extra: Extra::Nothing,
                call,
            }
        };
        let (mut mark, extra) = match figure {
            Figure::Stroke(points, pen) if Rect::around(points).longer_side() < 1e-6 => {
                return plain(MarkKind::Dot, &points[..1], pen.width.into(), pen.color);
            }
            Figure::Stroke(points, pen) => {
                let line = plain(MarkKind::Line, points, pen.width.into(), pen.color);
                (line, pen.is_flat.then_some(Extra::FlatEnds))
            }
            Figure::Image(corners, bitmap, _) => {
                let outline = plain(MarkKind::Fill, corners, 0.0, Color::rgb(128, 128, 128));
                (outline, Some(Extra::Image(bitmap.clone())))
            }
            Figure::Fill(points, color) => (plain(MarkKind::Fill, points, 0.0, color), None),
            Figure::Dot(at, diameter, color) => {
                (plain(MarkKind::Dot, &[at], diameter, color), None)
            }
            Figure::Text(at, text, font, color) => {
                let mut mark = plain(MarkKind::Text, &[at], 0.0, color);
                mark.area = text_sizes.area(text, font, mark.points[0]);
                (mark, Some(Extra::Text(Box::new((text.to_owned(), font)))))
            }
        };
        mark.extra = extra.unwrap_or(Extra::Nothing);
        mark
    }

    /// The mark after it is turned to `east` and scaled around `from`, and then moved `to` a point.
    /// Text stays upright, and keeps its size.
    pub(crate) fn posed(&self, from: Point, east: Point, scale: f64, to: Point) -> Mark {
        let mut mark = self.clone();
        for point in &mut mark.points {
            *point = to + (*point - from).turned(east) * scale;
        }
        mark.width *= scale;
        mark.area = match &mut mark.extra {
            Extra::Text(_) => self.area.translate(mark.points[0] - self.points[0]),
            Extra::Parts(parts) => {
                *parts = Vec::from_iter(parts.iter().map(|it| it.posed(from, east, scale, to)));
                super::area_of(&*parts)
            }
            _ => Rect::around(&mark.points).inflate(mark.width / 2.0),
        };
        mark
    }

    /// A stamp that begins with this part.
    fn into_stamp(mut self) -> Mark {
        self.extra = Extra::Parts(vec![self.clone()]);
        self.kind = MarkKind::Stamp;
        self
    }

    fn add_part(&mut self, part: Mark) {
        self.area = self.area.union(part.area);
        if let Extra::Parts(parts) = &mut self.extra {
            parts.push(part);
        }
    }
}

impl fmt::Debug for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, color) = (self.kind, self.color);
        write!(f, "{kind:?} in {color} at {:?}", self.bounds())?;
        self.drawn_at()
            .map_or(Ok(()), |source| write!(f, " ({source})"))
    }
}

#[cfg(test)]
mod tests {
    use super::MarkKind::*;
    use super::*;
    use crate::Turtle;

    #[test]
    fn each_call_that_draws_is_one_mark() {
        let mut turtle = Turtle::new();

        turtle.set_animated(false);
        turtle.dot(5, "blue");
        turtle.clear();
        turtle.begin_fill();
        turtle.forward(50);
        turtle.forward(50);
        turtle.arc(20, 180);
        turtle.end_fill();
        turtle.pen_up();
        turtle.forward(30);
        turtle.stamp();
        turtle.write("Hi", Font::new(12));
        let line = line!() - 1;
        let marks = turtle.picture().marks();
        let kinds: Vec<MarkKind> = marks.iter().map(Mark::kind).collect();
        assert_eq!(kinds, [Fill, Line, Line, Line, Stamp, Text]);
        assert_eq!(marks[5].text(), Some("Hi"));
        assert_eq!(marks[5].source(), Some((file!(), line)));
    }

    #[test]
    fn bounds_are_in_the_turtles_coordinates_even_off_the_page() {
        let mut turtle = Turtle::new();
        turtle.set_world_coordinates(0, 0, 8, 6); // 100 pixels to a unit
        turtle.set_pen_size(50);
        turtle.go_to(20, 1);
        assert_eq!(
            turtle.picture().marks()[0].bounds(),
            (-0.25, -0.25, 20.25, 1.25)
        );
    }
}
