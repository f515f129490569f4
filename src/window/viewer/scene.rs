//! What the viewer shows, and how a running program adds to it.

use super::player::Player;
use crate::picture::{Change, Color, Moment, Pen, Picture, Point};
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Scene {
    pub picture: Picture,
    pub player: Player,
    /// Goes up when the picture's entries get new indices.
    pub revision: u64,
    /// Whether there is something to open the window for.
    pub has_begun: bool,
    /// Whether the program has done its drawing.
    pub is_finished: bool,
    /// What the program said when it panicked.
    pub panic: Option<String>,
    pub question: Option<Prompt>,
    /// The files of the sounds that the window is yet to start.
    pub sounds: Vec<std::path::PathBuf>,
    /// Whether the program takes the keys and the mouse, so that ours need Ctrl.
    pub is_interactive: bool,

    // Only for programs that use the `turtle` crate directly:
    /// The start, the end and the pen of a line that is being drawn.
    pub open_line: Option<(Point, Point, Pen)>,
    pub open_fill: Option<OpenFill>,
    /// Whether the crate draws ahead at its top speed, while the playback follows at its own.
    pub sets_pace: bool,
    pub is_fullscreen: bool,
    pub is_maximized: bool,
}

/// A question that the program waits to have answered.
#[derive(Clone, Default)]
pub struct Prompt {
    /// It counts up, so that a late answer is not taken for the next question's.
    pub number: u32,
    pub text: String,
    pub answer: String,
    pub is_answered: bool,
    /// When it came, if it follows another.
    pub asked_at: Option<Instant>,
}

impl Prompt {
    const MAX_ANSWER: usize = 500;

    /// Adds text to the answer.
    pub fn type_in(&mut self, text: &str) {
        let room = Self::MAX_ANSWER - self.answer.chars().count();
        if !self.is_answered {
            let letters = text.chars().filter(|letter| !letter.is_control());
            self.answer.extend(letters.take(room));
        }
    }

    /// An empty answer that comes at once is the second half of a double click, and does not count.
    pub fn submit(&mut self) {
        let is_early = self
            .asked_at
            .is_some_and(|it| it.elapsed() < Duration::from_millis(500));
        self.is_answered |= !(self.answer.is_empty() && is_early);
    }
}

/// A fill that is shown while it still grows.
#[derive(Clone)]
pub struct OpenFill {
    /// The entry that began it.
    pub begin: usize,
    pub corners: Vec<Point>,
    pub color: Color,
}

impl Scene {
    pub fn new(picture: Picture, rate: f64) -> Self {
        let player = Player::new(rate);
        Self {
            picture,
            player,
            ..Self::default()
        }
    }

    pub fn apply(&mut self, change: &Change) {
        if let Change::Compact(cut) = *change {
            let indices = self.picture.compact(cut as usize);
            let Moment { done, part } = self.player.moment;
            let part = if done < cut as usize { 0.0 } else { part };
            self.player.moment = Moment {
                done: indices.of(done as u32) as usize,
                part,
            };
            self.revision += 1;
        } else {
            self.picture.apply(change);
            self.has_begun |= !self.picture.entries.is_empty();
        }
    }

    /// Notes that the program draws no more. After a panic, there is no reason to wait for the end.
    pub fn stop_with(&mut self, panic: Option<String>) {
        if panic.is_some() {
            self.player.skip_to_end();
        }
        (self.is_finished, self.is_interactive, self.panic) = (true, false, panic);
    }

    /// The question, once all that was drawn before it has been shown.
    pub fn question_on_show(&self) -> Option<&Prompt> {
        (self.question.as_ref()).filter(|question| self.is_at_end() && !question.is_answered)
    }

    pub fn cancel_question(&mut self) {
        if let Some(question) = &mut self.question {
            (question.answer, question.is_answered) = (String::new(), true);
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.player.moment == self.picture.end()
    }
}
