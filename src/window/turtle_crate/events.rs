//! Keys and mouse, as the crate's `poll_event` reports them.

use crate::picture::{Point, View};
use std::collections::VecDeque;
use turtle::Event;
use turtle::event::{Key, MouseButton};
use winit::event::{self, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// Most programs never ask for events, so old ones are dropped.
const MOST_EVENTS_KEPT: usize = 1000;

#[derive(Default)]
pub(super) struct Events(VecDeque<Event>);

impl Events {
    pub fn next(&mut self) -> Option<Event> {
        self.0.pop_front()
    }

    pub fn push(&mut self, event: Event) {
        if self.0.len() == MOST_EVENTS_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }

    pub fn add(&mut self, event: &WindowEvent, view: &View) {
        self.push(match *event {
            WindowEvent::KeyboardInput { ref event, .. } if event.state.is_pressed() => {
                Event::KeyPressed(key(event))
            }
            WindowEvent::KeyboardInput { ref event, .. } => Event::KeyReleased(key(event)),
            WindowEvent::MouseInput { state, button, .. } if state.is_pressed() => {
                Event::MouseButtonPressed(mouse_button(button))
            }
            WindowEvent::MouseInput { button, .. } => {
                Event::MouseButtonReleased(mouse_button(button))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let Point { x, y } = view.point(Point::new(position.x, position.y));
                Event::MouseMove { x, y }
            }
            WindowEvent::MouseWheel { delta, .. } => match delta {
                MouseScrollDelta::LineDelta(x, y) => Event::MouseScroll {
                    x: x.into(),
                    y: y.into(),
                },
                MouseScrollDelta::PixelDelta(pixels) => Event::MouseScroll {
                    x: pixels.x,
                    y: pixels.y,
                },
            },
            WindowEvent::Focused(has_focus) => Event::WindowFocused(has_focus),
            WindowEvent::CursorEntered { .. } => Event::WindowCursor(true),
            WindowEvent::CursorLeft { .. } => Event::WindowCursor(false),
            _ => return,
        });
    }
}

fn mouse_button(button: event::MouseButton) -> MouseButton {
    match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Back => MouseButton::X1,
        event::MouseButton::Forward => MouseButton::X2,
        event::MouseButton::Other(_) => MouseButton::Unknown,
    }
}

fn key(event: &KeyEvent) -> Key {
    let by_place = match event.physical_key {
        PhysicalKey::Code(code) => key_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    // Letters and signs follow the keyboard's layout. The crate numbers them as ASCII does.
    by_place.unwrap_or_else(|| match event.key_without_modifiers() {
        keyboard::Key::Character(text) => text
            .chars()
            .next()
            .map_or(Key::Unknown, |c| Key::from(u32::from(c))),
        _ => Key::Unknown,
    })
}

/// The keys that are the same in every layout.
fn key_at(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::Enter => Key::Return,
        KeyCode::ShiftLeft => Key::LShift,
        KeyCode::ShiftRight => Key::RShift,
        KeyCode::ControlLeft => Key::LCtrl,
        KeyCode::ControlRight => Key::RCtrl,
        KeyCode::AltLeft => Key::LAlt,
        KeyCode::AltRight => Key::RAlt,
        KeyCode::SuperLeft => Key::LGui,
        KeyCode::SuperRight => Key::RGui,
        KeyCode::NumLock => Key::NumLockClear,
        KeyCode::NumpadAdd => Key::NumPadPlus,
        KeyCode::NumpadSubtract => Key::NumPadMinus,
        KeyCode::NumpadDecimal => Key::NumPadPeriod,
        KeyCode::Comma | KeyCode::Period | KeyCode::Minus | KeyCode::Slash | KeyCode::Semicolon => {
            return None;
        }
        KeyCode::Quote | KeyCode::Backquote | KeyCode::Backslash => return None,
        // The rest, such as Space, Escape, Home and F1, have the same name in both crates, or nearly.
        _ => {
            let name = format!("{code:?}")
                .replace("Numpad", "NumPad")
                .replace("Digit", "D");
            return serde_json::from_value(name.into()).ok();
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_get_the_crates_names() {
        let pairs = [
            (KeyCode::Space, Key::Space),
            (KeyCode::Escape, Key::Escape),
            (KeyCode::PageDown, Key::PageDown),
            (KeyCode::F11, Key::F11),
            (KeyCode::Digit7, Key::D7),
            (KeyCode::NumpadEnter, Key::NumPadEnter),
        ];
        for (code, key) in pairs {
            assert_eq!(key_at(code), Some(key));
        }
        assert_eq!(key_at(KeyCode::KeyQ), None);
        assert_eq!(Key::from(u32::from('q')), Key::Q);
    }
}
