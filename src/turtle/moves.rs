//! Moving and turning.

use super::navigator::{Navigator, lines_in_arc, normalised, shortest_turn};
use super::{Turtle, finite};
use crate::picture::{Action, Point};

/// Moving and turning.
impl Turtle {
    /// Moves ahead, drawing a line if the pen is down.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.forward(100);
    /// turtle.forward(12.5);
    /// assert_eq!(turtle.position(), (112.5, 0.0));
    /// ```
    #[track_caller]
    pub fn forward(&mut self, distance: impl Into<f64>) {
        let target = self
            .navigator
            .ahead(finite("the distance", distance.into()));
        self.go_to(target.x, target.y);
    }

    /// Moves back, without turning round.
    #[track_caller]
    pub fn backward(&mut self, distance: impl Into<f64>) {
        self.forward(-finite("the distance", distance.into()));
    }

    /// Turns anticlockwise.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.left(90);
    /// turtle.forward(50);
    /// assert_eq!(turtle.position(), (0.0, 50.0));
    /// ```
    #[track_caller]
    pub fn left(&mut self, degrees: impl Into<f64>) {
        let degrees = finite("the angle", degrees.into());
        self.turn(degrees, self.navigator.heading + degrees % 360.0);
    }

    /// Turns clockwise.
    #[track_caller]
    pub fn right(&mut self, degrees: impl Into<f64>) {
        self.left(-finite("the angle", degrees.into()));
    }

    /// Moves straight to (x, y), without turning.
    #[track_caller]
    pub fn go_to(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        let position = Point::new(x.into(), y.into());
        let seconds = self.seconds_to(position);
        self.travel(
            Navigator {
                position,
                ..self.navigator
            },
            seconds,
            false,
        );
        self.publish();
    }

    /// Moves left or right to `x`.
    #[track_caller]
    pub fn set_x(&mut self, x: impl Into<f64>) {
        self.go_to(x, self.navigator.position.y);
    }

    /// Moves up or down to `y`.
    #[track_caller]
    pub fn set_y(&mut self, y: impl Into<f64>) {
        self.go_to(self.navigator.position.x, y);
    }

    /// Turns to a heading: 0 is east, 90 north, 180 west and 270 south.
    #[track_caller]
    pub fn set_heading(&mut self, degrees: impl Into<f64>) {
        let heading = normalised(finite("the heading", degrees.into()));
        self.turn(shortest_turn(self.navigator.heading, heading), heading);
    }

    /// Turns to face (x, y).
    #[track_caller]
    pub fn turn_towards(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        let target = Point::new(finite("x", x.into()), finite("y", y.into()));
        self.set_heading((target - self.navigator.position).degrees());
    }

    /// Moves to (0, 0) and faces east.
    #[track_caller]
    pub fn home(&mut self) {
        self.go_to(0, 0);
        self.set_heading(0);
    }

    /// Walks a whole circle. Its centre is to the turtle's left, or to its right
    /// if `radius` is negative.
    #[track_caller]
    pub fn circle(&mut self, radius: impl Into<f64>) {
        self.arc(radius, 360);
    }

    /// Walks `extent` degrees of a [`circle`](Self::circle), backwards if `extent` is negative.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.arc(50, 90);
    /// assert_eq!(turtle.position(), (50.0, 50.0));
    /// assert_eq!(turtle.heading(), 90.0);
    /// ```
    #[track_caller]
    pub fn arc(&mut self, radius: impl Into<f64>, extent: impl Into<f64>) {
        let radius = radius.into();
        self.elliptical_arc(radius, radius, extent);
    }

    /// Walks a whole ellipse, with one radius along the turtle's heading and one
    /// across it. The centre is `side_radius` to its left, or right if that is negative.
    #[track_caller]
    pub fn ellipse(&mut self, ahead_radius: impl Into<f64>, side_radius: impl Into<f64>) {
        self.elliptical_arc(ahead_radius, side_radius, 360);
    }

    /// Walks a part of an [`ellipse`](Self::ellipse): an `extent` of 180 is half of it.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.elliptical_arc(80, 30, 90);
    /// assert_eq!(turtle.position(), (80.0, 30.0));
    /// ```
    #[track_caller]
    pub fn elliptical_arc(
        &mut self,
        ahead_radius: impl Into<f64>,
        side_radius: impl Into<f64>,
        extent: impl Into<f64>,
    ) {
        let ahead = finite("the radius", ahead_radius.into());
        let side = finite("the radius", side_radius.into());
        let extent = finite("the extent", extent.into());
        let radius = ahead.abs().max(side.abs()) * self.recorder.view.pixels_a_unit();
        let lines = lines_in_arc(radius, extent);
        self.recorder.check_room_for(lines as usize);

        let start = self.navigator;
        let most_seconds = super::speed::LONGEST_MOVE / lines;
        for line in 1..=lines as usize {
            let next = start.along_ellipse(ahead, side, extent * (line as f64 / lines));
            self.travel(
                next,
                self.seconds_to(next.position).min(most_seconds),
                line > 1,
            );
        }
        self.publish();
    }

    /// Where the turtle is, as (x, y).
    pub fn position(&self) -> (f64, f64) {
        (self.navigator.position.x, self.navigator.position.y)
    }

    /// Which way the turtle faces: at least 0, and less than 360.
    pub fn heading(&self) -> f64 {
        // Like Python, hide the rounding errors that many small turns add up to.
        normalised((self.navigator.heading * 1e10).round() / 1e10)
    }

    /// How far it is from the turtle to (x, y).
    pub fn distance(&self, x: impl Into<f64>, y: impl Into<f64>) -> f64 {
        let (own_x, own_y) = self.position();
        (x.into() - own_x).hypot(y.into() - own_y)
    }

    #[track_caller]
    fn travel(&mut self, to: Navigator, seconds: f64, continues: bool) {
        finite("x", to.position.x);
        finite("y", to.position.y);
        self.navigator = to;
        let action = if self.style.pen_is_down {
            Action::Line(self.style.pen)
        } else {
            Action::Jump
        };
        self.recorder.record(action, to, seconds, continues);
    }

    #[track_caller]
    fn turn(&mut self, degrees: f64, heading: f64) {
        self.navigator.heading = normalised(heading);
        let degrees = if degrees.abs() > 720.0 {
            degrees % 360.0
        } else {
            degrees
        };
        let seconds = self.seconds_to_turn(degrees);
        if seconds > 0.0 {
            self.recorder
                .record(Action::Turn(degrees as f32), self.navigator, seconds, false);
            self.publish();
        } else {
            self.recorder.face(self.navigator.heading);
        }
    }
}
