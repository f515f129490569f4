//! Shapes that a turtle draws.

use super::Turtle;
use super::shape::{REACH, Shape, circle};
use crate::picture::{Figure, Part, Point, Rect, flattened};

impl Shape {
    /// Whatever `draw` draws with a new turtle, in its own colours.
    ///
    /// ```
    /// # use turtle_trails::{Shape, Turtle};
    /// fn eye(turtle: &mut Turtle) {
    ///     turtle.dot(40, "sky blue");
    ///     turtle.teleport(8, 0);
    ///     turtle.dot(16, "black");
    /// }
    ///
    /// let mut turtle = Turtle::new();
    /// turtle.set_shape(Shape::drawn(eye));
    /// turtle.left(90);
    /// assert_eq!(turtle.picture().color_at(0, 12), "black".into());
    /// ```
    pub fn drawn(draw: impl FnOnce(&mut Turtle)) -> Self {
        let mut turtle = Turtle::new();
        draw(&mut turtle);
        let picture = turtle.picture();
        let middle = Point::new(REACH, REACH);
        let (view, mut parts) = (picture.paper.view_around(REACH, 1.0), Vec::new());
        picture.drawn_figures(&view, &mut |it| {
            parts.extend(part(it, middle, view.bounds()))
        });
        Self::of(parts)
    }
}

/// A figure as a part of a shape whose (0, 0) is at the pixel `middle`.
fn part(figure: Figure, middle: Point, bounds: Rect) -> Option<Part> {
    let own = |pixels: &[Point]| Vec::from_iter(pixels.iter().map(|&it| (it - middle).flipped()));
    Some(match figure {
        Figure::Stroke(points, pen) => Part::Line(own(points), pen),
        Figure::Fill(points, color) => Part::Fill(own(points), color),
        Figure::Image(corners, bitmap, _) => Part::Image(own(corners), bitmap.clone()),
        Figure::Dot(center, diameter, color) => {
            Part::Fill(own(&circle(center, diameter / 2.0)), color)
        }
        Figure::Text(at, text, font, color) => {
            // All letters are one fill: going to each loop and back again adds nothing to it.
            let loops = flattened(&font.outline(text, at, bounds));
            let start = *loops.first()?.first()?;
            Part::Fill(own(&loops.join(&start)), color)
        }
    })
}
