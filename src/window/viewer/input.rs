//! What the user does in a window of any kind. Keys and buttons have the names and numbers
//! of the W3C's UI Events, which browsers and winit both follow.

use crate::picture::Point;
use crate::turtle::{Button, Key};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Keystroke),
    /// What one or more keys have typed.
    Text(String),
    /// The whole answer to the question of this number, from a text field.
    Answer(u32, String),
    /// Whether Ctrl or Cmd, and whether Alt, are down from now on. AltGr is neither.
    Modifiers {
        ctrl: bool,
        alt: bool,
    },
    /// In the window's pixels.
    PointerAt(Point),
    /// The button of this number, and whether it is down from now on.
    Button(u8, bool),
    /// The wheel or two fingers have moved so far. As a zoom, that makes the picture so many times as large.
    Scroll(Point, f64),
    /// Two fingers have moved so far, and have spread by this factor.
    Pinch(Point, f64),
    /// Whether the window gets the keys from now on.
    Focus(bool),
    /// Whether the pointer is over the window from now on.
    Hover(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// Where the key is, by the English keyboard: `KeyW`, `ShiftLeft`.
    pub code: String,
    /// What it means in the user's layout: `W`, `ц`, `Shift`.
    pub name: String,
    /// What it types without Shift.
    pub unshifted: Option<char>,
    pub motion: KeyMotion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyMotion {
    Press,
    Repeat,
    /// It was down already when the window got the focus.
    Held,
    Release,
}

impl Keystroke {
    /// The key as a program sees it.
    pub fn key(&self) -> Option<Key> {
        Some(match self.name.as_str() {
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            " " => Key::Space,
            "Enter" => Key::Enter,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "Tab" => Key::Tab,
            "Shift" => Key::Shift,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            name => match name.parse() {
                Ok(typed) => Key::Char(self.letter(typed)),
                Err(_) => Key::F(name.strip_prefix('F')?.parse().ok()?),
            },
        })
    }

    /// The letter that a key types, in lower case. Where that is none of English, and the key is
    /// in the place of an English letter or a digit, it is that: so W, A, S and D work everywhere.
    fn letter(&self, typed: char) -> char {
        let english = (self.code.strip_prefix("Key"))
            .or(self.code.strip_prefix("Digit"))
            .and_then(|rest| rest.parse().ok());
        let letter: char = english.filter(|_| !typed.is_ascii()).unwrap_or(typed);
        letter.to_lowercase().next().unwrap_or(letter)
    }

    /// For a window that does not say what a key types without Shift.
    pub fn new(code: &str, name: &str, motion: KeyMotion) -> Self {
        Self {
            code: code.to_owned(),
            name: name.to_owned(),
            unshifted: name.to_lowercase().parse().ok(),
            motion,
        }
    }
}

/// The buttons that have a name, in the order of their numbers.
pub const BUTTONS: [Button; 3] = [Button::Left, Button::Middle, Button::Right];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_follow_the_layout_unless_it_has_no_english_ones() {
        let keys = [
            ("KeyW", "W", Some(Key::Char('w'))),
            ("KeyW", "z", Some(Key::Char('z'))),      // French
            ("Digit2", "é", Some(Key::Char('2'))),    // French
            ("KeyW", "Ц", Some(Key::Char('w'))),      // Russian
            ("Semicolon", "Ö", Some(Key::Char('ö'))), // German
            ("KeyF", "F", Some(Key::Char('f'))),
            ("F12", "F12", Some(Key::F(12))),
            ("Fn", "Fn", None),
        ];
        for (code, name, expected) in keys {
            assert_eq!(Keystroke::new(code, name, KeyMotion::Press).key(), expected);
        }
    }
}
