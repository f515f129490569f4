//! An image from a file. A program holds each one once, however often it is read.

use super::jpeg::Jpeg;
use super::{Point, Rect, image_file};
use crate::support::lock;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::fmt;
use std::sync::{Arc, Mutex};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use zune_jpeg::zune_core::colorspace::ColorSpace;

/// The files of all images in use take no more memory than this, and nor do the decoded pixels.
const MAX_MEBIBYTES: usize = 256;
/// Of all images in use together.
const MAX_PIXELS: f64 = 1e9;

static KNOWN: Mutex<Vec<Bitmap>> = Mutex::new(Vec::new());
/// Images that have been halved so many times, and their pixels. The oldest make room for new ones.
static CACHE: Mutex<Vec<(Bitmap, u32, Arc<Pixmap>)>> = Mutex::new(Vec::new());

/// It is quick to clone and to compare.
#[derive(Clone)]
pub(crate) struct Bitmap(Arc<ImageFile>);

struct ImageFile {
    /// What another process gets, as that is much shorter than the pixels.
    file: Vec<u8>,
    checksum: u32,
    size: Point,
}

impl Bitmap {
    /// The error continues a sentence that begins with the file's name.
    pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
        let mut known = lock(&KNOWN);
        if let Some(same) = known.iter().find(|bitmap| bitmap.0.file == file) {
            return Ok(same.clone());
        }
        if is_full(&known) {
            known.retain(|bitmap| Arc::strong_count(&bitmap.0) > 1);
        }
        if is_full(&known) {
            return Err(format!(
                "is one image too many: those in use are over the limit of {MAX_MEBIBYTES} megabytes, or 1,000 million pixels"
            ));
        }
        let pixels = image_file::decode(file)?;
        let bitmap = Bitmap(Arc::new(ImageFile {
            file: file.to_vec(),
            checksum: crc32fast::hash(file),
            size: Point::new(pixels.width().into(), pixels.height().into()),
        }));
        bitmap.cache(0, pixels);
        known.push(bitmap.clone());
        Ok(bitmap)
    }

    pub fn pixels(&self) -> Arc<Pixmap> {
        self.halved(0)
    }

    /// The image as a JPEG that SVG and PDF files can hold, if it came from one.
    pub fn jpeg(&self) -> Option<Jpeg> {
        let is_jpeg = self.0.file.starts_with(&[0xff, 0xd8]);
        let jpeg = is_jpeg.then(|| Jpeg::new(&self.0.file))?.ok()?;
        // Viewers disagree on the rarer kinds, such as CMYK.
        matches!(jpeg.colors, ColorSpace::YCbCr | ColorSpace::Luma).then_some(jpeg)
    }

    /// A name by which a saved file can refer to it.
    pub fn name(&self) -> String {
        format!("image-{:x}-{:x}", self.0.file.len(), self.0.checksum)
    }

    pub fn size(&self) -> Point {
        self.0.size
    }

    /// Its corners around (0, 0), clockwise from the top left, with y pointing up.
    pub fn corners(&self) -> Vec<Point> {
        (Rect::centered(Point::default(), self.size()).corners()).to_vec()
    }

    /// Whether anything can be seen at these fractions of its width and its height.
    pub fn shows_at(&self, fraction: Point) -> bool {
        let (size, within) = (self.size(), 0.0..1.0);
        let (x, y) = ((fraction.x * size.x) as u32, (fraction.y * size.y) as u32);
        let pixel = self.pixels().pixel(x, y);
        within.contains(&fraction.x)
            && within.contains(&fraction.y)
            && pixel.is_some_and(|pixel| pixel.alpha() > 0)
    }

    /// The copy to draw from at this scale. From a much larger one, thin lines would be lost.
    pub fn pixels_for(&self, scale: f64) -> Arc<Pixmap> {
        let shorter_side = self.size().x.min(self.size().y);
        self.halved((-scale.log2()).min(shorter_side.log2()) as u32)
    }

    fn halved(&self, times: u32) -> Arc<Pixmap> {
        let cache = lock(&CACHE);
        if let Some((.., pixels)) = cache.iter().find(|it| it.0 == *self && it.1 == times) {
            return pixels.clone();
        }
        drop(cache);
        let pixels = match times {
            0 => image_file::decode(&self.0.file).ok(),
            _ => halved(&self.halved(times - 1)),
        };
        self.cache(
            times,
            pixels.expect("the file is sound, and no side shrinks to nothing"),
        )
    }

    fn cache(&self, halvings: u32, pixels: Pixmap) -> Arc<Pixmap> {
        let (pixels, mut cache) = (Arc::new(pixels), lock(&CACHE));
        cache.push((self.clone(), halvings, pixels.clone()));
        while cache.iter().map(|it| it.2.data().len()).sum::<usize>() > MAX_MEBIBYTES << 20 {
            cache.remove(0);
        }
        pixels
    }
}

fn is_full(known: &[Bitmap]) -> bool {
    let bytes: usize = known.iter().map(|it| it.0.file.len()).sum();
    let pixels: f64 = known.iter().map(|it| it.size().x * it.size().y).sum();
    bytes > MAX_MEBIBYTES << 20 || pixels > MAX_PIXELS
}

fn halved(image: &Pixmap) -> Option<Pixmap> {
    let (width, height) = (image.width(), image.height());
    let mut half = Pixmap::new(width / 2, height / 2)?;
    let [x, y] = [width, height].map(|side| (side / 2) as f32 / side as f32);
    let shrink = Transform::from_scale(x, y);
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    half.draw_pixmap(0, 0, image.as_ref(), &paint, shrink, None);
    Some(half)
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0.file)
    }
}

impl<'de> Deserialize<'de> for Bitmap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::decode(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
