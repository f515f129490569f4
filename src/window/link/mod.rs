//! The program's end of a live window.
//!
//! The program runs at the pace of the playback, so that what it prints keeps step with
//! what it draws: whenever it is ahead, it waits for the window.
//!
//! `sender.rs` is the thread that sends what is new, and `message.rs` what the two ends say.

pub(super) mod message;
pub(super) mod sender;

use crate::picture::{Change, Entry, Transfer};
use crate::turtle::{Event, Listener, Timing};
use message::{Awaited, Pipe};
use sender::{Mail, Mailbox};
use std::path::PathBuf;
use std::sync::{Arc, MutexGuard};
use std::time::Duration;

/// How many seconds of animation the program may be ahead of the window.
const MAX_LEAD: f64 = 0.03;
/// With this many bytes unsent, the program waits, even if animation is off.
const MAX_BYTES: usize = 8 << 20;
/// No more sounds than this play at once.
pub(super) const MAX_SOUNDS: usize = 16;
/// A browser's tab keeps the picture, so the last changes get this long to reach it.
const TIME_TO_LEAVE: Duration = Duration::from_millis(200);

pub(crate) struct Link {
    mailbox: Arc<Mailbox>,
    rate: f64,
}

impl Link {
    /// `open` gives the pipe to a new window, or says why there is none.
    pub(super) fn new(
        open: impl FnOnce() -> Result<Box<dyn Pipe>, String> + Send + 'static,
        rate: f64,
    ) -> Link {
        let mailbox = Arc::new(Mailbox::default());
        let senders = mailbox.clone();
        std::thread::spawn(move || sender::run(&senders, open(), rate));
        Link { mailbox, rate }
    }

    /// A link whose mail someone else delivers.
    #[cfg(target_os = "wasi")]
    pub(super) fn to(mailbox: Arc<Mailbox>, rate: f64) -> Link {
        Link { mailbox, rate }
    }

    /// What the page tells its changes to.
    pub fn listener(&self) -> Box<dyn Listener> {
        Box::new(LinkListener {
            mailbox: self.mailbox.clone(),
            rate: self.rate,
            transfer: Transfer::default(),
            unshown: Vec::new(),
            pose: None,
            lead: 0.0,
        })
    }

    /// Tells the window that the program draws no more.
    pub fn stop(&self) {
        self.mailbox.open().awaited = Awaited::Closing(None);
        self.mailbox.notify();
    }

    /// Waits until the window is closed. The error says why it could not be opened.
    pub fn finish(self, panic: Option<String>) -> Result<(), String> {
        let mail = self.mailbox.open();
        drop(self.mailbox.wait_for(mail, Awaited::Closing(panic)));
        self.state()
    }

    /// The error says why the window could not be opened.
    pub fn state(&self) -> Result<(), String> {
        self.mailbox.open().end.clone().unwrap_or(Ok(()))
    }
}

struct LinkListener {
    mailbox: Arc<Mailbox>,
    rate: f64,
    transfer: Transfer,
    unshown: Vec<u8>,
    /// The last change, if it is a pose. Mostly the next move says the same, and it need not be sent.
    pose: Option<Entry>,
    /// The seconds of animation since the program last waited.
    lead: f64,
}

impl LinkListener {
    /// Hands over all changes, and waits for something.
    fn wait_for(&mut self, awaited: Awaited) -> MutexGuard<'_, Mail> {
        self.lead = 0.0;
        let mut mail = self.mailbox.open();
        mail.changes.append(&mut self.unshown);
        mail.pose = self.pose;
        mail.reads_input |= awaited == Awaited::Event;
        let mut mail = self.mailbox.wait_for(mail, awaited);
        if mail.end.is_some() {
            mail.changes.clear();
        }
        mail
    }
}

impl Listener for LinkListener {
    fn changed(&mut self, change: &Change) {
        if let Change::Add(entry)
        | Change::AddDetail(entry, _)
        | Change::Erase(entry, _)
        | Change::Pose(entry) = change
        {
            self.lead += f64::from(entry.seconds) / self.rate;
            if let Some(pose) = self.pose.take().filter(|pose| pose.turtle != entry.turtle) {
                self.transfer.put(&Change::Pose(pose), &mut self.unshown);
            }
        }
        if let Change::Pose(pose) = change {
            self.pose = Some(*pose);
            return;
        }
        self.transfer.put(change, &mut self.unshown);
        if self.unshown.len() > MAX_BYTES {
            drop(self.wait_for(Awaited::Playback));
        }
    }

    fn show(&mut self, timing: Timing) {
        #[cfg(target_os = "wasi")]
        super::web::yield_if_due();
        let mut mail = self.mailbox.open();
        let is_ahead = self.lead >= MAX_LEAD || mail.changes.len() > MAX_BYTES;
        if timing == Timing::Now || is_ahead || mail.is_paused {
            drop(mail);
            return drop(self.wait_for(Awaited::Playback));
        }
        if !mail.has_news() {
            self.mailbox.notify();
        }
        mail.is_mid_frame = timing == Timing::WithTheFrame;
        mail.changes.append(&mut self.unshown);
        mail.pose = self.pose;
    }

    fn events(&mut self, waits: bool) -> Vec<Event> {
        #[cfg(target_os = "wasi")]
        super::web::yield_if_due();
        let mut mail = self.mailbox.open();
        if waits && mail.events.is_empty() {
            drop(mail);
            return std::mem::take(&mut self.wait_for(Awaited::Event).events);
        }
        if !mail.has_news() {
            self.mailbox.notify();
        }
        (mail.reads_input, mail.wants_events) = (true, true);
        std::mem::take(&mut mail.events)
    }

    fn ask(&mut self, question: &str) -> Option<String> {
        self.wait_for(Awaited::Answer(question.to_owned()))
            .answer
            .take()
    }

    fn play(&mut self, file: PathBuf) {
        let mut mail = self.mailbox.open();
        // A name that is not Unicode cannot be sent.
        if mail.sounds.len() < MAX_SOUNDS && file.to_str().is_some() {
            mail.sounds.push(file);
            self.mailbox.notify();
        }
    }

    fn leave(&mut self) {
        let mut mail = self.mailbox.open();
        mail.changes.append(&mut self.unshown);
        (mail.pose, mail.is_mid_frame) = (self.pose, false);
        self.mailbox.notify();
        drop(mail);
        std::thread::sleep(TIME_TO_LEAVE);
    }

    fn has_user(&self) -> bool {
        self.mailbox.open().end.is_none()
    }
}
