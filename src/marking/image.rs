//! Pixels, and which of their differences a person would see.

use crate::output::pixels::{Brush, Rgb};
use crate::picture::{Color, Mark, Point, Rect};
use std::collections::HashMap;
use std::ops::Range;
use tiny_skia::Pixmap;

/// Colours that differ by no more than this in red, green and blue count as the same.
pub(crate) const ALIKE: u8 = 28;
/// An edge between colours that differ by no more than this cannot be seen at all.
pub(crate) const UNSEEN: u8 = 10;

/// Whether two colours count as the same.
pub(crate) type Likeness = fn(Rgb, Rgb) -> bool;

/// Solid pixels, row by row from the top left.
#[derive(Clone, PartialEq)]
pub(crate) struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    /// Whatever `paint` draws on a plain background of `size` pixels.
    pub fn painted(size: Point, background: Color, paint: impl FnOnce(&mut Brush)) -> Image {
        let side = |length: f64| length.ceil().max(1.0) as u32;
        let mut pixmap = Pixmap::new(side(size.x), side(size.y)).expect("the size is not zero");
        let [red, green, blue] = rgb(background);
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        paint(&mut Brush(&mut pixmap));
        Image::from_pixmap(&pixmap)
    }

    /// The part of some marks that lies in `area`, with `scale` pixels to a unit.
    pub fn of_marks<'a>(
        marks: impl IntoIterator<Item = &'a Mark>,
        area: Rect,
        scale: f64,
        background: Color,
    ) -> Image {
        let top_left = Point::new(area.min.x, area.max.y);
        // Rounding errors must not add a pixel to a side.
        let size = (area.max - area.min) * scale - Point::new(1e-6, 1e-6);
        Image::painted(size, background, |brush| {
            for mark in marks.into_iter().filter(|mark| mark.area.overlaps(area)) {
                mark.figures(top_left, scale, &mut |figure| brush.draw(figure));
            }
        })
    }

    pub fn from_pixmap(pixmap: &Pixmap) -> Image {
        let (pixels, _) = pixmap.data().as_chunks::<4>();
        Image {
            width: pixmap.width() as usize,
            height: pixmap.height() as usize,
            pixels: pixels
                .iter()
                .map(|&[red, green, blue, _]| [red, green, blue])
                .collect(),
        }
    }

    /// The column and the row of a pixel.
    pub fn column_and_row(&self, index: usize) -> (usize, usize) {
        (index % self.width, index / self.width)
    }

    /// The pixel that a point lies in, if there is one.
    pub fn index_at(&self, Point { x, y }: Point) -> Option<usize> {
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.width as f64 && y < self.height as f64;
        is_inside.then(|| y as usize * self.width + x as usize)
    }

    /// The box around some pixels. Its y points down.
    pub fn box_around(&self, indices: &[usize]) -> Rect {
        indices.iter().fold(Rect::EMPTY, |all, &index| {
            let (x, y) = self.column_and_row(index);
            let (x, y) = (x as f64, y as f64);
            all.union(Rect::new(x, y, x + 1.0, y + 1.0))
        })
    }

    /// The pixels that are not of the background's colour.
    pub fn ink(&self, background: Rgb) -> Vec<usize> {
        let is_ink = |&index: &usize| !is_alike(self.pixels[index], background);
        (0..self.pixels.len()).filter(is_ink).collect()
    }

    /// The commonest colour of these pixels.
    pub fn commonest_color(&self, indices: impl Iterator<Item = usize>) -> Rgb {
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        for index in indices {
            *counts.entry(self.pixels[index]).or_default() += 1;
        }
        let commonest = counts.into_iter().max_by_key(|&(rgb, count)| (count, rgb));
        commonest.expect("an image has pixels").0
    }

    /// The first pixel of each run of one colour in a row.
    pub fn run_starts(&self) -> Vec<usize> {
        let mut starts = Vec::new();
        for (y, row) in self.pixels.chunks(self.width).enumerate() {
            starts.push(y * self.width);
            if row[1..].as_flattened() != row[..self.width - 1].as_flattened() {
                let changes = (1..self.width).filter(|&x| row[x] != row[x - 1]);
                starts.extend(changes.map(|x| y * self.width + x));
            }
        }
        starts
    }

    /// The pixels whose colour differs by more than `faint` in an image of the same size.
    pub fn changes(&self, other: &Image, faint: u8) -> impl Iterator<Item = usize> {
        let row = |y: usize| y * self.width..(y + 1) * self.width;
        let has_changed = move |row: &Range<usize>| {
            self.pixels[row.clone()].as_flattened() != other.pixels[row.clone()].as_flattened()
        };
        let rows = (0..self.height).map(row).filter(has_changed);
        rows.flatten()
            .filter(move |&at| differs(self.pixels[at], other.pixels[at], faint))
    }

    /// Whether `color` is found near a pixel, or would be if an edge there moved a little.
    pub fn has_near(&self, index: usize, color: Rgb, slack: Slack, is_alike: Likeness) -> bool {
        const MAX_COLORS: usize = 24;
        let mut near: Vec<Rgb> = Vec::new();
        for pixel in self.around(index, slack.pixels) {
            if is_alike(pixel, color) {
                return true;
            }
            if near.len() < MAX_COLORS && !near.contains(&pixel) {
                near.push(pixel);
            }
        }
        let blends_to = |from: Rgb, to: Rgb| is_alike(nearest_blend(color, from, to, slack), color);
        near.iter()
            .any(|&from| near.iter().any(|&to| from != to && blends_to(from, to)))
    }

    /// The pixels within `radius` of one, and its eight neighbours at least.
    pub fn around(&self, index: usize, radius: usize) -> impl Iterator<Item = Rgb> {
        self.indices_around(index, radius)
            .map(|index| self.pixels[index])
    }

    pub fn indices_around(&self, index: usize, radius: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.column_and_row(index);
        (y.saturating_sub(radius)..self.height.min(y + radius + 1)).flat_map(move |row| {
            let reach = (radius * radius + radius - row.abs_diff(y).pow(2)).isqrt();
            let columns = x.saturating_sub(reach)..self.width.min(x + reach + 1);
            columns.map(move |column| row * self.width + column)
        })
    }
}

