//! Does the job of the crate's renderer: keeps its state, answers it, and builds the picture.

use super::events::Events;
use super::plain;
use super::wire::{
    self, DrawingCommand, DrawingState, Extra, Query, Response, StateRequest, StateUpdate,
    TurtleState,
};
use crate::picture::{Change, Picture, Point, View};
use crate::support::error::Error;
use crate::support::notes::report;
use crate::window::viewer::input::Input;
use crate::window::viewer::scene::Scene;
use crate::window::viewer::window::{News, RunningProgram};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use turtle::Speed;

/// The window gets its turn after this long, however many messages are waiting.
const MAX_EXCHANGE: Duration = Duration::from_millis(10);

pub(super) struct Renderer {
    queries: Receiver<serde_json::Result<Query>>,
    /// A request that is not answered yet. That holds the program up.
    waiting: Option<StateRequest>,
    turtle: TurtleState,
    /// The speed in our last answer, which the viewer's speed keys may have changed.
    told_speed: Speed,
    drawing: DrawingState,
    pub events: Events,
    /// How often the program has asked for an event since it last did anything else.
    pub polls: u32,
    /// How often it has reported on the move that it is animating.
    reports: u32,
    pub has_begun: bool,
    pub is_finished: bool,
    /// Whether the program takes the picture back, and wants no window.
    pub hands_back: bool,
    has_failed: bool,
    /// All that the crate is going to draw, and whether that is shown in place of its work.
    recording: Option<Picture>,
    has_skipped: bool,
}

impl Renderer {
    pub fn new(queries: Receiver<serde_json::Result<Query>>, scene: &mut Scene) -> Self {
        let (turtle, drawing) = (TurtleState::default(), DrawingState::default());
        plain::set_drawing(&drawing, scene);
        plain::turtle_changed(&turtle, scene);
        Self {
            queries,
            waiting: None,
            turtle,
            told_speed: turtle.speed,
            drawing,
            events: Events::default(),
            polls: 0,
            reports: 0,
            has_begun: false,
            is_finished: false,
            hands_back: false,
            has_failed: false,
            recording: None,
            has_skipped: false,
        }
    }

    /// Returns the exit code.
    pub fn wait_for_program_to_end(self) -> u8 {
        self.queries.iter().for_each(drop);
        self.has_failed.into()
    }

    /// Deals with the next message, if one comes within `timeout`.
    pub fn next(&mut self, scene: &mut Scene, timeout: Duration) -> Option<News> {
        let query = match self.queries.recv_timeout(timeout) {
            Ok(_) if self.has_skipped => return Some(News::Unchanged),
            Ok(query) => query,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => return Some(News::Ended),
        };
        self.has_begun = true;
        let is_poll = matches!(query, Ok(Query::Request(StateRequest::Event)));
        self.polls = self.polls.saturating_add(1) * u32::from(is_poll);
        let result = match query {
            Ok(Query::Request(request)) => {
                self.waiting = Some(request);
                self.answer_if_ready(scene);
                return Some(News::Unchanged);
            }
            Ok(Query::Update(update)) => {
                self.update(update, scene);
                Ok(())
            }
            Ok(Query::Drawing(command)) => self.command(command, scene),
            Err(error) => Err(garbled(error)),
        };
        let news = result.as_ref().map_or(News::Ended, |()| News::Changed);
        self.note_failure(result);
        Some(news)
    }

    fn answer_if_ready(&mut self, scene: &mut Scene) {
        scene.player.advance(&scene.picture, 0.0);
        let is_ready = scene.sets_pace || scene.player.wants_more(&scene.picture);
        let Some(request) = self.waiting.take_if(|_| is_ready) else {
            return;
        };
        let response = match request {
            StateRequest::TurtleState => {
                self.told_speed = match wire::level(self.turtle.speed) {
                    Some(level) if !scene.player.is_skipping && !scene.sets_pace => {
                        wire::speed(level * scene.player.rate)
                    }
                    _ => Speed::instant(),
                };
                Response::TurtleState(TurtleState {
                    speed: self.told_speed,
                    ..self.turtle
                })
            }
            StateRequest::DrawingState => Response::DrawingState(&self.drawing),
            StateRequest::Event => {
                scene.is_interactive = true;
                Response::Event(self.events.next())
            }
        };
        response.send();
    }

