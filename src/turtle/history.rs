//! The calls that a turtle can still undo.

use super::navigator::Navigator;
use crate::picture::{Color, Pen};
use std::collections::VecDeque;

/// How many calls can be undone. Python's turtle has the same number.
const MAX_CALLS: usize = 1000;

/// What it takes to undo one call.
pub(super) enum Undo {
    /// A move or a turn from here, which drew so many lines and gave a fill so many corners.
    Move(Navigator, u32, u32),
    /// The settings before they were changed.
    Style(Style),
    /// A dot, a text or the end of a fill.
    Mark,
    BeginFill,
    Stamp,
}

#[derive(Default)]
pub(super) struct History(VecDeque<Undo>);

impl History {
    #[inline]
    pub fn push(&mut self, undo: Undo) {
        if self.0.len() == MAX_CALLS {
            self.0.pop_front();
        }
        self.0.push_back(undo);
    }

    pub fn pop(&mut self) -> Option<Undo> {
        self.0.pop_back()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops the calls that made stamps, but for the newest `count`.
    pub fn keep_stamps(&mut self, count: usize) {
        let stamps = self.0.iter().filter(|undo| matches!(undo, Undo::Stamp));
        let mut too_many = stamps.count().saturating_sub(count);
        self.0.retain(|undo| {
            let is_dropped = too_many > 0 && matches!(undo, Undo::Stamp);
            too_many -= usize::from(is_dropped);
            !is_dropped
        });
    }
}

/// The settings that `reset` and `undo` put back.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub pen: Pen,
    pub pen_is_down: bool,
    pub fill_color: Color,
    pub speed: f64,
    pub is_hidden: bool,
    pub along: f32,
    pub across: f32,
    pub tilt: f32,
    pub outline_width: f32,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            pen: Pen::round(Color::BLACK, 1.0),
            pen_is_down: true,
            fill_color: Color::BLACK,
            speed: 6.0,
            is_hidden: false,
            along: 1.0,
            across: 1.0,
            tilt: 0.0,
            outline_width: 1.0,
        }
    }
}
