//! Picks the 255 colours of a GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use tiny_skia::Pixmap;

use super::pixels::Rgb;

/// Counts the colours of sample frames.
#[derive(Default)]
pub(super) struct ColorCounts(HashMap<Rgb, usize>);

impl ColorCounts {
    pub fn count(&mut self, image: &Pixmap) {
        for run in image.data().as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let [red, green, blue, _] = run[0];
            *self.0.entry([red, green, blue]).or_default() += run.len();
        }
    }

    /// The commonest colours, leaving out those that are close to a commoner one.
    /// So large flat areas keep their exact colour, and rare colours get a near one.
    pub fn palette(self) -> Palette {
        let mut counts: Vec<(Rgb, usize)> = self.0.into_iter().collect();
        counts.sort_by_key(|&(color, count)| (Reverse(count), color));
        let mut gap = 1;
        loop {
            if let Some(colors) = spread_out(&counts, gap) {
                return Palette {
                    colors,
                    nearest: HashMap::new(),
                };
            }
            gap += gap / 2 + 8;
        }
    }
}

/// `None` if too many colours are at least `gap` apart.
fn spread_out(counts: &[(Rgb, usize)], gap: i32) -> Option<Vec<Rgb>> {
    const ALWAYS_EXACT: usize = 48;
    let mut colors: Vec<Rgb> = Vec::new();
    for &(color, _) in counts {
        if colors.len() < ALWAYS_EXACT
            || colors.iter().all(|&other| difference(color, other) >= gap)
        {
            colors.push(color);
        }
        if colors.len() > usize::from(Palette::SEE_THROUGH) {
            return None;
        }
    }
    Some(colors)
}

fn difference(a: Rgb, b: Rgb) -> i32 {
    let squared = |i: usize| (i32::from(a[i]) - i32::from(b[i])).pow(2);
    squared(0) + squared(1) + squared(2)
}

pub(super) struct Palette {
    colors: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    pub const SEE_THROUGH: u8 = 255;

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colors.concat();
        bytes.resize(256 * 3, 0);
        bytes
    }

    /// Each pixel's place in the palette.
    pub fn indices(&mut self, image: &Pixmap) -> Vec<u8> {
        let mut indices = Vec::with_capacity(image.pixels().len());
        for run in image.data().as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let index = match run[0] {
                [_, _, _, 0] => Self::SEE_THROUGH,
                [red, green, blue, _] => self.index([red, green, blue]),
            };
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }

    fn index(&mut self, color: Rgb) -> u8 {
        let colors = &self.colors;
        *self.nearest.entry(color).or_insert_with(|| {
            (0..colors.len())
                .min_by_key(|&i| difference(color, colors[i]))
                .unwrap_or(0) as u8
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn the_commonest_colour_is_exact_and_a_thousand_others_are_near() {
        let shades = (0..1000).map(|n| [n % 10, n / 10 % 10, n / 100].map(|step| step as u8 * 25));
        let colors: Vec<Rgb> = shades.chain([[201, 99, 51]; 100]).collect();
        let mut image = Pixmap::new(1100, 1).unwrap();
        for (pixel, &[red, green, blue]) in image.data_mut().chunks_mut(4).zip(&colors) {
            pixel.copy_from_slice(&[red, green, blue, 255]);
        }
        let mut counts = ColorCounts::default();
        counts.count(&image);
        let mut palette = counts.palette();
        let (bytes, indices) = (palette.bytes(), palette.indices(&image));
        let shown = |pixel: usize| &bytes[3 * usize::from(indices[pixel])..][..3];
        assert_eq!(shown(1099), [201, 99, 51]);
        for (pixel, color) in colors.iter().enumerate() {
            let is_near = |(a, b): (&u8, &u8)| a.abs_diff(*b) <= 50;
            assert!(color.iter().zip(shown(pixel)).all(is_near), "{color:?}");
        }
    }
}
