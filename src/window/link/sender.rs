//! The thread that talks to the window, so that nothing stays unsent while the program
//! sleeps, thinks or reads the keyboard.

use super::message::{Awaited, Pipe, Reply, Request};
use crate::picture::{Change, Entry, Transfer};
use crate::support::lock;
use crate::support::{error::Error, notes::report};
use crate::turtle::Event;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// News is sent this often at most: twice a frame.
const SHORT_GAP: Duration = Duration::from_millis(8);
/// With no news, the sender still asks this often whether the window has been closed.
const LONG_GAP: Duration = Duration::from_millis(250);

/// What the program and the sender leave for each other.
#[derive(Default)]
pub struct Mail {
    pub changes: Vec<u8>,
    /// A pose that comes after the changes.
    pub pose: Option<Entry>,
    /// Whether the changes are the start of a frame, whose rest is still to come.
    pub is_mid_frame: bool,
    pub sounds: Vec<std::path::PathBuf>,
    pub reads_input: bool,
    /// Whether the program has looked for events since the last request.
    pub wants_events: bool,
    /// What the program waits for. It stays here until it has come.
    pub awaited: Awaited,

    pub events: Vec<Event>,
    pub answer: Option<String>,
    pub is_paused: bool,
    /// Set when the sender has stopped: why no window could be had, or that it was closed.
    pub end: Option<Result<(), String>>,
}

#[derive(Default)]
pub struct Mailbox {
    mail: Mutex<Mail>,
    condvar: Condvar,
}

impl Mail {
    pub fn has_news(&self) -> bool {
        !self.changes.is_empty()
            || self.pose.is_some()
            || self.wants_events
            || !self.sounds.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited != Awaited::Nothing && self.end.is_none()
    }

    pub fn take_request(&mut self, rate: f64) -> Request {
        self.wants_events = false;
        if let Some(pose) = self.pose.take() {
            Transfer::default().put(&Change::Pose(pose), &mut self.changes);
        }
        Request {
            changes: std::mem::take(&mut self.changes),
            sounds: std::mem::take(&mut self.sounds),
            awaited: self.awaited.clone(),
            rate,
            reads_input: self.reads_input,
        }
    }

    /// `was_awaited` says whether the program already waited when the request went out.
    pub fn receive(&mut self, reply: Reply, was_awaited: bool) {
        self.events.extend(reply.events);
        self.answer = reply.answer.or(self.answer.take());
        self.is_paused = reply.is_paused;
        if was_awaited {
            self.awaited = Awaited::Nothing;
        }
    }
}

impl Mailbox {
    #[inline]
    pub fn open(&self) -> MutexGuard<'_, Mail> {
        lock(&self.mail)
    }

    /// Wakes the other side.
    pub fn notify(&self) {
        self.condvar.notify_all();
    }

    /// The program's side: waits until what it awaits has come, or the sender has stopped.
    pub fn wait_for<'a>(
        &'a self,
        mut mail: MutexGuard<'a, Mail>,
        awaited: Awaited,
    ) -> MutexGuard<'a, Mail> {
        mail.awaited = awaited;
        self.notify();
        #[cfg(target_os = "wasi")]
        while mail.is_waiting() {
            drop(mail);
            crate::window::web::host::suspend();
            mail = self.open();
        }
        self.condvar
            .wait_while(mail, |mail| mail.is_waiting())
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// The sender's side: waits until a request is due.
    fn next_request(&self, rate: f64) -> Request {
        let (started, mut mail, mut length) = (Instant::now(), self.open(), 0);
        while mail.awaited == Awaited::Nothing {
            let has_grown = std::mem::replace(&mut length, mail.changes.len()) != length;
            let is_busy = mail.is_mid_frame && has_grown;
            let gap = if mail.has_news() && !is_busy {
                SHORT_GAP
            } else {
                LONG_GAP
            };
            let Some(rest) = gap.checked_sub(started.elapsed()) else {
                break;
            };
            let nap = if is_busy { 2 * SHORT_GAP } else { rest };
            mail = self
                .condvar
                .wait_timeout(mail, nap)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        mail.take_request(rate)
    }
}

/// Runs until the window is gone. Closing it ends a program that is not yet done.
pub fn run(mailbox: &Mailbox, pipe: Result<Box<dyn Pipe>, String>, rate: f64) {
    let end = pipe.and_then(|mut pipe| deliver(mailbox, &mut *pipe, rate));
    let mut mail = mailbox.open();
    if end.is_ok() && !matches!(mail.awaited, Awaited::Closing(_)) {
        drop(mail); // the main thread may be ending the process too, and need it
        std::process::exit(0);
    }
    mail.end = Some(end);
    mailbox.notify();
}

fn deliver(mailbox: &Mailbox, pipe: &mut dyn Pipe, rate: f64) -> Result<(), String> {
    loop {
        let request = mailbox.next_request(rate);
        let program_waits = request.awaited != Awaited::Nothing;
        let Some(reply) = pipe.exchange(request) else {
            std::process::exit(report(&Error::failure("the window's process has stopped")).into());
        };
        if reply.is_closed {
            return reply.failure.map_or(Ok(()), Err);
        }
        mailbox.open().receive(reply, program_waits);
        if program_waits {
            mailbox.notify();
        }
    }
}
