//! The window: a viewer for pictures, and the link that makes it live.
//!
//! | Here | Job |
//! | --- | --- |
//! | `link/` | is in the program. It sends what is drawn, and holds the program back while it is ahead |
//! | `viewer/` | plays the picture, and knows no windowing system |
//! | `desktop/`, `browser/` | show the viewer |
//! | `page/` | is the web page in which a browser does that |
//! | `system.rs` | chooses the kind of window |
//! | `turtle_crate/` | is all that names the `turtle` crate |

#[cfg(feature = "browser")]
mod browser;
#[cfg(feature = "viewer")]
mod desktop;
mod link;
pub(crate) mod page;
mod system;
mod viewer;

#[cfg(all(feature = "window", not(target_os = "macos")))]
pub(crate) mod turtle_crate;

pub(crate) use link::Link;
pub(crate) use system::{System, start};
#[cfg(all(feature = "window", not(target_os = "macos")))]
pub(crate) use turtle_crate::redraw;

#[cfg(any(not(feature = "window"), target_os = "macos"))]
pub(crate) mod redraw {
    use crate::{picture::Picture, support::error::Error};

    pub const IS_BUILT: bool = false;

    pub fn show(picture: &Picture, _rate: f64) -> Result<(), Error> {
        redrawn(picture).map(drop)
    }

    pub fn redrawn(_: &Picture) -> Result<Picture, Error> {
        let why = "needs the feature `window`, and is left out on Macs";
        Err(Error::bad_input(format!(
            "this program was built without the `turtle` crate, which {why}"
        )))
    }
}
