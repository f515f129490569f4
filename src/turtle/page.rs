//! The page that turtles share: its picture, its turtles and its input.

use super::inbox::Inbox;
use super::listener::{Ending, Finish, FrameLimit, Timing};
use super::mistakes::Mistakes;
use super::own_marks::OwnMarks;
use super::recorder::Recorder;
use crate::picture::{Action, Entry, Grouping, Paper, Picture, Point, View};
use crate::support::program;
use crate::support::rng::SeededRng;
use std::panic::Location;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::thread::ThreadId;
use std::time::{Duration, Instant};

pub(super) struct Page {
    pub recorder: Recorder,
    /// The paper at its own size.
    pub view: View,
    pub inbox: Inbox,
    /// Made when it is first needed.
    pub rng: Option<SeededRng>,
    /// The layer of the turtle that was last brought to the front.
    pub top_layer: u32,
    pub is_animated: bool,
    /// Whether `next_frame` sets the pace, so that moves take no time of their own.
    pub is_in_frames: bool,
    /// Whether the last entry took no time because of those two, and that has stayed so.
    pub is_in_still_part: bool,
    /// Whether the program has asked for the picture.
    pub is_picture_taken: bool,
    pub made_at: &'static Location<'static>,
    pub mistakes: Mistakes,
    pub threads: Threads,
    opened: Instant,
    pub frames: u64,
    pub frame_limit: Option<FrameLimit>,
    /// The picture's revision at the last frame, and how long the program has waited since.
    pub revision_at_frame: u64,
    pub seconds_waited: f64,
    /// What a panic said that took a turtle with it.
    pub last_panic: Option<String>,
    pub is_finished: Arc<AtomicBool>,
    /// `None` for a page that only records, or that is finished.
    pub finish: Option<Finish>,
    /// The exit code of a page that is finished.
    pub exit_code: Option<u8>,
    turtles: usize,
    /// The numbers of turtles that are gone and cannot be seen.
    free_numbers: Vec<u32>,
}

impl Page {
    /// A page that only records, with one turtle.
    #[track_caller]
    pub fn new() -> Self {
        let mut recorder = Recorder::default();
        recorder.marks.push(OwnMarks::default());
        Self {
            recorder,
            view: Paper::default().view(1.0),
            inbox: Inbox::default(),
            rng: None,
            top_layer: 0,
            is_animated: true,
            is_in_frames: false,
            is_in_still_part: false,
            is_picture_taken: false,
            made_at: Location::caller(),
            mistakes: Mistakes::default(),
            threads: Threads::default(),
            opened: Instant::now(),
            frames: 0,
            frame_limit: None,
            revision_at_frame: 0,
            seconds_waited: 0.0,
            last_panic: None,
            is_finished: Arc::default(),
            finish: None,
            exit_code: None,
            turtles: 1,
            free_numbers: Vec::new(),
        }
    }

    /// Returns the new turtle's number.
    #[track_caller]
    pub fn add_turtle(&mut self) -> u32 {
        let number = self.free_numbers.pop().unwrap_or_else(|| {
            let marks = &mut self.recorder.marks;
            marks.push(OwnMarks::default());
            marks.len() as u32 - 1
        });
        assert!(
            (number as usize) < Picture::MAX_TURTLES,
            "the page has passed the limit of {} turtles: `hide` those that you no longer need",
            Picture::MAX_TURTLES
        );
        self.turtles += 1;
        self.threads.last_new_turtle = Some(Instant::now());
        number
    }

    /// Lets a turtle go. Its marks stay, and so does the turtle itself unless it is hidden.
    pub fn remove_turtle(&mut self, number: u32, is_hidden: bool, position: Point) {
        self.recorder.marks[number as usize] = OwnMarks::default();
        if is_hidden {
            self.free_numbers.push(number);
        } else if !self.view.bounds().contains(self.view.pixel(position)) {
            self.mistakes.see_stray();
        }
        self.turtles -= 1;
        let panic = std::thread::panicking().then(|| program::last_panic().text);
        if self.turtles == 0 {
            self.finish(Ending {
                is_dropped: panic.is_none(),
                panic,
                ..Ending::default()
            });
        } else if panic.is_some() {
            self.last_panic = panic;
        }
    }

    /// Whether moves take time to watch.
    #[inline]
    pub fn is_watched(&self) -> bool {
        self.is_animated && !self.is_in_frames
    }

    /// Makes all that is drawn without animation one step of the playback.
    #[inline]
    pub fn as_step(&mut self, mut entry: Entry) -> Entry {
        if self.is_in_still_part && entry.grouping == Grouping::NewStep {
            entry.grouping = Grouping::NewCall;
        }
        // The check needs to see each call by itself.
        self.is_in_still_part =
            !self.is_watched() && entry.action != Action::Wait && !self.recorder.is_marking();
        entry
    }

    /// Brings a live window up to date, unless animation is off.
    #[inline]
    pub fn publish(&mut self) {
        match (self.is_animated, self.is_in_frames) {
            (true, true) => self.show(Timing::WithTheFrame),
            (true, false) => self.show(Timing::Soon),
            (false, _) => {}
        }
    }

    #[inline]
    pub fn show(&mut self, timing: Timing) {
        if let Some(listener) = &mut self.recorder.listener {
            self.threads.see_this_one();
            listener.show(timing);
        }
    }

    pub fn has_user(&self) -> bool {
        (self.recorder.listener.as_ref()).is_some_and(|it| it.has_user())
    }

    /// The time on the clock or, with no user, the time that the drawing takes to watch.
    pub fn elapsed_seconds(&self) -> f64 {
        match self.has_user() {
            true => self.opened.elapsed().as_secs_f64(),
            false => self.recorder.seconds,
        }
    }
}

/// How long a thread leaves the page to the others.
pub(super) const TURN: Duration = Duration::from_millis(4);

#[derive(Default)]
pub(super) struct Threads {
    first: Option<ThreadId>,
    pub are_several: bool,
    pub last_new_turtle: Option<Instant>,
}

impl Threads {
    /// Notes that this thread uses the page.
    pub fn see_this_one(&mut self) {
        let this = thread::current().id();
        self.are_several |= *self.first.get_or_insert(this) != this;
    }

    /// A turtle that has just been made may be on its way to another thread.
    pub fn may_be_several(&self) -> bool {
        let is_new = |made: Instant| made.elapsed() < Duration::from_secs(1);
        self.are_several || self.last_new_turtle.is_some_and(is_new)
    }
}
