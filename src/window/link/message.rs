//! What a program and its window say to each other. Each request gets one reply.

use crate::support::bytes::{Bytes, enum_bytes, struct_bytes};
use crate::turtle::{Button, Event, Key};

/// The way to a window.
pub trait Pipe {
    /// `None` if the window has gone without a word.
    fn exchange(&mut self, request: Request) -> Option<Reply>;
}

#[derive(Debug, PartialEq)]
pub struct Request {
    /// Changes to the picture, as a `Transfer` writes them.
    pub changes: Changes,
    pub awaited: Awaited,
    /// How many times as fast as normal the playback starts.
    pub rate: f64,
    /// Whether the program has read input, and so gets the keys and the mouse.
    pub reads_input: bool,
}

/// What the program waits for. The reply comes when that has happened.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Awaited {
    #[default]
    Nothing,
    /// The playback has come to the end of the picture.
    Playback,
    /// The user has done something.
    Event,
    /// The user has answered this question.
    Answer(String),
    /// The user has closed the window. With a message, the program has panicked.
    Closing(Option<String>),
}

#[derive(Debug, Default, PartialEq)]
pub struct Reply {
    pub events: Vec<Event>,
    pub answer: Option<String>,
    pub is_paused: bool,
    pub is_closed: bool,
    /// Why the window could not be opened.
    pub failure: Option<String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Changes(pub Vec<u8>);

impl Bytes for Changes {
    fn put(&self, out: &mut Vec<u8>) {
        (self.0.len() as u32).put(out);
        out.extend_from_slice(&self.0);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = u32::take(bytes)? as usize;
        Some(Self(bytes.split_off(..length)?.to_vec()))
    }
}

struct_bytes!(Request {
    changes,
    awaited,
    rate,
    reads_input
});
struct_bytes!(Reply {
    events,
    answer,
    is_paused,
    is_closed,
    failure
});
enum_bytes!(Awaited { 0 => Nothing, 1 => Playback, 2 => Event, 3 => Answer(question), 4 => Closing(panic) });
enum_bytes!(Button { 0 => Left, 1 => Middle, 2 => Right });
enum_bytes!(Event {
    0 => KeyDown(key),
    1 => KeyUp(key),
    2 => Click { x, y, button },
    3 => Drag { x, y, button },
    4 => Release { x, y, button },
    5 => PointerMove { x, y },
    6 => KeyRepeat(key),
});
enum_bytes!(Key {
    0 => Char(letter), 1 => Up, 2 => Down, 3 => Left, 4 => Right, 5 => Space, 6 => Enter, 7 => Backspace,
    8 => Delete, 9 => Tab, 10 => Shift, 11 => Home, 12 => End, 13 => PageUp, 14 => PageDown, 15 => F(number),
});

pub fn to_bytes(message: &impl Bytes) -> Vec<u8> {
    let mut bytes = Vec::new();
    message.put(&mut bytes);
    bytes
}

pub fn from_bytes<T: Bytes>(mut bytes: &[u8]) -> Option<T> {
    T::take(&mut bytes)
}
