//! The turtle, and the page that turtles share. Its methods are spread over this folder by subject.

// What students call.
mod chance;
mod drawn_shape;
mod event;
mod input;
mod looks;
mod moves;
mod pen;
mod place;
mod settings;
mod shape;
mod sound;
mod speed;
mod token;
mod undo;

// What does the work.
mod at_exit;
mod ending;
mod history;
mod inbox;
mod listener;
mod memory;
mod mistakes;
mod navigator;
mod own_marks;
mod page;
mod recorder;
mod snapshots;

pub use chance::Random;
pub use event::{Button, Event, Key};
pub use shape::Shape;

pub(crate) use at_exit::has_live_page;
pub(crate) use listener::{Destination, Ending, FrameLimit, Listener, Timing};
pub(crate) use token::TokenSpan;

use crate::picture::{Action, Entry, Grouping, Picture, Point, Source, Stage};
use crate::support::{lock, notes::note, program};
use history::{History, Style};
use navigator::Navigator;
use page::Page;
use snapshots::Snapshots;
use std::panic::Location;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, MutexGuard, Once};

/// A turtle with a pen. It behaves like Python's, and its methods have the
/// names that the `turtle` crate uses.
///
/// It starts at (0, 0), in the middle of the page, facing east with its pen
/// down. Angles are degrees, anticlockwise. Numbers may be whole or not.
///
/// ```no_run
/// use std::process::ExitCode;
/// use turtle_trails::Turtle;
///
/// fn main() -> ExitCode {
///     turtle_trails::start();
///     let mut turtle = Turtle::from_args();
///     for _ in 0..4 {
///         turtle.forward(100);
///         turtle.left(90);
///     }
///     turtle.done()
/// }
/// ```
///
/// # Panics
///
/// A mistake, such as an unknown colour, a negative size or a number that is
/// NaN, panics at the line that made it and says how to fix it.
pub struct Turtle {
    page: Arc<Mutex<Page>>,
    /// Which of the page's turtles it is.
    number: u32,
    navigator: Navigator,
    style: Style,
    shape: Option<Shape>,
    /// 0, unless it has been brought to the front.
    layer: u32,
    /// The corners of the fill that is under way.
    fill: Option<Vec<Point>>,
    history: History,
    snapshots: Snapshots,
}

/// Starting and finishing. See also [`from_args`](Self::from_args).
impl Turtle {
    /// A turtle on a page that only records. It opens no window, so it suits tests.
    ///
    /// ```
    /// let mut turtle = turtle_trails::Turtle::new();
    /// turtle.forward(100);
    /// assert_eq!(turtle.picture().color_at(50, 0), "black".into());
    /// ```
    #[track_caller]
    pub fn new() -> Self {
        mistakes::set_unseen(Location::caller(), true);
        Self::on(Arc::new(Mutex::new(Page::new())), 0)
    }

