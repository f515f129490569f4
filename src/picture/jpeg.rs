//! JPEG files: their pixels, and a copy of the file that is fit to go into another.

use super::image_file::{allowed, damaged, upright};
use tiny_skia::{IntSize, Pixmap};
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

pub(crate) struct Jpeg {
    /// The file with only what its pixels need. A phone's tags say where a photo was taken.
    pub file: Vec<u8>,
    /// As it is stored, before its Exif orientation turns it.
    pub size: IntSize,
    pub colors: ColorSpace,
    /// What turns it upright, as SVG and PDF write a matrix.
    pub turn: [f32; 6],
}

impl Jpeg {
    pub fn new(original: &[u8]) -> Result<Self, String> {
        let file = stripped(original).ok_or_else(|| damaged(()))?;
        let mut decoder = decoder(&file, ColorSpace::RGBA);
        decoder.decode_headers().map_err(damaged)?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        let colors = decoder.input_colorspace().ok_or_else(|| damaged(()))?;
        let size = allowed(width, height)?;
        let it = upright(original, width as f32, height as f32);
        let turn = [it.sx, it.ky, it.kx, it.sy, it.tx, it.ty];
        Ok(Self {
            file,
            size,
            colors,
            turn,
        })
    }

    pub fn decode(&self) -> Result<Pixmap, String> {
        // zune-jpeg cannot add the alpha to a file that is stored as RGB.
        let bytes = if self.colors == ColorSpace::RGB {
            let bytes = decoder(&self.file, self.colors).decode().map_err(damaged)?;
            let pixels = bytes.as_chunks().0.iter();
            pixels
                .flat_map(|&[red, green, blue]| [red, green, blue, 255])
                .collect()
        } else {
            decoder(&self.file, ColorSpace::RGBA)
                .decode()
                .map_err(damaged)?
        };
        Pixmap::from_vec(bytes, self.size).ok_or_else(|| damaged(()))
    }
}

fn decoder(file: &[u8], colors: ColorSpace) -> zune_jpeg::JpegDecoder<ZCursor<&[u8]>> {
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(colors)
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options)
}

/// The file without tags, comments, padding between its segments, or anything after its end.
/// A segment is 0xff, a marker, and its length (ITU T.81, B.1.1).
fn stripped(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut file = rest.split_off(..2)?.to_vec();
    loop {
        let start = rest
            .windows(2)
            .position(|it| it[0] == 0xff && !matches!(it[1], 0 | 0xff))?;
        rest = &rest[start..];
        let [_, marker, high, low] = *rest.first_chunk()?;
        if marker == 0xda {
            // The pixels start here.
            let end = rest
                .windows(2)
                .position(|it| it[0] == 0xff && it[1] == 0xd9);
            return Some([&file[..], end.map_or(rest, |end| &rest[..end + 2])].concat());
        }
        let segment = rest.split_off(..2 + usize::from(u16::from_be_bytes([high, low])))?;
        // Of the tags, only JFIF's (0xe0) and Adobe's (0xee) say what the colours mean.
        if !matches!(marker, 0xe1..=0xed | 0xef | 0xfe) {
            file.extend_from_slice(segment);
        }
    }
}
