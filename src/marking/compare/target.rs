//! A model that a teacher saved as a PNG file.

use crate::marking::image::Image;
use crate::output::png::PAGE_WIDTH;
use crate::picture::{Picture, image_file};
use crate::support::error::Error;
use crate::support::files::read_bytes;
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::Arc;
use tiny_skia::Pixmap;

const ADVICE: &str = "use the file that the model's program writes with --save target.png";

/// The picture that a drawing should look like.
#[derive(Clone)]
pub(crate) struct Target {
    pub(super) image: Arc<Image>,
    /// The `--scale` that it was saved with. Older files do not say.
    scale: Option<f64>,
}

impl Target {
    pub fn load(file: &Path) -> Result<Target, Error> {
        let name = file.display();
        let target = decode(&read_bytes(file)?);
        target.map_err(|fault| Error::bad_input(format!("{name} {fault}: {ADVICE}")))
    }

    pub(super) fn scale(&self, drawing: &Picture) -> f64 {
        self.scale.or(self.assumed_scale(drawing)).unwrap_or(1.0)
    }

    /// A file that does not say its scale is taken for the drawing's page, if it is that enlarged.
    pub(super) fn assumed_scale(&self, drawing: &Picture) -> Option<f64> {
        let page = drawing.paper.size();
        let scale = self.image.width as f64 / page.x;
        let has_same_shape = (page.y * scale - self.image.height as f64).abs() <= 1.0;
        (self.scale.is_none() && has_same_shape && scale > 1.0).then_some(scale)
    }
}

fn decode(file: &[u8]) -> Result<Target, String> {
    if !file.starts_with(b"\x89PNG") {
        return Err("is not a PNG file".to_owned());
    }
    let image = image_file::decode(file)?;
    let scale = page_width(file).map(|page| f64::from(image.width()) / f64::from(page.get()));
    if scale.is_some_and(|scale| scale < 1.0) {
        return Err("is smaller than its page".to_owned());
    }
    let mut page = Pixmap::new(image.width(), image.height()).expect("an image is never empty");
    page.fill(tiny_skia::Color::WHITE);
    let (paint, in_place) = Default::default();
    page.draw_pixmap(0, 0, image.as_ref(), &paint, in_place, None);
    let image = Arc::new(Image::from_pixmap(&page));
    Ok(Target { image, scale })
}

fn page_width(file: &[u8]) -> Option<NonZeroU16> {
    let reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .ok()?;
    let mut texts = reader.info().uncompressed_latin1_text.iter();
    texts.find(|it| it.keyword == PAGE_WIDTH)?.text.parse().ok()
}
