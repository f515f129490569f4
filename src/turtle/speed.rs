//! How long things take to watch, and the frames of an animation.

use super::Turtle;
use super::listener::Timing;
use super::page::{Page, TURN};
use crate::picture::{Action, Entry, Point};
use crate::support::number::Number;

// At speed 1:
const PIXELS_A_SECOND: f64 = 50.0;
pub(super) const DEGREES_A_SECOND: f64 = 90.0;
/// The time for a dot, a text or the like.
pub(super) const SECONDS_ON_THE_SPOT: f64 = 0.2;

/// Above this speed a turn would be over before anyone saw it, so it takes no time.
pub(super) const FASTEST_SEEN_TURN: f64 = 25.0;
/// No single move takes more seconds than this, however far it goes.
pub(super) const MAX_MOVE: f64 = 20.0;
const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// Animation and time.
impl Turtle {
    /// Sets the pace: the turtle walks `speed` × 50 pixels a second. It starts at
    /// 6. As in Python, 0 means at once. The `--speed` flag makes all of it
    /// slower or faster.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_speed(2);
    /// turtle.forward(100);
    /// assert_eq!(turtle.elapsed_seconds(), 1.0);
    /// ```
    #[track_caller]
    pub fn set_speed(&mut self, speed: impl Number) {
        let speed = speed.into();
        assert!(
            speed >= 0.0,
            "the speed is {speed}: use 1 for slow, 10 or more for fast, or 0 for at once"
        );
        self.restyle(|style| style.speed = speed);
    }

    /// The pace that [`set_speed`](Self::set_speed) set.
    ///
    /// ```
    /// assert_eq!(turtle_trails::Turtle::new().speed(), 6.0);
    /// ```
    pub fn speed(&self) -> f64 {
        self.style.speed
    }

    /// Switches the page's animation off or on, like Python's `tracer`. All that is drawn
    /// while it is off appears at once: when it is switched on again, at a wait or the
    /// next frame, or when the turtle is done.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_animated(false);
    /// turtle.circle(200); // scenery that nobody needs to watch
    /// turtle.set_animated(true);
    /// ```
    pub fn set_animated(&mut self, animated: bool) {
        let mut page = self.page();
        if animated {
            (page.is_in_frames, page.is_in_still_part) = (false, false);
        }
        page.is_animated = animated;
        page.publish();
    }

    /// Whether moves are animated.
    ///
    /// ```
    /// assert!(turtle_trails::Turtle::new().is_animated());
    /// ```
    pub fn is_animated(&self) -> bool {
        self.page().is_watched()
    }

    /// Shows the drawing so far and pauses the animation. Saving to a file does not wait.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.wait(1.5);
    /// assert_eq!(turtle.elapsed_seconds(), 1.5);
    /// ```
    #[track_caller]
    pub fn wait(&mut self, seconds: impl Number) {
        let seconds = seconds.into();
        assert!(
            (0.0..=3600.0).contains(&seconds),
            "the wait is {seconds}: use 0 to 3600 seconds"
        );
        let entry = self.entry(Action::Wait);
        let mut page = self.page_to_draw_on();
        let is_seen = seconds > 0.001;
        let timing = if is_seen { Timing::Now } else { Timing::Soon };
        page.wait(entry, seconds, timing);
        if page.inbox.is_read {
            page.count_frame(); // a game may keep its own time
        } else {
            page.seconds_waited += seconds;
            page.stop_if_endless();
        }
    }

    /// Shows the page, and waits for the next sixtieth of a second. From then on moves
    /// take no time of their own, until [`set_animated(true)`](Self::set_animated).
    ///
    /// With no window it does not wait, and the program saves its picture and ends
    /// after 600 frames, or as many as `--frames` says.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// while turtle.x() < 300.0 {
    ///     turtle.forward(2);
    ///     turtle.next_frame();
    /// }
    /// ```
    #[track_caller]
    pub fn next_frame(&mut self) {
        let entry = self.entry(Action::Wait);
        let mut page = self.page_to_draw_on();
        page.is_in_frames = true;
        if page.threads.are_several && page.has_user() {
            // The threads share a frame: all get to draw, and the first to come back shows it.
            let frame = page.frames;
            drop(page);
            std::thread::sleep(TURN);
            page = self.page();
            if page.frames != frame {
                return;
            }
        }
        page.wait(entry, FRAME_SECONDS, Timing::Now);
        page.recorder.end_frame();
        page.count_frame();
    }

    /// The seconds since the page was made. With no window, it is the time that the drawing,
    /// its waits and its frames would have taken.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// while turtle.elapsed_seconds() < 2.0 {
    ///     turtle.left(3);
    ///     turtle.next_frame();
    /// }
    /// ```
    pub fn elapsed_seconds(&self) -> f64 {
        self.page().elapsed_seconds()
    }
}

impl Page {
    /// How long a move takes at speed 1.
    #[inline]
    pub fn seconds_between(&self, from: Point, to: Point) -> f64 {
        self.view.pixel(from).distance(self.view.pixel(to)) / PIXELS_A_SECOND
    }

    /// Gives an entry its time at this speed, from the `seconds` that it takes at speed 1.
    #[inline]
    pub fn timed(&mut self, mut entry: Entry, seconds: f64, speed: f64) -> Entry {
        if self.is_watched() && speed > 0.0 && speed.is_finite() {
            entry.seconds = (seconds / speed).min(MAX_MOVE) as f32;
        }
        self.as_step(entry)
    }

    #[track_caller]
    fn wait(&mut self, mut entry: Entry, seconds: f64, timing: Timing) {
        entry.seconds = seconds as f32;
        let entry = self.as_step(entry);
        self.recorder.add(entry);
        self.inbox.looks = 0;
        self.show(timing);
    }
}
