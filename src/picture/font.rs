//! Text: its style, its size, and its outline in the built-in font.

use super::paper::REACH;
use super::typeface::{Node, Typeface};
use super::{Point, Rect};
use crate::support::number::Number;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::LazyLock;

// The measures of DejaVu Sans Condensed, as fractions of the font size.
const UNITS: f64 = 2048.0;
const ASCENT: f64 = 1901.0 / UNITS;
const DESCENT: f64 = 483.0 / UNITS;

// Their licence is docs/font-licence.txt. The files hold it too, so it goes into every program.
static FACES: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    use dejavu::sans_condensed::{bold, regular};
    [regular(), bold()].map(Typeface::new)
});

/// The size, weight and alignment of text, for [`Turtle::write`](crate::Turtle::write).
///
/// The typeface is built in, so text looks the same on every machine.
///
/// ```
/// use turtle_trails::{Font, Turtle};
///
/// let mut turtle = Turtle::new();
/// turtle.write("Ahoy!", Font::new(24).bold().align_center());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Font {
    pub(crate) size: f64,
    pub(crate) bold: bool,
    /// The fraction of a line that lies to the left of the turtle.
    align: f64,
}

/// One piece of a letter's outline.
pub(crate) enum Curve {
    Move(Point),
    Line(Point),
    Cubic(Point, Point, Point),
    Close,
}

impl Curve {
    pub fn end(&self) -> Option<Point> {
        match *self {
            Curve::Move(end) | Curve::Line(end) | Curve::Cubic(_, _, end) => Some(end),
            Curve::Close => None,
        }
    }
}

/// Curves as loops of straight lines. Each loop ends where it starts.
pub(crate) fn flattened(curves: &[Curve]) -> Vec<Vec<Point>> {
    const LINES_IN_A_CURVE: u8 = 4;
    let (mut loops, mut corners) = (Vec::new(), Vec::<Point>::new());
    for curve in curves {
        match *curve {
            Curve::Move(to) | Curve::Line(to) => corners.push(to),
            Curve::Cubic(first, second, to) => {
                let from = corners[corners.len() - 1];
                for line in 1..=LINES_IN_A_CURVE {
                    let mix =
                        |a: Point, b| a.part_way(b, f64::from(line) / f64::from(LINES_IN_A_CURVE));
                    let (a, b, c) = (mix(from, first), mix(first, second), mix(second, to));
                    corners.push(mix(mix(a, b), mix(b, c)));
                }
            }
            Curve::Close => {
                corners.extend(corners.first().copied());
                loops.push(std::mem::take(&mut corners));
            }
        }
    }
    loops
}

impl Font {
    /// Regular text, `size` pixels high, that starts at the turtle.
    #[track_caller]
    pub fn new(size: impl Number) -> Self {
        Self {
            size: pixel_size("the font size", size.into()),
            bold: false,
            align: 0.0,
        }
    }

    /// The same in bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, with the middle of the text at the turtle.
    pub fn align_center(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// The same, with the end of the text at the turtle.
    pub fn align_right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// The same, made smaller if `text` would be wider than `width` pixels.
    pub fn shrunk_to_fit(self, text: &str, width: impl Number) -> Self {
        self.scaled((width.into().max(0.0) / self.width(text)).min(1.0))
    }

    /// How many pixels wide `text` is in this font.
    pub fn width(self, text: &str) -> f64 {
        let width = |line| self.glyphs(line).map(|(_, width)| width).sum();
        text.lines().map(width).fold(0.0, f64::max)
    }

    pub(super) fn is_valid(self) -> bool {
        (0.0..=10_000.0).contains(&self.size) && (0.0..=1.0).contains(&self.align)
    }

    /// Whether the font has this letter. Others show as boxes.
    pub(crate) fn has(self, letter: char) -> bool {
        letter.is_control() || self.face().glyph(letter) != 0
    }

    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self {
            size: self.size * factor,
            ..self
        }
    }

    pub(crate) fn line_height(self) -> f64 {
        (ASCENT + DESCENT) * self.size
    }

