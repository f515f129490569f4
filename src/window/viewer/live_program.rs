//! The window's end of the link: applies a program's changes, and replies when its wish is met.

use super::input::Input;
use super::scene::{Program, Question, Scene, Status};
use crate::picture::{Action, Change, Transfer, View};
use crate::window::link::message::{Awaited, Reply, Request};
use std::sync::mpsc::{Receiver, TryRecvError};
use winit::event::WindowEvent;

pub struct LiveProgram {
    requests: Receiver<Request>,
    send: fn(&Reply),
    transfer: Transfer,
    input: Input,
    /// The wish of the request that has no reply yet.
    wish: Option<Awaited>,
    pub has_begun: bool,
}

impl LiveProgram {
    pub fn new(requests: Receiver<Request>, send: fn(&Reply)) -> Self {
        Self {
            requests,
            send,
            transfer: Transfer::default(),
            input: Input::default(),
            wish: None,
            has_begun: false,
        }
    }

    /// Tells the program that the window is gone, or why there was none.
    pub fn close(self, result: Result<(), String>) {
        if self.wish.is_some() || self.requests.recv().is_ok() {
            (self.send)(&Reply {
                is_closed: true,
                failure: result.err(),
                ..Reply::default()
            });
        }
    }

    /// Returns whether there is something new to see.
    fn take_in(&mut self, request: Request, scene: &mut Scene) -> bool {
        if !std::mem::replace(&mut self.has_begun, true) {
            *scene = Scene::new(Default::default(), request.rate);
        }
        let mut bytes = &request.changes.0[..];
        let mut has_changed = false;
        while !bytes.is_empty() {
            let change = self
                .transfer
                .take(&mut bytes)
                .expect("both ends are the same program");
            has_changed |= !matches!(change, Change::Add(entry) if entry.action == Action::Wait);
            scene.apply(&change);
        }
        let is_new_reader = request.reads_input && !scene.is_interactive;
        (scene.is_interactive, scene.player.is_game) = (request.reads_input, request.reads_input);
        match &request.wish {
            Awaited::Answer(text) => {
                scene.question = Some(Question {
                    text: text.clone(),
                    ..Question::default()
                })
            }
            Awaited::Close(panic) => scene.stop_with(panic.clone()),
            _ => {}
        }
        let has_panel = matches!(request.wish, Awaited::Answer(_) | Awaited::Close(_));
        scene.has_begun |= has_panel || request.wish == Awaited::Event;
        self.wish = Some(request.wish);
        has_changed || has_panel || is_new_reader
    }

    fn reply_if_ready(&mut self, scene: &mut Scene) {
        let is_ready = match &self.wish {
            None | Some(Awaited::Close(_)) => false,
            Some(Awaited::Nothing) => true,
            Some(Awaited::Shown) => scene.player.wants_more(&scene.picture),
            Some(Awaited::Event) => self.input.has_events(),
            Some(Awaited::Answer(_)) => scene
                .question
                .as_ref()
                .is_some_and(|question| question.is_answered),
        };
        if is_ready {
            self.wish = None;
            (self.send)(&Reply {
                events: self.input.take_events(),
                answer: scene.question.take().map(|question| question.answer),
                is_paused: scene.player.is_paused,
                ..Reply::default()
            });
        }
    }
}

impl Program for LiveProgram {
    fn exchange(&mut self, scene: &mut Scene) -> Status {
        let has_changed = match self.requests.try_recv() {
            Ok(request) => self.take_in(request, scene),
            Err(TryRecvError::Empty) => false,
            Err(TryRecvError::Disconnected) => return Status::Ended,
        };
        scene.player.advance(&scene.picture, 0.0);
        self.reply_if_ready(scene);
        if has_changed {
            Status::Changed
        } else {
            Status::Unchanged
        }
    }

    fn user_acted(&mut self, event: &WindowEvent, view: &View, scene: &Scene) {
        self.input
            .add(event, view, scene.is_interactive && !scene.is_finished);
    }
}
