//! What a user can do with the keys and the mouse.

use serde::{Deserialize, Serialize};

/// Something that the user did. Get it from [`Turtle::poll_event`](crate::Turtle::poll_event).
///
/// `x` and `y` are in the turtle's coordinates, however the window is zoomed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the same in every variant")]
pub enum Event {
    /// A key went down. There is one for each press.
    KeyDown(Key),
    /// A key is still held, and the keyboard repeats it, as in a text editor.
    /// Repeats do not pile up: one that has not been read gives way to the next event.
    KeyRepeat(Key),
    /// A key came up again. Of two keys with one name, such as Shift, that is the last.
    KeyUp(Key),
    /// A mouse button went down.
    Click { x: f64, y: f64, button: Button },
    /// The pointer moved while a button was down.
    Drag { x: f64, y: f64, button: Button },
    /// A mouse button came up again.
    Release { x: f64, y: f64, button: Button },
    /// The pointer moved with no button down.
    PointerMove { x: f64, y: f64 },
}

/// A key of the keyboard. Escape is not among them: it closes the window, or cancels a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Key {
    /// A letter, digit or sign, such as `Key::Char('w')`. Letters are always lower case.
    /// On a keyboard with no Latin letters, each key counts as the English one in its place.
    Char(char),
    /// The arrow that points up.
    Up,
    /// The arrow that points down.
    Down,
    /// The arrow that points left.
    Left,
    /// The arrow that points right.
    Right,
    /// The space bar.
    Space,
    /// Enter, or Return.
    Enter,
    /// The key that deletes to the left.
    Backspace,
    /// The key that deletes to the right.
    Delete,
    /// The tabulator.
    Tab,
    /// Either Shift key.
    Shift,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// A function key: `Key::F(1)` is F1.
    F(u8),
}

impl Key {
    /// The one name of a key that can be written in two ways, such as `Char('W')` or `Char(' ')`.
    pub(super) fn normalized(self) -> Key {
        match self {
            Key::Char(' ') => Key::Space,
            Key::Char('\n') => Key::Enter,
            Key::Char('\t') => Key::Tab,
            Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// The main button, or a tap on a touchpad.
    Left,
    /// The wheel, pressed.
    Middle,
    /// The other button.
    Right,
}
