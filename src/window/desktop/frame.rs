//! The window itself: its size, its title and its pixels.

use crate::picture::{Paper, Point};
use crate::window::viewer::scene::Scene;
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use tiny_skia::Pixmap;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

/// A pixel's top byte should mean nothing, but screenshots on Weston take it for alpha.
const UNUSED_BYTE: u32 = if cfg!(target_os = "linux") {
    0xff00_0000
} else {
    0
};

/// Heights on Windows 11, before the screen's scaling.
const TITLE_BAR: f64 = 32.0;
const TASKBAR: f64 = 48.0;

pub struct Frame {
    pub window: Rc<Window>,
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    /// Asking the window each time would fail once it is destroyed.
    size: PhysicalSize<u32>,
    has_worked: bool,
    /// The page and the modes (full screen, maximised) that the window was last set up for.
    page: Paper,
    modes: (bool, bool),
    takes_text: bool,
    /// The last few sizes that we asked for, to tell them from sizes that the user chose.
    own_sizes: [LogicalSize<u32>; 4],
    /// The last image shown, as bytes and in the surface's format.
    bytes: Vec<u8>,
    pixels: Vec<u32>,
}

impl Frame {
    pub fn open(event_loop: &ActiveEventLoop, page: &Paper) -> Result<Self, Box<dyn Error>> {
        let first = || event_loop.available_monitors().next();
        let size = fitted(page, event_loop.primary_monitor().or_else(first));
        // On Windows, a window that is made visible first reports a size that it never had.
        let attributes = Window::default_attributes()
            .with_visible(false)
            .with_title(title(page))
            .with_inner_size(size);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface =
            softbuffer::Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        keep_on_screen(&window);
        window.set_visible(true);
        let (page, modes) = (page.clone(), (false, false));
        Ok(Self {
            size: window.inner_size(),
            has_worked: false,
            window,
            surface,
            page,
            modes,
            takes_text: false,
            own_sizes: [size; 4],
            bytes: Vec::new(),
            pixels: Vec::new(),
        })
    }

    /// The size in the screen's own pixels.
    pub fn size(&self) -> Point {
        let PhysicalSize { width, height } = self.size;
        Point::new(width.max(1).into(), height.max(1).into())
    }

    /// Whether an image has ever been shown.
    pub fn has_worked(&self) -> bool {
        self.has_worked
    }

    /// Notes a new size. Returns it in the page's pixels, unless it is one that we asked for.
    pub fn resized(&mut self, size: PhysicalSize<u32>) -> Option<Point> {
        self.size = size;
        let size: LogicalSize<u32> = size.to_logical(self.window.scale_factor());
        let is_users = size.width > 0 && size.height > 0 && !self.own_sizes.contains(&size);
        is_users.then(|| Point::new(size.width.into(), size.height.into()))
    }

    /// Makes the window follow what a running program has changed.
    pub fn follow(&mut self, scene: &Scene) {
        let page = &scene.picture.paper;
        if page.title != self.page.title {
            self.window.set_title(&title(page));
        }
        let own_size = || self.size() * (1.0 / self.window.scale_factor());
        if page.size() != self.page.size() && page.size().distance(own_size()) >= 1.0 {
            self.own_sizes.rotate_right(1);
            self.own_sizes[0] = fitted(page, self.window.current_monitor());
            let granted = self.window.request_inner_size(self.own_sizes[0]);
            self.size = granted.unwrap_or(self.size);
            keep_on_screen(&self.window);
        }
        self.page.clone_from(page);
        // Only so does macOS join an accent to its letter. But a game needs its keys one by one.
        if self.takes_text != scene.question.is_some() {
            self.takes_text = scene.question.is_some();
            self.window.set_ime_allowed(self.takes_text);
        }
        if self.modes != (scene.is_fullscreen, scene.is_maximized) {
            self.modes = (scene.is_fullscreen, scene.is_maximized);
            self.window
                .set_fullscreen(scene.is_fullscreen.then_some(Fullscreen::Borderless(None)));
            self.window.set_maximized(scene.is_maximized);
        }
    }

    pub fn present(&mut self, image: Pixmap) -> Result<(), Box<dyn Error>> {
        let [width, height] = [image.width(), image.height()]
            .map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        let bytes = image.take();
        // Little changes between frames, so only the runs of pixels that did are converted.
        const RUN: usize = 256;
        self.pixels.resize(bytes.len() / 4, 0);
        let runs = bytes.chunks(RUN * 4).zip(self.pixels.chunks_mut(RUN));
        for (i, (run, pixels)) in runs.enumerate() {
            if self.bytes.get(i * RUN * 4..i * RUN * 4 + run.len()) != Some(run) {
                convert(bytemuck::cast_slice(run), pixels);
            }
        }
        self.bytes = bytes;

        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        buffer.copy_from_slice(&self.pixels);
        self.window.pre_present_notify();
        buffer.present()?;
        self.has_worked = true;
        Ok(())
    }
}

/// From RGBA to the surface's RGB. In a debug build, an iterator would cost more than a pixel does.
fn convert(colors: &[u32], pixels: &mut [u32]) {
    let (mut x, length) = (0, pixels.len());
    while x < length {
        pixels[x] = UNUSED_BYTE | colors[x].to_be() >> 8;
        x += 1;
    }
}

/// Window systems refuse control characters and very long titles.
fn title(page: &Paper) -> String {
    let letters = page.title.chars().filter(|letter| !letter.is_control());
    letters.take(500).collect()
}

/// The page's size, made smaller if the screen has no room for it.
fn fitted(page: &Paper, monitor: Option<MonitorHandle>) -> LogicalSize<u32> {
    let mut size = page.size();
    if let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 200) {
        let screen: LogicalSize<f64> = monitor.size().to_logical(monitor.scale_factor());
        let height = screen.height - TITLE_BAR - TASKBAR;
        size = size * (screen.width / size.x).min(height / size.y).min(1.0);
    }
    LogicalSize::new(size.x.max(1.0), size.y.max(1.0)).cast()
}

/// Windows picks a window's place with no regard to its size. Other systems need no help.
fn keep_on_screen(window: &Window) {
    if cfg!(windows)
        && let (Some(monitor), Ok(place)) = (window.current_monitor(), window.outer_position())
    {
        let (corner, screen, size) = (monitor.position(), monitor.size(), window.outer_size());
        let taskbar = (TASKBAR * monitor.scale_factor()) as u32;
        let height = screen.height.saturating_sub(taskbar);
        window.set_outer_position(PhysicalPosition::new(
            corner.x + moved_in(place.x - corner.x, size.width, screen.width),
            corner.y + moved_in(place.y - corner.y, size.height, height),
        ));
    }
}

/// The nearest start from which a length fits in the room. If it cannot fit, its start is seen.
fn moved_in(start: i32, length: u32, room: u32) -> i32 {
    start.clamp(0, room.saturating_sub(length) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_moves_no_further_than_it_must() {
        assert_eq!(moved_in(26, 639, 720), 26);
        assert_eq!(moved_in(208, 639, 720), 81);
        assert_eq!(moved_in(208, 727, 720), 0);
        assert_eq!(moved_in(-8, 639, 720), 0);
    }
}
