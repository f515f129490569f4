//! PNG files.

use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::{self, Write};
use tiny_skia::{IntSize, Pixmap};

/// The name of a text in the file, from which `--like` learns the scale.
pub(crate) const PAGE_WIDTH: &str = "Page width";

/// Writes an image, with the width of the page that it shows, if it shows a whole one.
pub(crate) fn write(
    image: &Pixmap,
    page_width: Option<u32>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, image.width(), image.height());
    if let Some(width) = page_width {
        encoder.add_text_chunk(PAGE_WIDTH.to_owned(), width.to_string())?;
    }
    encoder.set_color(png::ColorType::Rgba);
    // Drawings are mostly flat colour, on which harder work gains little.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    // An image that is mostly see-through packs best with no filter.
    let is_solid = image.pixels()[0].is_opaque();
    encoder.set_filter(if is_solid {
        png::Filter::Up
    } else {
        png::Filter::NoFilter
    });
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.data())?;
    Ok(writer.finish()?)
}

pub(crate) fn to_base64(image: &Pixmap) -> io::Result<String> {
    let mut file = Vec::new();
    write(image, None, &mut file)?;
    Ok(BASE64_STANDARD.encode(file))
}

/// tiny-skia multiplies each colour by its alpha, and PNG does not.
pub(super) fn demultiplied(image: Pixmap) -> Pixmap {
    let size = IntSize::from_wh(image.width(), image.height()).expect("an image is never empty");
    Pixmap::from_vec(image.take_demultiplied(), size).expect("the size is the same")
}
