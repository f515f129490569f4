//! A small image, made ready to be laid over a large one thousands of times a second.
//!
//! tiny-skia can do that too, but takes several times as long. A debug build is slow at
//! each pixel, so the solid ones are copied in runs, and only those at the edge are mixed.

use bytemuck::{cast_slice, cast_slice_mut};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

pub(super) struct Sprite {
    image: Pixmap,
    solid_runs: Vec<SolidRun>,
    /// The pixels through which something shows.
    edge: Vec<EdgePixel>,
}

struct SolidRun {
    x: usize,
    y: usize,
    length: usize,
}

struct EdgePixel {
    x: usize,
    y: usize,
    /// Its amounts are already multiplied by its alpha.
    color: u32,
    /// How much shows through, in 256ths.
    rest: u32,
}

impl Sprite {
    pub fn new(image: Pixmap) -> Self {
        let (mut solid_runs, mut edge) = (Vec::<SolidRun>::new(), Vec::new());
        let width = image.width() as usize;
        for (place, &pixel) in image.data().as_chunks::<4>().0.iter().enumerate() {
            let (x, y, alpha) = (place % width, place / width, pixel[3]);
            match (alpha, solid_runs.last_mut()) {
                (0, _) => {}
                (255, Some(run)) if (run.x + run.length, run.y) == (x, y) => run.length += 1,
                (255, _) => solid_runs.push(SolidRun { x, y, length: 1 }),
                _ => {
                    let (color, rest) = (u32::from_ne_bytes(pixel), 256 - u32::from(alpha));
                    edge.push(EdgePixel { x, y, color, rest });
                }
            }
        }
        Self {
            image,
            solid_runs,
            edge,
        }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.image.data().len() + size_of_val(&self.solid_runs[..]) + size_of_val(&self.edge[..])
    }

    /// Lays it over a solid image, with its corner at (left, top).
    pub fn stick(&self, left: i32, top: i32, page: &mut Pixmap) {
        let right = left + self.image.width() as i32;
        let bottom = top + self.image.height() as i32;
        if left < 0 || top < 0 || right > page.width() as i32 || bottom > page.height() as i32 {
            let (image, paint) = (self.image.as_ref(), PixmapPaint::default());
            return page.draw_pixmap(left, top, image, &paint, Transform::identity(), None);
        }
        let (width, page_width) = (self.image.width() as usize, page.width() as usize);
        let source: &[u32] = cast_slice(self.image.data());
        let target: &mut [u32] = cast_slice_mut(page.data_mut());
        let target = &mut target[top as usize * page_width + left as usize..];
        for &SolidRun { x, y, length } in &self.solid_runs {
            let (from, to) = (y * width + x, y * page_width + x);
            target[to..to + length].copy_from_slice(&source[from..from + length]);
        }
        for &EdgePixel { x, y, color, rest } in &self.edge {
            // Every other byte is multiplied at once.
            const EVEN: u32 = 0x00ff_00ff;
            let under = &mut target[y * page_width + x];
            let even = (((*under & EVEN) * rest) >> 8) & EVEN;
            let odd = (((*under >> 8) & EVEN) * rest) & !EVEN;
            *under = color + (even | odd);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tiny_skia::{Color, ColorU8};

    #[test]
    fn it_looks_as_if_tiny_skia_had_drawn_it() {
        let mut image = Pixmap::new(20, 15).unwrap();
        for (pixel, place) in image.pixels_mut().iter_mut().zip(0_u32..) {
            *pixel = ColorU8::from_rgba(255, 90, 0, place.min(255) as u8).premultiply();
        }
        let (sprite, paint) = (Sprite::new(image.clone()), PixmapPaint::default());
        for (left, top) in [(0, 0), (7, 3), (10, 5), (-4, 9)] {
            let mut ours = Pixmap::new(30, 20).unwrap();
            ours.fill(Color::from_rgba8(255, 10, 200, 255));
            let mut theirs = ours.clone();
            sprite.stick(left, top, &mut ours);
            theirs.draw_pixmap(
                left,
                top,
                image.as_ref(),
                &paint,
                Transform::default(),
                None,
            );
            let mut bytes = ours.data().iter().zip(theirs.data());
            assert!(bytes.all(|(a, b)| a.abs_diff(*b) <= 1));
            assert!(ours.pixels().iter().all(|pixel| pixel.is_opaque()));
        }
    }
}
