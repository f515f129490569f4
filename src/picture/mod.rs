//! The record of a drawing: its steps, colours and text.

mod clip;
mod color;
mod figures;
mod font;
mod look;
mod marks;
mod paper;
mod playback;
mod point;
mod record;

pub use color::Color;
pub use font::Font;
pub use marks::{Mark, MarkKind};
pub use record::Picture;

pub(crate) use figures::Figure;
pub(crate) use figures::fill_figure;
pub(crate) use font::{Curve, pixel_size};
pub(crate) use look::Sprite;
pub(crate) use marks::TextSizes;
pub(crate) use paper::{Paper, View};
pub(crate) use playback::{Moment, Pose};
pub(crate) use point::{Point, Rect};
pub(crate) use record::{Action, Decal, Entry, Fill, Pen, Source};
