//! The viewer.

pub mod camera;
pub mod controls;
pub mod input;
pub mod live_program;
pub mod overlay;
pub mod player;
pub mod scene;
pub mod schedule;
pub mod screen;
