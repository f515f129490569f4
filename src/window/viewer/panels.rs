//! The words over the picture: the keys, the state of a paused turtle, and brief notes.

use super::scene::{Prompt, Scene};
use crate::picture::{Action, Stage};
use crate::support::number::hundredths;
use std::time::{Duration, Instant};

pub const KEYS: [(&str, &str); 11] = [
    ("Space", "pause, or carry on"),
    ("←  →", "one step back or forward"),
    ("Home", "play again from the start"),
    ("End", "skip to the finished picture"),
    ("+  −", "faster or slower"),
    ("Wheel", "zoom"),
    ("Drag", "move the picture"),
    ("0", "fit the picture to the window"),
    ("S", "save a PNG"),
    ("Escape", "close the window"),
    ("?", "show or hide these keys"),
];

/// What is to be read at this moment. Each kind of window shows it in its own way.
pub struct Panels {
    pub status: Option<String>,
    pub note: Option<String>,
    pub panic: Option<String>,
    pub question: Option<Prompt>,
    /// The heading of the list of `KEYS`, while that is shown.
    pub keys: Option<&'static str>,
}

impl Panels {
    pub(super) fn new(scene: &Scene, notes: &Notes, shows_keys: bool) -> Self {
        let needs_ctrl = scene.is_interactive;
        let keys = if needs_ctrl {
            "Keys: hold Ctrl or Alt"
        } else {
            "Keys"
        };
        Self {
            status: scene.player.is_paused.then(|| status(scene)),
            note: notes.note.as_ref().map(|(message, _)| message.clone()),
            panic: scene.panic.as_ref().map(|it| format!("The program {it}")),
            question: scene.question_on_show().cloned(),
            keys: shows_keys.then_some(keys),
        }
    }
}

/// Messages that are shown for a moment.
#[derive(Default)]
pub(super) struct Notes {
    /// A message, and when it goes away.
    note: Option<(String, Instant)>,
    is_note_new: bool,
}

impl Notes {
    pub fn say(&mut self, message: String) {
        self.note = Some((message, Instant::now() + Duration::from_secs(2)));
        self.is_note_new = true;
    }

    pub fn end_of_note(&self) -> Option<Instant> {
        self.note.as_ref().map(|&(_, until)| until)
    }

    /// Whether a note has come or gone since the last call.
    pub fn has_changed(&mut self, now: Instant) -> bool {
        let has_gone = self.note.take_if(|(_, until)| *until <= now).is_some();
        std::mem::take(&mut self.is_note_new) || has_gone
    }
}

fn status(scene: &Scene) -> String {
    let (picture, moment) = (&scene.picture, scene.player.moment);
    let (mut turtle, mut line) = picture.maker_of(0..moment.begun());
    let mut stage = Stage::new(picture);
    stage.go_to(picture, moment.done);
    let poses = stage.poses_at(picture, moment.part);
    // In a game's frame, only a hidden turtle may have acted, such as the one that writes the score.
    if scene.player.is_game && poses[turtle as usize].hidden {
        let mut earlier = picture.entries.range(0..moment.done).rev();
        if let Some(entry) =
            earlier.find(|it| it.action != Action::Wait && !poses[it.turtle as usize].hidden)
        {
            (turtle, line) = (entry.turtle, None);
        }
    }
    let pose = poses[turtle as usize];
    let short = |number: f64| match number.abs() {
        ..1e9 => hundredths(number).to_string(),
        _ => format!("{number:.2e}"),
    };
    let heading = f64::from(pose.heading).rem_euclid(360.0);
    let [x, y, heading] = [pose.position.x, pose.position.y, heading].map(short);
    let line = line.map_or(String::new(), |line| format!("  ·  {line}"));
    format!("Paused  ·  position ({x}, {y})  ·  heading {heading}°{line}  ·  ? for keys")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Source;
    use crate::{Font, Turtle};
    use std::sync::Arc;

    #[test]
    fn the_status_is_of_the_turtle_in_sight_and_names_no_file_of_ours() {
        let mut score = Turtle::new();
        let mut hand = score.new_turtle();
        score.hide();
        score.set_animated(false);
        let line = line!() + 2;
        for frame in 0..2 {
            hand.left(10);
            score.write(frame, Font::new(20));
            score.next_frame();
        }
        let mut scene = Scene::new(score.picture().clone(), 1.0);
        scene.player.step_forward(&scene.picture);
        assert_eq!(
            status(&scene),
            "Paused  ·  position (0, 0)  ·  heading 10°  ·  ? for keys"
        );

        let in_a_program = |source: &Source| Source {
            file: "examples/clock.rs".to_owned(),
            line: source.line,
        };
        scene.picture.sources = Arc::new(scene.picture.sources.iter().map(in_a_program).collect());
        let expected = format!("position (0, 0)  ·  heading 10°  ·  clock.rs:{line}");
        assert!(status(&scene).contains(&expected), "{}", status(&scene));
    }

    #[test]
    fn a_paused_game_describes_the_turtle_in_sight() {
        let mut scorer = crate::turtle::Turtle::new();
        scorer.hide();
        scorer.new_turtle().teleport(35, 0);
        for _ in 0..3 {
            scorer.teleport(900, 0);
            scorer.next_frame();
        }
        let mut scene = Scene::new(scorer.into_picture(), 1.0);
        (scene.player.moment, scene.player.is_game) = (scene.picture.end(), true);
        assert!(status(&scene).contains("position (35, 0)"));
    }
}
