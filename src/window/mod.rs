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

#[cfg(all(feature = "window", not(target_os = "macos")))]
pub(crate) mod turtle_crate;

pub(crate) use link::Link;
pub(crate) use system::System;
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

use crate::picture::Picture;
use viewer::{Viewer, scene::Scene};

/// In the window's process, this runs the window and never returns.
pub(crate) fn start() {
    #[cfg(feature = "viewer")]
    {
        desktop::start_test::take_part();
        desktop::plain_pipe::start();
    }
    #[cfg(all(feature = "window", not(target_os = "macos")))]
    turtle_crate::server::start();
}

impl System {
    /// Opens a live window, unless the program's `main` is not fit for that.
    pub fn link(self, rate: f64) -> Option<Link> {
        match self {
            #[cfg(feature = "viewer")]
            Self::Desktop => {
                let failure = |error| format!("the window's process cannot be started ({error})");
                let open = move || desktop::plain_pipe::open().map_err(failure);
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