    /// A fresh turtle on the same page. For one with the same place, pen and shape, use `clone`.
    ///
    /// A turtle that is dropped stays in the picture, unless it is hidden. So does its drawing.
    ///
    /// ```
    /// # let mut tess = turtle_trails::Turtle::new();
    /// let mut alex = tess.new_turtle();
    /// tess.forward(100);
    /// alex.backward(100);
    /// assert_eq!(tess.distance(alex.x(), alex.y()), 200.0);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn new_turtle(&self) -> Turtle {
        self.another(Navigator::default(), Style::default(), None)
    }

    /// What the page's turtles have drawn so far.
    ///
    /// ```
    /// # let turtle = turtle_trails::Turtle::new();
    /// assert_eq!(turtle.picture().size(), (800, 600));
    /// ```
    pub fn picture(&self) -> &Picture {
        let mut page = self.page();
        if !std::mem::replace(&mut page.is_picture_taken, true) {
            mistakes::set_unseen(page.made_at, false);
        }
        self.snapshots
            .lend(&page.recorder.picture, page.recorder.revision)
    }

    /// Finishes the page: saves the files, or waits until the window is closed.
    /// Return the result from `main`, so that scripts can tell if saving failed.
    ///
    /// Without it, the page is finished when its last turtle is dropped, or at
    /// `std::process::exit`. An exit closes the window at once.
    ///
    /// ```no_run
    /// fn main() -> std::process::ExitCode {
    ///     turtle_trails::start();
    ///     let mut turtle = turtle_trails::Turtle::from_args();
    ///     turtle.circle(50);
    ///     turtle.done()
    /// }
    /// ```
    #[track_caller]
    pub fn done(self) -> ExitCode {
        static NOTE: Once = Once::new();
        let mut page = self.page();
        let is_lost = page.only_records() && page.recorder.memory.seen_points > 0;
        // A program that has taken the picture has its own plans for it.
        if is_lost && !page.is_picture_taken && !program::is_test() {
            let source = Source::from(Location::caller());
            NOTE.call_once(|| {
                note(format_args!(
                    "{source}: nothing is shown or saved, because `Turtle::new()` only records. \
                     Write `Turtle::from_args()` in its place"
                ));
            });
        }
        page.finish(Ending::default()).into()
    }

    pub(crate) fn going_to(destination: Destination) -> Self {
        let turtle = Self::new();
        at_exit::remember(&turtle.page, destination.listener.is_some());
        turtle.page().send_to(destination);
        turtle
    }

    /// A recording turtle that panics past these limits, before the stack or the memory runs out.
    pub(crate) fn for_marking(max_points: usize, stack_bytes: usize) -> Self {
        let turtle = Self::new();
        (turtle.page().recorder).start_marking(max_points, stack_bytes);
        turtle
    }

    /// A recording turtle that draws on top of a picture, in the place of its first turtle.
    pub(crate) fn continuing(picture: Picture) -> Self {
        let mut turtle = Self::new();
        let mut stage = Stage::new(&picture);
        stage.go_to(&picture, picture.entries.len());
        turtle.navigator.position = stage.pose(0).position;
        let mut page = turtle.page();
        page.view = picture.paper.view(1.0);
        page.recorder.picture = picture;
        drop(page);
        turtle
    }

    /// Has the steps of one of our own drawings named after the line of the program that calls it.
    #[track_caller]
    pub(crate) fn name_caller(&mut self) {
        self.page().recorder.set_library_call(Location::caller());
    }

    pub(crate) fn into_picture(self) -> Picture {
        self.page().recorder.picture.clone()
    }

    fn on(page: Arc<Mutex<Page>>, number: u32) -> Self {
        Self {
            page,
            number,
            navigator: Navigator::default(),
            style: Style::default(),
            shape: None,
            layer: 0,
            fill: None,
            history: History::default(),
            snapshots: Snapshots::default(),
        }
    }

    #[track_caller]
    fn another(&self, navigator: Navigator, style: Style, shape: Option<Shape>) -> Turtle {
        let number = self.page().add_turtle();
        let mut turtle = Self::on(self.page.clone(), number);
        (turtle.navigator, turtle.style, turtle.shape) = (navigator, style, shape);
        turtle.record_look();
        turtle
    }

    #[inline]
    fn page(&self) -> MutexGuard<'_, Page> {
        lock(&self.page)
    }

    #[inline]
    fn page_to_draw_on(&mut self) -> MutexGuard<'_, Page> {
        self.snapshots.clear();
        self.page()
    }

    /// An entry that takes no time, after which the turtle is as it is now.
    #[inline]
    fn entry(&self, action: Action) -> Entry {
        Entry {
            action,
            turtle: self.number,
            position: self.navigator.position,
            heading: self.navigator.heading as f32,
            hidden: self.style.is_hidden,
            grouping: Grouping::NewStep,
            ..Entry::START
        }
    }
}

impl Default for Turtle {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

/// Another turtle on the same page, with the same place, pen and shape.
/// It has drawn nothing yet, so it has nothing to undo or clear.
impl Clone for Turtle {
    #[track_caller]
    fn clone(&self) -> Self {
        self.another(self.navigator, self.style, self.shape.clone())
    }
}

/// A program that forgets [`Turtle::done`], or that panics, still gets its drawing.
impl Drop for Turtle {
    fn drop(&mut self) {
        let (is_hidden, position) = (self.style.is_hidden, self.navigator.position);
        self.page().remove_turtle(self.number, is_hidden, position);
    }
}

impl std::fmt::Debug for Turtle {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (position, heading) = (self.position(), self.heading());
        write!(f, "Turtle at {position:?}, heading {heading}")
    }
}
