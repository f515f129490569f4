//! The calls between a published program and `worker.js`.

#![allow(
    unsafe_code,
    reason = "WebAssembly has no other way to import and export"
)]

use std::time::Instant;
use tiny_skia::Pixmap;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Stops the program until `resume`. Meanwhile, the worker calls `turtle_trails_turn`.
    pub safe fn suspend();
    pub safe fn resume();
    fn show_pixels(pixels: *const u8, width: u32, height: u32);
    fn send_text(text: *const u8, length: usize);
    /// Writes at most `room` bytes, and returns how many.
    fn receive_text(buffer: *mut u8, room: usize) -> usize;
}

pub fn show(image: &Pixmap) {
    // SAFETY: the worker reads four bytes for each pixel, before it returns. It needs them
    // aligned to four, as the allocator gives them.
    unsafe { show_pixels(image.data().as_ptr(), image.width(), image.height()) }
}

pub fn send(message: &str) {
    // SAFETY: the worker reads just these bytes, before it returns.
    unsafe { send_text(message.as_ptr(), message.len()) }
}

/// The page's next command, if there is one.
pub fn receive() -> Option<String> {
    let mut buffer = [0; 8 << 10];
    // SAFETY: the worker writes only within the buffer.
    let length = unsafe { receive_text(buffer.as_mut_ptr(), buffer.len()) };
    (length > 0).then(|| String::from_utf8_lossy(&buffer[..length]).into_owned())
}

/// Gives the viewer a turn. Returns the milliseconds until it wants the next, or -1 for never.
#[unsafe(no_mangle)]
extern "C" fn turtle_trails_turn() -> f64 {
    let time_left = |due: Instant| due.saturating_duration_since(Instant::now());
    super::turn().map_or(-1.0, |due| 1000.0 * time_left(due).as_secs_f64())
}
