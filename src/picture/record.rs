//! The record of what a turtle did.

use super::color::SentColor;
use super::font::SentFont;
use super::{Color, Font, Paper, Point};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Everything that a turtle did, in order: a drawing that can be saved, shown
/// or played back. Get it from [`Turtle::picture`](crate::Turtle::picture).
///
/// ```
/// use turtle_trails::Turtle;
///
/// let mut turtle = Turtle::new();
/// turtle.dot(100, "red");
/// turtle.hide();
/// let picture = turtle.picture();
/// assert_eq!(picture.color_at(30, 0), "red".into());
/// assert_eq!(picture.color_at(60, 0), "white".into());
/// ```
#[derive(Clone, Default)]
pub struct Picture {
    pub(crate) paper: Paper,
    pub(crate) entries: Vec<Entry>,
    /// What the `Action::Decal` steps put down.
    pub(crate) decals: Vec<Decal>,
    /// The finished fills, in order.
    pub(crate) fills: Vec<Fill>,
    /// The places of the `Action::Clear` steps.
    pub(crate) clears: Vec<usize>,
    /// The lines of the program that steps refer to.
    pub(crate) sources: Vec<Source>,
    /// The turtle now. It may have turned or hidden since its last step.
    pub(crate) heading: f32,
    pub(crate) hidden: bool,
}

/// One thing that the turtle did. The largest drawings hold millions of these,
/// so it is kept to 40 bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub action: Action,
    /// Where the turtle is afterwards.
    pub position: Point,
    pub heading: f32,
    pub hidden: bool,
    /// How long it takes to watch, at normal speed.
    pub seconds: f32,
    /// Whether it carries on from the step before, as the lines of an arc do.
    pub continues: bool,
    /// A place in `Picture::sources`, or `Source::UNKNOWN`.
    pub source: u16,
}

const _: () = assert!(size_of::<Entry>() <= 40);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    /// A move with the pen down.
    Line(Pen),
    /// A move with the pen up.
    Jump,
    /// A turn to the left by so many degrees.
    Turn(f32),
    /// A place in `Picture::decals`.
    Decal(u32),
    EndFill,
    Clear,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pen {
    #[serde(with = "SentColor")]
    pub color: Color,
    pub width: f32,
    /// Flat ends and cut-off corners, which programs for the `turtle` crate rely on. Ours are round.
    pub is_flat: bool,
}

/// Something put down where the turtle stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Decal {
    Dot {
        diameter: f64,
        #[serde(with = "SentColor")]
        color: Color,
    },
    Text {
        text: String,
        #[serde(with = "SentFont")]
        font: Font,
        #[serde(with = "SentColor")]
        color: Color,
    },
    Stamp {
        #[serde(with = "SentColor")]
        outline: Color,
        #[serde(with = "SentColor")]
        fill: Color,
    },
}

/// The area that the turtle went round in the steps from `begin` up to `end`.
/// Entry `end` is the `Action::EndFill`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fill {
    pub begin: usize,
    pub end: usize,
    #[serde(with = "SentColor")]
    pub color: Color,
}

/// A line of the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub file: String,
    pub line: u32,
}

impl Source {
    pub const UNKNOWN: u16 = u16::MAX;
}

/// Writes `square.rs:12`. The folders are left out: they are long, and may be private.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        write!(f, "{name}:{}", self.line)
    }
}

impl Picture {
    /// The most points that a picture holds.
    pub(crate) const MOST_POINTS: usize = 8_000_000;

    /// The title of the window.
    pub fn title(&self) -> &str {
        &self.paper.title
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.paper.width, self.paper.height)
    }

    /// Every text that the finished picture shows, in the order it was written.
    pub fn texts(&self) -> Vec<&str> {
        let steps = &self.entries[self.first_shown(self.entries.len())..];
        let texts = steps.iter().filter_map(|step| match self.decal_of(step)? {
            Decal::Text { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    pub(crate) fn push(&mut self, step: Entry) {
        if matches!(step.action, Action::Clear) {
            self.clears.push(self.entries.len());
        }
        self.entries.push(step);
    }

    /// Fills what the turtle went round since step `begin`. An `EndFill` step must follow.
    pub(crate) fn push_fill(&mut self, begin: usize, color: Color) {
        self.fills.push(Fill {
            begin,
            end: self.entries.len(),
            color,
        });
    }

    pub(crate) fn decal_of(&self, step: &Entry) -> Option<&Decal> {
        match step.action {
            Action::Decal(index) => self.decals.get(index as usize),
            _ => None,
        }
    }

    pub(crate) fn source_of(&self, step: &Entry) -> Option<&Source> {
        self.sources.get(usize::from(step.source))
    }

    /// Where the turtle is once `count` steps are done.
    pub(crate) fn position_after(&self, count: usize) -> Point {
        match count {
            0 => Point::default(),
            _ => self.entries[count - 1].position,
        }
    }

    /// The first step that is not yet cleared away once `count` steps are done.
    pub(crate) fn first_shown(&self, count: usize) -> usize {
        let done = self.clears.partition_point(|&clear| clear < count);
        self.clears[..done].last().copied().unwrap_or(0)
    }

    /// Where the turtle stood before, between and after the steps from `begin` up to `end`.
    pub(crate) fn corners(&self, begin: usize, end: usize) -> impl Iterator<Item = Point> {
        (begin..=end).map(|count| self.position_after(count))
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "Picture({:?}, {} steps)",
            self.paper.title,
            self.entries.len()
        )
    }
}
