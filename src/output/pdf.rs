//! PDF files: one vector page.

use super::pdf_letters::{self, Letters};
use crate::picture::Jpeg;
use crate::picture::{Bitmap, Color, Curve, Figure, Font, Pen, Picture, Point, View, image_matrix};
use crate::support::number::hundredths;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::BTreeSet;
use std::io::{self, Write};
use tiny_skia::Pixmap;

/// A pixel is 1/96 inch, as in SVG, and PDF counts in 1/72 inch.
const POINTS_A_PIXEL: f32 = 0.75;

pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let view = picture.paper.view(1.0);
    let (width, height) = (view.size.x as f32, view.size.y as f32);
    let mut sheet = PdfPage {
        packed: Vec::new(),
        content: Content::new(),
        view,
        alpha: 255,
        alphas: BTreeSet::new(),
        letters: Letters::default(),
        bitmaps: Vec::new(),
    };
    let (scale, [right, top]) = (
        POINTS_A_PIXEL,
        [width, height].map(|it| it * POINTS_A_PIXEL),
    );
    sheet.content.transform([scale, 0.0, 0.0, -scale, 0.0, top]);
    sheet.set_color(picture.paper.background, Content::set_fill_rgb);
    sheet.content.rect(0.0, 0.0, width, height).fill_nonzero();
    picture.finished_figures(&view, &mut |mark| sheet.draw(mark));

    sheet.pack();

    let [catalog_id, pages_id, page_id, info_id] = [1, 2, 3, 4].map(Ref::new);
    let mut next_id = Ref::new(5);
    let content_ids: Vec<Ref> = sheet.packed.iter().map(|_| next_id.bump()).collect();
    let mut pdf = Pdf::new();
    pdf.catalog(catalog_id).pages(pages_id);
    pdf.document_info(info_id).title(TextStr(picture.title()));
    pdf.pages(pages_id).kids([page_id]).count(1);
    let font_ids = sheet.letters.write_fonts(&mut pdf, &mut next_id);
    let named_image = |(bitmap, ..): &(Bitmap, _, _)| {
        (bitmap.name(), write_image(bitmap, &mut pdf, &mut next_id))
    };
    let images: Vec<(String, Ref)> = sheet.bitmaps.iter().map(named_image).collect();

    let mut page = pdf.page(page_id);
    page.parent(pages_id).contents_array(content_ids.clone());
    page.media_box(Rect::new(0.0, 0.0, right, top));
    let mut resources = page.resources();
    resources
        .x_objects()
        .pairs(images.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    let mut fonts = resources.fonts();
    for (number, id) in font_ids.into_iter().enumerate() {
        fonts.pair(Name(font_name(number).as_bytes()), id);
    }
    fonts.finish();
    let mut states = resources.ext_g_states();
    for &alpha in &sheet.alphas {
        let opacity = f32::from(alpha) / 255.0;
        let state = states.insert(Name(alpha_name(alpha).as_bytes()));
        (state.dict().pair(Name(b"CA"), opacity)).pair(Name(b"ca"), opacity);
    }
    states.finish();
    resources.finish();
    page.finish();

    for (id, packed) in content_ids.into_iter().zip(&sheet.packed) {
        pdf.stream(id, packed).filter(Filter::FlateDecode);
    }
    out.write_all(&pdf.finish())
}

fn alpha_name(alpha: u8) -> String {
    format!("Alpha{alpha}")
}

fn font_name(number: usize) -> String {
    format!("Text{number}")
}

fn short(number: f64) -> f32 {
    hundredths(number) as f32
}

/// The page's drawing commands.
struct PdfPage {
    /// Earlier commands, compressed, so that a huge drawing does not fill the memory.
    packed: Vec<Vec<u8>>,
    content: Content,
    view: View,
    alpha: u8,
    /// Each alpha that is used needs an entry in the page's resources.
    alphas: BTreeSet<u8>,
    letters: Letters,
    /// Each image, with its size as it is stored, and the matrix that turns that upright.
    bitmaps: Vec<(Bitmap, Point, [f32; 6])>,
}

impl PdfPage {
    fn pack(&mut self) {
        let commands = std::mem::replace(&mut self.content, Content::new()).finish();
        self.packed.push(compress_to_vec_zlib(&commands, 3));
    }

    fn draw(&mut self, mark: Figure) {
        if self.content.len() > 1 << 20 {
            self.pack();
        }
        match mark {
            Figure::Stroke(points, pen) => self.stroke(points, pen),
            // PDF draws a line of no length with round ends as a disc.
            Figure::Dot(center, diameter, color) if diameter > 0.0 => {
                self.stroke(&[center, center], Pen::round(color, diameter))
            }
            Figure::Dot(..) => {}
            Figure::Image(corners, bitmap, _) => self.image(corners, bitmap),
            Figure::Fill(points, color) => {
                self.set_color(color, Content::set_fill_rgb);
                self.polyline(points).fill_nonzero();
            }
            Figure::Text(at, text, font, color) => {
                self.set_color(color, Content::set_fill_rgb);
                self.fill_curves(font.outline(text, at, self.view.bounds()));
                for (line, start) in font.lines(text, at).filter(|(line, _)| !line.is_empty()) {
                    self.unseen_text(line, start, font);
                }
            }
        }
    }

