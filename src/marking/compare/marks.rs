//! Compares some marks with others, in a region of a page.

use super::differences::differing_patches;
use super::overlay::Overlay;
use crate::marking::image::{Image, rgb};
use crate::picture::{Color, Mark, Paper, Point, Rect};

/// The images of a region have no more pixels than this, however large it is.
const MAX_PIXELS: f64 = 1e6;
/// In a coarse image, a difference of this many pixels may be no more than blur.
const COARSE_NOISE: f64 = 6.0;

/// Where marks are looked at, and how closely.
#[derive(Clone, Copy)]
pub(crate) struct Region<'a> {
    pub area: Rect,
    /// The pixels of an image for each pixel of the page.
    pub scale: f64,
    pub background: Color,
    /// Parts of the area that do not count.
    pub ignored: &'a [Rect],
}

/// One difference, with its size in square pixels of the page.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub size: f64,
    pub bounds: Rect,
}

impl Region<'_> {
    /// The whole of `area`, from one whole pixel to another, so that edges fall as on the page.
    pub fn new(area: Rect, scale: f64, background: Color) -> Self {
        let Rect { min, max } = area.inflate(1.0);
        let area = Rect::new(min.x.floor(), min.y.floor(), max.x.ceil(), max.y.ceil());
        Region {
            area,
            scale: scale.min((MAX_PIXELS / (area.width() * area.height())).sqrt()),
            background,
            ignored: &[],
        }
    }

    pub fn ignoring(self, ignored: &[Rect]) -> Region<'_> {
        Region { ignored, ..self }
    }

    /// The differences that `--like` would find, the largest first.
    pub fn compare(&self, drawing: &[&Mark], model: &[&Mark]) -> Vec<Patch> {
        let top_left = Point::new(self.area.min.x, self.area.max.y);
        let image = self.image(drawing);
        let size = Point::new(image.width as f64, image.height as f64);
        let overlay = Overlay {
            figures: Box::new(|view, draw| {
                for mark in drawing.iter().filter(|mark| mark.area.overlaps(self.area)) {
                    mark.figures(top_left, view.scale, draw);
                }
            }),
            tolerance: 1.0,
            ignores_color: false,
            is_hidden: self.mask(&image),
            drawing: image,
            model: self.image(model),
            paper: rgb(self.background),
            other_paper: None,
            view: Paper::default().view_in(size, Point::default(), self.scale),
        };
        let patches = differing_patches(&overlay).into_iter();
        Vec::from_iter(patches.map(|(_, pixels)| self.patch(&overlay.drawing, &pixels)))
    }

    /// Whether the differences come to `size`. A coarse look, which is quick, often tells.
    pub fn differs(&self, drawing: &[&Mark], model: &[&Mark], size: f64) -> bool {
        let total = |scale: f64| -> f64 {
            let patches = Region { scale, ..*self }.compare(drawing, model);
            patches.iter().map(|patch| patch.size).sum()
        };
        let coarse = [self.scale / 10.0, self.scale / 4.0];
        let is_clear = |scale: f64| total(scale) >= size.max(COARSE_NOISE / (scale * scale));
        coarse.into_iter().any(is_clear) || total(self.scale) >= size
    }

    /// How much of `marks` shows, from 0 to 1, beside what would show with nothing `over` them.
    /// It is 0 if they have the colour of what lies `under` them.
    pub fn fraction_seen(&self, [under, marks, over]: [&[&Mark]; 3], faint: u8) -> f64 {
        let bottom = under.iter().rposition(|mark| mark.paints_over(self.area));
        let under = &under[bottom.unwrap_or(0)..];
        let uncovered = self.ink(under, marks, &[], faint).size;
        if over.is_empty() || uncovered == 0.0 {
            return uncovered.min(1.0);
        }
        self.ink(under, marks, over, faint).size / uncovered
    }

    /// The commonest colour that some marks leave in the region.
    pub fn main_color(&self, marks: &[&Mark]) -> Color {
        let image = self.image(marks);
        let [red, green, blue] = image.commonest_color(0..image.pixels.len());
        Color::rgb(red, green, blue)
    }

    /// Where `marks` can be seen, with what lies `under` and `over` them. A pixel counts if they
    /// change it by more than `faint`.
    pub fn ink(&self, under: &[&Mark], marks: &[&Mark], over: &[&Mark], faint: u8) -> Patch {
        let with = self.image(&[under, marks, over].concat());
        let without = self.image(&[under, over].concat());
        let mask = self.mask(&with);
        let pixels = Vec::from_iter(with.changes(&without, faint).filter(|&at| !mask[at]));
        self.patch(&with, &pixels)
    }

    fn image(&self, marks: &[&Mark]) -> Image {
        let marks = marks.iter().copied();
        Image::of_marks(marks, self.area, self.scale, self.background)
    }

    fn mask(&self, image: &Image) -> Vec<bool> {
        let mut mask = vec![false; image.pixels.len()];
        for ignored in self.ignored.iter().filter(|rect| rect.overlaps(self.area)) {
            let column = |x: f64| (((x - self.area.min.x) * self.scale) as usize).min(image.width);
            let row = |y: f64| (((self.area.max.y - y) * self.scale) as usize).min(image.height);
            for start in (row(ignored.max.y)..row(ignored.min.y)).map(|row| row * image.width) {
                mask[start + column(ignored.min.x)..start + column(ignored.max.x)].fill(true);
            }
        }
        mask
    }

    fn patch(&self, image: &Image, pixels: &[usize]) -> Patch {
        let top_left = Point::new(self.area.min.x, self.area.max.y);
        let Rect { min, max } = image.box_around(pixels);
        let corners = [min, max].map(|pixel| top_left + pixel.flipped() * (1.0 / self.scale));
        Patch {
            size: pixels.len() as f64 / (self.scale * self.scale),
            bounds: Rect::around(&corners),
        }
    }
}
