//! Decodes a PNG, GIF or JPEG file, whatever its name says.

use super::jpeg::Jpeg;
use tiny_skia::{ColorU8, IntSize, Pixmap, PixmapPaint, Transform};

const MAX_PIXELS: usize = 16_000_000;
const MAX_SIDE: usize = 10_000;

/// The error continues a sentence that begins with the file's name.
pub(crate) fn decode(file: &[u8]) -> Result<Pixmap, String> {
    let image = match file {
        [0x89, b'P', b'N', b'G', ..] => png(file)?,
        [b'G', b'I', b'F', ..] => gif(file)?,
        [0xff, 0xd8, ..] => Jpeg::new(file)?.decode()?,
        _ if file.get(8..12) == Some(b"WEBP") => {
            return Err("is a WebP image: save it as a PNG or JPEG".to_owned());
        }
        _ => return Err("is not a PNG, GIF or JPEG image: save it as one of those".to_owned()),
    };
    let (width, height) = (image.width(), image.height());
    let turn = upright(file, width as f32, height as f32);
    if turn.is_identity() {
        return Ok(image);
    }
    let size = if turn.has_skew() {
        IntSize::from_wh(height, width)
    } else {
        IntSize::from_wh(width, height)
    };
    Ok(redrawn(
        &image,
        size.expect("an image is never empty"),
        turn,
    ))
}

pub(super) fn damaged<E>(_: E) -> String {
    "is damaged or cut short".to_owned()
}

/// Asked before any room is made for the pixels.
pub(super) fn allowed(width: usize, height: usize) -> Result<IntSize, String> {
    if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        return Err(format!(
            "has {width} x {height} pixels, and the limit is 16 million, or {MAX_SIDE} a side: save a smaller copy"
        ));
    }
    IntSize::from_wh(width as u32, height as u32).ok_or_else(|| damaged(()))
}

fn png(file: &[u8]) -> Result<Pixmap, String> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let header = decoder.read_header_info().map_err(damaged)?;
    let size = allowed(header.width as usize, header.height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    if reader.next_frame(&mut bytes).map_err(damaged)?.color_type == png::ColorType::GrayscaleAlpha
    {
        let greys = bytes.as_chunks().0.iter();
        bytes =
            Vec::from_iter(greys.map(|&[grey, alpha]| [grey, grey, grey, alpha])).into_flattened();
    }
    premultiplied(bytes, size)
}

/// The first frame, which may cover only a part of the image.
fn gif(file: &[u8]) -> Result<Pixmap, String> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).map_err(damaged)?;
    let whole = allowed(decoder.width().into(), decoder.height().into())?;
    let frame = decoder
        .next_frame_info()
        .map_err(damaged)?
        .ok_or_else(|| damaged(()))?;
    let place = Transform::from_translate(frame.left.into(), frame.top.into());
    let size = allowed(frame.width.into(), frame.height.into())?;
    let mut bytes = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut bytes).map_err(damaged)?;
    Ok(redrawn(&premultiplied(bytes, size)?, whole, place))
}

/// What turns and mirrors an image of this size as its file's Exif orientation asks.
pub(super) fn upright(file: &[u8], width: f32, height: f32) -> Transform {
    let tags = exif::Reader::new()
        .continue_on_error(true)
        .read_from_container(&mut std::io::Cursor::new(file))
        .or_else(|error| error.distill_partial_result(|_| ()));
    let orientation = tags.ok().and_then(|tags| {
        tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
            .value
            .get_uint(0)
    });
    match orientation {
        Some(2) => Transform::from_row(-1.0, 0.0, 0.0, 1.0, width, 0.0),
        Some(3) => Transform::from_row(-1.0, 0.0, 0.0, -1.0, width, height),
        Some(4) => Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, height),
        Some(5) => Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0),
        Some(6) => Transform::from_row(0.0, 1.0, -1.0, 0.0, height, 0.0),
        Some(7) => Transform::from_row(0.0, -1.0, -1.0, 0.0, height, width),
        Some(8) => Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, width),
        _ => Transform::identity(),
    }
}

fn redrawn(image: &Pixmap, size: IntSize, place: Transform) -> Pixmap {
    let mut copy = Pixmap::new(size.width(), size.height()).expect("the size is allowed");
    copy.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), place, None);
    copy
}

fn premultiplied(mut bytes: Vec<u8>, size: IntSize) -> Result<Pixmap, String> {
    for pixel in bytes.as_chunks_mut().0 {
        if let [red, green, blue, alpha @ ..=254] = *pixel {
            let color = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            *pixel = [color.red(), color.green(), color.blue(), alpha];
        }
    }
    Pixmap::from_vec(bytes, size).ok_or_else(|| damaged(()))
}
