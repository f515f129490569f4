//! Text in an HTML file. A game may write its score in every frame, so the file holds
//! the outline of each letter once, and a text only refers to those.

use super::svg::{Outline, Paint, UnseenText};
use crate::picture::{Color, Font, Point, Rect};
use crate::support::number::hundredths;
use std::collections::HashMap;
use std::fmt::Write as _;

/// The size of the outlines. At the font's own, every letter is a whole number wide.
const SIZE: f64 = 2048.0;

pub(super) struct SharedLetters {
    /// Letters that lie far outside this are left out.
    page: Rect,
    /// By the letter, and whether it is bold.
    numbers: HashMap<(char, bool), usize>,
    /// A `<path>` for each letter so far, to go into `<defs>`.
    pub paths: String,
}

impl SharedLetters {
    pub fn new(page: Rect) -> Self {
        Self {
            page,
            numbers: HashMap::new(),
            paths: String::new(),
        }
    }

    /// The elements that show a text which is written at the pixel `at`.
    pub fn elements(&mut self, text: &str, at: Point, font: Font, color: Color) -> String {
        let (scale, near_page) = (font.size / SIZE, self.page.inflate(2.0 * font.size));
        let mut svg = String::new();
        for (line, start) in font.lines(text, at) {
            let (paint, [x, y]) = (Paint("fill", color), [start.x, start.y].map(hundredths));
            let short = scale as f32;
            svg += &format!(r#"<g {paint} transform="translate({x} {y}) scale({short})">"#);
            let mut along = 0.0;
            for (letter, (_, width)) in line.chars().zip(full_size(font.bold).glyphs(line)) {
                if letter != ' ' && near_page.contains(start + Point::new(along * scale, 0.0)) {
                    let number = self.number_of(letter, font.bold);
                    let _ = write!(svg, r##"<use href="#l{number}" x="{along}"/>"##);
                }
                along += width;
            }
            svg.push_str("</g>");
        }
        svg + &UnseenText { text, at, font }.to_string()
    }

    fn number_of(&mut self, letter: char, is_bold: bool) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry((letter, is_bold)).or_insert_with(|| {
            let (font, line, origin) = (full_size(is_bold), letter.to_string(), Point::default());
            let (_, baseline) = font.lines(&line, origin).next().unwrap_or_default();
            let curves = font.outline(&line, origin - baseline, Rect::new(0.0, 0.0, 1.0, 1.0));
            let outline = Outline(&curves);
            let _ = writeln!(self.paths, r#"<path id="l{next}" d="{outline}"/>"#);
            next
        })
    }
}

fn full_size(is_bold: bool) -> Font {
    let font = Font::new(SIZE);
    if is_bold { font.bold() } else { font }
}
