//! The record of a drawing: its entries, colours and text.
//!
//! A [`Picture`] is a list of entries, one for each thing that a turtle did. It grows by
//! `Change`s, and shrinks when it is compacted. Every output draws it as `Figure`s.

mod as_bytes;
mod as_figures;
mod bitmap;
mod clip;
mod color;
mod compact;
mod covered;
mod entry;
mod figures;
mod font;
pub(crate) mod image_file;
mod jpeg;
mod look;
mod mark_geometry;
mod marks;
mod paper;
mod playback;
mod point;
mod record;
mod shared_list;
mod steps;
mod strokes;
mod transfer;
mod typeface;

pub use color::{Color, IntoColor};
pub use font::Font;
pub use marks::{Mark, MarkKind};
pub use record::Picture;

pub(crate) use as_figures::Which;
pub(crate) use bitmap::Bitmap;
pub(crate) use entry::Pen;
pub(crate) use entry::{Action, Change, Detail, Entry, Grouping, Source};
pub(crate) use figures::{Figure, Sampling, fill_figure, image_matrix, stroke_figure};
pub(crate) use font::TextSizes;
pub(crate) use font::{Curve, flattened, pixel_size};
pub(crate) use jpeg::Jpeg;
pub(crate) use look::{Look, Part, Parts};
pub(crate) use mark_geometry::{area_of, fingerprint, path_bounds_of};
pub(crate) use paper::{Paper, View};
pub(crate) use playback::{Moment, Pose, Stage};
pub(crate) use point::{Point, Rect};
pub(crate) use transfer::Transfer;
