//! The turtle. Its methods are spread over this folder by subject.

mod moves;
mod navigator;
mod pen;
mod recorder;
mod settings;
mod speed;

use crate::cli::{Output, Route};
use crate::picture::{Color, Pen, Picture, pixel_size};
use navigator::Navigator;
use recorder::Recorder;
use std::process::ExitCode;

/// A turtle with a pen. It behaves like Python's, and its methods have the
/// names that the `turtle` crate uses.
///
/// It starts at (0, 0), in the middle of the page, facing east with its pen
/// down. Angles are degrees, anticlockwise. Numbers may be whole or not.
///
/// ```no_run
/// use turtle_trails::Turtle;
///
/// turtle_trails::start();
/// let mut turtle = Turtle::from_args();
/// for _ in 0..4 {
///     turtle.forward(100);
///     turtle.left(90);
/// }
/// turtle.done();
/// ```
///
/// # Panics
///
/// A mistake, such as an unknown colour, a negative size or a number that is
/// NaN, panics at the line that made it and says how to mend it.
pub struct Turtle {
    navigator: Navigator,
    style: Style,
    /// The step at which the unfinished fill began.
    fill_begin: Option<usize>,
    recorder: Recorder,
    /// Where the picture goes. A turtle that only records has no route.
    route: Option<Route>,
}

/// The settings that `reset` puts back.
struct Style {
    pen: Pen,
    pen_is_down: bool,
    fill_color: Color,
    speed: f64,
}

impl Default for Style {
    fn default() -> Self {
        let pen = Pen {
            color: Color::BLACK,
            width: 1.0,
            is_flat: false,
        };
        Self {
            pen,
            pen_is_down: true,
            fill_color: Color::BLACK,
            speed: 6.0,
        }
    }
}

/// Starting and finishing.
impl Turtle {
    /// A turtle that only records. It opens no window, so it suits tests.
    /// Its drawing is in [`picture`](Self::picture).
    pub fn new() -> Self {
        Self {
            navigator: Navigator::default(),
            style: Style::default(),
            fill_begin: None,
            recorder: Recorder::default(),
            route: None,
        }
    }

    /// A turtle that draws in a window, or to the files that `output` names.
    /// With no display it draws to a PNG file named after the program.
    ///
    /// Call [`start`](crate::start) first, and [`done`](Self::done) last.
    pub fn open(output: &Output) -> Self {
        let mut turtle = Self::new();
        turtle.route = Some(Route::choose(output));
        turtle
    }

    /// Like [`open`](Self::open), with `--save`, `--scale` and `--speed` read from
    /// the command line. Any other argument ends the program with a message.
    pub fn from_args() -> Self {
        Self::open(&Output::from_args())
    }

    /// What the turtle has drawn so far.
    pub fn picture(&self) -> &Picture {
        &self.recorder.picture
    }

    /// Finishes the drawing: saves the files, or waits until the window is closed.
    /// Return the result from `main`, so that scripts can tell if saving failed.
    pub fn done(mut self) -> ExitCode {
        self.finish()
    }

    /// A recording turtle that panics past these limits, before the stack or the memory runs out.
    pub(crate) fn for_marking(most_points: usize, stack_bytes: usize) -> Self {
        let mut turtle = Self::new();
        turtle.recorder.start_marking(most_points, stack_bytes);
        turtle
    }

    /// A recording turtle that draws on top of a picture.
    pub(crate) fn continuing(picture: Picture) -> Self {
        let mut turtle = Self::new();
        turtle.navigator.position = picture.position_after(picture.entries.len());
        turtle.recorder.view = picture.paper.view(1.0);
        turtle.recorder.picture = picture;
        turtle
    }

    pub(crate) fn into_picture(mut self) -> Picture {
        std::mem::take(&mut self.recorder.picture)
    }

    fn finish(&mut self) -> ExitCode {
        match self.route.take() {
            Some(route) => route.finish(std::mem::take(&mut self.recorder.picture)),
            None => ExitCode::SUCCESS,
        }
    }

    /// Brings a live window up to date. Every method that changes the picture ends with this.
    fn publish(&mut self) {
        if let Some(route) = &mut self.route
            && self.recorder.animated
        {
            route.publish(&self.recorder.picture, self.style.speed);
        }
    }
}

impl Default for Turtle {
    fn default() -> Self {
        Self::new()
    }
}

/// A program that forgets [`Turtle::done`] still gets its drawing.
impl Drop for Turtle {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.finish();
        }
    }
}

impl std::fmt::Debug for Turtle {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "Turtle at {:?}, heading {}",
            self.position(),
            self.heading()
        )
    }
}

#[track_caller]
fn finite(what: &str, value: f64) -> f64 {
    assert!(
        value.is_finite(),
        "{what} is {value}: use an ordinary number (look for a division by zero, or the root of a negative number)"
    );
    value
}
