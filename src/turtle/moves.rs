//! Moving and turning.

use super::history::Undo;
use super::navigator::{Navigator, finite, lines_in_arc, normalised, shortest_turn};
use super::pen::MAX_CORNERS;
use super::speed::{DEGREES_A_SECOND, FASTEST_SEEN_TURN, MAX_MOVE};
use super::{Turtle, lock};
use crate::picture::{Action, Grouping, Point};
use crate::support::number::Number;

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
    pub fn forward(&mut self, distance: impl Number) {
        let distance = finite("the distance", distance.into());
        let target = self.navigator.ahead(distance);
        self.go_to(target.x, target.y);
    }

    /// Moves back, without turning round.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.backward(30);
    /// assert_eq!(turtle.position(), (-30.0, 0.0));
    /// ```
    #[track_caller]
    pub fn backward(&mut self, distance: impl Number) {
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
    pub fn left(&mut self, degrees: impl Number) {
        let degrees = finite("the angle", degrees.into());
        self.turn(degrees, self.navigator.heading + degrees % 360.0);
    }

    /// Turns clockwise.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.right(90);
    /// assert_eq!(turtle.heading(), 270.0);
    /// ```
    #[track_caller]
    pub fn right(&mut self, degrees: impl Number) {
        self.left(-finite("the angle", degrees.into()));
    }

    /// Moves straight to (x, y), without turning.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.go_to(30, -40);
    /// assert_eq!(turtle.distance(0, 0), 50.0);
    /// ```
    #[track_caller]
    pub fn go_to(&mut self, x: impl Number, y: impl Number) {
        let mut to = self.navigator;
        to.position = Point::new(x.into(), y.into());
        self.walk(1, |_| to);
    }

    /// Jumps to (x, y) at once, and draws no line. As in Python, a fill that is under way
    /// ends here and begins again there.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.teleport(100, 0);
    /// assert_eq!(turtle.picture().color_at(50, 0), "white".into());
    /// assert!(turtle.is_pen_down());
    /// ```
    #[track_caller]
    pub fn teleport(&mut self, x: impl Number, y: impl Number) {
        let position = Point::new(finite("x", x.into()), finite("y", y.into()));
        let (style, was_filling) = (self.style, self.is_filling());
        self.end_fill();
        (self.style.pen_is_down, self.style.speed) = (false, 0.0);
        self.go_to(position.x, position.y);
        self.style = style;
        if was_filling {
            self.begin_fill();
        }
    }

    /// Moves left or right to `x`.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.go_to(10, 20);
    /// turtle.set_x(50);
    /// assert_eq!(turtle.position(), (50.0, 20.0));
    /// ```
    #[track_caller]
    pub fn set_x(&mut self, x: impl Number) {
        self.go_to(x, self.navigator.position.y);
    }

    /// Moves up or down to `y`.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.go_to(10, 20);
    /// turtle.set_y(50);
    /// assert_eq!(turtle.position(), (10.0, 50.0));
    /// ```
    #[track_caller]
    pub fn set_y(&mut self, y: impl Number) {
        self.go_to(self.navigator.position.x, y);
    }

    /// Turns to a heading: 0 is east, 90 north, 180 west and 270 south.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_heading(180);
    /// turtle.forward(10);
    /// assert_eq!(turtle.x(), -10.0);
    /// ```
    #[track_caller]
    pub fn set_heading(&mut self, degrees: impl Number) {
        let heading = normalised(finite("the heading", degrees.into()));
        self.turn(shortest_turn(self.navigator.heading, heading), heading);
    }

    /// Turns to face (x, y).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.turn_towards(50, 50);
    /// assert_eq!(turtle.heading(), 45.0);
    /// ```
    #[track_caller]
    pub fn turn_towards(&mut self, x: impl Number, y: impl Number) {
        self.set_heading(self.navigator.heading_to(x.into(), y.into()));
    }

    /// Moves to (0, 0) and faces east.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.arc(50, 90);
    /// turtle.home();
    /// assert_eq!((turtle.position(), turtle.heading()), ((0.0, 0.0), 0.0));
    /// ```
    #[track_caller]
    pub fn home(&mut self) {
        self.go_to(0, 0);
        self.set_heading(0);
    }

    /// Walks a whole circle. Its centre is to the turtle's left, or to its right
    /// if `radius` is negative.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.circle(50); // around (0, 50)
    /// assert_eq!(turtle.position(), (0.0, 0.0));
    /// ```
    #[track_caller]
    pub fn circle(&mut self, radius: impl Number) {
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
    pub fn arc(&mut self, radius: impl Number, extent: impl Number) {
        let radius = radius.into();
        self.elliptical_arc(radius, radius, extent);
    }

    /// Walks a whole ellipse, with one radius along the turtle's heading and one
    /// across it. The centre is `side_radius` to its left, or right if that is negative.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.ellipse(80, 30); // 160 wide and 60 high
    /// ```
    #[track_caller]
    pub fn ellipse(&mut self, ahead_radius: impl Number, side_radius: impl Number) {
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
        ahead_radius: impl Number,
        side_radius: impl Number,
        extent: impl Number,
    ) {
        let ahead = finite("the radius", ahead_radius.into());
        let side = finite("the radius", side_radius.into());
        let extent = finite("the extent", extent.into());
        let radius = ahead.abs().max(side.abs()) * self.page().view.pixels_a_unit();
        let start = self.navigator;
        self.walk(lines_in_arc(radius, extent) as usize, |fraction| {
            start.along_ellipse(ahead, side, extent * fraction)
        });
    }

    /// Walks a polygon with equal sides, whose corners lie on a [`circle`](Self::circle).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.polygon(50, 6); // a hexagon with sides of 50
    /// assert_eq!(turtle.position(), (0.0, 0.0));
    /// ```
    #[track_caller]
    pub fn polygon(&mut self, radius: impl Number, sides: impl Number) {
        let (radius, sides): (f64, f64) = (finite("the radius", radius.into()), sides.into());
        assert!(
            sides >= 2.0 && sides.fract() == 0.0,
            "a polygon cannot have {sides} sides: give the radius first, and then a whole number of sides"
        );
        let start = self.navigator;
        self.walk(sides as usize, |fraction| {
            start.along_ellipse(radius, radius, 360.0 * fraction)
        });
    }

    /// Walks so many straight lines. `navigator_at` says where the turtle is after a fraction of them.
    #[inline]
    #[track_caller]
    fn walk(&mut self, lines: usize, navigator_at: impl Fn(f64) -> Navigator) {
        let (pen_is_down, speed) = (self.style.pen_is_down, self.style.speed);
        let (from, mut entry) = (self.navigator, self.entry(Action::Jump));
        if pen_is_down {
            entry.action = Action::Line(self.style.pen);
        }
        let max_seconds = MAX_MOVE * speed / lines as f64;

        self.snapshots.clear();
        let mut page = lock(&self.page);
        page.recorder.make_room_for(lines);
        for line in 1..=lines {
            let to = navigator_at(line as f64 / lines as f64);
            entry.position = Point::new(finite("x", to.position.x), finite("y", to.position.y));
            entry.heading = to.heading as f32;
            let seconds = page.seconds_between(self.navigator.position, entry.position);
            let timed = page.timed(entry, seconds.min(max_seconds), speed);
            page.recorder.add(timed);
            (self.navigator, entry.grouping) = (to, Grouping::SameCall);
            // A fill with too many corners is refused at its end.
            if let Some(corners) = self.fill.as_mut().filter(|it| it.len() <= MAX_CORNERS) {
                corners.push(entry.position);
            }
        }
        let corners = lines as u32;
        let lines = if pen_is_down { corners } else { 0 };
        self.history.push(Undo::Move(from, lines, corners));
        page.publish();
    }

    #[inline]
    #[track_caller]
    fn turn(&mut self, degrees: f64, heading: f64) {
        self.history.push(Undo::Move(self.navigator, 0, 0));
        self.navigator.heading = normalised(heading);
        let degrees = if degrees.abs() > 720.0 {
            degrees % 360.0
        } else {
            degrees
        };
        let (entry, speed) = (self.entry(Action::Turn(degrees as f32)), self.style.speed);
        let mut page = self.page_to_draw_on();
        if page.is_watched() && speed > 0.0 && speed <= FASTEST_SEEN_TURN && degrees != 0.0 {
            let entry = page.timed(entry, degrees.abs() / DEGREES_A_SECOND, speed);
            page.recorder.add(entry);
        } else {
            page.recorder.pose(entry);
        }
        page.publish();
    }
}
