//! The window's event loop. It sleeps whenever there is nothing to draw.

use super::alarm::Alarm;
use super::display::{waker, with_event_loop};
use super::frame::Frame;
use super::speaker::Speaker;
use super::{overlay, translate};
use crate::window::viewer::{Viewer, Waker, Window};
use std::error::Error;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

/// A live program gets this long to set its size before the window opens.
const TIMEOUT: Duration = Duration::from_millis(300);

pub struct Desktop;

impl Window for Desktop {
    fn waker(&self) -> Waker {
        Box::new(waker())
    }

    fn show(&mut self, viewer: &mut Viewer) -> Result<(), String> {
        let mut handler = Handler {
            viewer,
            opens_at: Instant::now() + TIMEOUT,
            frame: None,
            alarm: cfg!(windows).then(|| Alarm::new(waker())),
            speaker: Speaker::default(),
            end: None,
        };
        let result = with_event_loop(|event_loop| event_loop.run_app_on_demand(&mut handler))?;
        match (handler.end.and_then(Result::err), result) {
            (Some(failure), _) => Err(format!("the window failed ({failure})")),
            (None, Err(_)) => Err("the connection to the display was lost".to_owned()),
            (None, Ok(())) => Ok(()),
        }
    }
}

struct Handler<'a, 'v> {
    viewer: &'a mut Viewer<'v>,
    /// The window opens then, or as soon as something is drawn.
    opens_at: Instant,
    frame: Option<Frame>,
    alarm: Option<Alarm>,
    speaker: Speaker,
    /// Set when the window has been closed, or has failed.
    end: Option<Result<(), Box<dyn Error>>>,
}

impl Handler<'_, '_> {
    fn close(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Box<dyn Error>>) {
        self.end = Some(result);
        self.frame = None;
        event_loop.exit();
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) {
        match Frame::open(event_loop, &self.viewer.scene.picture.paper) {
            Ok(frame) => {
                self.frame = Some(frame);
                self.viewer.resume();
            }
            Err(failure) => self.close(event_loop, Err(failure)),
        }
    }
}

impl ApplicationHandler for Handler<'_, '_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    /// After Cmd+Q, macOS ends the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let is_closed = self.end.as_ref().map(Result::is_ok);
        if is_closed.unwrap_or(cfg!(target_os = "macos")) {
            self.viewer.user_closed();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        if self.alarm.is_some() {
            self.about_to_wait(event_loop);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        self.viewer.tick();
        for file in self.viewer.scene.sounds.drain(..) {
            self.speaker.play(&file);
        }
        if self.viewer.is_over() {
            return self.close(event_loop, Ok(()));
        }
        if self.frame.is_none() && (self.viewer.has_begun() || Instant::now() >= self.opens_at) {
            self.open(event_loop);
        }
        let mut wake_at = Some(self.opens_at);
        if let Some(frame) = &self.frame {
            wake_at = self.viewer.next_tick();
            if self.viewer.is_frame_due() {
                frame.window.request_redraw();
            }
        }
        if let Some(alarm) = &self.alarm {
            alarm.set(wake_at);
        }
        event_loop.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(frame) = &mut self.frame else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.close(event_loop, Ok(())),
            WindowEvent::RedrawRequested => {
                if let Err(failure) = paint(self.viewer, frame) {
                    // A window that was just destroyed cannot be drawn on. That is a way of closing it.
                    let has_worked = frame.has_worked();
                    self.close(event_loop, if has_worked { Ok(()) } else { Err(failure) });
                }
            }
            WindowEvent::Resized(size) => {
                if let Some(size) = frame.resized(size) {
                    self.viewer.user_resized(size);
                }
                self.viewer.set_size(frame.size());
            }
            event => {
                for input in translate::inputs(event, frame.window.scale_factor()) {
                    self.viewer.handle(&input);
                }
            }
        }
    }
}

fn paint(viewer: &mut Viewer, frame: &mut Frame) -> Result<(), Box<dyn Error>> {
    frame.follow(viewer.scene);
    viewer.set_size(frame.size());
    let mut image = viewer.paint();
    overlay::draw(&mut image, &viewer.panels(), frame.window.scale_factor());
    frame.present(image)
}
