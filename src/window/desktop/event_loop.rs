//! The window's event loop. It sleeps whenever there is nothing to draw.

use super::alarm::Alarm;
use super::display::{waker, with_event_loop};
use super::frame::Frame;
use crate::window::viewer::controls::Controls;
use crate::window::viewer::scene::{Program, Scene, Status};
use crate::window::viewer::schedule::{FRAME_TIME, Schedule};
use crate::window::viewer::screen::Screen;
use std::error::Error;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

/// A live program gets this long to set its size before the window opens.
const PATIENCE: Duration = Duration::from_millis(300);

/// Shows a picture until the window is closed. The error says why that failed.
pub fn run(scene: &mut Scene, program: Option<&mut dyn Program>) -> Result<(), String> {
    let now = Instant::now();
    scene.is_finished |= program.is_none();
    let mut viewer = Viewer {
        opens_at: if program.is_some() {
            now + PATIENCE
        } else {
            now
        },
        scene,
        program,
        controls: Controls::default(),
        frame: None,
        screen: None,
        schedule: Schedule::new(now),
        alarm: cfg!(windows).then(|| Alarm::new(waker())),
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
    /// The window opens then, or as soon as something is drawn.
    opens_at: Instant,
    frame: Option<Frame>,
    screen: Option<Screen>,
    schedule: Schedule,
    alarm: Option<Alarm>,
    failure: Option<Box<dyn Error>>,
}

impl Viewer<'_, '_> {
    fn close(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Box<dyn Error>>) {
        self.failure = result.err();
        self.frame = None;
        event_loop.exit();
    }

    /// Lets time pass, and lets a live program carry on.
    fn tick(&mut self) -> Status {
        let (now, scene) = (Instant::now(), &mut *self.scene);
        let before = scene.player.moment;
        scene
            .player
            .advance(&scene.picture, self.schedule.tick(now));
        let has_moved = scene.picture.moves_between(before, scene.player.moment);
        let status = match &mut self.program {
            Some(program) => program.exchange(scene),
            None => Status::Unchanged,
        };
        if has_moved || status == Status::Changed || self.controls.overlay.has_changed(now) {
            self.schedule.changed(now);
        }
        status
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) {
        match Frame::open(event_loop, &self.scene.picture.paper) {
            Ok(frame) => (self.frame, self.schedule) = (Some(frame), Schedule::new(Instant::now())),
            Err(failure) => self.close(event_loop, Err(failure)),
        }
    }

    fn paint(&mut self) -> Result<(), Box<dyn Error>> {
        let Some(frame) = &mut self.frame else {
            return Ok(());
        };
        let (now, scene) = (Instant::now(), &*self.scene);
        frame.follow(scene);
        let view = self
            .controls
            .camera
            .view(&scene.picture.paper, frame.size());
        let is_exact = self.schedule.is_at_rest(now) || self.program.is_none() && scene.is_at_end();
        let screen = self.screen.get_or_insert_with(|| Screen::new(scene, view));
        let mut image = screen.image(scene, view, is_exact);
        self.schedule.painted(now, screen.is_complete, is_exact);
        self.controls
            .overlay
            .draw(&mut image, scene, frame.window.scale_factor());
        frame.present(image)
    }

    /// Asks for a frame if one is due. Returns when to look again, if nothing happens before.
    fn plan(&self, frame: &Frame) -> Option<Instant> {
        let (
            now,
            Scene {
                picture, player, ..
            },
        ) = (Instant::now(), &*self.scene);
        let mut next_frame = self.schedule.next_frame(player.is_moving(picture));
        if next_frame.is_some_and(|due| due <= now) {
            frame.window.request_redraw();
            // A hidden window may get no redraw, but its program must carry on.
            next_frame = Some(now + FRAME_TIME);
        }
        let end_of_step = player.time_left_in_step(picture).map(|time| now + time);
        [next_frame, end_of_step, self.controls.overlay.end_of_note()]
            .into_iter()
            .flatten()
            .min()
    }
}

impl ApplicationHandler for Viewer<'_, '_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        if self.alarm.is_some() {
            self.about_to_wait(event_loop);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        if self.tick() == Status::Ended {
            return self.close(event_loop, Ok(()));
        }
        if self.frame.is_none() && (self.scene.has_begun || Instant::now() >= self.opens_at) {
            self.open(event_loop);
        }
        let wake_at = match &self.frame {
            Some(frame) => self.plan(frame),
            None => Some(self.opens_at),
        };
        if let Some(alarm) = &self.alarm {
            alarm.set(wake_at);
        }
        event_loop.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(frame) = &mut self.frame else { return };
        let now = Instant::now();
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.controls.wants_to_close = true
            }
            WindowEvent::RedrawRequested => {
                if let Err(failure) = self.paint() {
                    // A window that was just destroyed cannot be drawn on. That is a way of closing it.
                    let has_worked = self.frame.as_ref().is_some_and(Frame::has_worked);
                    self.close(event_loop, if has_worked { Ok(()) } else { Err(failure) });
                }
            }
            WindowEvent::Resized(size) => {
                if let (Some(program), Some(size)) = (&mut self.program, frame.resized(size)) {
                    program.user_resized(size, self.scene);
                }
                self.schedule.changed(now);
            }
            _ if self.controls.handle(&event, self.scene, frame) => {
                self.schedule.tick(now); // the time that the window slept is no part of the playback
                self.schedule.changed(now);
            }
            _ => {
                let view = self
                    .controls
                    .camera
                    .view(&self.scene.picture.paper, frame.size());
                if let Some(program) = &mut self.program {
                    program.user_acted(&event, &view, self.scene);
                }
            }
        }
        if self.controls.wants_to_close {
            self.close(event_loop, Ok(()));
        }
    }
}
