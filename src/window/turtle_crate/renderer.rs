//! Does the job of the crate's renderer: keeps its state, answers it, and builds the picture.

use super::events::Events;
use super::parcel::Parcel;
use super::plain;
use super::wire::{self, Command, DrawingState, Query, Request, Response, TurtleState, Update};
use crate::picture::{Action, Entry, Point, Pose, View};
use crate::window::scene::{News, Program, Scene};
use crate::{Error, cli};
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};
use turtle::Speed;
use winit::event::WindowEvent;

/// The window gets its turn after this long, however many messages are waiting.
const LONGEST_EXCHANGE: Duration = Duration::from_millis(10);

pub(super) struct Renderer {
    queries: Receiver<serde_json::Result<Query>>,
    /// A request that is not answered yet. That holds the program up.
    waiting: Option<Request>,
    turtle: TurtleState,
    /// The speed in our last answer, which the viewer's speed keys may have changed.
    told_speed: Speed,
    drawing: DrawingState,
    /// Whether our own turtle drives the crate's. If so, the picture comes in parcels.
    is_driven: bool,
    /// The step that the crate's turtle is walking for ours, and its length in pixels.
    walk: Option<(Entry, f64)>,
    events: Events,
    pub is_finished: bool,
    has_failed: bool,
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
            is_driven: false,
            walk: None,
            events: Events::default(),
            is_finished: false,
            has_failed: false,
        }
    }

    /// Returns whether anything went wrong on our side.
    pub fn wait_for_program_to_end(self) -> bool {
        self.queries.iter().for_each(drop);
        self.has_failed
    }

    fn answer(&mut self, request: Request, scene: &mut Scene) {
        let response = match request {
            Request::TurtleState => {
                self.told_speed = match wire::level(self.turtle.speed) {
                    Some(level) if !scene.player.is_skipping => {
                        wire::speed(level * scene.player.rate)
                    }
                    _ => Speed::instant(),
                };
                Response::TurtleState(TurtleState {
                    speed: self.told_speed,
                    ..self.turtle
                })
            }
            Request::DrawingState => Response::DrawingState(&self.drawing),
            Request::Event => {
                scene.is_interactive = true;
                Response::Event(self.events.next())
            }
        };
        let line = serde_json::to_string(&response).expect("a response is plain data");
        // If the program has gone, its end of our input closes too, and that ends us.
        let _ = writeln!(io::stdout(), "{line}");
    }

    fn update(&mut self, update: Update, scene: &mut Scene) {
        match update {
            Update::TurtleState(state) => {
                let speed = if state.speed == self.told_speed {
                    self.turtle.speed
                } else {
                    state.speed
                };
                self.turtle = TurtleState { speed, ..state };
                if !self.is_driven {
                    plain::turtle_changed(&self.turtle, scene);
                }
            }
            Update::DrawingState(state) => {
                self.drawing = state;
                plain::set_drawing(&self.drawing, scene);
            }
            Update::TemporaryPath(Some(path)) if !self.is_driven => {
                plain::move_under_way(&path, &self.turtle, scene)
            }
            Update::TemporaryPath(Some(path)) => {
                if let Some((step, length)) = self.walk {
                    scene.moving = Some(part_way(
                        scene,
                        &step,
                        (path.end - path.start).len() / length,
                    ));
                }
            }
            Update::TemporaryPath(None) => {}
        }
    }

    fn command(&mut self, command: Command, scene: &mut Scene) -> Result<(), Error> {
        match command {
            Command::SaveSvg(name) => match Parcel::unpack(&name) {
                Some(parcel) => self.open(parcel.map_err(garbled)?, scene),
                None => self.note_failure(plain::save_svg(&name, scene)),
            },
            _ if self.is_driven => {}
            Command::StorePath(path) => plain::store(&path, &self.turtle, scene)?,
            Command::BeginFill(color) => {
                self.turtle.is_filling = true;
                plain::begin_fill(color, &self.turtle, scene);
            }
            Command::EndFill => {
                self.turtle.is_filling = false;
                plain::end_fill(scene);
            }
            Command::Clear => plain::clear(scene),
        }
        Ok(())
    }

    fn open(&mut self, parcel: Parcel, scene: &mut Scene) {
        match parcel {
            Parcel::Open(rate) => {
                self.is_driven = true;
                *scene = Scene::new(Default::default(), rate);
            }
            Parcel::Walk(step, length) => self.walk = Some((step, length)),
            Parcel::Growth(growth) => {
                let first = scene.picture.entries.len();
                growth.add_to(&mut scene.picture);
                if self.walk.take().is_some() {
                    scene.player.pass_over(&scene.picture, first);
                }
                scene.moving = None;
            }
            Parcel::Finish(file) => {
                self.is_finished = true;
                self.note_failure(plain::finished_picture(scene).save(file));
            }
        }
    }

    fn note_failure(&mut self, result: Result<(), Error>) {
        if let Err(error) = result {
            cli::report(&error);
            self.has_failed = true;
        }
    }
}

impl Program for Renderer {
    fn exchange(&mut self, scene: &mut Scene) -> News {
        let mut news = News::Nothing;
        let started = Instant::now();
        loop {
            scene.player.advance(&scene.picture, 0.0);
            if let Some(request) = self
                .waiting
                .take_if(|_| scene.player.wants_more(&scene.picture))
            {
                self.answer(request, scene);
            }
            if started.elapsed() > LONGEST_EXCHANGE {
                return News::Changed; // which brings us back for the rest
            }
            let result = match self.queries.try_recv() {
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return News::Ended,
                Ok(Ok(Query::Request(request))) => {
                    self.waiting = Some(request);
                    continue;
                }
                Ok(Ok(Query::Update(update))) => {
                    self.update(update, scene);
                    Ok(())
                }
                Ok(Ok(Query::Drawing(command))) => self.command(command, scene),
                Ok(Err(error)) => Err(garbled(error)),
            };
            if result.is_err() {
                self.note_failure(result);
                return News::Ended;
            }
            news = News::Changed;
        }
        news
    }

    fn user_acted(&mut self, event: &WindowEvent, view: &View) {
        self.events.add(event, view);
    }

    fn user_resized(&mut self, size: Point, scene: &mut Scene) {
        if !self.is_driven {
            let (width, height) = (size.x as u32, size.y as u32);
            self.events
                .push(turtle::Event::WindowResized { width, height });
            (self.drawing.width, self.drawing.height) = (width, height);
            plain::set_drawing(&self.drawing, scene);
        }
    }
}

/// The turtle when it has walked `share` of a step that follows the picture's last.
fn part_way(scene: &Scene, step: &Entry, share: f64) -> Pose {
    let start = scene.picture.position_after(scene.picture.entries.len());
    let line = if let Action::Line(pen) = step.action {
        Some((start, pen))
    } else {
        None
    };
    Pose {
        position: start.part_way(step.position, share),
        heading: step.heading.into(),
        hidden: step.hidden,
        line,
    }
}

fn garbled(error: serde_json::Error) -> Error {
    Error::failure(format!(
        "the window cannot read what the turtle sent: is one of its numbers infinite or NaN? ({error})"
    ))
}
