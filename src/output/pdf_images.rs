//! The images of a PDF file. Each is written once, and drawn by its name.

use crate::picture::Bitmap;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Ref};

/// Returns the id of the image.
pub(super) fn write(bitmap: &Bitmap, pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
    let pixels = bitmap.pixels().clone().take_demultiplied();
    let (mut colors, mut alphas) = (Vec::new(), Vec::new());
    for pixel in pixels.as_chunks::<4>().0 {
        colors.extend_from_slice(&pixel[..3]);
        alphas.push(pixel[3]);
    }
    let [color_id, alpha_id] = [next_id.bump(), next_id.bump()];
    for (id, samples) in [(color_id, colors), (alpha_id, alphas)] {
        let packed = compress_to_vec_zlib(&samples, 3);
        let mut image = pdf.image_xobject(id, &packed);
        image.filter(Filter::FlateDecode);
        image
            .width(bitmap.size().x as i32)
            .height(bitmap.size().y as i32)
            .bits_per_component(8);
        if id == color_id {
            image.s_mask(alpha_id).color_space().device_rgb();
        } else {
            image.color_space().device_gray();
        }
    }
    color_id
}
