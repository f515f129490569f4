//! A quick way to paint lines that are only about a pixel long.
//!
//! Such a line has no shape to speak of, just an amount of ink: its length times
//! its width. We drop that ink on the four nearest pixels, and let it add up.
//! That is far quicker than outlining each line. And because the total is exact
//! wherever the pixel edges fall, a fine regular pattern shows no moiré.

use crate::picture::{Pen, Point};
use tiny_skia::Pixmap;

const WIDEST_LINE: f32 = 1.6;
const MAX_MEAN_LINE: f64 = 4.0;
/// A pixel's ink takes 16 bytes, so larger images go without.
const MAX_PIXELS: usize = 16_000_000;

#[derive(Default)]
pub(super) struct FineLines {
    /// For each pixel: red, green and blue, each times the cover, and the cover (0 to 1).
    pixels: Vec<[f32; 4]>,
    /// The indices of the pixels that hold ink.
    wet: Vec<u32>,
}

impl FineLines {
    pub fn suits(points: &[Point], pen: Pen, image: &Pixmap) -> bool {
        let lengths = points.windows(2).map(|line| line[0].distance(line[1]));
        pen.width <= WIDEST_LINE
            && image.pixels().len() <= MAX_PIXELS
            && lengths.sum::<f64>() <= MAX_MEAN_LINE * (points.len() - 1) as f64
    }

    pub fn add(&mut self, points: &[Point], pen: Pen, image: &Pixmap) {
        if self.pixels.is_empty() {
            self.pixels = vec![[0.0; 4]; image.pixels().len()];
        }
        let size = (image.width() as i32, image.height() as i32);
        let [red, green, blue, alpha] = pen.color.channels().map(f32::from);
        let (color, density) = ([red, green, blue, 1.0], pen.width * alpha / 255.0);
        for line in points.windows(2) {
            let (x, y) = (line[0].x as f32, line[0].y as f32);
            let (right, down) = (line[1].x as f32 - x, line[1].y as f32 - y);
            let length = (right * right + down * down).sqrt();
            // Drops at most a pixel apart run together into an even line.
            let drops = (length * 0.99) as i32 + 1;
            let fraction = 1.0 / drops as f32;
            for drop in 0..drops {
                let along = (drop as f32 + 0.5) * fraction;
                let amount = length * fraction * density;
                self.drop_at(x + right * along, y + down * along, amount, color, size);
            }
        }
    }

    fn drop_at(&mut self, x: f32, y: f32, amount: f32, color: [f32; 4], size: (i32, i32)) {
        let (width, height) = size;
        // The pixel whose centre is above and to the left. Adding 1 first makes `as` round down.
        let (column, row) = ((x + 0.5) as i32 - 1, (y + 0.5) as i32 - 1);
        let (right, lower) = (x - 0.5 - column as f32, y - 0.5 - row as f32);
        let mut soak = |column: i32, row: i32, fraction: f32| {
            if fraction > 1e-4 && (0..width).contains(&column) && (0..height).contains(&row) {
                let index = (row * width + column) as u32;
                self.soak(index, (amount * fraction).min(1.0), color);
            }
        };
        if x >= -0.5 && y >= -0.5 {
            soak(column, row, (1.0 - right) * (1.0 - lower));
            soak(column + 1, row, right * (1.0 - lower));
            soak(column, row + 1, (1.0 - right) * lower);
            soak(column + 1, row + 1, right * lower);
        }
    }

    /// New ink first takes up what is free of a pixel, and then covers older ink.
    #[inline(always)]
    fn soak(&mut self, index: u32, amount: f32, color: [f32; 4]) {
        let pixel = &mut self.pixels[index as usize];
        let cover = pixel[3];
        if cover == 0.0 && amount > 0.0 {
            self.wet.push(index);
        } else if cover + amount > 1.0 {
            *pixel = pixel.map(|old| old * (1.0 - amount) / cover);
        }
        *pixel = [0, 1, 2, 3].map(|i| pixel[i] + color[i] * amount);
    }

    /// Moves the ink onto the image.
    pub fn paint_on(&mut self, image: &mut Pixmap) {
        let bytes = image.data_mut();
        for index in self.wet.drain(..) {
            let ink = std::mem::take(&mut self.pixels[index as usize]);
            for (byte, amount) in bytes[index as usize * 4..][..4].iter_mut().zip([
                ink[0],
                ink[1],
                ink[2],
                255.0 * ink[3],
            ]) {
                *byte = (f32::from(*byte) * (1.0 - ink[3]) + amount + 0.5) as u8;
            }
        }
    }
}