    fn update(&mut self, update: StateUpdate, scene: &mut Scene) {
        match update {
            StateUpdate::TurtleState(mut state) => {
                if state.speed == self.told_speed {
                    state.speed = self.turtle.speed;
                }
                self.turtle = state;
                plain::turtle_changed(&self.turtle, scene);
            }
            StateUpdate::DrawingState(state) => {
                self.drawing = state;
                plain::set_drawing(&self.drawing, scene);
            }
            StateUpdate::TemporaryPath(Some(path)) => {
                plain::move_under_way(&path, scene);
                // While it animates, the crate asks again as soon as it is answered. Slowing it
                // down, more as a move goes on, saves a core and costs short moves little.
                self.reports += 1;
                std::thread::sleep(Duration::from_micros(100) * self.reports.min(60));
            }
            StateUpdate::TemporaryPath(None) => self.reports = 0,
        }
    }

    fn command(&mut self, command: DrawingCommand, scene: &mut Scene) -> Result<(), Error> {
        match command {
            DrawingCommand::SaveSvg(name) => match serde_json::from_str(&name) {
                Ok(extra) => self.extra(extra, scene),
                Err(_) => self.note_failure(plain::save_svg(&name, scene)),
            },
            DrawingCommand::StorePath(path) => plain::store(&path, &self.turtle, scene)?,
            DrawingCommand::BeginFill(color) => {
                self.turtle.is_filling = true;
                plain::begin_fill(color, &self.turtle, scene);
            }
            DrawingCommand::EndFill => {
                self.turtle.is_filling = false;
                plain::end_fill(scene);
            }
            DrawingCommand::Clear => plain::clear(scene),
        }
        Ok(())
    }

    fn extra(&mut self, extra: Extra, scene: &mut Scene) {
        match extra {
            Extra::Finish(file) => {
                self.is_finished = true;
                self.note_failure(plain::finished_picture(scene).save(file));
            }
            Extra::HandBack(file) => {
                self.hands_back = true;
                let _ = std::fs::write(file, plain::finished_picture(scene).to_bytes());
            }
            Extra::Pace(rate) => (scene.sets_pace, scene.player.rate) = (true, rate),
            Extra::Recording(file) => {
                self.recording = Picture::from_bytes(&std::fs::read(file).unwrap_or_default())
            }
            Extra::Call(source) => scene.apply(&Change::Source(source)),
            Extra::Write(text) => plain::write(text, scene),
            Extra::Done => scene.stop_with(None),
        }
    }

    pub fn note_failure(&mut self, result: Result<(), Error>) {
        if let Err(error) = result {
            report(&error);
            self.has_failed = true;
        }
    }
}

impl RunningProgram for Renderer {
    fn exchange(&mut self, scene: &mut Scene) -> News {
        let (started, mut news) = (Instant::now(), News::Unchanged);
        // The crate would need seconds for the rest. It gets no more answers, and so stops.
        let skips = scene.player.is_skipping && !scene.is_finished;
        if let Some(picture) = self.recording.take_if(|_| skips) {
            (scene.picture, scene.open_line, scene.open_fill) = (picture, None, None);
            scene.revision += 1;
            scene.player.advance(&scene.picture, 0.0);
            scene.stop_with(None);
            (self.has_skipped, self.waiting, news) = (true, None, News::Changed);
        }
        self.answer_if_ready(scene);
        while started.elapsed() < MAX_EXCHANGE {
            // A program in the middle of its drawing sends the next message in a moment.
            let timeout = Duration::from_micros(if news == News::Changed { 500 } else { 0 });
            match self.next(scene, timeout) {
                None => return news,
                Some(News::Ended) => return News::Ended,
                Some(News::Changed) => news = News::Changed,
                Some(News::Unchanged) => {}
            }
        }
        News::Changed // which brings us back for the rest
    }

    fn user_acted(&mut self, input: &Input, view: &View, _: &Scene) {
        self.events.add(input, view);
    }

    fn user_resized(&mut self, size: Point, scene: &mut Scene) {
        let (width, height) = (size.x as u32, size.y as u32);
        self.events
            .push(turtle::Event::WindowResized { width, height });
        (self.drawing.width, self.drawing.height) = (width, height);
        plain::set_drawing(&self.drawing, scene);
    }
}

fn garbled(error: serde_json::Error) -> Error {
    Error::failure(format!(
        "the window cannot read what the turtle sent: is one of its numbers infinite or NaN? ({error})"
    ))
}
