//! Turns what happens in the window into our `Event`s.

use crate::picture::{Point, View};
use crate::{Button, Event, Key};
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{self, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

const MOST_EVENTS: usize = 10_000;

#[derive(Default)]
pub struct Input {
    events: Vec<Event>,
    /// A key must come up under the name that it went down with, whatever Shift has done since.
    keys_down: Vec<(PhysicalKey, Key)>,
    buttons_down: Vec<Button>,
    /// In the window's pixels.
    pointer: Point,
}

impl Input {
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// The events so far. A key that is tapped quickly comes up only in the next batch,
    /// so that a game sees it held for a frame.
    pub fn take_events(&mut self) -> Vec<Event> {
        let is_quick_release = |(place, event): (usize, &Event)| match *event {
            Event::KeyUp(key) => self.events[..place].contains(&Event::KeyDown(key)),
            _ => false,
        };
        let end = self.events.iter().enumerate().position(is_quick_release);
        self.events
            .drain(..end.unwrap_or(self.events.len()))
            .collect()
    }

    pub fn add(&mut self, event: &WindowEvent, view: &View, is_wanted: bool) {
        if let WindowEvent::CursorMoved { position, .. } = event {
            self.pointer = Point::new(position.x, position.y);
        }
        if !is_wanted || self.events.len() >= MOST_EVENTS {
            return;
        }
        let Point { x, y } = view.point(self.pointer);
        match event {
            WindowEvent::KeyboardInput { event, .. } if !event.repeat => self.key(event),
            WindowEvent::MouseInput { state, button, .. } => {
                if let Some(button) = our_button(*button) {
                    self.button(button, state.is_pressed(), x, y);
                }
            }
            WindowEvent::CursorMoved { .. } => {
                self.events
                    .pop_if(|last| matches!(last, Event::PointerMove { .. }));
                self.events.push(match self.buttons_down.first() {
                    Some(&button) => Event::Drag { x, y, button },
                    None => Event::PointerMove { x, y },
                });
            }
            // Another window will be told when they come up.
            WindowEvent::Focused(false) => {
                self.events
                    .extend(self.keys_down.drain(..).map(|(_, key)| Event::KeyUp(key)));
            }
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let held = self
            .keys_down
            .iter()
            .position(|&(place, _)| place == event.physical_key);
        match (event.state.is_pressed(), held, our_key(event)) {
            (true, None, Some(key)) => {
                self.keys_down.push((event.physical_key, key));
                self.events.push(Event::KeyDown(key));
            }
            (false, Some(held), _) => self
                .events
                .push(Event::KeyUp(self.keys_down.remove(held).1)),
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

fn our_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

pub fn our_key(event: &KeyEvent) -> Option<Key> {
    // Ctrl turns letters into control codes on some systems.
    let key = match &event.logical_key {
        keyboard::Key::Character(text) if text.contains(char::is_control) => {
            event.key_without_modifiers()
        }
        key => key.clone(),
    };
    match key {
        keyboard::Key::Character(text) => {
            Some(Key::Char(letter(text.chars().next()?, event.physical_key)))
        }
        keyboard::Key::Named(name) => named_key(name),
        _ => None,
    }
}

/// The letter that a key types, in lower case. Where that is none of English, and the key is
/// in the place of an English letter or a digit, it is that: so W, A, S and D work everywhere.
fn letter(typed: char, place: PhysicalKey) -> char {
    let english = match place {
        PhysicalKey::Code(code) if !typed.is_ascii() => {
            let name = format!("{code:?}");
            let rest = name.strip_prefix("Key").or(name.strip_prefix("Digit"));
            rest.and_then(|rest| rest.parse().ok())
        }
        _ => None,
    };
    let letter: char = english.unwrap_or(typed);
    letter.to_lowercase().next().unwrap_or(letter)
}

fn named_key(name: NamedKey) -> Option<Key> {
    Some(match name {
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Space => Key::Space,
        NamedKey::Enter => Key::Enter,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Tab => Key::Tab,
        NamedKey::Shift => Key::Shift,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        _ => Key::F(format!("{name:?}").strip_prefix('F')?.parse().ok()?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    #[test]
    fn letters_follow_the_layout_unless_it_has_no_english_ones() {
        let keys = [
            ('W', KeyCode::KeyW, 'w'),
            ('z', KeyCode::KeyW, 'z'),      // French
            ('é', KeyCode::Digit2, '2'),    // French
            ('Ц', KeyCode::KeyW, 'w'),      // Russian
            ('Ö', KeyCode::Semicolon, 'ö'), // German
        ];
        for (typed, code, expected) in keys {
            assert_eq!(letter(typed, code.into()), expected);
        }
        assert_eq!(
            [NamedKey::F12, NamedKey::Fn].map(named_key),
            [Some(Key::F(12)), None]
        );
    }

    #[test]
    fn a_quick_tap_is_held_for_one_batch() {
        let (down, up) = (Event::KeyDown(Key::Up), Event::KeyUp(Key::Up));
        let mut input = Input {
            events: vec![down, up, down],
            ..Input::default()
        };
        assert_eq!(input.take_events(), [down]);
        assert_eq!(input.take_events(), [up, down]);
    }
}
