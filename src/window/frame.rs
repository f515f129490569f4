//! The window itself: its size, its title and its pixels.

use super::scene::Scene;
use crate::picture::{Paper, Point};
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use tiny_skia::Pixmap;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

/// A pixel's top byte should mean nothing, but screenshots on Weston take it for alpha.
const UNUSED_BYTE: u32 = if cfg!(target_os = "linux") {
    0xff00_0000
} else {
    0
};

pub(super) struct Frame {
    pub window: Rc<Window>,
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    /// Asking the window each time would fail once it is destroyed.
    size: PhysicalSize<u32>,
    has_worked: bool,
    /// The page and the modes (full screen, maximised) that the window was last set up for.
    page: Paper,
    modes: (bool, bool),
    /// The last few sizes that we asked for, to tell them from sizes that the user chose.
    own_sizes: [LogicalSize<u32>; 4],
    /// The last image shown, as bytes and in the surface's format.
    bytes: Vec<u8>,
    pixels: Vec<u32>,
}

impl Frame {
    pub fn open(event_loop: &ActiveEventLoop, page: &Paper) -> Result<Self, Box<dyn Error>> {
        let size = fitted(
            page,
            event_loop
                .primary_monitor()
                .or_else(|| event_loop.available_monitors().next()),
        );
        let attributes = Window::default_attributes()
            .with_title(title(page))
            .with_inner_size(size);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface =
            softbuffer::Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        let (page, modes) = (page.clone(), (false, false));
        Ok(Self {
            size: window.inner_size(),
            has_worked: false,
            window,
            surface,
            page,
            modes,
            own_sizes: [size; 4],
            bytes: Vec::new(),
            pixels: Vec::new(),
        })
    }

    /// The size in the screen's own pixels.
    pub fn size(&self) -> Point {
        Point::new(
            self.size.width.max(1).into(),
            self.size.height.max(1).into(),
        )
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
        let has_that_size = || {
            page.size()
                .distance(self.size() * (1.0 / self.window.scale_factor()))
                < 1.0
        };
        if page.size() != self.page.size() && !has_that_size() {
            self.own_sizes.rotate_right(1);
            self.own_sizes[0] = fitted(page, self.window.current_monitor());
            self.size = self
                .window
                .request_inner_size(self.own_sizes[0])
                .unwrap_or(self.size);
        }
        self.page.clone_from(page);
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
        for (i, (run, pixels)) in bytes
            .chunks(RUN * 4)
            .zip(self.pixels.chunks_mut(RUN))
            .enumerate()
        {
            if self.bytes.get(i * RUN * 4..i * RUN * 4 + run.len()) != Some(run) {
                for (pixel, &rgba) in pixels.iter_mut().zip(run.as_chunks::<4>().0) {
                    *pixel = u32::from_be_bytes(rgba) >> 8 | UNUSED_BYTE;
                }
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

/// Window systems refuse control characters and very long titles.
fn title(page: &Paper) -> String {
    page.title
        .chars()
        .filter(|letter| !letter.is_control())
        .take(500)
        .collect()
}

/// The page's size, made smaller if the screen has no room for it.
fn fitted(page: &Paper, monitor: Option<MonitorHandle>) -> LogicalSize<u32> {
    const BARS: f64 = 80.0; // room for a title bar and a task bar
    let mut size = page.size();
    if let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 200) {
        let screen: LogicalSize<f64> = monitor.size().to_logical(monitor.scale_factor());
        size = size
            * (screen.width / size.x)
                .min((screen.height - BARS) / size.y)
                .min(1.0);
    }
    LogicalSize::new(size.x.max(1.0), size.y.max(1.0)).cast()
}
