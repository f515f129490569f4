//! The window's event loop. It sleeps whenever there is nothing to draw.

use super::controls::Controls;
use super::display::with_event_loop;
use super::frame::Frame;
use super::scene::{News, Program, Scene};
use super::screen::Screen;
use std::error::Error;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

const FRAME_TIME: Duration = Duration::from_millis(16);
/// A drawing that has not changed for this long is painted again, exactly.
const REST: Duration = Duration::from_millis(200);
/// A live program gets this long to set its size before the window opens.
const PATIENCE: Duration = Duration::from_millis(300);

/// Shows a picture until the window is closed. The error says why that failed.
pub(super) fn run(scene: &mut Scene, program: Option<&mut dyn Program>) -> Result<(), String> {
    let now = Instant::now();
    let mut viewer = Viewer {
        scene,
        program,
        controls: Controls::default(),
        frame: None,
        screen: None,
        started: now,
        last_tick: now,
        last_frame: now,
        last_change: now,
        needs_frame: true,
        failure: None,
    };
    let result = with_event_loop(|event_loop| event_loop.run_app_on_demand(&mut viewer))?;
    match (viewer.failure, result) {
        (Some(failure), _) => Err(format!("the window failed ({failure})")),
        (None, Err(_)) => Err("the connection to the display was lost".to_owned()),
        (None, Ok(())) => Ok(()),
    }
}

struct Viewer<'a, 'p> {
    scene: &'a mut Scene,
    program: Option<&'p mut dyn Program>,
    controls: Controls,
    frame: Option<Frame>,
    screen: Option<Screen>,
    started: Instant,
    last_tick: Instant,
    last_frame: Instant,
    last_change: Instant,
    needs_frame: bool,
    failure: Option<Box<dyn Error>>,
}

impl Viewer<'_, '_> {
    fn close(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Box<dyn Error>>) {
        self.failure = result.err();
        self.frame = None;
        event_loop.exit();
    }

    /// Lets time pass, and lets a live program carry on.
    fn tick(&mut self) -> News {
        let now = Instant::now();
        // After a sleep, the playback carries on from where it was.
        let passed = (now - std::mem::replace(&mut self.last_tick, now))
            .as_secs_f64()
            .min(0.25);
        let before = self.scene.player.moment;
        self.scene.player.advance(&self.scene.picture, passed);
        let news = self
            .program
            .as_mut()
            .map_or(News::Nothing, |program| program.exchange(self.scene));
        if news == News::Changed || self.scene.player.moment != before {
            (self.needs_frame, self.last_change) = (true, now);
        }
        if self
            .controls
            .overlay
            .note
            .take_if(|(_, until)| *until <= now)
            .is_some()
        {
            self.needs_frame = true;
        }
        news
    }

    fn draw(&mut self) -> Result<(), Box<dyn Error>> {
        let Some(frame) = &mut self.frame else {
            return Ok(());
        };
        frame.follow(self.scene);
        let view = self
            .controls
            .camera
            .view(&self.scene.picture.paper, frame.size());
        let is_finished = self.program.is_none() && self.scene.is_at_end();
        let wants_exact = is_finished || self.last_change.elapsed() >= REST;
        self.last_frame = Instant::now();
        let screen = self
            .screen
            .get_or_insert_with(|| Screen::new(self.scene, view));
        let mut image = screen.image(self.scene, view, wants_exact);
        self.needs_frame = screen.is_behind;
        self.controls
            .overlay
            .draw(&mut image, self.scene, frame.window.scale_factor());
        frame.present(image)
    }

    /// When the next frame is due, if one is.
    fn next_frame(&self) -> Option<Instant> {
        if self.needs_frame || self.scene.player.is_playing(&self.scene.picture) {
            return Some(self.last_frame + FRAME_TIME);
        }
        let is_exact = self
            .screen
            .as_ref()
            .is_some_and(|screen| screen.is_exact(self.scene));
        let note_ends = self.controls.overlay.note.as_ref().map(|&(_, until)| until);
        (!is_exact)
            .then_some(self.last_change + REST)
            .into_iter()
            .chain(note_ends)
            .min()
    }
}

impl ApplicationHandler for Viewer<'_, '_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        if self.tick() == News::Ended {
            return self.close(event_loop, Ok(()));
        }
        if self.frame.is_none() {
            if self.program.is_some()
                && self.scene.picture.entries.is_empty()
                && self.started.elapsed() < PATIENCE
            {
                return event_loop
                    .set_control_flow(ControlFlow::WaitUntil(self.started + PATIENCE));
            }
            match Frame::open(event_loop, &self.scene.picture.paper) {
                Ok(frame) => (self.frame, self.last_tick) = (Some(frame), Instant::now()),
                Err(failure) => return self.close(event_loop, Err(failure)),
            }
        }
        event_loop.set_control_flow(match (self.next_frame(), &self.frame) {
            (Some(due), Some(frame)) if due <= Instant::now() => {
                frame.window.request_redraw();
                // A hidden window may get no redraw, but its program must carry on.
                ControlFlow::wait_duration(FRAME_TIME)
            }
            (Some(due), _) => ControlFlow::WaitUntil(due),
            (None, _) => ControlFlow::Wait,
        });
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(frame) = &mut self.frame else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.controls.wants_to_close = true
            }
            WindowEvent::RedrawRequested => {
                if let Err(failure) = self.draw() {
                    // A window that was just destroyed cannot be drawn on. That is a way of closing it.
                    let has_worked = self.frame.as_ref().is_some_and(Frame::has_worked);
                    self.close(event_loop, if has_worked { Ok(()) } else { Err(failure) });
                }
            }
            WindowEvent::Resized(size) => {
                if let (Some(program), Some(size)) = (&mut self.program, frame.resized(size)) {
                    program.user_resized(size, self.scene);
                }
                self.needs_frame = true;
            }
            _ if self.controls.handle(&event, self.scene, frame.size()) => {
                // The time that the window slept is no part of the playback.
                (self.needs_frame, self.last_tick) =
                    (true, self.last_tick.max(Instant::now() - FRAME_TIME));
                self.last_change = Instant::now();
            }
            _ => {
                if let Some(program) = &mut self.program {
                    program.user_acted(
                        &event,
                        &self
                            .controls
                            .camera
                            .view(&self.scene.picture.paper, frame.size()),
                    );
                }
            }
        }
        if self.controls.wants_to_close {
            self.close(event_loop, Ok(()));
        }
    }
}
