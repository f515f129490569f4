//! SVG files, and the SVG inside the HTML player.

use super::png;
use crate::picture::{
    Bitmap, Color, Curve, Figure, Font, Picture, Point, Sampling, View, image_matrix,
};
use crate::support::number::hundredths;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fmt::{self, Display};
use std::io::{self, Write};
use tiny_skia::Pixmap;

pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let view = picture.paper.view(1.0);
    write!(out, "{}", Opening(picture, picture.paper.background))?;
    let (mut result, mut bitmaps) = (Ok(()), Vec::new());
    picture.finished_figures(&view, &mut |mark| {
        if let Figure::Image(_, bitmap, _) = mark
            && !bitmaps.contains(bitmap)
        {
            bitmaps.push(bitmap.clone());
        }
        if result.is_ok() {
            result = writeln!(out, "{}", Element(mark, &view, ""));
        }
    });
    result?;
    writeln!(out, "{}</svg>", definitions(&bitmaps)?)
}

/// The images that elements refer to.
pub(super) fn definitions<'a>(bitmaps: impl IntoIterator<Item = &'a Bitmap>) -> io::Result<String> {
    let definition = |bitmap: &Bitmap| {
        let (name, Point { x, y }) = (bitmap.name(), bitmap.size());
        let attributes = match bitmap.jpeg() {
            Some(jpeg) => {
                let [sx, ky, kx, sy, tx, ty] = jpeg.turn;
                let (width, height) = jpeg.size.dimensions();
                let file = BASE64_STANDARD.encode(jpeg.file);
                format!(
                    "width=\"{width}\" height=\"{height}\" transform=\"matrix({sx} {ky} {kx} {sy} {tx} {ty})\" \
                     href=\"data:image/jpeg;base64,{file}\""
                )
            }
            None => {
                let file = png::to_base64(&png::demultiplied(Pixmap::clone(&bitmap.pixels())))?;
                format!(r#"width="{x}" height="{y}" href="data:image/png;base64,{file}""#)
            }
        };
        Ok(format!(
            "<defs><image id=\"{name}\" {attributes}/></defs>\n"
        ))
    };
    bitmaps.into_iter().map(definition).collect()
}

/// The `<svg>` tag, the title and the background.
pub(super) struct Opening<'a>(pub &'a Picture, pub Color);

impl Display for Opening<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let page = &self.0.paper;
        let (width, height) = (page.width, page.height);
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        )?;
        writeln!(f, "<title>{}</title>", Escaped(&page.title))?;
        let fill = Paint("fill", self.1);
        writeln!(f, r#"<rect width="{width}" height="{height}" {fill}/>"#)
    }
}

/// One figure as one element. The text is more attributes, each with a space before it.
pub(super) struct Element<'a>(pub Figure<'a>, pub &'a View, pub &'a str);

impl Display for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Element(figure, view, more) = *self;
        match figure {
            Figure::Stroke(points, pen) => {
                let (paint, width) = (Paint("stroke", pen.color), pen.width);
                let flat = r#" stroke-linecap="butt" stroke-linejoin="bevel""#;
                let (ends, points) = (if pen.is_flat { flat } else { "" }, Points(points));
                write!(
                    f,
                    r#"<polyline{more}{ends} {paint} stroke-width="{width}" points="{points}"/>"#
                )
            }
            Figure::Image(corners, bitmap, sampling) => {
                let sharp = match sampling {
                    Sampling::Smooth => "",
                    Sampling::Nearest => {
                        r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#
                    }
                };
                let (name, [a, b, c, d, x, y]) =
                    (bitmap.name(), image_matrix(corners, bitmap.size()));
                write!(
                    f,
                    r##"<use{more}{sharp} href="#{name}" transform="matrix({a} {b} {c} {d} {x} {y})"/>"##
                )
            }
            Figure::Fill(points, color) => {
                let (paint, points) = (Paint("fill", color), Points(points));
                write!(f, r#"<polygon{more} {paint} points="{points}"/>"#)
            }
            Figure::Dot(center, diameter, color) => {
                let [x, y, r] = [center.x, center.y, diameter / 2.0].map(hundredths);
                let paint = Paint("fill", color);
                write!(f, r#"<circle{more} {paint} cx="{x}" cy="{y}" r="{r}"/>"#)
            }
            Figure::Text(at, text, font, color) => {
                let curves = font.outline(text, at, view.bounds());
                let (paint, outline) = (Paint("fill", color), Outline(&curves));
                let unseen = UnseenText { text, at, font };
                write!(f, r#"<g{more}><path {paint} d="{outline}"/>{unseen}</g>"#)
            }
        }
    }
}

/// The `d` of a `<path>`.
pub(super) struct Outline<'a>(pub &'a [Curve]);

impl Display for Outline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|curve| match *curve {
            Curve::Move(to) => write!(f, "M{}", Points(&[to])),
            Curve::Line(to) => write!(f, "L{}", Points(&[to])),
            Curve::Cubic(a, b, to) => write!(f, "C{}", Points(&[a, b, to])),
            Curve::Close => write!(f, "Z"),
        })
    }
}

/// Outlines look the same everywhere. This, on top of them, can be searched, copied and read aloud.
pub(super) struct UnseenText<'a> {
    pub text: &'a str,
    pub at: Point,
    pub font: Font,
}

impl Display for UnseenText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let UnseenText { text, at, font } = *self;
        font.lines(text, at).try_for_each(|(line, start)| {
            let [x, y, size, width] =
                [start.x, start.y, font.size, font.width(line)].map(hundredths);
            write!(
                f,
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" textLength=\"{width}\" \
                 fill=\"#000\" fill-opacity=\"0\">{}</text>",
                Escaped(line)
            )
        })
    }
}

struct Points<'a>(&'a [Point]);

impl Display for Points<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (i, point) in self.0.iter().enumerate() {
            let (x, y) = (hundredths(point.x), hundredths(point.y));
            write!(f, "{}{x},{y}", if i == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// A `fill` or `stroke` attribute.
pub(super) struct Paint(pub &'static str, pub Color);

impl Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Paint(attribute, color) = self;
        write!(f, r#"{attribute}="{color}""#)?;
        if color.opacity() < 1.0 {
            write!(f, r#" {attribute}-opacity="{:.3}""#, color.opacity())?;
        }
        Ok(())
    }
}

/// Text that XML and HTML read as text, and never as markup.
pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => f.write_str(" "), // XML forbids these
            _ => write!(f, "{letter}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turtle::Turtle;

    #[test]
    fn y_points_down_from_the_top_left_and_a_title_is_never_markup() {
        let mut turtle = Turtle::new();
        turtle.set_title("<b> & co");
        turtle.go_to(100, 50);
        let mut bytes = Vec::new();
        write(turtle.picture(), &mut bytes).unwrap();
        let svg = String::from_utf8(bytes).unwrap();
        assert!(svg.contains(r#"points="400,300 500,250""#), "{svg}");
        assert!(svg.contains("<title>&lt;b&gt; &amp; co</title>"), "{svg}");
    }
}
