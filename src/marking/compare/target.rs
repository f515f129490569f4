//! A model that a teacher saved as a PNG file.

use crate::marking::image::Image;
use crate::output::png::PAGE_WIDTH;
use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::files::reason;
use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::Arc;

const MAX_PIXELS: usize = 16_000_000;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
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
        let unreadable =
            |error| Error::bad_input(format!("cannot read {name}: {}", reason(&error)));
        let mut reader = BufReader::new(File::open(file).map_err(unreadable)?);
        let mut start = Vec::new();
        (reader.by_ref().take(8).read_to_end(&mut start)).map_err(unreadable)?;
        if start != SIGNATURE {
            return Err(Error::bad_input(format!(
                "{name} is not a PNG file: {ADVICE}"
            )));
        }
        reader.rewind().map_err(unreadable)?;
        decode(reader).map_err(|fault| Error::bad_input(format!("{name} {fault}: {ADVICE}")))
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

fn decode(file: BufReader<File>) -> Result<Target, String> {
    let damaged = |_| "is damaged or cut short".to_owned();
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    if width.saturating_mul(height) > MAX_PIXELS {
        return Err(format!(
            "has {width} x {height} pixels, and the limit is 16 million"
        ));
    }
    let texts = &reader.info().uncompressed_latin1_text;
    let page_width = texts.iter().find(|text| text.keyword == PAGE_WIDTH);
    let page_width = page_width.and_then(|text| text.text.parse::<NonZeroU16>().ok());
    let scale = page_width.map(|page| width as f64 / f64::from(page.get()));
    if scale.is_some_and(|scale| scale < 1.0) {
        return Err("is smaller than its page".to_owned());
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let samples = reader
        .next_frame(&mut bytes)
        .map_err(damaged)?
        .color_type
        .samples();
    let pixel = |samples: &[u8]| match *samples {
        [grey] | [grey, 255] => Some([grey; 3]),
        [red, green, blue] | [red, green, blue, 255] => Some([red, green, blue]),
        _ => None,
    };
    let pixels: Option<Vec<_>> = bytes
        .chunks(samples)
        .take(width * height)
        .map(pixel)
        .collect();
    let pixels = pixels.filter(|pixels| pixels.len() == width * height);
    let image = Arc::new(Image {
        width,
        height,
        pixels: pixels.ok_or("has see-through pixels, which no drawing has")?,
    });
    Ok(Target { image, scale })
}
