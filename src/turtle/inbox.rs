//! The events that a program has not read yet, and the state of the keys and the pointer.

use super::{Button, Event, Key};
use std::collections::VecDeque;
use std::time::Instant;

/// A program may ask only which keys are down, so old events are dropped.
const MAX_EVENTS: usize = 10_000;

#[derive(Default)]
pub(super) struct Inbox {
    events: VecDeque<Event>,
    pub keys_down: Vec<Key>,
    pub buttons_down: Vec<Button>,
    pub pointer: (f64, f64),
    /// Whether the program has ever read input.
    pub is_read: bool,
    /// Whether it has asked a question, or waited for an event with nobody there.
    pub is_asked: bool,
    /// How often it has looked for input since its last frame.
    pub looks: u32,
    pub first_look: Option<Instant>,
}

impl Inbox {
    /// A game may read one event a frame, so no event must have to wait behind repeats or moves.
    /// A program that waits for each event gets all of a drag, and can draw along it.
    pub fn add_from_user(&mut self, event: Event, keeps_drags: bool) {
        let is_outdated = match (self.events.back(), event) {
            (Some(Event::KeyRepeat(_)), _) => true,
            (Some(Event::PointerMove { .. }), Event::PointerMove { .. }) => true,
            (Some(Event::Drag { .. }), Event::Drag { .. }) => !keeps_drags,
            _ => false,
        };
        if is_outdated {
            self.events.pop_back();
        }
        self.add(event);
    }

    pub fn add(&mut self, event: Event) {
        match event {
            Event::KeyRepeat(_) => {}
            Event::KeyDown(key) => set(&mut self.keys_down, key.normalized(), true),
            Event::KeyUp(key) => set(&mut self.keys_down, key.normalized(), false),
            Event::Click { x, y, button } | Event::Release { x, y, button } => {
                let is_down = matches!(event, Event::Click { .. });
                set(&mut self.buttons_down, button, is_down);
                self.pointer = (x, y);
            }
            Event::Drag { x, y, .. } | Event::PointerMove { x, y } => self.pointer = (x, y),
        }
        if self.events.len() == MAX_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }

    pub fn next(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Takes the keys up to the first Enter as a line of text, if there is an Enter.
    /// As in a window, the question uses them up, so none of them stays down.
    pub fn typed_line(&mut self) -> Option<String> {
        let enter = Event::KeyDown(Key::Enter);
        let end = self.events.iter().position(|&event| event == enter)?;
        let (mut line, mut typed) = (String::new(), Vec::new());
        for event in self.events.drain(..=end) {
            let Event::KeyDown(key) = event else { continue };
            match key {
                Key::Char(letter) => line.push(letter),
                Key::Space => line.push(' '),
                Key::Backspace => _ = line.pop(),
                Key::Enter => {}
                _ => continue,
            }
            typed.push(key.normalized());
        }
        let is_pressed_again = |key: &Key| self.events.contains(&Event::KeyDown(*key));
        self.keys_down
            .retain(|key| !typed.contains(key) || is_pressed_again(key));
        Some(line)
    }
}

fn set<T: PartialEq>(down: &mut Vec<T>, item: T, is_down: bool) {
    down.retain(|other| *other != item);
    down.extend(is_down.then_some(item));
}

#[cfg(test)]
mod tests {
    use super::*;
    use Event::{KeyDown, KeyRepeat, KeyUp};

    #[test]
    fn no_event_waits_behind_a_repeat() {
        let (mut inbox, up, fire) = (Inbox::default(), Key::Up, Key::Space);
        let repeat = KeyRepeat(up);
        let events = [KeyDown(up), repeat, repeat, KeyDown(fire), KeyUp(fire)];
        for event in events.into_iter().chain([repeat; 2]) {
            inbox.add_from_user(event, false);
        }
        assert_eq!(
            inbox.events,
            [KeyDown(up), KeyDown(fire), KeyUp(fire), repeat]
        );
        assert_eq!(inbox.keys_down, [up]);
    }

    #[test]
    fn the_keys_of_an_answer_do_not_stay_down() {
        let (mut inbox, [o, w]) = (Inbox::default(), ['o', 'w'].map(Key::Char));
        for key in [Key::Left, o, w, Key::Enter, o] {
            inbox.add(KeyDown(key));
        }
        assert_eq!(inbox.typed_line().as_deref(), Some("ow"));
        assert_eq!(inbox.keys_down, [Key::Left, o]);
    }

    #[test]
    fn a_key_does_not_wait_behind_moves() {
        let (mut inbox, button) = (Inbox::default(), Button::Left);
        for x in [1.0, 2.0] {
            inbox.add_from_user(Event::PointerMove { x, y: 0.0 }, false);
        }
        for x in [3.0, 4.0] {
            inbox.add_from_user(Event::Drag { x, y: 0.0, button }, false);
        }
        let first = inbox.next();
        assert_eq!(first, Some(Event::PointerMove { x: 2.0, y: 0.0 }));
        assert!(matches!(inbox.next(), Some(Event::Drag { x: 4.0, .. })));
    }
}
