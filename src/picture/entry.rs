//! What a picture is made of, and the ways in which it changes.

use super::{Color, Font, Look, Paper, Point};
use crate::support::files;
use crate::support::text::visible;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Range;
use std::panic::Location;
use std::sync::Arc;

/// One thing that a turtle did. The largest drawings hold millions of these,
/// so it is kept to 48 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub action: Action,
    /// The first turtle of a page is number 0.
    pub turtle: u32,
    /// Where the turtle is afterwards.
    pub position: Point,
    pub heading: f32,
    pub hidden: bool,
    /// How long it takes to watch, at normal speed.
    pub seconds: f32,
    pub grouping: Grouping,
    /// An index into `Picture::sources`, or `Source::UNKNOWN`.
    pub source: u16,
    /// The entry that erased what this one drew, or `NEVER`.
    pub erased_by: u32,
}

const _: () = assert!(size_of::<Entry>() <= 48);

impl Entry {
    /// The index of an entry that has not come.
    pub const NEVER: u32 = u32::MAX;

    /// The first turtle, as it starts.
    pub const START: Entry = Entry {
        action: Action::Jump,
        turtle: 0,
        position: Point::new(0.0, 0.0),
        heading: 0.0,
        hidden: false,
        seconds: 0.0,
        grouping: Grouping::NewCall,
        source: Source::UNKNOWN,
        erased_by: Entry::NEVER,
    };

    /// The same, as a call that takes no step of its own.
    pub fn without_step(mut self) -> Entry {
        self.grouping = Grouping::NewCall;
        self
    }

    /// Whether it is one step of the playback with the entry before.
    pub fn continues(&self) -> bool {
        self.grouping != Grouping::NewStep
    }

    /// Whether it is still there once `count` entries are done.
    pub fn lasts_until(&self, count: usize) -> bool {
        self.erased_by as usize >= count
    }
}

/// How an entry follows the one before.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Grouping {
    /// A step of the playback, before which a viewer can pause.
    NewStep,
    /// Another call of the program, but one that takes no step of its own.
    NewCall,
    /// It is a part of the same call, as the later lines of an arc are.
    SameCall,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    /// A move with the pen down.
    Line(Pen),
    /// A move with the pen up.
    Jump,
    /// A turn to the left by so many degrees.
    Turn(f32),
    /// An index into `Picture::details`.
    Detail(u32),
    /// A fill lies here, under its outline, once the entry `end` has ended it.
    BeginFill {
        end: u32,
    },
    /// Erases earlier entries, none of them before `first`.
    Erase {
        first: u32,
    },
    Background(Color),
    Wait,
}

/// An action that is too large to stand in its entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Detail {
    /// A disc of this diameter.
    Dot(f64, Color),
    Text(Arc<String>, Font, Color),
    Stamp(Look),
    /// Ends the fill that the entry of this index began, with these corners.
    Fill(u32, Arc<Vec<Point>>, Color),
    /// The turtle itself looks like this from now on.
    Look(Look),
    /// The background image: a look in the middle of the page, under all other marks.
    Backdrop(Look),
}

impl Detail {
    /// About the number of points that it takes to draw.
    pub fn points(&self) -> usize {
        match self {
            Detail::Dot(..) | Detail::Look(_) | Detail::Backdrop(_) => 1,
            Detail::Text(text, ..) => 25 * (text.len() + 1),
            Detail::Stamp(look) => look.points(),
            Detail::Fill(..) => 0, // its corners were counted as moves
        }
    }
}

/// A line of the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub file: String,
    pub line: u32,
}

impl Source {
    pub const UNKNOWN: u16 = u16::MAX;

    /// How the files of this library begin, in the program that it is built into.
    pub fn library_folder() -> &'static str {
        file!().rsplit_once("picture").unwrap_or_default().0
    }

    pub fn is_in_library(file: &str) -> bool {
        file.starts_with(Self::library_folder())
    }

    /// Like `line_in`, if the file can be found.
    pub fn read_line(&self) -> Option<String> {
        self.line_in(&std::fs::read_to_string(files::find(self.file.as_ref())).ok()?)
    }

    /// The line with its number, from the text of its file.
    pub fn line_in(&self, code: &str) -> Option<String> {
        let line = code.lines().nth((self.line as usize).checked_sub(1)?)?;
        let start: String = line.trim().chars().take(120).map(visible).collect();
        Some(format!("{} | {start}", self.line))
    }
}

impl From<&Location<'_>> for Source {
    fn from(location: &Location) -> Self {
        Self {
            file: location.file().to_owned(),
            line: location.line(),
        }
    }
}

/// Writes `square.rs:12`. The folders are left out: they are long, and may be private.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        write!(f, "{name}:{}", self.line)
    }
}

/// A change to a picture. The window keeps its own picture up to date by the same changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Add(Entry),
    /// Adds an entry, with this as its action.
    AddDetail(Entry, Detail),
    /// Adds an entry that erases those in the ranges.
    Erase(Entry, Vec<Range<u32>>),
    /// A turtle has turned, hidden or appeared, too quickly to need an entry of its own.
    Pose(Entry),
    Paper(Paper),
    Source(Source),
    /// Drops all that came before this entry, except what could still be seen then.
    Compact(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pen {
    pub color: Color,
    pub width: f32,
    /// Flat ends and cut-off corners, which programs for the `turtle` crate rely on. Ours are round.
    pub is_flat: bool,
}

impl Pen {
    pub const fn round(color: Color, width: f64) -> Self {
        let (width, is_flat) = (width as f32, false);
        Self {
            color,
            width,
            is_flat,
        }
    }

    pub fn with_width(mut self, width: f64) -> Self {
        self.width = width as f32;
        self
    }
}
