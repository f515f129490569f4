//! A quick way to paint lines that are only about a pixel long.
//!
//! Such a line has no shape to speak of, just an amount of ink: its length times
//! its width. We drop that ink on the four nearest pixels, and let it add up.
//! That is far quicker than outlining each line. And because the total is exact
//! wherever the pixel edges fall, a fine regular pattern shows no moiré.

use crate::drawing::{Pen, Point};
use tiny_skia::Pixmap;

const WIDEST_LINE: f32 = 1.6;
const LONGEST_LINE: f64 = 2.5;
/// A pixel's ink takes 16 bytes, so larger images go without.
const MOST_PIXELS: usize = 16_000_000;

#[derive(Default)]
pub(super) struct Ink {
    /// For each pixel: red, green and blue, each times the cover, and the cover (0 to 1).
    pixels: Vec<[f32; 4]>,
    /// The places of the pixels that hold ink.
    wet: Vec<u32>,
}

impl Ink {
    pub fn suits(points: &[Point], pen: Pen, image: &Pixmap) -> bool {
        pen.width <= WIDEST_LINE
            && image.pixels().len() <= MOST_PIXELS
            && points.windows(2).all(|line| line[0].distance(line[1]) <= LONGEST_LINE)
    }

    pub fn add(&mut self, points: &[Point], pen: Pen, image: &Pixmap) {
        if self.pixels.is_empty() {
            self.pixels = vec![[0.0; 4]; image.pixels().len()];
        }
        let size = (image.width() as usize, image.height() as usize);
        let [red, green, blue, alpha] = pen.color.channels().map(f32::from);
        let color = [red, green, blue, 1.0];
        for line in points.windows(2) {
            let length = line[0].distance(line[1]);
            // Drops less than a pixel apart run together into an even line.
            let drops = (length * 1.5) as usize + 1;
            let amount = length as f32 / drops as f32 * pen.width * alpha / 255.0;
            for drop in 0..drops {
                let at = line[0].part_way(line[1], (drop as f64 + 0.5) / drops as f64);
                self.drop_at(at, amount, color, size);
            }
        }
    }

    fn drop_at(&mut self, at: Point, amount: f32, color: [f32; 4], (width, height): (usize, usize)) {
        // Measured from the centre of the pixel outside the top left, so never negative.
        let (x, y) = (at.x as f32 + 0.5, at.y as f32 + 0.5);
        if x < 0.0 || y < 0.0 {
            return;
        }
        let (column, row) = (x as usize, y as usize);
        let (right, lower) = (x - column as f32, y - row as f32);
        for (row, row_share) in [(row.wrapping_sub(1), 1.0 - lower), (row, lower)] {
            for (column, share) in [(column.wrapping_sub(1), 1.0 - right), (column, right)] {
                let amount = amount * row_share * share;
                if column < width && row < height && amount > 0.0 {
                    self.soak(row * width + column, amount.min(1.0), color);
                }
            }
        }
    }

    /// New ink first takes up what is free of a pixel, and then covers older ink.
    fn soak(&mut self, place: usize, amount: f32, color: [f32; 4]) {
        let pixel = &mut self.pixels[place];
        let cover = pixel[3];
        if cover == 0.0 {
            self.wet.push(place as u32);
        }
        let kept = if cover + amount > 1.0 { (1.0 - amount) / cover } else { 1.0 };
        for i in 0..4 {
            pixel[i] = pixel[i] * kept + color[i] * amount;
        }
    }

    /// Moves the ink onto the image.
    pub fn dry(&mut self, image: &mut Pixmap) {
        let bytes = image.data_mut();
        for place in self.wet.drain(..) {
            let ink = std::mem::take(&mut self.pixels[place as usize]);
            for (byte, amount) in bytes[place as usize * 4..][..3].iter_mut().zip(ink) {
                *byte = (f32::from(*byte) * (1.0 - ink[3]) + amount + 0.5) as u8;
            }
        }
    }
}
