//! The window: a viewer for pictures, and the link that makes it live.
//!
//! | Here | Job |
//! | --- | --- |
//! | `link/` | is in the program. It sends what is drawn, and holds the program back while it is ahead |
//! | `viewer/` | plays the picture, and knows no windowing system |
//! | `desktop/`, `browser/`, `web/` | show the viewer: on the desktop, in a tab, and in a published page |
//! | `page/` | is the web page in which a browser does that |
//! | `system.rs` | chooses the kind of window |
//! | `turtle_crate/` | is all that names the `turtle` crate |

#[cfg(all(feature = "browser", not(target_os = "wasi")))]
mod browser;
#[cfg(all(feature = "viewer", not(target_os = "wasi")))]
mod desktop;
mod link;
pub(crate) mod page;
#[cfg(not(target_os = "wasi"))]
mod system;
mod viewer;
#[cfg(target_os = "wasi")]
mod web;

#[cfg(all(feature = "window", not(any(target_os = "macos", target_os = "wasi"))))]
pub(crate) mod turtle_crate;

pub(crate) use link::Link;
#[cfg(not(target_os = "wasi"))]
pub(crate) use system::{System, start};
#[cfg(all(feature = "window", not(any(target_os = "macos", target_os = "wasi"))))]
pub(crate) use turtle_crate::redraw;
#[cfg(target_os = "wasi")]
pub(crate) use web::{System, start};

#[cfg(any(not(feature = "window"), target_os = "macos", target_os = "wasi"))]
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
