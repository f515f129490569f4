//! Keys and mouse, as the crate's `poll_event` reports them.

use crate::picture::{Point, View};
use crate::window::viewer::input::{Input, KeyMotion, Keystroke};
use std::collections::VecDeque;
use turtle::Event;
use turtle::event::{Key, MouseButton};

/// Most programs never ask for events, so old ones are dropped.
const MAX_EVENTS_KEPT: usize = 1000;

#[derive(Default)]
pub(super) struct Events(VecDeque<Event>);

impl Events {
    pub fn next(&mut self) -> Option<Event> {
        self.0.pop_front()
    }

    pub fn push(&mut self, event: Event) {
        if self.0.len() == MAX_EVENTS_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }

    pub fn add(&mut self, input: &Input, view: &View) {
        self.push(match *input {
            Input::Key(ref stroke) if stroke.motion == KeyMotion::Release => {
                Event::KeyReleased(key(stroke))
            }
            Input::Key(ref stroke) => Event::KeyPressed(key(stroke)),
            Input::Button(number, true) => Event::MouseButtonPressed(button(number)),
            Input::Button(number, _) => Event::MouseButtonReleased(button(number)),
            Input::PointerAt(pixel) => {
                let Point { x, y } = view.point(pixel);
                Event::MouseMove { x, y }
            }
            Input::Scroll(by, _) if by != Point::default() => {
                Event::MouseScroll { x: by.x, y: by.y }
            }
            Input::Focus(has_focus) => Event::WindowFocused(has_focus),
            Input::Hover(is_over) => Event::WindowCursor(is_over),
            _ => return,
        });
    }
}

fn button(number: u8) -> MouseButton {
    use MouseButton::{Left, Middle, Right, Unknown, X1, X2};
    let button = [Left, Middle, Right, X1, X2].into_iter().nth(number.into());
    button.unwrap_or(Unknown)
}

fn key(stroke: &Keystroke) -> Key {
    // Letters and signs follow the keyboard's layout. The crate numbers them as ASCII does.
    let by_layout = stroke.unshifted.map(|letter| Key::from(u32::from(letter)));
    key_at(&stroke.code).or(by_layout).unwrap_or(Key::Unknown)
}

/// The keys that are the same in every layout.
fn key_at(code: &str) -> Option<Key> {
    Some(match code {
        "Enter" => Key::Return,
        "ShiftLeft" => Key::LShift,
        "ShiftRight" => Key::RShift,
        "ControlLeft" => Key::LCtrl,
        "ControlRight" => Key::RCtrl,
        "AltLeft" => Key::LAlt,
        "AltRight" => Key::RAlt,
        "MetaLeft" => Key::LGui,
        "MetaRight" => Key::RGui,
        "NumLock" => Key::NumLockClear,
        "NumpadAdd" => Key::NumPadPlus,
        "NumpadSubtract" => Key::NumPadMinus,
        "NumpadDecimal" => Key::NumPadPeriod,
        "Comma" | "Period" | "Minus" | "Slash" | "Semicolon" => return None,
        "Quote" | "Backquote" | "Backslash" => return None,
        // The rest, such as Space, Escape, Home and F1, have the same name in the crate, or nearly.
        _ => {
            let name = code.replace("Numpad", "NumPad").replace("Digit", "D");
            return serde_json::from_value(name.replace("Arrow", "").into()).ok();
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_get_the_crates_names() {
        let pairs = [
            ("Space", Key::Space),
            ("Escape", Key::Escape),
            ("ArrowLeft", Key::Left),
            ("PageDown", Key::PageDown),
            ("F11", Key::F11),
            ("Digit7", Key::D7),
            ("NumpadEnter", Key::NumPadEnter),
        ];
        for (code, key) in pairs {
            assert_eq!(key_at(code), Some(key));
        }
        assert_eq!(key_at("KeyQ"), None);
        assert_eq!(Key::from(u32::from('q')), Key::Q);
    }
}
