//! A turtle's pen, pace and size.

use crate::picture::{Color, Pen};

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
            pen: Pen {
                color: Color::BLACK,
                width: 1.0,
                is_flat: false,
            },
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
