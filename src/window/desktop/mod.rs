//! Shows the viewer in a window of the desktop. No other folder names winit.
//!
//! A live window is a second copy of the program, which `start` takes over. The two talk over a pipe.
//!
//! | File | Job |
//! | --- | --- |
//! | `display.rs` | the connection to the display |
//! | `event_loop.rs`, `alarm.rs` | give the viewer its turns |
//! | `translate.rs` | gives it the keys and the mouse |
//! | `frame.rs`, `overlay.rs` | the window itself, and the panels in it |
//! | `speaker.rs` | plays sounds |
//! | `start_test.rs` | finds out whether the program is fit to be copied |
//! | `plain_pipe.rs` | starts the copy, and carries the messages |

mod alarm;
pub mod display;
mod event_loop;
mod frame;
mod overlay;
pub mod plain_pipe;
mod speaker;
pub mod start_test;
mod translate;

pub use event_loop::Desktop;
