//! The window: a viewer for pictures, and its link to the `turtle` crate.

mod camera;
mod controls;
mod display;
mod frame;
mod overlay;
mod player;
mod scene;
mod screen;
#[cfg(not(all(target_os = "macos", target_arch = "aarch64")))]
mod start_test;
mod viewer;

#[cfg_attr(all(target_os = "macos", target_arch = "aarch64"), path = "no_live.rs")]
mod turtle_crate;

pub(crate) use display::probe;
#[cfg(not(all(target_os = "macos", target_arch = "aarch64")))]
pub use turtle_crate::finish;
pub(crate) use turtle_crate::{Link, start};

use crate::Picture;

/// Plays a finished picture until the window is closed. The error says why no window opened.
pub(crate) fn play(picture: &mut Picture, rate: f64) -> Result<(), String> {
    let mut scene = scene::Scene::new(std::mem::take(picture), rate);
    let result = viewer::run(&mut scene, None);
    *picture = scene.picture;
    result
}
