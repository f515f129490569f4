//! What a line is drawn with.

use super::Color;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pen {
    pub color: Color,
    pub width: f32,
    /// Flat ends and cut-off corners, which programs for the `turtle` crate rely on. Ours are round.
    pub is_flat: bool,
}
