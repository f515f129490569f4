//! What a program and its window say to each other. Each request gets one reply.

use crate::turtle::Event;
use serde::{Deserialize, Serialize};

/// The way to a window.
pub trait Pipe {
    /// `None` if the window has gone without a word.
    fn exchange(&mut self, request: Request) -> Option<Reply>;
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Changes to the picture, as a `Transfer` writes them.
    #[serde(skip)] // a debug build of serde would take them one by one
    pub changes: Vec<u8>,
    /// The files of the sounds to start.
    pub sounds: Vec<std::path::PathBuf>,
    pub awaited: Awaited,
    /// How many times as fast as normal the playback starts.
    pub rate: f64,
    /// Whether the program has read input, and so gets the keys and the mouse.
    pub reads_input: bool,
}

/// What the program waits for. The reply comes when that has happened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub events: Vec<Event>,
    pub answer: Option<String>,
    pub is_paused: bool,
    pub is_closed: bool,
    /// Why the window could not be opened.
    pub failure: Option<String>,
}