    fn face(self) -> &'static Typeface {
        &FACES[usize::from(self.bold)]
    }

    /// Each letter's glyph and width. A tab reaches to the next multiple of eight digits, as in Tk.
    pub(crate) fn glyphs(self, line: &str) -> impl Iterator<Item = (usize, f64)> {
        let (face, mut x) = (self.face(), 0.0);
        line.chars().map(move |letter| {
            let glyph = face.glyph(if letter.is_control() { ' ' } else { letter });
            let mut width = face.width(glyph);
            if letter == '\t' {
                let tab_stop = 8.0 * face.width(face.glyph('0'));
                width = tab_stop - x % tab_stop;
            }
            x += width;
            (glyph, width / UNITS * self.size)
        })
    }

    /// The lines of text written at the pixel `at`, each with the start of its baseline.
    pub(crate) fn lines(self, text: &str, at: Point) -> impl Iterator<Item = (&str, Point)> {
        let count = text.lines().count();
        text.lines().enumerate().map(move |(i, line)| {
            let height = (count - 1 - i) as f64 * (ASCENT + DESCENT) + DESCENT;
            let offset = Point::new(self.width(line) * self.align, height * self.size);
            (line, at - offset)
        })
    }

    /// The outline of text written at the pixel `at`, without the letters outside `bounds`.
    pub(crate) fn outline(self, text: &str, at: Point, bounds: Rect) -> Vec<Curve> {
        let bounds = bounds.inflate(2.0 * self.size);
        let mut curves = Vec::new();
        for (line, mut origin) in self.lines(text, at) {
            for (glyph, width) in self.glyphs(line) {
                if bounds.contains(origin) {
                    let place = |at: Point| origin + Point::new(at.x, -at.y) * (self.size / UNITS);
                    for nodes in self.face().loops(glyph) {
                        trace(&nodes, &place, &mut curves);
                    }
                }
                origin.x += width;
            }
        }
        curves
    }
}

#[track_caller]
pub(crate) fn pixel_size(what: &str, value: f64) -> f64 {
    assert!(
        (0.0..=10_000.0).contains(&value),
        "{what} is {value}: use a number of pixels from 0 to 10000"
    );
    value
}

/// Adds one loop of a glyph to `curves`. `place` gives the pixel of each node.
fn trace(nodes: &[Node], place: &dyn Fn(Point) -> Point, curves: &mut Vec<Curve>) {
    // Halfway between two nodes that only bend the outline, there is a point on it.
    let reached = |from: Node, next: Node| match (from.is_on_outline, next.is_on_outline) {
        (_, true) => place(next.at),
        (true, false) => place(from.at),
        (false, false) => place(from.at.part_way(next.at, 0.5)),
    };
    let [first, .., last] = *nodes else {
        return; // a single node only marks where an accent goes
    };
    let mut here = reached(last, first);
    curves.push(Curve::Move(here));
    for (&node, &next) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
        if !node.is_on_outline {
            // PDF has no quadratic curves, so every format gets the equal cubic one.
            let end = reached(node, next);
            let [a, b] = [here, end].map(|end| end.part_way(place(node.at), 2.0 / 3.0));
            curves.push(Curve::Cubic(a, b, end));
            here = end;
        } else if next.is_on_outline {
            here = place(next.at);
            curves.push(Curve::Line(here));
        }
    }
    curves.push(Curve::Close);
}

/// Remembers how large texts are, as measuring is slow and pictures repeat their texts.
#[derive(Default)]
pub(crate) struct TextSizes(HashMap<String, Vec<(Font, Rect)>>);

impl TextSizes {
    /// The box around the ink of a text that is written at `at`. Its y points up.
    pub(super) fn area(&mut self, text: &str, font: Font, at: Point) -> Rect {
        let known = self.0.entry(text.to_owned()).or_default();
        if let Some((_, area)) = known.iter().find(|size| size.0 == font) {
            return area.translate(at);
        }
        let near = Rect::new(-REACH, -REACH, REACH, REACH);
        let curves = font.outline(text, Point::default(), near);
        let mut ends = Vec::from_iter(curves.iter().filter_map(Curve::end).map(Point::flipped));
        ends.resize(ends.len().max(1), Point::default()); // a space has no outline
        known.push((font, Rect::around(&ends)));
        Rect::around(&ends).translate(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_measures_are_the_fonts_own() {
        let number = |name, at: usize| {
            let table = super::super::typeface::table(dejavu::sans_condensed::regular(), name);
            f64::from(i16::from_be_bytes([table[at], table[at + 1]]))
        };
        assert_eq!(number(b"head", 18), UNITS);
        assert_eq!(number(b"hhea", 4), ASCENT * UNITS);
        assert_eq!(-number(b"hhea", 6), DESCENT * UNITS);
    }

    #[test]
    fn digits_are_about_as_wide_as_arials() {
        let arial = 3.0 * 0.556 * 18.0;
        assert!((Font::new(18).width("700") / arial - 1.0).abs() < 0.035);
    }

    #[test]
    fn long_text_shrinks_and_short_text_does_not() {
        let font = Font::new(20);
        assert_eq!(font.shrunk_to_fit("", 100), font);
        assert_eq!(font.shrunk_to_fit("key", 100), font);
        let long = "a very long name for a token";
        assert!((font.shrunk_to_fit(long, 100).width(long) - 100.0).abs() < 1e-9);
    }

    #[test]
    fn what_follows_a_tab_stands_in_one_column() {
        let font = Font::new(20);
        assert!((font.width("Al\t7") - font.width("Bea\t7")).abs() < 1e-9);
        assert!((font.width("Al\t") - font.width("00000000")).abs() < 1e-9);
    }
}
