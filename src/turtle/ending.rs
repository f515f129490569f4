//! How a page ends, also when its program never does.

use super::listener::{Destination, Ending, Timing};
use super::page::Page;
use crate::support::{notes::note, program};
use std::sync::atomic::Ordering;

// With no user and no frames, a program counts as endless when it has waited for so many
// seconds and made so many changes to its picture...
const MAX_WAITING: (f64, u64) = (10.0 * 3600.0, 4_000_000);
// ...or has made so many changes, and still erases them.
const MAX_CHANGES: u64 = 200_000_000;

/// After an endless loop, a picture keeps so many pixels of line. More would take long to save.
const MAX_INK: f64 = 1e7;

impl Page {
    pub fn send_to(&mut self, destination: Destination) {
        program::remember_panics();
        let (frames, wants_playback) = (destination.frames, destination.wants_playback);
        self.threads.see_this_one();
        self.recorder.listener = destination.listener;
        self.recorder.memory.wants_playback = wants_playback;
        self.recorder.memory.frames_wanted = if wants_playback { frames.max } else { 0 };
        (self.frame_limit, self.finish) = (Some(frames), Some(destination.finish));
    }

    /// Counts a frame. Nobody can end a game that has no user, so it ends after the last one.
    pub fn count_frame(&mut self) {
        self.frames += 1;
        (self.seconds_waited, self.revision_at_frame) = (0.0, self.recorder.revision);
        if self.frames == 60 {
            self.note_mistakes_so_far();
        }
        if self.finish.is_some() {
            self.mistakes.many_strays().into_iter().for_each(note);
        }
        if let Some(limit) = self.frame_limit.filter(|limit| self.frames >= limit.max) {
            self.stop(limit.note);
        }
    }

    /// Nor can anybody end a loop that waits or erases, and so never fills the picture.
    pub fn stop_if_endless(&mut self) {
        let changes = self.recorder.revision - self.revision_at_frame;
        let has_waited = self.seconds_waited >= MAX_WAITING.0 && changes >= MAX_WAITING.1;
        if has_waited || changes >= MAX_CHANGES {
            self.stop(Some(
                "the program would have taken many hours to watch, so it was stopped. \
                 Does it have a loop that never ends? With `next_frame()` in the loop, it stops sooner",
            ));
        }
    }

    /// Ends the page and the program, unless a user or a test can.
    fn stop(&mut self, why: Option<&str>) {
        if self.finish.is_some() && !self.has_user() {
            let mut ending = Ending::default();
            ending.notes.extend(why.map(String::from));
            std::process::exit(self.finish(ending).into());
        }
    }

    /// A game never comes to `done`: it ends when its window is closed. So it gets its notes early.
    pub fn note_mistakes_so_far(&mut self) {
        if self.has_user() {
            let notes = self.mistakes.so_far(&self.recorder.picture);
            notes.iter().for_each(note);
        }
    }

    /// Whether a drawing would go nowhere, if it ended now.
    pub fn only_records(&self) -> bool {
        self.finish.is_none() && self.exit_code.is_none()
    }

    /// Saves or shows the page, unless that has been done. Returns the exit code.
    pub fn finish(&mut self, mut ending: Ending) -> u8 {
        let Some(finish) = self.finish.take() else {
            return self.exit_code.unwrap_or(0);
        };
        self.is_finished.store(true, Ordering::Relaxed);
        let is_watched = self.has_user();
        ending.reads_input = self.inbox.is_read || self.inbox.is_asked;
        if !ending.is_exit {
            self.show(Timing::Soon);
            self.recorder.listener = None;
        } else if let Some(listener) = &mut self.recorder.listener {
            listener.leave(); // it stays, so that other threads go on waiting for their user
        }
        let picture = &self.recorder.picture;
        if ending.panic.is_none() {
            ending.notes.extend(self.mistakes.at_the_end(picture));
        }
        let is_endless = ending.panic.is_some() && self.recorder.is_full && !is_watched;
        let start = is_endless.then(|| picture.start(MAX_INK)).flatten();
        if start.is_some() {
            (ending.notes).push("only the start of so long a drawing is kept".into());
        }
        let code = finish(start.as_ref().unwrap_or(picture), ending);
        *self.exit_code.insert(code)
    }
}
