//! The window: a viewer for pictures, and the link that makes it live.
//!
//! A live window is a second copy of the program, which `start` takes over. The two
//! talk in `message`s over a pipe: the `turtle` crate's where that is built, and
//! a plain one elsewhere.
//!
//! | In the program | Job |
//! | --- | --- |
//! | `link.rs` | listens to a page, and holds the program back while it is ahead |
//! | `courier.rs` | a thread that sends what is new |
//! | `start_test.rs` | finds out whether the program is fit to be copied |
//!
//! | In the window | Job |
//! | --- | --- |
//! | `server.rs`, `input.rs` | take in the program's requests, and answer with the user's events |
//! | `scene.rs`, `player.rs` | the picture, and where its playback has got to |
//! | `viewer.rs`, `schedule.rs`, `alarm.rs` | the event loop, and when it paints |
//! | `screen.rs`, `overlay.rs`, `frame.rs` | the picture's pixels, the panels over it, the window around it |
//! | `controls.rs`, `camera.rs` | the viewer's own keys, zooming and panning |

mod desktop;
mod link;
mod viewer;

#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
mod turtle_crate;
#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
pub use turtle_crate::finish;
#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
use turtle_crate::pipe;

#[cfg(not(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
)))]
#[path = "desktop/plain_pipe.rs"]
mod pipe;

pub(crate) use desktop::display::{is_wanted, probe};
pub(crate) use link::Link;

use crate::Picture;

/// In the window's process, this runs the window and never returns.
pub(crate) fn start() {
    desktop::start_test::take_part();
    pipe::start();
}

/// Plays a finished picture until the window is closed. The error says why no window opened.
pub(crate) fn play(picture: &Picture, rate: f64, panic: Option<String>) -> Result<(), String> {
    let mut scene = viewer::scene::Scene::new(picture.clone(), rate);
    if panic.is_some() {
        scene.stop_with(panic);
    }
    desktop::event_loop::run(&mut scene, None)
}
