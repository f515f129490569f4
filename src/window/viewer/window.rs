//! The viewer as a window sees it: it takes time and input, and gives images.

use super::controls::{self, Controls};
use super::input::Input;
use super::panels::Panels;
use super::scene::Scene;
use super::schedule::{FRAME_TIME, Schedule};
use super::screen::Screen;
use crate::picture::{Point, View};
use std::time::Instant;
use tiny_skia::Pixmap;

/// Somewhere to show the viewer.
pub trait Window {
    /// A function by which another thread says that the program has sent something.
    fn waker(&self) -> Waker;

    /// Runs the viewer until it is closed. The error says why that failed.
    fn show(&mut self, viewer: &mut Viewer) -> Result<(), String>;
}

pub type Waker = Box<dyn Fn() + Send + Sync>;

pub struct Viewer<'a> {
    pub scene: &'a mut Scene,
    program: Option<&'a mut (dyn RunningProgram + 'static)>,
    controls: Controls,
    screen: Option<Screen>,
    schedule: Schedule,
    /// The window's size, in the screen's own pixels.
    size: Point,
    program_has_ended: bool,
}

impl<'a> Viewer<'a> {
    pub fn new(
        scene: &'a mut Scene,
        program: Option<&'a mut (dyn RunningProgram + 'static)>,
    ) -> Self {
        scene.is_finished |= program.is_none();
        Self {
            size: scene.picture.paper.size(),
            scene,
            program,
            controls: Controls::default(),
            screen: None,
            schedule: Schedule::new(Instant::now()),
            program_has_ended: false,
        }
    }

    /// Whether there is something to open a window for. A live program may first set its size.
    pub fn has_begun(&self) -> bool {
        self.scene.has_begun || self.program.is_none()
    }

    /// Whether the window should go.
    pub fn is_over(&self) -> bool {
        self.controls.wants_to_close || self.program_has_ended
    }

    /// Lets time pass, and lets a live program carry on.
    pub fn tick(&mut self) {
        let (now, scene) = (Instant::now(), &mut *self.scene);
        let before = scene.player.moment;
        let seconds = self.schedule.tick(now);
        scene.player.advance(&scene.picture, seconds);
        let has_moved = scene.picture.moves_between(before, scene.player.moment);
        let has_just_finished =
            scene.is_finished && scene.is_at_end() && before != scene.player.moment;
        let news = match &mut self.program {
            Some(program) => program.exchange(scene),
            None => News::Unchanged,
        };
        let is_new = has_moved || has_just_finished || news == News::Changed;
        if is_new || self.controls.notes.has_changed(now) {
            self.schedule.changed(now);
        }
        self.program_has_ended |= news == News::Ended;
    }

    /// Starts the clock anew: the time that has passed is no part of the playback.
    pub fn resume(&mut self) {
        let now = Instant::now();
        self.schedule.tick(now);
        self.schedule.changed(now);
    }

    pub fn handle(&mut self, input: &Input) {
        let view = self.view();
        if self.controls.handle(input, self.scene, self.size) {
            self.resume();
        } else if let Some(program) = &mut self.program {
            program.user_acted(input, &view, self.scene);
        }
    }

    pub fn set_size(&mut self, pixels: Point) {
        if std::mem::replace(&mut self.size, pixels) != pixels {
            self.schedule.changed(Instant::now());
        }
    }

    /// Tells the program of a size that the user chose, in the page's pixels.
    pub fn user_resized(&mut self, size: Point) {
        if let Some(program) = &mut self.program {
            program.user_resized(size, self.scene);
        }
    }

    /// Saves all that has been drawn, as the S key would at the end of the playback.
    pub fn save_all(&mut self) {
        self.scene.player.moment = self.scene.picture.end();
        controls::save(self.scene);
    }

    pub fn user_closed(&mut self) {
        if let Some(program) = &mut self.program {
            program.user_closed();
        }
    }

    pub fn is_frame_due(&self) -> bool {
        self.next_frame().is_some_and(|due| due <= Instant::now())
    }

    /// When to tick again, if nothing happens before.
    pub fn next_tick(&self) -> Option<Instant> {
        let (now, scene) = (Instant::now(), &*self.scene);
        // A hidden window may not paint a frame that is due, but its program must carry on.
        let next_frame =
            (self.next_frame()).map(|due| if due <= now { now + FRAME_TIME } else { due });
        let time_left = scene.player.time_left_in_step(&scene.picture);
        let end_of_step = time_left.map(|time| now + time);
        let times = [next_frame, end_of_step, self.controls.notes.end_of_note()];
        times.into_iter().flatten().min()
    }

    /// The picture as it is at this moment, without the panels.
    pub fn paint(&mut self) -> Pixmap {
        let (now, view, scene) = (Instant::now(), self.view(), &*self.scene);
        let is_exact = self.schedule.is_at_rest(now) || self.program.is_none() && scene.is_at_end();
        let screen = self.screen.get_or_insert_with(|| Screen::new(scene, view));
        let image = screen.image(scene, view, is_exact);
        self.schedule.painted(now, screen.is_complete, is_exact);
        image
    }

    pub fn panels(&self) -> Panels {
        Panels::new(self.scene, &self.controls.notes, self.controls.shows_keys)
    }

    fn next_frame(&self) -> Option<Instant> {
        let is_moving = self.scene.player.is_moving(&self.scene.picture);
        self.schedule.next_frame(is_moving)
    }

    fn view(&self) -> View {
        self.controls
            .camera
            .view(&self.scene.picture.paper, self.size)
    }
}

/// A running program that draws in the window.
pub trait RunningProgram {
    /// Takes in what the program has sent, and answers it if the player is ready.
    fn exchange(&mut self, scene: &mut Scene) -> News;

    /// Tells the program what the user did.
    fn user_acted(&mut self, input: &Input, view: &View, scene: &Scene);

    /// Tells the program that the user gave the window another size.
    fn user_resized(&mut self, _size: Point, _scene: &mut Scene) {}

    /// Tells the program that the window has been closed, as this process may end at once.
    fn user_closed(&mut self) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum News {
    Unchanged,
    Changed,
    /// The program has gone, and the window should too.
    Ended,
}
