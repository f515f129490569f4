//! Knows whether other threads use a page. A turtle must then not keep it locked while it waits.

use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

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
