//! The viewer in a window of the desktop.

pub mod alarm;
pub mod display;
pub mod event_loop;
pub mod frame;
pub mod start_test;