    fn image(&mut self, corners: &[Point], bitmap: &Bitmap) {
        let known = self.bitmaps.iter().position(|it| it.0 == *bitmap);
        let index = known.unwrap_or_else(|| {
            let own = (bitmap.size(), [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
            let stored = |it: Jpeg| {
                (
                    Point::new(it.size.width().into(), it.size.height().into()),
                    it.turn,
                )
            };
            let (size, turn) = bitmap.jpeg().map_or(own, stored);
            self.bitmaps.push((bitmap.clone(), size, turn));
            self.bitmaps.len() - 1
        });
        let (_, size, turn) = self.bitmaps[index];
        self.set_color(Color::BLACK, Content::set_fill_rgb); // for its alpha
        (self.content.save_state())
            .transform(image_matrix(corners, bitmap.size()))
            .transform(turn)
            // In PDF an image is one unit large, and begins at its bottom left.
            .transform([size.x, 0.0, 0.0, -size.y, 0.0, size.y].map(|it| it as f32))
            .x_object(Name(bitmap.name().as_bytes()))
            .restore_state();
    }

    fn set_color(&mut self, color: Color, set: fn(&mut Content, f32, f32, f32) -> &mut Content) {
        let [red, green, blue, _] = color.channels().map(|it| f32::from(it) / 255.0);
        set(&mut self.content, red, green, blue);
        let alpha = color.channels()[3];
        if alpha != self.alpha {
            self.alpha = alpha;
            self.alphas.insert(alpha);
            self.content
                .set_parameters(Name(alpha_name(alpha).as_bytes()));
        }
    }

    fn stroke(&mut self, points: &[Point], pen: Pen) {
        self.set_color(pen.color, Content::set_stroke_rgb);
        let (cap, join) = if pen.is_flat {
            (LineCapStyle::ButtCap, LineJoinStyle::BevelJoin)
        } else {
            (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin)
        };
        self.content
            .set_line_width(pen.width)
            .set_line_cap(cap)
            .set_line_join(join);
        self.polyline(points).stroke();
    }

    fn polyline(&mut self, points: &[Point]) -> &mut Content {
        self.content.move_to(short(points[0].x), short(points[0].y));
        for point in &points[1..] {
            self.content.line_to(short(point.x), short(point.y));
        }
        &mut self.content
    }

    fn fill_curves(&mut self, curves: Vec<Curve>) {
        for curve in &curves {
            match curve {
                Curve::Move(to) => self.content.move_to(short(to.x), short(to.y)),
                Curve::Line(to) => self.content.line_to(short(to.x), short(to.y)),
                Curve::Cubic(a, b, to) => {
                    let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(short);
                    self.content.cubic_to(ax, ay, bx, by, x, y)
                }
                Curve::Close => self.content.close_path(),
            };
        }
        if !curves.is_empty() {
            self.content.fill_nonzero();
        }
    }

    /// Invisible text over the outlines, so that it can be searched and copied.
    fn unseen_text(&mut self, line: &str, start: Point, font: Font) {
        let codes = Vec::from_iter(line.chars().map(|letter| self.letters.code(letter)));
        let stretch = font.width(line) / (pdf_letters::WIDTH * codes.len() as f64);
        let content = &mut self.content;
        content
            .begin_text()
            .set_text_rendering_mode(TextRenderingMode::Invisible);
        content.set_text_matrix([stretch, 0.0, 0.0, -font.size, start.x, start.y].map(short));
        for run in codes.chunk_by(|a, b| a.font == b.font) {
            let bytes: Vec<u8> = run.iter().map(|code| code.byte).collect();
            content
                .set_font(Name(font_name(run[0].font).as_bytes()), 1.0)
                .show(Str(&bytes));
        }
        content.end_text();
    }
}

/// Returns the id of the image.
fn write_image(bitmap: &Bitmap, pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
    if let Some(jpeg) = bitmap.jpeg() {
        let id = next_id.bump();
        let mut image = pdf.image_xobject(id, &jpeg.file);
        image.filter(Filter::DctDecode);
        image
            .width(jpeg.size.width() as i32)
            .height(jpeg.size.height() as i32)
            .bits_per_component(8);
        match jpeg.colors.num_components() {
            1 => image.color_space().device_gray(),
            _ => image.color_space().device_rgb(),
        }
        return id;
    }
    let pixels = Pixmap::clone(&bitmap.pixels()).take_demultiplied();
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