/// How far two images may differ and still look the same.
#[derive(Clone, Copy)]
pub(crate) struct Slack {
    /// How far an edge may move.
    pub pixels: usize,
    /// How many times as strong a thin line may be. A line that is spread over two rows of
    /// pixels is paler than the same line on one row.
    pub contrast: f64,
}

impl Slack {
    /// For images with `scale` pixels to the width of an ordinary line.
    pub fn at_scale(scale: f64, pixels: usize) -> Slack {
        let contrast = (2.4 / scale).max(1.3);
        Slack { pixels, contrast }
    }
}

/// The colour nearest to `color` on the way from one colour to another, and a little beyond.
fn nearest_blend(color: Rgb, from: Rgb, to: Rgb, slack: Slack) -> Rgb {
    let (mut along, mut length) = (0.0, 0.0);
    for i in 0..3 {
        let way = to[i] as f64 - from[i] as f64;
        along += way * (color[i] as f64 - from[i] as f64);
        length += way * way;
    }
    let fraction = (along / length).clamp(0.0, slack.contrast);
    let blend = |i: usize| (from[i] as f64 + (to[i] as f64 - from[i] as f64) * fraction) as u8;
    [blend(0), blend(1), blend(2)]
}

pub(crate) fn rgb(color: Color) -> Rgb {
    let [red, green, blue, _] = color.channels();
    [red, green, blue]
}

/// The largest difference in red, green or blue.
pub(crate) fn gap(a: Rgb, b: Rgb) -> u8 {
    (a[0].abs_diff(b[0]))
        .max(a[1].abs_diff(b[1]))
        .max(a[2].abs_diff(b[2]))
}

pub(crate) fn is_alike(a: Rgb, b: Rgb) -> bool {
    !differs(a, b, ALIKE)
}

fn differs(a: Rgb, b: Rgb, faint: u8) -> bool {
    a[0].abs_diff(b[0]) > faint || a[1].abs_diff(b[1]) > faint || a[2].abs_diff(b[2]) > faint
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(letters: &str) -> Image {
        let color = |letter| match letter {
            '#' => [0, 0, 0],
            '+' => [128, 128, 128],
            'r' => [255, 0, 0],
            'g' => [0, 128, 0],
            'b' => [0, 0, 255],
            _ => [255, 255, 255],
        };
        let pixels = letters.chars().map(color).collect();
        Image {
            width: letters.len(),
            height: 1,
            pixels,
        }
    }

    /// The pixels whose colour the other row does not have nearby.
    fn differences(a: &str, b: &str) -> Vec<usize> {
        let (a, b, slack) = (row(a), row(b), Slack::at_scale(1.0, 1));
        let is_near =
            |at: usize, from: &Image, to: &Image| to.has_near(at, from.pixels[at], slack, is_alike);
        let changes = a.changes(&b, ALIKE);
        Vec::from_iter(changes.filter(|&at| !is_near(at, &a, &b) || !is_near(at, &b, &a)))
    }

    #[test]
    fn a_run_starts_with_each_row_and_each_new_colour() {
        let mut image = row("..#rrrrr");
        (image.width, image.height) = (4, 2);
        assert_eq!(image.run_starts(), [0, 2, 3, 4]);
    }

    #[test]
    fn an_edge_may_move_by_the_slack_and_no_more() {
        assert!(differences("..###...", "...###..").is_empty());
        assert_eq!(differences("..#.....", "....#..."), [2, 4]);
    }

    #[test]
    fn a_line_that_falls_between_pixels_is_the_same_line() {
        assert!(differences("...#....", "...++...").is_empty());
        assert_eq!(differences("..###...", "..+++..."), [3]);
    }

    #[test]
    fn an_outline_of_another_colour_is_seen() {
        assert_eq!(differences("bbbr....", "bbbg...."), [3]);
    }
}
