//! The treasure hunt's canvas: a grid of 7 × 7 squares, with room for a legend on its right.
//!
//! One unit is one pixel. The grid runs from (0, 0) at its bottom left to (700, 700).
//!
//! ```
//! use turtle_trails::{Turtle, canvas};
//!
//! let mut turtle = Turtle::new();
//! canvas::create_drawing_canvas(&mut turtle);
//! turtle.go_to(350, 350);
//! turtle.dot(100, "gold"); // fills the middle square
//! canvas::release_drawing_canvas(turtle);
//! ```

use crate::exercises::treasure_hunt::treasure::{SQUARES_A_SIDE, Square};
use crate::picture::Font;
use crate::turtle::Turtle;
use std::process::ExitCode;

/// The side of one square, in pixels.
pub const GRID_SIZE: i32 = 100;
/// The space around the grid, in pixels.
pub const MARGIN: i32 = 50;
/// The space to the right of the grid, in pixels.
pub const LEGEND_SPACE: i32 = 400;
/// The size of the numbers along the grid, in pixels.
pub const FONT_SIZE: i32 = 18;

const EDGE: i32 = GRID_SIZE * SQUARES_A_SIDE;

/// Sets up the page and draws the grid, at once. Afterwards the turtle is at (0, 0)
/// and faces east, and its pen is black, 1 pixel wide, and up.
#[track_caller]
pub fn create_drawing_canvas(turtle: &mut Turtle) {
    turtle.name_caller();
    let was_animated = turtle.is_animated();
    turtle.set_animated(false);
    turtle.set_size(MARGIN + EDGE + LEGEND_SPACE, MARGIN + EDGE + MARGIN);
    turtle.set_world_coordinates(-MARGIN, -MARGIN, EDGE + LEGEND_SPACE, EDGE + MARGIN);
    turtle.set_background_color("light grey");
    turtle.set_pen_color("slate grey");
    turtle.set_pen_size(2);
    turtle.pen_up();

    for at in (0..=EDGE).step_by(GRID_SIZE as usize) {
        line(turtle, (0, at), (EDGE, at));
        line(turtle, (at, 0), (at, EDGE));
        turtle.go_to(at, -27);
        turtle.write(at, Font::new(FONT_SIZE).align_center());
        turtle.go_to(-5, at - 10);
        turtle.write(at, Font::new(FONT_SIZE).align_right());
    }

    turtle.set_pen_color("black");
    turtle.set_pen_size(1);
    turtle.home();
    turtle.set_animated(was_animated);
}

/// Writes "Put your legend here" beside the grid, for a program that has no legend yet.
/// The turtle ends up as it was.
#[track_caller]
pub fn mark_legend_space(turtle: &mut Turtle) {
    turtle.name_caller();
    let (x, y) = turtle.position();
    let (color, pen_was_down, was_animated) = (
        turtle.pen_color(),
        turtle.is_pen_down(),
        turtle.is_animated(),
    );
    turtle.set_animated(false);
    turtle.pen_up();
    turtle.set_pen_color("slate grey");
    turtle.go_to(EDGE + MARGIN, EDGE / 2);
    turtle.write("    Put your legend here", Font::new(24));
    turtle.go_to(x, y);
    turtle.set_pen_color(color);
    if pen_was_down {
        turtle.pen_down();
    }
    turtle.set_animated(was_animated);
}

/// Hides the turtle, shows all that is still to be drawn, and waits until the window
/// is closed (or saves the files). Return the result from `main`.
pub fn release_drawing_canvas(mut turtle: Turtle) -> ExitCode {
    turtle.hide();
    turtle.done()
}

/// Like [`release_drawing_canvas`], but the turtle stays in view.
pub fn release_drawing_canvas_showing_turtle(turtle: Turtle) -> ExitCode {
    turtle.done()
}

/// The (x, y) of the middle of a square.
pub fn center_of(square: Square) -> (i32, i32) {
    let middle = |index| index * GRID_SIZE + GRID_SIZE / 2;
    (middle(square.column), middle(square.row))
}

fn line(turtle: &mut Turtle, from: (i32, i32), to: (i32, i32)) {
    turtle.go_to(from.0, from.1);
    turtle.pen_down();
    turtle.go_to(to.0, to.1);
    turtle.pen_up();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{Color, Mark, MarkKind};

    fn canvas() -> Turtle {
        let mut turtle = Turtle::new();
        create_drawing_canvas(&mut turtle);
        turtle
    }

    #[test]
    fn the_grid_is_eight_lines_each_way_and_two_pixels_wide() {
        let mut marks = canvas().picture().marks();
        marks.retain(|mark| mark.kind() == MarkKind::Line);
        assert_eq!(marks.len(), 16);
        let boxes: Vec<_> = marks.iter().map(Mark::bounds).collect();
        for at in [0.0, 100.0, 200.0, 300.0, 400.0, 500.0, 600.0, 700.0] {
            assert!(boxes.contains(&(-1.0, at - 1.0, 701.0, at + 1.0)), "{at}");
            assert!(boxes.contains(&(at - 1.0, -1.0, at + 1.0, 701.0)), "{at}");
        }
    }

    #[test]
    fn the_page_has_the_size_and_the_colours_of_the_template() {
        let picture = canvas().into_picture();
        assert_eq!(picture.size(), (1150, 800));
        assert_eq!(picture.color_at(50, 50), "light grey".into());
        assert_eq!(picture.color_at(100, 50), "slate grey".into());
    }

    #[test]
    fn the_turtle_is_ready_at_once() {
        let turtle = canvas();
        assert_eq!((turtle.position(), turtle.heading()), ((0.0, 0.0), 0.0));
        assert_eq!((turtle.pen_color(), turtle.pen_size()), (Color::BLACK, 1.0));
        assert!(!turtle.is_pen_down() && turtle.is_animated());
        assert_eq!(turtle.elapsed_seconds(), 0.0);
    }

    #[test]
    fn marking_the_legends_space_only_writes() {
        let mut turtle = Turtle::new();
        turtle.teleport(30, 40);
        turtle.set_pen_color("red");
        mark_legend_space(&mut turtle);
        assert_eq!(turtle.picture().texts(), ["    Put your legend here"]);
        assert_eq!(turtle.picture().marks().len(), 1);
        assert_eq!(
            (turtle.position(), turtle.pen_color()),
            ((30.0, 40.0), "red".into())
        );
        assert!(turtle.is_pen_down());
    }
}
