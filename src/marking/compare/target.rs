//! A model that a teacher saved as a PNG file.

use super::{Comparison, Model};
use crate::marking::image::Image;
use crate::support::files::reason;
use crate::{Color, Error, Picture};
use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::path::Path;
use std::sync::Arc;

const MOST_PIXELS: usize = 16_000_000;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const ADVICE: &str = "use the file that the model's program writes with --save target.png";

/// The picture that a drawing should look like.
#[derive(Clone)]
pub(crate) struct Target(Arc<Image>);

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
        let image = decode(reader)
            .map_err(|fault| Error::bad_input(format!("{name} {fault}: {ADVICE}")))?;
        Ok(Target(Arc::new(image)))
    }

    pub fn compare(&self, drawing: &Picture) -> Comparison {
        Comparison::new(drawing, Model::Saved(self.0.clone()))
    }
}

fn decode(file: BufReader<File>) -> Result<Image, String> {
    let damaged = |_| "is damaged or cut short".to_owned();
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    if width.saturating_mul(height) > MOST_PIXELS {
        return Err(format!(
            "has {width} x {height} pixels, and the limit is 16 million"
        ));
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
    Ok(Image {
        width,
        height,
        pixels: pixels.ok_or("has see-through pixels, which no drawing has")?,
    })
}

/// The `--scale` that a target was saved with: 1, unless it has the shape of the drawing's page.
pub(super) fn scale_of(target: &Image, drawing: &Picture) -> f64 {
    let page = drawing.paper.size();
    let scale = target.width as f64 / page.x;
    let has_same_shape = (page.y * scale - target.height as f64).abs() <= 1.0;
    if has_same_shape && scale >= 1.0 {
        scale
    } else {
        1.0
    }
}

/// The pixels that a turtle covers in a saved picture, if it has the usual shape and colours.
pub(super) fn under_turtles(target: &Image, scale: f64) -> Vec<bool> {
    let green = crate::marking::image::rgb(Color::rgb(105, 190, 100));
    let mut is_covered = vec![false; target.pixels.len()];
    let greens: Vec<usize> = (0..target.pixels.len())
        .filter(|&index| target.pixels[index] == green)
        .collect();
    for patch in super::differences::patches(target, &greens, (4.0 * scale) as usize) {
        let area = target.box_around(&patch);
        if area.longer_side() > 32.0 * scale {
            continue; // something that was drawn in the same green
        }
        // Its outline, legs and tail are too thin to have that green in them.
        let (center, reach) = (area.center(), 18.0 * scale);
        let side = |middle: f64, end: usize| {
            (middle - reach).max(0.0) as usize..end.min((middle + reach) as usize + 1)
        };
        for y in side(center.y, target.height) {
            for x in side(center.x, target.width) {
                is_covered[y * target.width + x] |=
                    center.distance(crate::picture::Point::new(x as f64, y as f64)) <= reach;
            }
        }
    }
    is_covered
}
