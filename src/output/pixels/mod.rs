//! Pictures as pixels. The window and every pixel format share this code.

mod brush;
mod fine_lines;
mod painter;
mod sprite;
mod sprites;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turtle::Turtle;

    /// The 8 × 4 pixels around (0, 0), with a letter for each.
    fn drawn(draw: fn(&mut Turtle)) -> Vec<String> {
        let mut turtle = Turtle::new();
        turtle.hide();
        draw(&mut turtle);
        let picture = turtle.picture();
        // The middle of the usual page of 800 × 600.
        let view = (picture.paper).view_in(Point::new(8.0, 4.0), Point::new(-396.0, -298.0), 1.0);
        let letter = |pixel: &[u8]| match pixel {
            [255, 255, 255, 255] => '.',
            [0, 0, 0, 255] => '#',
            [255, 0, 0, 255] => 'r',
            _ => '?',
        };
        let line = |row: &[u8]| row.chunks(4).map(letter).collect();
        let image = picture.render(view);
        image.data().chunks(8 * 4).map(line).collect()
    }

    #[test]
    fn a_fill_lies_under_the_lines_that_are_drawn_while_it_is_open() {
        let rows = drawn(|turtle| {
            turtle.set_fill_color("red");
            turtle.set_pen_size(2);
            turtle.teleport(-3, -10);
            turtle.begin_fill();
            turtle.go_to(-3, 10);
            turtle.pen_up();
            turtle.go_to(2, 10);
            turtle.go_to(2, 0);
            turtle.go_to(0, 0);
            turtle.go_to(0, -10);
            turtle.end_fill();
        });
        #[rustfmt::skip]
        assert_eq!(rows, [
            "##rrrr..",
            "##rrrr..",
            "##rr....",
            "##rr....",
        ]);
    }
}
