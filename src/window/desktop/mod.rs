//! Shows the viewer in a window of the desktop. No other folder names winit.
//!
//! A live window is a second copy of the program, which `start` takes over. The two talk over
//! a pipe: the `turtle` crate's where that is built, and a plain one elsewhere.
//!
//! | File | Job |
//! | --- | --- |
//! | `display.rs` | the connection to the display |
//! | `event_loop.rs`, `alarm.rs` | give the viewer its turns |
//! | `translate.rs` | gives it the keys and the mouse |
//! | `frame.rs`, `overlay.rs` | the window itself, and the panels in it |
//! | `start_test.rs` | finds out whether the program is fit to be copied |
//! | `plain_pipe.rs` | starts the copy where the `turtle` crate does not |

mod alarm;
pub mod display;
mod event_loop;
mod frame;
mod overlay;
#[allow(
    dead_code,
    reason = "the `turtle` crate's pipe may be built in its place"
)]
pub mod plain_pipe;
pub mod start_test;
mod translate;

pub use event_loop::Desktop;
