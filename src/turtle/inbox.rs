//! The events that a program has not read yet, and the state of the keys and the pointer.

use super::{Button, Event, Key};
use std::collections::VecDeque;

/// A program may ask only which keys are down, so old events are dropped.
const MOST_EVENTS: usize = 10_000;

#[derive(Default)]
pub(super) struct Inbox {
    events: VecDeque<Event>,
    pub keys_down: Vec<Key>,
    pub buttons_down: Vec<Button>,
    pub pointer: (f64, f64),
    /// Whether the program has ever read input.
    pub is_read: bool,
    /// How often it has looked for input since its last frame.
    pub looks: u32,
}

impl Inbox {
    pub fn add(&mut self, event: Event) {
        match event {
            Event::KeyDown(key) => set(&mut self.keys_down, key, true),
            Event::KeyUp(key) => set(&mut self.keys_down, key, false),
            Event::Click { x, y, button } | Event::Release { x, y, button } => {
                set(
                    &mut self.buttons_down,
                    button,
                    matches!(event, Event::Click { .. }),
                );
                self.pointer = (x, y);
            }
            Event::Drag { x, y, .. } | Event::PointerMove { x, y } => self.pointer = (x, y),
        }
        if self.events.len() == MOST_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }

    pub fn next(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Takes the keys up to the first Enter as a line of text, if there is an Enter.
    pub fn typed_line(&mut self) -> Option<String> {
        let end = self
            .events
            .iter()
            .position(|&event| event == Event::KeyDown(Key::Enter))?;
        let mut line = String::new();
        for event in self.events.drain(..=end) {
            match event {
                Event::KeyDown(Key::Char(letter)) => line.push(letter),
                Event::KeyDown(Key::Space) => line.push(' '),
                Event::KeyDown(Key::Backspace) => _ = line.pop(),
                _ => {}
            }
        }
        Some(line)
    }
}

fn set<T: PartialEq>(down: &mut Vec<T>, item: T, is_down: bool) {
    down.retain(|other| *other != item);
    down.extend(is_down.then_some(item));
}
