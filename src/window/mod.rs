//! The window: a viewer for pictures, and the link that makes it live.
//!
//! | Here | Job |
//! | --- | --- |
//! | `link/` | is in the program. It sends what is drawn, and holds the program back while it is ahead |
//! | `viewer/` | plays the picture, and knows no windowing system |
//! | `desktop/`, `browser/` | show the viewer |
//! | `system.rs` | chooses the kind of window |
//! | `turtle_crate/` | is all that names the `turtle` crate |

#[cfg(feature = "browser")]
mod browser;
#[cfg(feature = "viewer")]
mod desktop;
mod link;
mod system;
mod viewer;

#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
pub(crate) mod turtle_crate;

#[cfg(all(
    feature = "viewer",
    any(
        not(feature = "window"),
        all(target_os = "macos", target_arch = "aarch64")
    )
))]
use desktop::plain_pipe as pipe;
#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
use turtle_crate::pipe;

pub(crate) use link::Link;
pub(crate) use system::System;

#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
pub(crate) use turtle_crate::redraw;
#[cfg(not(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
)))]
pub(crate) mod redraw {
    use crate::{picture::Picture, support::error::Error};

    pub fn show(picture: &Picture) -> Result<(), Error> {
        redrawn(picture).map(drop)
    }

    pub fn redrawn(_: &Picture) -> Result<Picture, Error> {
        Err(Error::bad_input(
            "this program was built without the `turtle` crate, which needs the feature `window` and does not compile for Apple Silicon",
        ))
    }
}

use crate::picture::Picture;
use viewer::{Viewer, scene::Scene};

/// In the window's process, this runs the window and never returns.
pub(crate) fn start() {
    #[cfg(feature = "viewer")]
    {
        desktop::start_test::take_part();
        pipe::start();
    }
}

impl System {
    /// Opens a live window, unless the program's `main` is not fit for that.
    pub fn link(self, rate: f64) -> Option<Link> {
        match self {
            #[cfg(feature = "viewer")]
            Self::Desktop => {
                let failure = |error| format!("the window's process cannot be started ({error})");
                let open = move || pipe::open().map_err(failure);
                desktop::start_test::passes().then(|| Link::new(open, rate))
            }
            #[cfg(feature = "browser")]
            Self::Browser => {
                let window = self.open();
                Some(Link::new(|| window.map(browser::thread_pipe::open), rate))
            }
        }
    }

    /// Plays a finished picture until the window is closed. The error says why no window opened.
    pub fn play(self, picture: &Picture, rate: f64, panic: Option<String>) -> Result<(), String> {
        let mut scene = Scene::new(picture.clone(), rate);
        if panic.is_some() {
            scene.stop_with(panic);
        }
        self.open()?.show(&mut Viewer::new(&mut scene, None))
    }
}
