//! What a page needs from the outside: someone to watch it, and somewhere to go.

use super::Event;
use crate::picture::{Change, Picture};

/// Watches a page while it is drawn. A live window is one.
pub(crate) trait Listener: Send {
    /// Takes in a change, but does not show it yet.
    fn changed(&mut self, change: &Change);

    /// Shows the changes so far, and holds the program back if it is ahead or paused.
    fn show(&mut self, timing: Timing);

    /// What the user has done since the last call. If `waits`, it waits for something.
    fn events(&mut self, waits: bool) -> Vec<Event>;

    /// Asks the user for a line of text.
    fn ask(&mut self, question: &str) -> Option<String>;

    /// Starts a sound.
    fn play(&mut self, file: std::path::PathBuf);
    /// Shows the changes so far if that can be done at once, as the process is ending.
    fn leave(&mut self);

    /// Whether there is a user. A window may turn out not to open.
    fn has_user(&self) -> bool;
}

/// When changes are to be shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    Soon,
    /// They are a part of a frame, which is best shown whole.
    WithTheFrame,
    /// The program waits until they have been shown.
    Now,
}

/// Where a page goes.
pub(crate) struct Destination {
    pub listener: Option<Box<dyn Listener>>,
    /// Whether the whole playback is wanted in the end, and not only the finished picture.
    pub wants_playback: bool,
    pub frames: FrameLimit,
    pub finish: Finish,
}

/// With no user, the program ends after so many frames.
#[derive(Clone, Copy)]
pub(crate) struct FrameLimit {
    pub max: u64,
    /// What to say then, unless the user has asked for the limit.
    pub note: Option<&'static str>,
}

/// Saves or shows the finished page, and returns the exit code.
pub(crate) type Finish = Box<dyn FnOnce(&Picture, Ending) -> u8 + Send>;

/// How the drawing of a page came to its end.
#[derive(Default)]
pub(crate) struct Ending {
    /// The line and the message of a panic that cut it short.
    pub panic: Option<String>,
    /// Whether the process is ending, so that it can neither open a window nor change its exit code.
    pub is_exit: bool,
    /// Whether its last turtle was dropped, as happens when `main` fails through `?`.
    pub is_dropped: bool,
    /// Whether the program has read keys or clicks, or asked a question.
    pub reads_input: bool,
    /// Why it was stopped, and what is legal in the program but surely not meant.
    pub notes: Vec<String>,
}
