//! Shows the viewer in a published page, where the program is WebAssembly and has one thread.
//!
//! So the program and the viewer take turns. Whenever the program waits or sleeps, the browser
//! suspends it, and `worker.js` calls `turn`, which does the work of the link's sender and of a window.
//! Both run in a worker, so that a loop which never waits cannot hang the page.

pub(super) mod host;

use super::link::message::{Awaited, Reply, Request};
use super::link::{Link, sender::Mailbox};
use super::page::messages::{self, Command, Viewport};
use super::viewer::{Viewer, live_program::LiveProgram};
use crate::picture::Picture;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// A program that never waits is suspended this often, so that the page goes on.
const MAX_RUN: Duration = Duration::from_millis(30);
/// A part of a frame is shown when the rest has taken this long.
const MAX_FRAME: Duration = Duration::from_millis(250);

thread_local! {
    static WINDOW: RefCell<Option<Window>> = const { RefCell::new(None) };
    static LAST_TURN: Cell<Instant> = Cell::new(Instant::now());
}

struct Window {
    viewer: Viewer<'static>,
    mailbox: Arc<Mailbox>,
    requests: mpsc::Sender<Request>,
    replies: mpsc::Receiver<Reply>,
    /// While a request has no reply yet: whether the program waits for that.
    is_reply_awaited: Option<bool>,
    last_request: Instant,
    viewport: Option<Viewport>,
    state: String,
    sounds_sent: HashSet<u32>,
}

/// The one kind of window that a published program has.
#[derive(Clone, Copy)]
pub(crate) struct System;

impl System {
    pub fn chosen() -> Result<Self, String> {
        Ok(Self)
    }

    pub fn is_desktop(&self) -> bool {
        false
    }

    pub fn advice() -> &'static str {
        ""
    }

    pub fn probe(self) -> Result<Self, String> {
        Ok(self)
    }

    /// A second page takes the place of the first.
    pub fn link(self, rate: f64) -> Option<Link> {
        let mailbox = Arc::new(Mailbox::default());
        if let Some(old) = WINDOW.replace(Some(Window::new(mailbox.clone()))) {
            old.mailbox.open().end = Some(Ok(()));
        }
        // A panic aborts here. An exit in its place lets the page be finished first.
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            print(panic);
            std::process::exit(101);
        }));
        Some(Link::to(mailbox, rate))
    }

    pub fn play(self, _: &Picture, _rate: f64, _panic: Option<String>) -> Result<(), String> {
        Err("a published page shows only a live drawing".to_owned())
    }
}

pub(crate) fn start() {}

pub(super) fn yield_if_due() {
    if LAST_TURN.get().elapsed() >= MAX_RUN {
        host::suspend();
    }
}

/// Returns when the next turn is due, if nothing happens before.
fn turn() -> Option<Instant> {
    let due = WINDOW.with_borrow_mut(|window| window.as_mut()?.turn());
    LAST_TURN.set(Instant::now());
    due
}

impl Window {
    fn new(mailbox: Arc<Mailbox>) -> Self {
        let (requests, their_requests) = mpsc::channel();
        let (their_replies, replies) = mpsc::channel();
        let send = Box::new(move |reply| _ = their_replies.send(reply));
        // The viewer borrows these two, and lasts as long as the page.
        let program = Box::leak(Box::new(LiveProgram::new(their_requests, send)));
        Self {
            viewer: Viewer::new(Box::leak(Box::default()), Some(program)),
            mailbox,
            requests,
            replies,
            is_reply_awaited: None,
            last_request: Instant::now(),
            viewport: WINDOW.with_borrow(|old| old.as_ref()?.viewport),
            state: String::new(),
            sounds_sent: HashSet::new(),
        }
    }

    fn turn(&mut self) -> Option<Instant> {
        for text in std::iter::from_fn(host::receive) {
            match messages::command(&text) {
                Some(Command::Input(input)) => self.viewer.handle(&input),
                Some(Command::Fit(viewport)) => {
                    self.viewport = Some(viewport);
                    self.viewer.resume();
                }
                Some(Command::Exited) => self.mailbox.open().awaited = Awaited::Closing(None),
                _ => {}
            }
        }
        let next_request = self.send_request();
        self.viewer.tick();
        self.show();
        let mut mail = self.mailbox.open();
        if let Ok(reply) = self.replies.try_recv() {
            mail.receive(reply, self.is_reply_awaited.take() == Some(true));
        }
        if !mail.is_waiting() {
            host::resume();
        } else if self.is_reply_awaited.is_none() {
            return Some(Instant::now());
        }
        self.viewer
            .next_tick()
            .into_iter()
            .chain(next_request)
            .min()
    }

    /// Hands the program's news to the viewer, or says when to do that.
    fn send_request(&mut self) -> Option<Instant> {
        let (mut mail, due) = (self.mailbox.open(), self.last_request + MAX_FRAME);
        if mail.is_mid_frame && !mail.is_waiting() && !mail.wants_events && Instant::now() < due {
            return Some(due);
        }
        if self.is_reply_awaited.is_none() {
            (self.is_reply_awaited, self.last_request) = (Some(mail.is_waiting()), Instant::now());
            let _ = self.requests.send(mail.take_request(1.0));
        }
        None
    }

    fn show(&mut self) {
        for file in self.viewer.scene.sounds.drain(..) {
            host::send(&messages::sound(&file, &mut self.sounds_sent));
        }
        let is_over = self.viewer.is_over();
        if let Some(viewport) = self
            .viewport
            .filter(|_| self.viewer.is_frame_due() || is_over)
        {
            let page = self.viewer.scene.picture.paper.size();
            self.viewer.set_size(viewport.pixels_for(page));
            host::show(&self.viewer.paint());
            let state = messages::state(&self.viewer, is_over);
            if state != self.state {
                host::send(&state);
                self.state = state;
            }
        }
    }
}
