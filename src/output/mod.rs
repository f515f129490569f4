//! Saves a [`Picture`]. Each format has a file of its own.

mod gif;
mod html;
mod html_frames;
mod html_letters;
mod palette;
mod patch;
mod pdf;
mod pdf_letters;
pub(crate) mod pixels;
pub(crate) mod png;
mod svg;

pub(crate) use svg::Escaped;

use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::files;
use crate::support::number::Number;
use crate::support::text::quoted;
use std::path::Path;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// Image pixels for each pixel of the page.
    pub scale: f64,
    /// How many times as fast as normal an animation plays. It may be infinite.
    pub rate: f64,
}

impl Options {
    pub const fn at_scale(scale: f64) -> Self {
        Self { scale, rate: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Png,
    Svg,
    Pdf,
    Gif,
    Html,
}

impl Picture {
    /// Saves the picture in the format that the file's extension names: `.png`,
    /// `.svg`, `.pdf`, `.gif` (the animation) or `.html` (a player).
    /// If that fails, an older file of the name stays whole.
    ///
    /// ```no_run
    /// let mut turtle = turtle_trails::Turtle::new();
    /// turtle.circle(80);
    /// turtle.picture().save("circle.svg")?;
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn save(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        self.save_scaled(file, 1)
    }

    /// Like [`save`](Self::save), with a PNG or GIF `scale` times as wide and as high.
    pub fn save_scaled(&self, file: impl AsRef<Path>, scale: impl Number) -> Result<(), Error> {
        save_all(self, &[file], Options::at_scale(check_scale(scale.into())?))
    }
}

/// Saves several files. None is written if one has a bad name or would be too large.
pub(crate) fn save_all(
    picture: &Picture,
    files: &[impl AsRef<Path>],
    options: Options,
) -> Result<(), Error> {
    for file in files {
        Format::of(file.as_ref())?.check_size(picture, options.scale)?;
    }
    for file in files {
        Format::of(file.as_ref())?.save(picture, file.as_ref(), options)?;
    }
    Ok(())
}

pub(crate) fn check_scale(scale: f64) -> Result<f64, Error> {
    if (0.01..=100.0).contains(&scale) {
        return Ok(scale);
    }
    Err(Error::bad_input(format!(
        "the scale is {scale:?}: use 0.01 to 100"
    )))
}

impl Format {
    pub fn of(file: &Path) -> Result<Format, Error> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        match extension.to_lowercase().as_str() {
            "png" => Ok(Format::Png),
            "svg" => Ok(Format::Svg),
            "pdf" => Ok(Format::Pdf),
            "gif" => Ok(Format::Gif),
            "html" | "htm" => Ok(Format::Html),
            _ => Err(Error::bad_input(format!(
                "{} names no known format: end it in .png, .svg, .pdf, .gif or .html",
                quoted(&file.to_string_lossy())
            ))),
        }
    }

    fn check_size(self, picture: &Picture, scale: f64) -> Result<(), Error> {
        const MAX_SIDE: f64 = 30_000.0;
        let (name, millions) = match self {
            Format::Png => ("PNG", 100.0),
            Format::Gif => ("GIF", 16.0),
            Format::Svg | Format::Pdf | Format::Html => return Ok(()),
        };
        let size = picture.paper.view(scale).size;
        if size.x * size.y <= millions * 1e6 && size.x.max(size.y) <= MAX_SIDE {
            return Ok(());
        }
        Err(Error::bad_input(format!(
            "a {name} of {} x {} pixels is over the limit of {millions} million pixels, {MAX_SIDE} a side: \
             use a smaller --scale, or save as .svg or .pdf",
            size.x, size.y
        )))
    }

    pub fn save(self, picture: &Picture, file: &Path, options: Options) -> Result<(), Error> {
        files::replace(file, |out| match self {
            Format::Png => {
                let view = picture.paper.png_view(options.scale);
                let mut image = picture.render(view);
                if view.has_alpha {
                    image = png::demultiplied(image);
                }
                png::write(&image, Some(picture.paper.width), out)
            }
            Format::Svg => svg::write(picture, out),
            Format::Pdf => pdf::write(picture, out),
            Format::Gif => gif::write(picture, options, out),
            Format::Html => html::write(picture, options, out),
        })
    }
}

/// Saves an image that is already drawn.
pub(crate) fn save_image(image: tiny_skia::Pixmap, file: &Path) -> Result<(), Error> {
    files::replace(file, |out| png::write(&png::demultiplied(image), None, out))
}
