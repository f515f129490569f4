//! What is compared with what, and how strictly.

use super::target::Target;
use crate::picture::Picture;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Pairing {
    pub drawing: Picture,
    pub model: Model,
    /// How many pixels an edge may be out.
    pub tolerance: f64,
    pub ignores_color: bool,
    pub ignores_position: bool,
}

#[derive(Clone)]
pub(super) enum Model {
    Drawn(Arc<Picture>),
    Saved(Target),
}
