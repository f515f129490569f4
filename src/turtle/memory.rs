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

#[cfg(test)]
mod tests {
    /// The same random calls, with and without the frames that let a picture be compacted.
    #[test]
    fn compacting_never_changes_what_is_seen_or_what_can_be_undone() {
        let play = |has_frames: bool| {
            let mut chance = crate::Turtle::new();
            chance.set_size(200, 200);
            chance.set_seed(3);
            let mut turtles = [
                chance.new_turtle(),
                chance.new_turtle(),
                chance.new_turtle(),
            ];
            let mut images = Vec::new();
            for step in 1..=6000 {
                let turtle = &mut turtles[chance.random_number(0..3)];
                match chance.random_number(0..200) {
                    0 => *turtle = turtle.clone(),
                    1 => turtle.clear(),
                    2..10 => turtle.begin_fill(),
                    10..20 => turtle.end_fill(),
                    20..30 => turtle.set_color(chance.random_color()),
                    30..40 => turtle.stamp(),
                    40..45 => turtle.clear_oldest_stamps(2),
                    45..50 => turtle.set_shape(chance.random_choice(&["square", "arrow"])),
                    50..52 => turtle.set_background_color(chance.random_color()),
                    52..70 => turtle
                        .teleport(chance.random_number(-99..99), chance.random_number(-99..99)),
                    70..130 => turtle.undo(),
                    130..150 => turtle.left(chance.random_number(0..360)),
                    _ => turtle.forward(chance.random_number(1..40)),
                }
                if has_frames {
                    chance.next_frame();
                }
                if step % 950 == 0 {
                    let picture = chance.picture();
                    images.push(picture.render(picture.paper.view(1.0)));
                }
            }
            (images, chance.picture().entries.len())
        };
        let (whole, compacted) = (play(false), play(true));
        assert!(whole.0 == compacted.0 && compacted.1 < whole.1);
    }
}
