//! Pictures as pixels. The window and every pixel format share this code.

mod brush;
mod fine_lines;
mod painter;
mod sprites;
mod sticker;

pub(crate) use brush::{Brush, sharpening_shift};
pub(crate) use painter::{Painter, blank_image};

use crate::picture::{Color, Picture, Point, View};
use crate::support::number::Number;
use tiny_skia::Pixmap;

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

impl Picture {
    /// The colour of the finished picture's pixel at (x, y), for use in tests.
    pub fn color_at(&self, x: impl Number, y: impl Number) -> Color {
        let pixel = self.paper.view(1.0).pixel(Point::new(x.into(), y.into()));
        // The pixel is drawn in the middle of a small image, away from the edges.
        let corner = Point::new(4.0 - pixel.x.floor(), 4.0 - pixel.y.floor());
        let image = self.render(self.paper.view_in(Point::new(9.0, 9.0), corner, 1.0));
        let color = image.pixels()[4 * 9 + 4];
        Color::rgb(color.red(), color.green(), color.blue())
    }

    /// The finished picture.
    pub(crate) fn render(&self, view: View) -> Pixmap {
        Painter::exact(self, view, self.end())
    }
}
