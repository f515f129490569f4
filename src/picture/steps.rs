//! The steps at which a playback can pause, and what the status says of each.
//! The window and the HTML player share these rules.

use super::{Action, Entry, Picture, Source};
use std::cmp::Reverse;
use std::ops::Range;

/// The status is chosen from so many entries of a step, which may have millions.
const MAX_ENTRIES_WEIGHED: usize = 10_000;

impl Picture {
    /// Whether a step begins with the entry at `index`.
    ///
    /// A wait ends its step. The turns and the like that follow it, or that open the picture,
    /// take no step of their own, and belong to the call after them.
    pub(crate) fn begins_step(&self, index: usize) -> bool {
        let before = self.entries.range(0..index).rev();
        let mut since_wait = before.take_while(|entry| entry.action != Action::Wait);
        match since_wait.next() {
            None => true,
            Some(_) if self.entries[index].continues() => false,
            Some(last) => !last.continues() || since_wait.any(|entry| !entry.continues()),
        }
    }

    /// The turtle and the program's line that made the last step in `entries`. Of the step's
    /// calls, this is the one most worth naming.
    pub(crate) fn maker_of(&self, entries: Range<usize>) -> (u32, Option<&Source>) {
        let start = entries.clone().rfind(|&index| self.begins_step(index));
        let step = (self.entries).range(start.unwrap_or(entries.start)..entries.end);
        let named = step
            .take(MAX_ENTRIES_WEIGHED)
            .min_by_key(|entry| Reverse(self.claims_of(entry)))
            .unwrap_or(&Entry::START);
        let is_theirs = |line: &&Source| !Source::is_in_library(&line.file);
        (named.turtle, self.source_of(named).filter(is_theirs))
    }

    /// The reasons to name an entry, the strongest first.
    fn claims_of(&self, entry: &Entry) -> [bool; 4] {
        let is_animated = entry.seconds > 0.0 && entry.action != Action::Wait;
        let draws = self.is_mark(entry) && !matches!(entry.action, Action::BeginFill { .. });
        let moves = matches!(entry.action, Action::Jump | Action::Turn(_));
        let is_seen_at_work = !entry.hidden && (draws || moves);
        let does_something = is_seen_at_work || draws || !entry.continues();
        [is_animated, does_something, is_seen_at_work, draws]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Stage;
    use crate::{Font, Turtle};

    /// The entries of each step.
    fn steps(picture: &Picture) -> Vec<Range<usize>> {
        let count = picture.entries.len();
        let starts = (0..count).filter(|&index| picture.begins_step(index));
        let ends = starts.clone().skip(1).chain([count]);
        starts.zip(ends).map(|(start, end)| start..end).collect()
    }

    #[test]
    fn a_frame_is_one_step_and_has_only_its_own_turns() {
        let mut score = Turtle::new();
        let mut hand = score.new_turtle();
        score.set_animated(false);
        for frame in 0..3 {
            hand.left(10);
            score.write(frame, Font::new(20));
            score.next_frame();
        }
        let (picture, mut stage) = (score.picture(), Stage::new(score.picture()));
        let headings = steps(picture).into_iter().map(|step| {
            stage.go_to(picture, step.end);
            stage.pose(1).heading
        });
        assert_eq!(headings.collect::<Vec<_>>(), [10.0, 20.0, 30.0]);
    }

    #[test]
    fn getting_ready_is_a_part_of_the_first_call() {
        let mut turtle = Turtle::new();
        turtle.set_shape("square");
        turtle.begin_fill();
        turtle.forward(10);
        turtle.forward(10);
        assert_eq!(steps(turtle.picture()), [0..3, 3..4]);
    }
}
