//! How much of a class is marked.

use crate::cli::note;
use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Progress {
    done: AtomicUsize,
    all: usize,
}

impl Progress {
    pub fn new(all: usize) -> Self {
        let done = AtomicUsize::new(0);
        Self { done, all }
    }

    /// A log gets a line now and then, where a terminal has one that changes.
    pub fn advance(&self) {
        if self.done.fetch_add(1, Relaxed) % 25 == 24 && !io::stderr().is_terminal() {
            note(self);
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {} are done", self.done.load(Relaxed), self.all)
    }
}
