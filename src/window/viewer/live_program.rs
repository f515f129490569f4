//! The window's end of the link: applies a program's changes, and replies when what it awaits has come.

use super::event_queue::EventQueue;
use super::input::Input;
use super::scene::{Prompt, Scene};
use super::window::{News, RunningProgram};
use super::window::{Viewer, Window};
use crate::picture::{Action, Change, Transfer, View};
use crate::window::link::message::{Awaited, Reply, Request};
use std::sync::mpsc::{Receiver, TryRecvError};

pub struct LiveProgram {
    requests: Receiver<Request>,
    send: Box<dyn Fn(Reply)>,
    transfer: Transfer,
    events: EventQueue,
    /// What the request that has no reply yet waits for.
    awaited: Option<Awaited>,
    questions: u32,
    is_closed: bool,
    has_begun: bool,
}

impl LiveProgram {
    pub fn new(requests: Receiver<Request>, send: Box<dyn Fn(Reply)>) -> Self {
        Self {
            requests,
            send,
            transfer: Transfer::default(),
            events: EventQueue::default(),
            awaited: None,
            questions: 0,
            is_closed: false,
            has_begun: false,
        }
    }

    /// Shows the program until the window is gone.
    pub fn show_in(mut self, window: &mut dyn Window) {
        let result = window.show(&mut Viewer::new(&mut Scene::default(), Some(&mut self)));
        self.close(result);
    }

    /// Tells the program, once, that the window is gone, or why there was none.
    fn close(&mut self, result: Result<(), String>) {
        let is_first_time = !std::mem::replace(&mut self.is_closed, true);
        if is_first_time && (self.awaited.is_some() || self.requests.recv().is_ok()) {
            (self.send)(Reply {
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
        let mut bytes = &request.changes[..];
        let mut has_changed = false;
        while !bytes.is_empty() {
            let change = self
                .transfer
                .take(&mut bytes)
                .expect("both ends are the same program");
            has_changed |= !matches!(change, Change::Add(entry) if entry.action == Action::Wait);
            scene.apply(&change);
        }
        scene.sounds.extend(request.sounds);
        let is_new_reader = request.reads_input && !scene.is_interactive;
        (scene.is_interactive, scene.player.is_game) = (request.reads_input, request.reads_input);
        match &request.awaited {
            Awaited::Answer(text) => {
                self.questions += 1;
                scene.question = Some(Prompt {
                    number: self.questions,
                    text: text.clone(),
                    asked_at: (self.questions > 1).then(std::time::Instant::now),
                    ..Prompt::default()
                })
            }
            Awaited::Closing(panic) => scene.stop_with(panic.clone()),
            _ => {}
        }
        let has_panel = matches!(request.awaited, Awaited::Answer(_) | Awaited::Closing(_));
        scene.has_begun |= has_panel || request.awaited == Awaited::Event;
        self.awaited = Some(request.awaited);
        has_changed || has_panel || is_new_reader
    }

    fn reply_if_ready(&mut self, scene: &mut Scene) {
        let is_ready = match &self.awaited {
            None | Some(Awaited::Closing(_)) => false,
            Some(Awaited::Nothing) => true,
            Some(Awaited::Playback) => scene.player.wants_more(&scene.picture),
            Some(Awaited::Event) => self.events.has_events(),
            Some(Awaited::Answer(_)) => scene
                .question
                .as_ref()
                .is_some_and(|question| question.is_answered),
        };
        if is_ready {
            self.awaited = None;
            (self.send)(Reply {
                events: self.events.take_events(),
                answer: scene.question.take().map(|question| question.answer),
                is_paused: scene.player.is_paused,
                ..Reply::default()
            });
        }
    }
}

impl RunningProgram for LiveProgram {
    fn exchange(&mut self, scene: &mut Scene) -> News {
        let has_changed = match self.requests.try_recv() {
            Ok(request) => self.take_in(request, scene),
            Err(TryRecvError::Empty) => false,
            Err(TryRecvError::Disconnected) => return News::Ended,
        };
        scene.player.advance(&scene.picture, 0.0);
        self.reply_if_ready(scene);
        if has_changed {
            News::Changed
        } else {
            News::Unchanged
        }
    }

    fn user_closed(&mut self) {
        self.close(Ok(()));
    }

    fn user_acted(&mut self, input: &Input, view: &View, scene: &Scene) {
        self.events
            .add(input, view, scene.is_interactive && !scene.is_finished);
    }
}
