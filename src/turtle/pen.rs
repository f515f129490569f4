//! The pen, fills, dots and text.

use super::Turtle;
use super::history::Undo;
use super::speed::SECONDS_ON_THE_SPOT;
use crate::picture::{Action, Color, Detail, Entry, Font, IntoColor, pixel_size};
use crate::support::number::Number;
use std::fmt::Display;
use std::sync::Arc;

pub(super) const MAX_CORNERS: usize = 2_000_000;

/// The pen, fills, dots and text.
impl Turtle {
    /// Lifts the pen, so that moves draw no line.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.pen_up();
    /// turtle.forward(100);
    /// assert_eq!(turtle.picture().color_at(50, 0), "white".into());
    /// ```
    pub fn pen_up(&mut self) {
        self.set_pen_down(false);
    }

    /// Lowers the pen, so that moves draw lines.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.pen_up();
    /// turtle.forward(10); // a gap
    /// turtle.pen_down();
    /// turtle.forward(10); // a dash
    /// ```
    pub fn pen_down(&mut self) {
        self.set_pen_down(true);
    }

    /// Whether moves draw lines.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// assert!(turtle.is_pen_down());
    /// ```
    pub fn is_pen_down(&self) -> bool {
        self.style.pen_is_down
    }

    /// Sets the width of lines, in pixels. It starts at 1, and 0 draws nothing.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_pen_size(10);
    /// turtle.forward(100);
    /// assert_eq!(turtle.picture().color_at(50, 4), "black".into());
    /// ```
    #[track_caller]
    pub fn set_pen_size(&mut self, width: impl Number) {
        let width = pixel_size("the pen size", width.into()) as f32;
        self.restyle(|style| style.pen.width = width);
    }

    /// The width of lines, in pixels.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_pen_size(turtle.pen_size() * 2.0);
    /// assert_eq!(turtle.pen_size(), 2.0);
    /// ```
    pub fn pen_size(&self) -> f64 {
        // The width is stored with fewer digits: give 0.1 back as 0.1.
        (f64::from(self.style.pen.width) * 1e4).round() / 1e4
    }

    /// Sets the [`Color`] of lines, text and fills.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// for color in &["red", "gold", "navy"] {
    ///     turtle.set_color(color);
    ///     turtle.forward(30);
    /// }
    /// assert_eq!(turtle.fill_color(), turtle.pen_color());
    /// ```
    #[track_caller]
    pub fn set_color(&mut self, color: impl IntoColor) {
        let color = self.given(color);
        self.restyle(|style| (style.pen.color, style.fill_color) = (color, color));
    }

    /// Sets the [`Color`] of lines and text. It starts black.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_pen_color("sky blue");
    /// turtle.set_pen_color((135, 206, 235)); // the same
    /// ```
    #[track_caller]
    pub fn set_pen_color(&mut self, color: impl IntoColor) {
        let color = self.given(color);
        self.restyle(|style| style.pen.color = color);
    }

    /// The colour of lines and text.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// assert_eq!(turtle.pen_color(), "black".into());
    /// ```
    pub fn pen_color(&self) -> Color {
        self.style.pen.color
    }

    /// Sets the [`Color`] of fills. It starts black.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_fill_color("#ffd700");
    /// assert_eq!(turtle.fill_color(), "gold".into());
    /// ```
    #[track_caller]
    pub fn set_fill_color(&mut self, color: impl IntoColor) {
        let color = self.given(color);
        self.restyle(|style| style.fill_color = color);
    }

    /// The colour of fills.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// assert_eq!(turtle.fill_color(), "black".into());
    /// ```
    pub fn fill_color(&self) -> Color {
        self.style.fill_color
    }

    /// Starts a shape to be filled. Every move until [`end_fill`](Self::end_fill)
    /// adds a corner, even with the pen up.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_fill_color("gold");
    /// turtle.begin_fill();
    /// turtle.circle(50);
    /// turtle.end_fill();
    /// assert_eq!(turtle.picture().color_at(0, 50), "gold".into());
    /// ```
    #[track_caller]
    pub fn begin_fill(&mut self) {
        let entry = self.entry(Action::BeginFill { end: Entry::NEVER });
        self.page_to_draw_on().recorder.add(entry.without_step());
        self.fill = Some(vec![self.navigator.position]);
        self.history.push(Undo::BeginFill);
    }

    /// Fills the shape with the present fill colour, under its own outline. A shape
    /// that crosses itself, like a five-pointed star, is solid.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.begin_fill();
    /// turtle.polygon(50, 3);
    /// turtle.end_fill();
    /// assert_eq!(turtle.picture().color_at(0, 50), "black".into());
    /// ```
    #[track_caller]
    pub fn end_fill(&mut self) {
        let Some(corners) = self.fill.take() else {
            return;
        };
        assert!(
            corners.len() <= MAX_CORNERS,
            "this fill has passed the limit of {MAX_CORNERS} points: fill it in parts"
        );
        // Another turtle's `clear_page` may have wiped its beginning.
        let begin = self.page().recorder.marks[self.number as usize].fill_begin;
        if let Some(begin) = begin {
            self.put_down(Detail::Fill(
                begin,
                Arc::new(corners),
                self.style.fill_color,
            ));
            self.history.push(Undo::Mark);
        }
    }

    /// Whether a fill has begun and not ended.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.begin_fill();
    /// assert!(turtle.is_filling());
    /// ```
    pub fn is_filling(&self) -> bool {
        self.fill.is_some()
    }

    /// Draws a disc around the turtle, `diameter` pixels wide, even with the pen up.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.dot(60, "red");
    /// assert_eq!(turtle.picture().color_at(0, 25), "red".into());
    /// ```
    #[track_caller]
    pub fn dot(&mut self, diameter: impl Number, color: impl IntoColor) {
        let diameter = pixel_size("the dot's diameter", diameter.into());
        let color = self.given(color);
        self.put_down(Detail::Dot(diameter, color));
        self.history.push(Undo::Mark);
    }

    /// Writes text or a number in the pen colour, even with the pen up. The text
    /// is upright, and the bottom of its last line is level with the turtle.
    ///
    /// ```
    /// # use turtle_trails::{Font, Turtle};
    /// # let mut turtle = Turtle::new();
    /// turtle.write(6 * 7, Font::new(18));
    /// assert_eq!(turtle.picture().texts(), ["42"]);
    /// ```
    #[track_caller]
    pub fn write(&mut self, text: impl Display, font: Font) {
        let (text, color) = (Arc::new(text.to_string()), self.style.pen.color);
        self.put_down(Detail::Text(text, font, color));
        self.history.push(Undo::Mark);
    }

    /// Records something that the turtle does on the spot.
    #[track_caller]
    pub(super) fn put_down(&mut self, detail: Detail) {
        let (entry, speed) = (self.entry(Action::Jump), self.style.speed);
        let mut page = self.page_to_draw_on();
        let entry = page.timed(entry, SECONDS_ON_THE_SPOT, speed);
        page.recorder.add_detail(entry, detail);
        page.publish();
    }

    fn set_pen_down(&mut self, pen_is_down: bool) {
        if pen_is_down != self.style.pen_is_down {
            self.restyle(|style| style.pen_is_down = pen_is_down);
        }
    }

    /// A colour that the program has given.
    #[track_caller]
    pub(super) fn given(&self, color: impl IntoColor) -> Color {
        let color = color.into();
        self.page().mistakes.see_color(color);
        color
    }
}
