//! An image from a file. A program holds each one once, however often it is read.

use super::{Point, Rect, image_file};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

/// All images that are in use take no more memory than this.
const MAX_MEBIBYTES: usize = 256;

static KNOWN: Mutex<Vec<Bitmap>> = Mutex::new(Vec::new());

/// It is quick to clone and to compare.
#[derive(Clone)]
pub(crate) struct Bitmap(Arc<Decoded>);

struct Decoded {
    /// What another process gets, as that is much shorter than the pixels.
    file: Vec<u8>,
    checksum: u32,
    pixels: Pixmap,
    /// The image at a half of its size, at a quarter, and so on.
    smaller: OnceLock<Vec<Pixmap>>,
}

impl Bitmap {
    /// The error continues a sentence that begins with the file's name.
    pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known.iter().find(|bitmap| bitmap.0.file == file) {
            return Ok(same.clone());
        }
        let is_full =
            |known: &[Bitmap]| known.iter().map(Bitmap::bytes).sum::<usize>() > MAX_MEBIBYTES << 20;
        if is_full(&known) {
            known.retain(|bitmap| Arc::strong_count(&bitmap.0) > 1);
        }
        if is_full(&known) {
            return Err(format!(
                "is one image too many: those in use are over the limit of {MAX_MEBIBYTES} megabytes"
            ));
        }
        let bitmap = Bitmap(Arc::new(Decoded {
            pixels: image_file::decode(file)?,
            file: file.to_vec(),
            checksum: crc32fast::hash(file),
            smaller: OnceLock::new(),
        }));
        known.push(bitmap.clone());
        Ok(bitmap)
    }

    pub fn pixels(&self) -> &Pixmap {
        &self.0.pixels
    }

    /// A name by which a saved file can refer to it.
    pub fn name(&self) -> String {
        format!("image-{:x}-{:x}", self.0.file.len(), self.0.checksum)
    }

    pub fn size(&self) -> Point {
        Point::new(self.pixels().width().into(), self.pixels().height().into())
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
    pub fn pixels_for(&self, scale: f64) -> &Pixmap {
        if scale > 0.5 {
            return self.pixels();
        }
        let smaller = (self.0.smaller)
            .get_or_init(|| std::iter::successors(halved(self.pixels()), halved).collect());
        let halvings = -scale.log2() as usize;
        (smaller.get(halvings - 1).or(smaller.last())).unwrap_or(self.pixels())
    }

    fn bytes(&self) -> usize {
        self.0.file.len() + self.pixels().data().len()
    }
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
