//! The turtle itself: its shape, whether it is shown, and its stamps.

use super::history::{Style, Undo};
use super::navigator::{Navigator, finite};
use super::own_marks::Erase;
use super::{Shape, Turtle};
use crate::picture::{Action, Detail, Look, Point, pixel_size};
use crate::support::number::Number;

/// The turtle itself: its shape, whether it is shown, and its stamps.
impl Turtle {
    /// Hides the turtle itself. It still draws.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.hide();
    /// assert_eq!(turtle.picture().color_at(0, 0), "white".into());
    /// ```
    #[track_caller]
    pub fn hide(&mut self) {
        self.restyle(|style| style.is_hidden = true);
    }

    /// Shows the turtle itself again.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.hide();
    /// turtle.show();
    /// assert!(turtle.is_visible());
    /// ```
    #[track_caller]
    pub fn show(&mut self) {
        self.restyle(|style| style.is_hidden = false);
    }

    /// Whether the turtle itself is shown.
    ///
    /// ```
    /// assert!(turtle_trails::Turtle::new().is_visible());
    /// ```
    pub fn is_visible(&self) -> bool {
        !self.style.is_hidden
    }

    /// Gives the turtle a [`Shape`], in its pen and fill colours. Until then it is a green turtle.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_shape("square");
    /// turtle.set_color("red");
    /// assert_eq!(turtle.picture().color_at(8, 8), "red".into());
    /// ```
    #[track_caller]
    pub fn set_shape(&mut self, shape: impl Into<Shape>) {
        self.shape = Some(shape.into());
        self.record_look();
    }

    /// Stretches the turtle's shape: so many times `along` its heading, and `across` it.
    /// A negative number mirrors it.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_shape("square"); // 20 x 20 pixels
    /// turtle.set_shape_size(1, 5); // a bat for Pong
    /// assert!(turtle.covers(0, 45));
    /// ```
    #[track_caller]
    pub fn set_shape_size(&mut self, along: impl Number, across: impl Number) {
        let (along, across): (f64, f64) = (along.into(), across.into());
        assert!(
            along.abs() <= 1000.0 && across.abs() <= 1000.0,
            "the shape's size is {along} x {across}: use 1 for its own size, and at most 1000"
        );
        self.restyle(|style| (style.along, style.across) = (along as f32, across as f32));
    }

    /// Sets the width in pixels of the line around the turtle's shape. It starts at 1.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_shape("square"); // 20 x 20 pixels
    /// turtle.set_pen_color("red");
    /// turtle.set_outline_width(8);
    /// assert_eq!(turtle.picture().color_at(13, 0), "red".into());
    /// ```
    #[track_caller]
    pub fn set_outline_width(&mut self, width: impl Number) {
        let outline_width = pixel_size("the outline's width", width.into()) as f32;
        self.restyle(|style| style.outline_width = outline_width);
    }

    /// Shows this turtle over all others, until another is brought to the front.
    /// Otherwise, later turtles are shown over earlier ones, unless something drawn lies between them.
    ///
    /// ```
    /// # let mut player = turtle_trails::Turtle::new();
    /// player.set_shape("circle");
    /// player.set_color("red");
    /// let mut pond = player.new_turtle();
    /// pond.set_shape_size(5, 5);
    /// player.bring_to_front();
    /// assert_eq!(player.picture().color_at(0, 0), "red".into());
    /// ```
    #[track_caller]
    pub fn bring_to_front(&mut self) {
        let top = self.page().top_layer;
        if self.layer == 0 || self.layer != top {
            self.layer = top + 1;
            self.page().top_layer = self.layer;
            self.record_look();
        }
    }

    /// Turns the turtle's shape to the left of its heading. The way it walks stays the same.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_shape("square");
    /// turtle.set_tilt(45);
    /// assert!(turtle.covers(13, 0));
    /// ```
    #[track_caller]
    pub fn set_tilt(&mut self, degrees: impl Number) {
        let tilt = finite("the tilt", degrees.into()).rem_euclid(360.0) as f32;
        self.restyle(|style| style.tilt = tilt);
    }

