//! Where the playback of a picture has got to.

use crate::picture::{Action, Moment, Picture};
use std::time::Duration;

pub struct Player {
    pub moment: Moment,
    pub is_paused: bool,
    /// How many times as fast as normal.
    pub rate: f64,
    /// Whether to skip to the end, also of steps that are still to come.
    pub is_skipping: bool,
    /// Whether the program reads input.
    pub is_game: bool,
    /// Whether a step forward waits for a live program to make that step.
    owes_a_step: bool,
    /// Time that passed while there was nothing to play. A live program sends its
    /// steps in small batches, and this keeps the gaps between them from adding up.
    spare_seconds: f64,
}

impl Default for Player {
    fn default() -> Self {
        Self::new(1.0)
    }
}

impl Player {
    pub fn new(rate: f64) -> Self {
        Self {
            moment: Moment::default(),
            is_paused: false,
            rate: if rate.is_finite() { rate } else { 1.0 },
            is_skipping: rate.is_infinite(),
            is_game: false,
            owes_a_step: false,
            spare_seconds: 0.0,
        }
    }

    pub fn advance(&mut self, picture: &Picture, seconds: f64) {
        if self.owes_a_step {
            self.step_forward(picture);
        } else if self.is_skipping {
            self.moment = picture.end();
            // A game has no end to skip to.
            let last = picture.entries.iter().next_back();
            self.is_skipping =
                !(self.is_game && last.is_some_and(|last| last.action == Action::Wait));
        } else if !self.is_paused {
            let spare;
            (self.moment, spare) =
                picture.later(self.moment, self.spare_seconds + seconds * self.rate);
            self.spare_seconds = spare.min(0.05 * self.rate);
        }
    }

    /// Whether the playback is in the middle of something that can be seen to move.
    pub fn is_moving(&self, picture: &Picture) -> bool {
        let next = picture.entries.get(self.moment.done);
        !self.is_paused && next.is_some_and(|next| next.action != Action::Wait)
    }

    /// How long it is until the entry that is under way is done.
    pub fn time_left_in_step(&self, picture: &Picture) -> Option<Duration> {
        let next = picture
            .entries
            .get(self.moment.done)
            .filter(|_| !self.is_paused)?;
        let seconds = f64::from(next.seconds) * (1.0 - self.moment.part) / self.rate;
        let is_last = self.moment.done + 1 == picture.entries.len();
        // Others are over within a frame, or the next frame will see to them.
        (is_last || next.action == Action::Wait).then(|| Duration::from_secs_f64(seconds.min(0.2)))
    }

    /// Whether a live program may carry on.
    pub fn wants_more(&self, picture: &Picture) -> bool {
        self.moment == picture.end() && (!self.is_paused || self.owes_a_step)
    }

    /// Passes over the steps from `first` on, which the viewer has seen being made.
    pub fn pass_over(&mut self, picture: &Picture, first: usize) {
        if self.moment == Moment::after(first) {
            (self.moment, self.owes_a_step, self.spare_seconds) = (picture.end(), false, 0.0);
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        (self.is_paused, self.is_skipping, self.owes_a_step) = (is_paused, false, false);
    }

    /// Pauses after the next call of the program.
    pub fn step_forward(&mut self, picture: &Picture) {
        self.set_paused(true);
        let (next, count) = (self.moment.done + 1, picture.entries.len());
        if next > count {
            self.owes_a_step = true;
            return;
        }
        let end_of_call = (next..count).find(|&index| picture.begins_step(index));
        self.moment = Moment::after(end_of_call.unwrap_or(count));
    }

    /// Pauses before the last call of the program.
    pub fn step_back(&mut self, picture: &Picture) {
        self.set_paused(true);
        let start_of_call = (0..self.moment.begun()).rfind(|&index| picture.begins_step(index));
        self.moment = Moment::after(start_of_call.unwrap_or(0));
    }

    pub fn replay(&mut self) {
        *self = Self::new(self.rate);
    }

    pub fn skip_to_end(&mut self) {
        self.set_paused(false);
        self.is_skipping = true;
    }

    pub fn change_rate(&mut self, factor: f64) {
        self.rate = (self.rate * factor).clamp(1.0 / 1024.0, 1024.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Turtle;

    /// A line that takes one second, a half circle, and a turn.
    fn drawing() -> Picture {
        let mut turtle = Turtle::new();
        turtle.forward(300);
        turtle.arc(50, 180);
        turtle.left(90);
        turtle.picture().clone()
    }

    fn pose(picture: &Picture, player: &Player) -> (f64, f64, f64) {
        let mut stage = crate::picture::Stage::new(picture);
        stage.go_to(picture, player.moment.done);
        let pose = stage.poses_at(picture, player.moment.part)[0];
        (pose.position.x, pose.position.y, pose.heading.into())
    }

    #[test]
    fn time_passes_at_the_rate_unless_paused() {
        let (picture, mut player) = (drawing(), Player::new(1.0));
        player.advance(&picture, 0.25);
        assert_eq!(pose(&picture, &player), (75.0, 0.0, 0.0));
        player.change_rate(2.0);
        player.advance(&picture, 0.25);
        player.set_paused(true);
        player.advance(&picture, 9.0);
        assert_eq!(pose(&picture, &player), (225.0, 0.0, 0.0));
    }

    #[test]
    fn an_arc_is_one_step() {
        let (picture, mut player) = (drawing(), Player::new(1.0));
        player.step_forward(&picture);
        player.step_forward(&picture);
        assert_eq!(pose(&picture, &player), (300.0, 100.0, 180.0));
        player.step_back(&picture);
        assert_eq!(pose(&picture, &player), (300.0, 0.0, 0.0));
    }

    #[test]
    fn a_paused_program_may_make_one_step_on_request() {
        let (mut turtle, mut player) = (Turtle::new(), Player::new(1.0));
        player.set_paused(true);
        assert!(!player.wants_more(turtle.picture()));
        player.step_forward(turtle.picture());
        assert!(player.wants_more(turtle.picture()));
        turtle.forward(10);
        player.advance(turtle.picture(), 0.0);
        assert_eq!(pose(turtle.picture(), &player), (10.0, 0.0, 0.0));
        assert!(!player.wants_more(turtle.picture()));
    }
}
