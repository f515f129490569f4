//! What can be chosen when a picture is saved.

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// Image pixels for each pixel of the page.
    pub scale: f64,
    /// How many times as fast as normal an animation plays. It may be infinite.
    pub rate: f64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scale: 1.0,
            rate: 1.0,
        }
    }
}
