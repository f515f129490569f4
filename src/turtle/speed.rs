//! How long things take to watch.

use super::Turtle;
use crate::picture::{Action, Point};

const PIXELS_A_SECOND: f64 = 50.0;
const DEGREES_A_SECOND: f64 = 90.0;
/// Above this speed a turn would be over before anyone saw it, so it takes no time.
const FASTEST_SEEN_TURN: f64 = 25.0;
/// No single move takes more seconds than this, however far it goes.
pub(super) const LONGEST_MOVE: f64 = 20.0;

/// Animation.
impl Turtle {
    /// Sets the pace: the turtle walks `speed` × 50 pixels a second. It starts at
    /// 6. As in Python, 0 means at once. The `--speed` flag makes all of it
    /// slower or faster.
    #[track_caller]
    pub fn set_speed(&mut self, speed: impl Into<f64>) {
        let speed = speed.into();
        assert!(
            speed >= 0.0,
            "the speed is {speed}: use 1 for slow, 10 or more for fast, or 0 for at once"
        );
        self.style.speed = speed;
    }

    /// The pace that [`set_speed`](Self::set_speed) set.
    pub fn speed(&self) -> f64 {
        self.style.speed
    }

    /// Switches animation off or on, like Python's `tracer`. All that is drawn while it
    /// is off appears at once, when it is switched on again or the turtle waits or is done.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_animated(false);
    /// turtle.circle(200); // scenery that nobody needs to watch
    /// turtle.set_animated(true);
    /// ```
    pub fn set_animated(&mut self, animated: bool) {
        self.recorder.animated = animated;
        self.recorder.in_still_part &= !animated;
        self.publish();
    }

    /// Whether animation is on.
    pub fn is_animated(&self) -> bool {
        self.recorder.animated
    }

    /// Shows the drawing so far and pauses the animation. Saving to a file does not wait.
    #[track_caller]
    pub fn wait(&mut self, seconds: impl Into<f64>) {
        let seconds = seconds.into();
        assert!(
            (0.0..=3600.0).contains(&seconds),
            "the wait is {seconds}: use 0 to 3600 seconds"
        );
        self.recorder
            .record(Action::Wait, self.navigator, seconds, false);
        if let Some(route) = &mut self.route {
            route.publish(&self.recorder.picture, self.style.speed);
        }
    }

    pub(super) fn seconds_to(&self, target: Point) -> f64 {
        let view = &self.recorder.view;
        let pixels = view
            .pixel(self.navigator.position)
            .distance(view.pixel(target));
        self.seconds_for(pixels / PIXELS_A_SECOND)
    }

    pub(super) fn seconds_to_turn(&self, degrees: f64) -> f64 {
        if self.style.speed > FASTEST_SEEN_TURN {
            return 0.0;
        }
        self.seconds_for(degrees.abs() / DEGREES_A_SECOND)
    }

    /// How long something takes that takes `seconds` at speed 1.
    pub(super) fn seconds_for(&self, seconds: f64) -> f64 {
        if !self.recorder.animated || self.style.speed == 0.0 {
            return 0.0;
        }
        (seconds / self.style.speed).min(LONGEST_MOVE)
    }
}
