//! Chooses the kind of window, among those that are built.

#[cfg(feature = "viewer")]
use super::desktop::{Desktop, display};
use super::viewer::Window;
use crate::support::program::is_set;

#[derive(Clone, Copy)]
pub(crate) enum System {
    #[cfg(feature = "viewer")]
    Desktop,
}

impl System {
    /// The kind of window to try for. The error says why there is none.
    pub fn chosen() -> Result<Self, String> {
        if is_set("TURTLE_TRAILS_NO_WINDOW") {
            return Err("TURTLE_TRAILS_NO_WINDOW is set".to_owned());
        }
        #[cfg(feature = "viewer")]
        return display::is_named().map(|()| Self::Desktop);
        #[cfg(not(feature = "viewer"))]
        Err("this program was built without the `window` feature".to_owned())
    }

    /// Whether a window can really be opened, and if not, why.
    pub fn probe(self) -> Result<Self, String> {
        match self {
            #[cfg(feature = "viewer")]
            Self::Desktop => display::probe().map(|()| self),
        }
    }

    pub(super) fn open(self) -> Result<Box<dyn Window + Send>, String> {
        match self.probe()? {
            #[cfg(feature = "viewer")]
            Self::Desktop => Ok(Box::new(Desktop)),
        }
    }
}
