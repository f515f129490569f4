//! Tells the check of an assignment which lines of a program draw which token.

use super::Turtle;
use crate::picture::Source;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::panic::Location;

/// What a page's turtles did between a `begin_token` and its end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TokenSpan {
    pub token: usize,
    /// Indices of the picture's entries. It ends at `usize::MAX` while the token is open.
    pub entries: Range<usize>,
    pub source: Source,
    pub is_pen_down_before: bool,
    /// It is `None` if `end_token` was not called.
    pub is_pen_down_after: Option<bool>,
}

/// The tokens of an assignment.
impl Turtle {
    /// Tells the [check](crate::check) that the next lines draw this token. Whatever any turtle
    /// of the page draws belongs to it, until [`end_token`](Self::end_token) or the next
    /// `begin_token`. Neither call changes the picture.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.begin_token(3);
    /// turtle.dot(100, "gold");
    /// turtle.dot(40, "white");
    /// turtle.end_token();
    /// ```
    #[track_caller]
    pub fn begin_token(&mut self, token: usize) {
        self.name_caller();
        let recorder = &mut self.page().recorder;
        // Only the check reads the spans, and a game would collect them without end.
        if !recorder.is_marking() {
            return;
        }
        recorder.count_points(1);
        let start = recorder.picture.entries.len();
        if let Some(last) = recorder.token_spans.last_mut() {
            last.entries.end = last.entries.end.min(start);
        }
        recorder.token_spans.push(TokenSpan {
            token,
            entries: start..usize::MAX,
            source: Location::caller().into(),
            is_pen_down_before: self.style.pen_is_down,
            is_pen_down_after: None,
        });
    }

    /// Ends the token that [`begin_token`](Self::begin_token) began.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.begin_token(0);
    /// turtle.dot(100, "red");
    /// turtle.end_token();
    /// ```
    pub fn end_token(&mut self) {
        let recorder = &mut self.page().recorder;
        if let Some(span) = recorder.token_spans.last_mut()
            && span.is_pen_down_after.is_none()
        {
            span.entries.end = recorder.picture.entries.len();
            span.is_pen_down_after = Some(self.style.pen_is_down);
        }
    }

    pub(crate) fn take_token_spans(&mut self) -> Vec<TokenSpan> {
        std::mem::take(&mut self.page().recorder.token_spans)
    }
}
