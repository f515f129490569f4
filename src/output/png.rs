//! PNG files.

use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::{self, Write};
use tiny_skia::Pixmap;

/// The name of a text in the file, from which `--like` learns the scale.
pub(crate) const PAGE_WIDTH: &str = "Page width";

/// Writes an image. Each of its pixels must be solid, or wholly see-through.
pub(crate) fn write(image: &Pixmap, out: &mut dyn Write) -> io::Result<()> {
    write_page(image, None, out)
}

/// Like `write`, with the width of the page that the image shows, if it shows a whole one.
pub(super) fn write_page(
    image: &Pixmap,
    page_width: Option<u32>,
    out: &mut dyn Write,
) -> io::Result<()> {
    encode(image, page_width, png::Filter::Up, out)
}

/// Like `write`, for an image that is mostly see-through. That packs best with no filter.
pub(super) fn write_patch(image: &Pixmap, out: &mut dyn Write) -> io::Result<()> {
    encode(image, None, png::Filter::NoFilter, out)
}

/// Like `write`, for an image with any alpha, as an address that holds it.
pub(super) fn data_address(image: &Pixmap) -> io::Result<String> {
    let (mut plain, mut file) = (image.clone(), Vec::new());
    plain
        .data_mut()
        .copy_from_slice(&image.clone().take_demultiplied());
    encode(&plain, None, png::Filter::Paeth, &mut file)?;
    Ok(format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(file)
    ))
}

fn encode(
    image: &Pixmap,
    page_width: Option<u32>,
    filter: png::Filter,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, image.width(), image.height());
    if let Some(width) = page_width {
        (encoder.add_text_chunk(PAGE_WIDTH.to_owned(), width.to_string())).map_err(io_error)?;
    }
    encoder.set_color(png::ColorType::Rgba);
    // Drawings are mostly flat colour, on which harder work gains little.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(filter);
    let mut writer = encoder.write_header().map_err(io_error)?;
    writer.write_image_data(image.data()).map_err(io_error)?;
    writer.finish().map_err(io_error)
}

fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
