//! Asking where a turtle is.

use super::Turtle;
use super::navigator::normalised;
use crate::support::number::Number;

/// Where the turtle is.
impl Turtle {
    /// Where the turtle is, as (x, y).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.forward(25);
    /// let (x, y) = turtle.position();
    /// assert_eq!((x, y), (25.0, 0.0));
    /// ```
    pub fn position(&self) -> (f64, f64) {
        (self.navigator.position.x, self.navigator.position.y)
    }

    /// Which way the turtle faces: at least 0, and less than 360.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.left(400);
    /// assert_eq!(turtle.heading(), 40.0);
    /// ```
    pub fn heading(&self) -> f64 {
        rounded(self.navigator.heading)
    }

    /// How far it is from the turtle to (x, y).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// assert_eq!(turtle.distance(3, 4), 5.0);
    /// ```
    pub fn distance(&self, x: impl Number, y: impl Number) -> f64 {
        let (own_x, own_y) = self.position();
        (x.into() - own_x).hypot(y.into() - own_y)
    }

    /// How far it is to another turtle.
    ///
    /// ```
    /// # let ship = turtle_trails::Turtle::new();
    /// let mut rock = ship.new_turtle();
    /// rock.teleport(30, 40);
    /// assert_eq!(ship.distance_to(&rock), 50.0);
    /// ```
    pub fn distance_to(&self, other: &Turtle) -> f64 {
        self.distance(other.x(), other.y())
    }

    /// How far right of (0, 0) the turtle is.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.go_to(3, 4);
    /// assert_eq!(turtle.x(), 3.0);
    /// ```
    pub fn x(&self) -> f64 {
        self.navigator.position.x
    }

    /// How far above (0, 0) the turtle is.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.go_to(3, 4);
    /// assert_eq!(turtle.y(), 4.0);
    /// ```
    pub fn y(&self) -> f64 {
        self.navigator.position.y
    }

    /// The heading that would face (x, y). The turtle does not turn.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// assert_eq!(turtle.towards(0, -10), 270.0);
    /// ```
    #[track_caller]
    pub fn towards(&self, x: impl Number, y: impl Number) -> f64 {
        rounded(self.navigator.heading_to(x.into(), y.into()))
    }

    /// The heading that would face another turtle. The turtle does not turn.
    ///
    /// ```
    /// # let mut cat = turtle_trails::Turtle::new();
    /// let mut mouse = cat.new_turtle();
    /// mouse.teleport(-50, 50);
    /// cat.set_heading(cat.towards_turtle(&mouse));
    /// assert_eq!(cat.heading(), 135.0);
    /// ```
    #[track_caller]
    pub fn towards_turtle(&self, other: &Turtle) -> f64 {
        self.towards(other.x(), other.y())
    }
}

/// Like Python, this hides the rounding errors that many small turns add up to.
fn rounded(heading: f64) -> f64 {
    normalised((heading * 1e10).round() / 1e10)
}
