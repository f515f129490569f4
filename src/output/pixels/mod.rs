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
        Painter::new(self, view).finish(self)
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

    #[test]
    fn a_painter_that_follows_turtles_under_marks_ends_like_a_new_one() {
        let mut turtles = vec![crate::turtle::Turtle::new()];
        turtles[0].set_size(60, 60);
        turtles[0].set_shape("square");
        turtles.extend([turtles[0].clone(), turtles[0].clone()]);
        for turtle in &mut turtles {
            turtle.set_color(turtle.random_color());
        }
        turtles[0].set_seed(1);
        let view = turtles[0].picture().paper.view(1.0);
        let mut painter = Painter::new(turtles[0].picture(), view);
        for _ in 0..300 {
            let index = turtles[0].random_number(0..3_usize);
            let turtle = &mut turtles[index];
            match turtle.random_number(0..5) {
                0 => turtle.teleport(turtle.random_number(-9..9), 0),
                1 => turtle.dot(25, turtle.random_color()),
                2 => turtle.clear(),
                3 => turtle.bring_to_front(),
                _ => turtle.next_frame(),
            }
            let picture = turtle.picture();
            assert!(painter.frame(picture, picture.end()) == picture.render(view));
            let mut compacted = picture.clone();
            compacted.compact(picture.entries.len());
            assert!(compacted.render(view) == picture.render(view));
        }
    }
}
