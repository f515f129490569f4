//! Our own messages to the renderer.
//!
//! The crate's messages have no room for text, dots or source lines. But its
//! `save_svg` carries any string to the renderer, one way and in order. So a
//! parcel travels as a made-up file name. Nothing outside this file knows that.

use crate::picture::{Decal, Entry, Fill, Paper, Picture, Source};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "turtle-trails parcel:";
/// Stands in for `"`. The crate makes a system call for each character that it must escape.
const QUOTE: &str = "\u{7f}";

#[derive(Serialize, Deserialize)]
pub(super) enum Parcel {
    /// The first message of our own turtle, with the rate of its playback.
    Open(f64),
    /// The crate's turtle is about to walk this step, which is so many pixels long.
    Walk(Entry, f64),
    Growth(Box<Growth>),
    /// A program for the `turtle` crate has ended, and wants its drawing in this file.
    Finish(String),
}

impl Parcel {
    pub fn send(&self, turtle: &turtle::Turtle) {
        let json = serde_json::to_string(self).expect("a parcel is plain data");
        let packed = json.replace(QUOTE, "\\u007f").replace('"', QUOTE);
        turtle.drawing().save_svg(format!("{PREFIX}{packed}"));
    }

    /// `None` for a real file name.
    pub fn unpack(file_name: &str) -> Option<serde_json::Result<Parcel>> {
        Some(serde_json::from_str(
            &file_name.strip_prefix(PREFIX)?.replace(QUOTE, "\""),
        ))
    }
}

/// What a picture has gained since the last parcel.
#[derive(Serialize, Deserialize)]
pub(super) struct Growth {
    page: Option<Paper>,
    steps: Vec<Entry>,
    decals: Vec<Decal>,
    fills: Vec<Fill>,
    sources: Vec<Source>,
    heading: f32,
    hidden: bool,
}

impl Growth {
    pub fn add_to(self, picture: &mut Picture) {
        if let Some(page) = self.page {
            picture.paper = page;
        }
        self.steps.into_iter().for_each(|step| picture.push(step));
        picture.decals.extend(self.decals);
        picture.fills.extend(self.fills);
        picture.sources.extend(self.sources);
        (picture.heading, picture.hidden) = (self.heading, self.hidden);
    }
}

/// How much of a picture the renderer has been sent.
#[derive(Default)]
pub(super) struct Sent {
    pub steps: usize,
    page: Paper,
    decals: usize,
    fills: usize,
    sources: usize,
}

impl Sent {
    /// What is new in `picture`, up to step `end`. It then counts as sent.
    pub fn growth(&mut self, picture: &Picture, end: usize) -> Growth {
        let page = (picture.paper != self.page).then(|| picture.paper.clone());
        self.page.clone_from(&picture.paper);
        let finished_fills = picture.fills.partition_point(|fill| fill.end < end);
        Growth {
            page,
            steps: unsent(&picture.entries[..end], &mut self.steps),
            decals: unsent(&picture.decals, &mut self.decals),
            fills: unsent(&picture.fills[..finished_fills], &mut self.fills),
            sources: unsent(&picture.sources, &mut self.sources),
            heading: picture.heading,
            hidden: picture.hidden,
        }
    }
}

fn unsent<T: Clone>(items: &[T], sent: &mut usize) -> Vec<T> {
    items[std::mem::replace(sent, items.len())..].to_vec()
}
