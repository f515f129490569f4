//! The engine: a [`Turtle`] records what it does in a [`Picture`].

mod clip;
mod color;
mod font;
mod marks;
mod navigator;
mod page;
mod picture;
mod point;
mod sprite;
mod timeline;
mod turtle;

pub use color::Color;
pub use font::Font;
pub use picture::Picture;
pub use turtle::Turtle;

pub(crate) use font::Curve;
pub(crate) use marks::Mark;
pub(crate) use marks::fill_mark;
pub(crate) use page::{Page, View};
pub(crate) use picture::{Action, Decal, Fill, Pen, Source, Step};
pub(crate) use point::{Point, Rect};
pub(crate) use sprite::Sprite;
pub(crate) use timeline::{Moment, Pose};
