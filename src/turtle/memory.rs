//! Decides when a picture is compacted, which drops the entries that can no longer be seen.
//!
//! Only what came before a wait, a frame or an erasure is dropped. A program that draws on and
//! on without one of those is in an endless loop, and should run into the limit.

use crate::picture::Picture;

/// A picture that is only watched keeps this many points that can no longer be seen.
const MAX_UNSEEN_POINTS: usize = 400_000;
/// It then keeps this many of its newest entries, to step back through.
const RECENT_ENTRIES: usize = 100_000;
/// A game keeps at least this many frames.
const RECENT_FRAMES: u64 = 900;

pub(super) struct Memory {
    /// The points that the picture keeps, and those of them that can be seen.
    pub points: usize,
    pub seen_points: usize,
    pub max_points: usize,
    /// Whether to keep all that there is room for.
    pub wants_playback: bool,
    pub frames_wanted: u64,
    /// Where the last wait, frame or erasure ended, or 0 if all before it is dropped.
    pub last_rest: usize,
    /// No mark before this entry can be seen.
    pub last_wipe: usize,
    /// The frame up to which to compact next, and the number of frames since.
    old_frame: usize,
    frames_since: u64,
    /// How many points could not be seen just after the last compaction.
    unseen_then: usize,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            points: 0,
            seen_points: 0,
            max_points: Picture::MAX_POINTS,
            wants_playback: true,
            frames_wanted: 0,
            last_rest: 0,
            last_wipe: 0,
            old_frame: 0,
            frames_since: 0,
            unseen_then: 0,
        }
    }
}

impl Memory {
    /// Notes a wait or an erasure that ends at `index`. Returns the index up to which to compact.
    pub fn rest(&mut self, index: usize) -> Option<usize> {
        self.last_rest = index;
        // Compacting copies what stays, so a large picture does it more seldom.
        let allowed = MAX_UNSEEN_POINTS
            .max(self.seen_points)
            .max(2 * self.unseen_then);
        let is_due = !self.wants_playback && self.points.saturating_sub(self.seen_points) > allowed;
        is_due.then(|| index - RECENT_ENTRIES.min(index / 4))
    }

    /// Notes a frame that ends at `index`. Returns the index up to which to compact.
    pub fn frame(&mut self, index: usize) -> Option<usize> {
        self.frames_since += 1;
        if self.frames_since < RECENT_FRAMES.max(self.frames_wanted) {
            return None;
        }
        self.frames_since = 0;
        // Compacting copies what stays, which is not worth it for a small gain.
        let kept = self.seen_points + self.unseen_then;
        let is_worth_it = self.points.saturating_sub(kept) >= kept / 2;
        Some(std::mem::replace(&mut self.old_frame, index)).filter(|&cut| cut > 0 && is_worth_it)
    }

    #[inline]
    pub fn has_room_for(&self, points: usize) -> bool {
        points <= self.max_points - self.points
    }

    /// Notes that the picture is compacted up to `cut`, and now has so many points.
    pub fn compacted(&mut self, cut: usize, points: usize, new_index: impl Fn(usize) -> usize) {
        self.points = points.min(self.max_points);
        self.unseen_then = self.points.saturating_sub(self.seen_points);
        let [rest, wipe] = [&mut self.last_rest, &mut self.last_wipe];
        for index in [rest, wipe, &mut self.old_frame] {
            *index = if *index > cut { new_index(*index) } else { 0 };
        }
    }
}
