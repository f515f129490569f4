//! One mistake, in words and as a picture.

use super::{assignment::Case, labels::HIDDEN_TEXT};
use crate::marking::ring::point_out;
use crate::picture::{Picture, Rect, Source};
use std::fmt;
use std::sync::Arc;

/// One mistake. It prints as a message, with the line of the program if that is known.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub(crate) message: String,
    pub(crate) source: Option<Source>,
    /// The text of that line.
    pub(crate) code: Option<String>,
    /// The kind of mistake, in the same words for all who make it.
    pub(crate) kind: Option<String>,
    /// Whether it spoils other things, and so must be fixed before them.
    pub(super) comes_first: bool,
    /// The other tokens that have the same mistake.
    pub(super) others: Vec<usize>,
    pub(super) case: Arc<Case>,
    pub(super) picture: Arc<Picture>,
    /// Where the fault is, and where what is there belongs, if that is elsewhere.
    pub(super) area: Option<Rect>,
    pub(super) right_area: Option<Rect>,
}

impl Finding {
    /// What the program drew for the case, with the fault ringed and the message above it.
    /// The place that a misplaced token belongs in has a green ring.
    pub fn picture(&self) -> Picture {
        point_out(&self.picture, &self.to_string(), self.area, self.right_area)
    }

    /// The same for findings that are one mistake, as texts that have their panel's colour are.
    pub(crate) fn mistake(&self) -> &str {
        if self.message.contains(HIDDEN_TEXT) {
            return HIDDEN_TEXT;
        }
        &self.message
    }

    pub(super) fn of_kind(mut self, kind: impl Into<String>) -> Finding {
        self.kind = Some(kind.into());
        self
    }

    pub(super) fn first(mut self) -> Finding {
        self.comes_first = true;
        self
    }

    /// The same, with a ring around `area`, if there is one.
    pub(super) fn around(mut self, area: impl Into<Option<Rect>>) -> Finding {
        self.area = area.into();
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        (self.source.iter()).try_for_each(|source| write!(f, " ({source})"))
    }
}
