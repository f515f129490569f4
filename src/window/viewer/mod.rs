//! The viewer: plays a picture, and follows a running program. It knows no windowing system.
//!
//! | File | Job |
//! | --- | --- |
//! | `window.rs` | what a window and the viewer do for each other |
//! | `scene.rs`, `player.rs` | the picture, and where its playback has got to |
//! | `live_program.rs` | takes in a program's requests, and answers them |
//! | `input.rs`, `event_queue.rs` | what the user does, and what of it goes to the program |
//! | `controls.rs`, `camera.rs` | the viewer's own keys, zooming and panning |
//! | `schedule.rs`, `screen.rs`, `panels.rs` | when to paint, the picture's pixels, and the words over it |

mod camera;
mod controls;
mod event_queue;
pub mod input;
pub mod live_program;
pub mod panels;
mod player;
pub mod scene;
mod schedule;
mod screen;
pub mod window;

pub use window::{Viewer, Waker, Window};