    /// Whether (x, y) is on the turtle itself. A hidden turtle covers nothing.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// if let Some((x, y)) = turtle.wait_for_click() {
    ///     if turtle.covers(x, y) {
    ///         println!("Got me!");
    ///     }
    /// }
    /// ```
    pub fn covers(&self, x: impl Number, y: impl Number) -> bool {
        let (point, view) = (Point::new(x.into(), y.into()), self.page().view);
        let Navigator { position, heading } = self.navigator;
        self.is_visible() && self.look().covers(position, heading, &view, point)
    }

    /// Leaves a copy of the turtle's shape, in the pen and fill colours.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_fill_color("red");
    /// turtle.stamp();
    /// turtle.teleport(100, 0);
    /// assert_eq!(turtle.picture().color_at(0, 0), "red".into());
    /// ```
    #[track_caller]
    pub fn stamp(&mut self) {
        let mut look = self.look();
        (look.outline, look.fill) = (self.pen_color(), self.fill_color());
        self.put_down(Detail::Stamp(look));
        self.history.push(Undo::Stamp);
    }

    /// Takes away all of this turtle's stamps.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.hide();
    /// turtle.stamp();
    /// turtle.clear_stamps();
    /// assert_eq!(turtle.picture().color_at(0, 0), "white".into());
    /// ```
    #[track_caller]
    pub fn clear_stamps(&mut self) {
        self.clear_oldest_stamps(usize::MAX);
    }

    /// Takes away this turtle's oldest stamps.
    ///
    /// ```
    /// # let mut snake = turtle_trails::Turtle::new();
    /// snake.forward(20);
    /// snake.stamp(); // a new head
    /// snake.clear_oldest_stamps(1); // and the tail follows
    /// ```
    #[track_caller]
    pub fn clear_oldest_stamps(&mut self, count: usize) {
        self.erase(Some(Erase::OldestStamps(count)), 0.0);
        let stamps = self.page().recorder.marks[self.number as usize].stamp_count();
        self.history.keep_stamps(stamps);
    }

    /// How the turtle itself looks.
    fn look(&self) -> Look {
        let (style, mut look) = (self.style, Look::green().clone());
        (look.along, look.across, look.tilt) = (style.along, style.across, style.tilt);
        (look.outline_width, look.layer) = (style.outline_width, self.layer);
        if let Some(shape) = &self.shape {
            (look.parts, look.turns) = (shape.parts.clone(), shape.turns);
            (look.outline, look.fill) = (style.pen.color, style.fill_color);
        }
        look
    }

    /// Changes the turtle's settings, in a way that `undo` can take back.
    #[inline]
    #[track_caller]
    pub(super) fn restyle(&mut self, change: impl FnOnce(&mut Style)) {
        let mut style = self.style;
        self.history.push(Undo::Style(style));
        change(&mut style);
        self.set_style(style);
    }

    #[track_caller]
    pub(super) fn set_style(&mut self, new: Style) {
        let old = std::mem::replace(&mut self.style, new);
        let has_new_colors = (old.pen.color, old.fill_color) != (new.pen.color, new.fill_color);
        let size = |style: Style| (style.along, style.across, style.tilt, style.outline_width);
        let has_new_size = size(old) != size(new);
        if has_new_size || has_new_colors && self.shape.is_some() {
            self.record_look();
        } else if old.is_hidden != new.is_hidden {
            self.record_pose();
        }
    }

    #[track_caller]
    pub(super) fn record_look(&mut self) {
        let (entry, look) = (self.entry(Action::Jump).without_step(), self.look());
        let mut page = self.page_to_draw_on();
        page.recorder.add_detail(entry, Detail::Look(look));
        page.publish();
    }

    #[inline]
    #[track_caller]
    pub(super) fn record_pose(&mut self) {
        let entry = self.entry(Action::Turn(0.0));
        let mut page = self.page_to_draw_on();
        page.recorder.pose(entry);
        page.publish();
    }
}
