//! Turns the user's input into the `Event`s that a program reads.

use super::input::{BUTTONS, Input, KeyMotion, Keystroke};
use crate::picture::{Point, View};
use crate::turtle::{Button, Event, Key};

const MAX_EVENTS: usize = 10_000;

#[derive(Default)]
pub struct EventQueue {
    events: Vec<Event>,
    /// A key must come up under the name that it went down with, whatever Shift has done since.
    keys_down: Vec<(String, Key)>,
    buttons_down: Vec<Button>,
    /// In the window's pixels.
    pointer: Point,
    /// Whether Ctrl, Alt or Cmd is down. A letter is then a command for someone else.
    has_modifier: bool,
}

impl EventQueue {
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// The events so far. A key that is tapped quickly comes up only in the next batch,
    /// so that a game sees it held for a frame.
    pub fn take_events(&mut self) -> Vec<Event> {
        let is_quick_release = |(index, event): (usize, &Event)| match *event {
            Event::KeyUp(key) => self.events[..index].contains(&Event::KeyDown(key)),
            _ => false,
        };
        let end = self.events.iter().enumerate().position(is_quick_release);
        self.events
            .drain(..end.unwrap_or(self.events.len()))
            .collect()
    }

    pub fn add(&mut self, input: &Input, view: &View, is_wanted: bool) {
        match *input {
            Input::PointerAt(pointer) => self.pointer = pointer,
            Input::Modifiers { ctrl, alt } => self.has_modifier = ctrl || alt,
            Input::Focus(false) => self.has_modifier = false,
            _ => {}
        }
        if !is_wanted || self.events.len() >= MAX_EVENTS {
            return;
        }
        let Point { x, y } = view.point(self.pointer);
        match *input {
            Input::Key(ref stroke) => self.key(stroke),
            Input::Button(number, is_down) => {
                if let Some(&button) = BUTTONS.get(usize::from(number)) {
                    self.button(button, is_down, x, y);
                }
            }
            Input::PointerAt(_) => {
                self.events
                    .pop_if(|last| matches!(last, Event::PointerMove { .. }));
                self.events.push(match self.buttons_down.first() {
                    Some(&button) => Event::Drag { x, y, button },
                    None => Event::PointerMove { x, y },
                });
            }
            // Another window will be told when they come up.
            Input::Focus(false) => {
                self.events
                    .extend(self.keys_down.drain(..).map(|(_, key)| Event::KeyUp(key)));
                let buttons = self.buttons_down.drain(..);
                self.events
                    .extend(buttons.map(|button| Event::Release { x, y, button }));
            }
            _ => {}
        }
    }

    fn key(&mut self, stroke: &Keystroke) {
        let held = (self.keys_down.iter()).position(|(code, _)| *code == stroke.code);
        match (stroke.motion, held, stroke.key()) {
            (_, None, Some(Key::Char(_))) if self.has_modifier => {}
            (KeyMotion::Press | KeyMotion::Held, None, Some(key)) => {
                self.keys_down.push((stroke.code.clone(), key));
                self.events.push(Event::KeyDown(key));
            }
            (KeyMotion::Repeat, Some(held), _) => {
                self.events.push(Event::KeyRepeat(self.keys_down[held].1));
            }
            (KeyMotion::Release, Some(held), _) => {
                let (_, key) = self.keys_down.remove(held);
                if self.keys_down.iter().all(|(_, other)| *other != key) {
                    self.events.push(Event::KeyUp(key));
                }
            }
            _ => {}
        }
    }

    fn button(&mut self, button: Button, is_down: bool, x: f64, y: f64) {
        if is_down {
            self.buttons_down.push(button);
            self.events.push(Event::Click { x, y, button });
        } else if self.buttons_down.contains(&button) {
            self.buttons_down.retain(|&other| other != button);
            self.events.push(Event::Release { x, y, button });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_up_when_all_of_its_name_are_and_repeats_only_while_down() {
        let mut queue = EventQueue::default();
        for (code, name, motion) in [
            ("KeyA", "a", KeyMotion::Repeat), // it went down before the game began
            ("ShiftLeft", "Shift", KeyMotion::Press),
            ("ShiftRight", "Shift", KeyMotion::Press),
            ("ShiftRight", "Shift", KeyMotion::Release),
            ("Digit1", "!", KeyMotion::Press),
            ("ShiftLeft", "Shift", KeyMotion::Release),
            ("Digit1", "1", KeyMotion::Repeat),
        ] {
            queue.key(&Keystroke::new(code, name, motion));
        }
        let (shift, sign) = (Key::Shift, Key::Char('!'));
        let downs = [shift, shift, sign].map(Event::KeyDown);
        assert_eq!(queue.events[..3], downs);
        assert_eq!(
            queue.events[3..],
            [Event::KeyUp(shift), Event::KeyRepeat(sign)]
        );
    }

    #[test]
    fn a_quick_tap_is_held_for_one_batch() {
        let (down, up) = (Event::KeyDown(Key::Up), Event::KeyUp(Key::Up));
        let mut queue = EventQueue {
            events: vec![down, up, down],
            ..EventQueue::default()
        };
        assert_eq!(queue.take_events(), [down]);
        assert_eq!(queue.take_events(), [up, down]);
    }
}
