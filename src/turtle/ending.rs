//! How a page ends.

use super::listener::{Ending, Timing};
use super::page::Page;
use crate::support::notes::note;

impl Page {
    /// Counts a frame. Nobody can end a game that has no user, so it ends after the last one.
    pub fn count_frame(&mut self) {
        self.frames += 1;
        if self.frames == 60 {
            self.note_slips_so_far();
        }
        if self.frames >= self.most_frames && self.finish.is_some() && !self.has_user() {
            std::process::exit(self.finish(None).into());
        }
    }

    /// A game never comes to `done`: it ends when its window is closed. So it gets its notes early.
    pub fn note_slips_so_far(&mut self) {
        if self.has_user() {
            self.slips
                .so_far(&self.recorder.picture)
                .iter()
                .for_each(note);
        }
    }

    /// Whether a drawing would go nowhere, if it ended now.
    pub fn only_records(&self) -> bool {
        self.finish.is_none() && self.exit_code.is_none()
    }

    /// Saves or shows the page, unless that has been done. Returns the exit code.
    pub fn finish(&mut self, panic: Option<String>) -> u8 {
        if let Some(finish) = self.finish.take() {
            self.show(Timing::Soon);
            self.recorder.listener = None;
            let picture = &self.recorder.picture;
            let slips = if panic.is_none() {
                self.slips.at_the_end(picture)
            } else {
                Vec::new()
            };
            self.exit_code = Some(finish(picture, Ending { panic, slips }));
        }
        self.exit_code.unwrap_or(0)
    }
}
