//! The room that texts take.

use super::paper::REACH;
use super::{Curve, Font, Point, Rect};
use std::collections::HashMap;

/// Remembers how large texts are, as measuring is slow and pictures repeat their texts.
#[derive(Default)]
pub(crate) struct TextSizes(HashMap<String, Vec<(Font, Rect)>>);

impl TextSizes {
    /// The box around the ink of a text that is written at `at`. Its y points up.
    pub(super) fn area(&mut self, text: &str, font: Font, at: Point) -> Rect {
        let known = self.0.entry(text.to_owned()).or_default();
        let index = known
            .iter()
            .position(|size| size.0 == font)
            .unwrap_or_else(|| {
                let near = Rect::new(-REACH, -REACH, REACH, REACH);
                let curves = font.outline(text, Point::default(), near);
                let mut ends: Vec<Point> = curves
                    .iter()
                    .filter_map(Curve::end)
                    .map(Point::flipped)
                    .collect();
                if ends.is_empty() {
                    ends.push(Point::default());
                }
                known.push((font, Rect::around(&ends)));
                known.len() - 1
            });
        let Rect { min, max } = known[index].1;
        Rect {
            min: min + at,
            max: max + at,
        }
    }
}
