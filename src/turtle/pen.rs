//! The pen, fills, dots, stamps and text.

use super::navigator::Navigator;
use super::{Style, Turtle, pixel_size};
use crate::picture::{Action, Color, Decal, Font};
use std::fmt::Display;

/// The pen, fills, dots, stamps and text.
impl Turtle {
    /// Lifts the pen, so that moves draw no line.
    pub fn pen_up(&mut self) {
        self.style.pen_is_down = false;
    }

    /// Lowers the pen, so that moves draw lines.
    pub fn pen_down(&mut self) {
        self.style.pen_is_down = true;
    }

    /// Whether moves draw lines.
    pub fn is_pen_down(&self) -> bool {
        self.style.pen_is_down
    }

    /// Sets the width of lines, in pixels. It starts at 1, and 0 draws nothing.
    #[track_caller]
    pub fn set_pen_size(&mut self, width: impl Into<f64>) {
        self.style.pen.width = pixel_size("the pen size", width.into()) as f32;
    }

    /// The width of lines, in pixels.
    pub fn pen_size(&self) -> f64 {
        // The width is stored with fewer digits: give 0.1 back as 0.1.
        (f64::from(self.style.pen.width) * 1e4).round() / 1e4
    }

    /// Sets the [`Color`] of lines and text. It starts black.
    #[track_caller]
    pub fn set_pen_color(&mut self, color: impl Into<Color>) {
        self.style.pen.color = color.into();
    }

    /// The colour of lines and text.
    pub fn pen_color(&self) -> Color {
        self.style.pen.color
    }

    /// Sets the [`Color`] of fills. It starts black.
    #[track_caller]
    pub fn set_fill_color(&mut self, color: impl Into<Color>) {
        self.style.fill_color = color.into();
    }

    /// The colour of fills.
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
    pub fn begin_fill(&mut self) {
        self.fill_begin = Some(self.recorder.picture.entries.len());
    }

    /// Fills the shape with the present fill colour, under its own outline. A shape
    /// that crosses itself, like a five-pointed star, is solid.
    #[track_caller]
    pub fn end_fill(&mut self) {
        if let Some(begin) = self.fill_begin.take() {
            const MOST_CORNERS: usize = 2_000_000;
            let corners = self.recorder.picture.entries.len() - begin;
            assert!(
                corners <= MOST_CORNERS,
                "this fill has {corners} points, and the limit is {MOST_CORNERS}: fill it in parts"
            );
            self.recorder
                .picture
                .push_fill(begin, self.style.fill_color);
            self.act(Action::EndFill);
        }
    }

    /// Whether a fill has begun and not ended.
    pub fn is_filling(&self) -> bool {
        self.fill_begin.is_some()
    }

    /// Draws a disc around the turtle, `diameter` pixels wide, even with the pen up.
    #[track_caller]
    pub fn dot(&mut self, diameter: impl Into<f64>, color: impl Into<Color>) {
        let diameter = pixel_size("the dot's diameter", diameter.into());
        self.put_down(Decal::Dot {
            diameter,
            color: color.into(),
        });
    }

    /// Leaves a copy of the turtle's shape, in the pen and fill colours.
    #[track_caller]
    pub fn stamp(&mut self) {
        self.put_down(Decal::Stamp {
            outline: self.style.pen.color,
            fill: self.style.fill_color,
        });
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
        self.put_down(Decal::Text {
            text: text.to_string(),
            font,
            color: self.style.pen.color,
        });
    }

    /// Hides the turtle itself. It still draws.
    pub fn hide(&mut self) {
        self.recorder.picture.hidden = true;
        self.publish();
    }

    /// Shows the turtle itself again.
    pub fn show(&mut self) {
        self.recorder.picture.hidden = false;
        self.publish();
    }

    /// Whether the turtle itself is shown.
    pub fn is_visible(&self) -> bool {
        !self.recorder.picture.hidden
    }

    /// Wipes the drawing. The turtle and its pen stay as they are.
    #[track_caller]
    pub fn clear(&mut self) {
        self.fill_begin = None;
        self.act(Action::Clear);
    }

    /// Wipes the drawing and makes the turtle as new. The page stays as it is.
    #[track_caller]
    pub fn reset(&mut self) {
        self.navigator = Navigator::default();
        self.style = Style::default();
        self.recorder.picture.hidden = false;
        self.clear();
    }

    #[track_caller]
    fn put_down(&mut self, decal: Decal) {
        let action = self.recorder.store(decal);
        self.act(action);
    }

    /// Records something that the turtle does on the spot.
    #[track_caller]
    fn act(&mut self, action: Action) {
        self.recorder
            .record(action, self.navigator, self.seconds_for(0.2), false);
        self.publish();
    }
}
