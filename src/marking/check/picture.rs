//! Draws a finding.

use super::Finding;
use crate::exercises::sketch::{fill, rectangle, text};
use crate::picture::Point;
use crate::{Color, Font, Picture, Turtle};

const RED: Color = Color::rgb(215, 0, 30);

impl Finding {
    /// What the program drew for the path, with the fault ringed and the message above it.
    pub fn picture(&self) -> Picture {
        let mut turtle = Turtle::continuing(Picture::clone(&self.picture));
        turtle.set_animated(false);
        turtle.hide();
        if let Some(area) = self.area {
            let near = |point: Point| {
                Point::new(point.x.clamp(-50.0, 1100.0), point.y.clamp(-50.0, 750.0))
            };
            let (min, max) = (near(area.min), near(area.max));
            let (center, radii) = (
                min.part_way(max, 0.5),
                (max - min) * 0.62 + Point::new(14.0, 14.0),
            );
            for (width, color) in [(9, Color::from("white")), (5, RED)] {
                turtle.pen_up();
                turtle.go_to(center.x, center.y - radii.y);
                turtle.set_heading(0);
                turtle.set_pen_size(width);
                turtle.set_pen_color(color);
                turtle.pen_down();
                turtle.ellipse(radii.x, radii.y);
            }
        }
        let message = self.to_string().replace('\n', " ");
        fill(&mut turtle, &rectangle((-50, 720), (1100, 750)), RED);
        text(
            &mut turtle,
            (-40, 724),
            &message,
            Font::new(18).shrunk_to_fit(&message, 1130),
            "white",
        );
        turtle.into_picture()
    }
}
