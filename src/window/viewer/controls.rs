//! What the keys and the mouse do.

use super::camera::Camera;
use super::input::{Input, KeyMotion, Keystroke};
use super::panels::Notes;
use super::scene::{Prompt, Scene};
use super::screen::Screen;
use crate::output;
use crate::picture::Point;
use crate::support::{files, notes::note, program};
use crate::turtle::Key;

#[derive(Default)]
pub(super) struct Controls {
    pub camera: Camera,
    pub notes: Notes,
    pub shows_keys: bool,
    pub wants_to_close: bool,
    pointer: Point,
    is_dragging: bool,
    ctrl_is_down: bool,
    /// It does what Ctrl does, since macOS takes Ctrl with the arrows. In a question it types.
    alt_is_down: bool,
}

impl Controls {
    /// Acts on input to a window of this size. Returns whether it was one of our controls.
    pub fn handle(&mut self, input: &Input, scene: &mut Scene, window: Point) -> bool {
        let is_ours = self.ctrl_is_down || self.alt_is_down || !scene.is_interactive;
        let page = &scene.picture.paper;
        match *input {
            Input::Modifiers { ctrl, alt } => {
                (self.ctrl_is_down, self.alt_is_down) = (ctrl, alt);
                false
            }
            Input::Key(ref stroke) => {
                matches!(stroke.motion, KeyMotion::Press | KeyMotion::Repeat)
                    && self.key_down(stroke, scene)
            }
            Input::Text(ref text) => {
                let question = scene.question.as_mut().filter(|_| !self.ctrl_is_down);
                question.map(|question| question.type_in(text)).is_some()
            }
            Input::Answer(number, ref text) => {
                if let Some(question) = scene.question.as_mut().filter(|it| it.number == number) {
                    question.type_in(text);
                    question.submit();
                }
                true
            }
            Input::Focus(false) => {
                (self.ctrl_is_down, self.alt_is_down, self.is_dragging) = (false, false, false);
                false
            }
            Input::Scroll(_, zoom) if is_ours => {
                self.camera.zoom(zoom, self.pointer, page, window);
                true
            }
            Input::Pinch(shift, zoom) => {
                self.camera.drag(shift, page, window);
                self.camera.zoom(zoom, self.pointer, page, window);
                true
            }
            Input::Button(0, is_down) => {
                let was_dragging = std::mem::replace(&mut self.is_dragging, is_ours && is_down);
                was_dragging || self.is_dragging
            }
            Input::PointerAt(pointer) => {
                let before = std::mem::replace(&mut self.pointer, pointer);
                if self.is_dragging {
                    self.camera.drag(pointer - before, page, window);
                }
                self.is_dragging
            }
            _ => false,
        }
    }

    fn press(&mut self, stroke: &Keystroke, scene: &mut Scene) -> bool {
        let (picture, player) = (&scene.picture, &mut scene.player);
        match stroke.key() {
            Some(Key::Space) => player.set_paused(!player.is_paused),
            Some(Key::Right | Key::Down) => player.step_forward(picture),
            Some(Key::Left | Key::Up) => player.step_back(picture),
            Some(Key::Home) => player.replay(),
            Some(Key::End) => player.skip_to_end(),
            Some(Key::Char(sign @ ('+' | '=' | '-'))) => {
                player.change_rate(if sign == '-' { 0.5 } else { 2.0 });
                let rate = (player.rate * 1000.0).round() / 1000.0;
                self.notes.say(format!("Speed ×{rate}"));
            }
            Some(Key::Char('0')) => self.camera = Camera::default(),
            Some(Key::Char('s')) if stroke.motion == KeyMotion::Press => {
                self.notes.say(save(scene))
            }
            Some(Key::Char('?')) => self.shows_keys = !self.shows_keys,
            _ => return false,
        }
        true
    }

    /// Returns whether the key is used up.
    fn key_down(&mut self, stroke: &Keystroke, scene: &mut Scene) -> bool {
        // Only a press counts, so that Escape held at a question does not close the window too.
        if let "Escape" | "Close" = stroke.name.as_str() {
            match scene.question_on_show() {
                _ if stroke.motion != KeyMotion::Press => {}
                _ if stroke.name == "Escape" && self.shows_keys => self.shows_keys = false,
                Some(_) if stroke.name == "Escape" => scene.cancel_question(),
                _ => self.wants_to_close = true,
            }
            return true;
        }
        let is_on_show = scene.question_on_show().is_some();
        if let Some(question) = scene.question.as_mut().filter(|_| !self.ctrl_is_down) {
            // What is typed ahead is kept, but nobody answers a question that they cannot see.
            if is_on_show || !question.answer.is_empty() {
                edit(question, stroke);
            }
            return true;
        }
        if self.ctrl_is_down || self.alt_is_down || !scene.is_interactive {
            return self.press(stroke, scene);
        }
        // The program gets this key too.
        if stroke.key() == Some(Key::Char('?')) {
            self.notes
                .say("The program has the keys. Ours need Ctrl: try Ctrl and ?".to_owned());
        }
        false
    }
}

fn edit(question: &mut Prompt, stroke: &Keystroke) {
    match stroke.key() {
        _ if question.is_answered => {}
        Some(Key::Enter) if stroke.motion == KeyMotion::Press => question.submit(),
        Some(Key::Backspace) => _ = question.answer.pop(),
        _ => {}
    }
}

/// Saves the page as it is at this moment, under a name that is not yet taken.
pub(super) fn save(scene: &Scene) -> String {
    let file = files::unused(format!("{}.png", program::name()).as_ref());
    let view = scene.picture.paper.png_view(1.0);
    let image = Screen::new(scene, view).whole_image(scene);
    let message = match output::save_image(image, &file) {
        Ok(()) => format!("saved {}", file.display()),
        Err(error) => error.to_string(),
    };
    note(&message);
    message
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_that_is_hidden_or_has_only_just_come_gets_no_empty_answer() {
        let mut turtle = crate::turtle::Turtle::new();
        turtle.forward(10);
        let mut scene = Scene::new(turtle.into_picture(), 1.0);
        let enter = Input::Key(Keystroke::new("Enter", "Enter", KeyMotion::Press));
        let just_now = Some(std::time::Instant::now() + std::time::Duration::from_secs(60));
        for (done, asked_at, is_answered) in
            [(0, None, false), (1, just_now, false), (1, None, true)]
        {
            scene.player.moment.done = done;
            scene.question = Some(Prompt {
                asked_at,
                ..Prompt::default()
            });
            Controls::default().handle(&enter, &mut scene, Point::default());
            assert_eq!(scene.question.take().unwrap().is_answered, is_answered);
        }
    }
}
