//! Shows the viewer in browser tabs. The program serves them itself, on loopback.
//!
//! A tab shows the pixels that the viewer paints, and sends the user's input back.
//!
//! | File | Job |
//! | --- | --- |
//! | `address.rs` | tells the user where to go |
//! | `server.rs` | lets in those who know the secret |
//! | `tab.rs` | talks with one tab |
//! | `tiles.rs` | the pixels that changed |
//! | `socket.js` | the tab's end |
//! | `thread_pipe.rs` | links a running program to all this |

mod address;
mod server;
mod tab;
pub mod thread_pipe;
mod tiles;

use super::page::messages::{self, Command, Viewport};
use super::viewer::input::Input;
use super::viewer::{Viewer, Waker, Window};
use crate::support::notes::note;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use tab::{Event, Tab, TabView};

/// With no tab, the program waits this long for a reload, or for a connection to come back.
const TIMEOUT: Duration = Duration::from_secs(20);
/// A tablet drops the connection of a tab that is only hidden, so that one gets much longer.
const TIMEOUT_WHEN_AWAY: Duration = Duration::from_secs(2 * 3600);
/// One more tab than this takes the place of the oldest.
const MAX_TABS: usize = 16;
/// With this many events unread, a tab that sends more has to wait.
const MAX_EVENTS: usize = 256;

pub struct Browser {
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    tabs: Vec<Tab>,
    /// The picture is painted for the tab that has spoken of its size last.
    viewport: Option<Viewport>,
    last_left: Instant,
    timeout: Duration,
    last_update: Option<TabView>,
}

impl Browser {
    /// Starts the server, says where it is, and waits for the first tab.
    pub fn open() -> Result<Self, String> {
        let (sender, events) = mpsc::sync_channel(MAX_EVENTS);
        let (port, secret) = server::start(sender.clone())
            .map_err(|error| format!("the browser's window cannot be served ({error})"))?;
        address::announce(port, &secret);
        let Ok(Event::Joined(first)) = events.recv() else {
            unreachable!("nothing happens before the first tab has joined");
        };
        Ok(Self {
            events,
            sender,
            tabs: vec![first],
            viewport: None,
            last_left: Instant::now(),
            timeout: TIMEOUT,
            last_update: None,
        })
    }

    /// Takes in all that has happened. If nothing has, it waits for something until the deadline.
    fn listen(&mut self, deadline: Option<Instant>, viewer: &mut Viewer) {
        let time_left = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let first = (self.events).recv_timeout(deadline.map_or(Duration::MAX, time_left));
        let others = self.events.try_iter().take(MAX_EVENTS);
        for event in Vec::from_iter(first.into_iter().chain(others)) {
            match event {
                Event::ProgramSpoke | Event::Command(Command::Exited) => {}
                Event::Joined(tab) => {
                    self.tabs.insert(0, tab);
                    self.tabs.truncate(MAX_TABS);
                }
                Event::Command(Command::Fit(viewport)) => {
                    self.viewport = Some(viewport);
                    viewer.resume();
                }
                Event::Command(Command::Away(is_away)) => {
                    self.timeout = if is_away { TIMEOUT_WHEN_AWAY } else { TIMEOUT }
                }
                Event::Command(Command::Input(input)) => viewer.handle(&input),
                Event::Left(number) => {
                    self.tabs.retain(|tab| tab.number != number);
                    self.last_left = Instant::now();
                    viewer.handle(&Input::Focus(false));
                }
            }
        }
    }

    fn paint(&mut self, viewer: &mut Viewer, viewport: Viewport) {
        viewer.set_size(viewport.pixels_for(viewer.scene.picture.paper.size()));
        self.send(TabView {
            image: Arc::new(viewer.paint()),
            state: messages::state(viewer, false),
        });
    }

    fn send(&mut self, update: TabView) {
        self.tabs.iter().for_each(|tab| tab.offer(update.clone()));
        self.last_update = Some(update);
    }

    /// Tells the tabs that the program has ended, and gives them a moment to take that in.
    fn say_goodbye(&mut self, viewer: &mut Viewer) {
        if let Some(TabView { image, .. }) = self.last_update.take() {
            let state = messages::state(viewer, true);
            self.send(TabView { image, state });
        }
        let deadline = Instant::now() + Duration::from_secs(2);
        while !self.tabs.is_empty() && Instant::now() < deadline {
            self.listen(Some(deadline), viewer);
        }
    }
}

impl Window for Browser {
    fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Box::new(move || _ = sender.try_send(Event::ProgramSpoke))
    }

    fn show(&mut self, viewer: &mut Viewer) -> Result<(), String> {
        while !viewer.is_over() {
            // While nobody watches, time stands still.
            let deadline = match self.viewport {
                _ if self.tabs.is_empty() => Some(self.last_left + self.timeout),
                None => None,
                Some(viewport) => {
                    viewer.tick();
                    viewer
                        .scene
                        .sounds
                        .drain(..)
                        .for_each(|file| self.tabs[0].play(file));
                    if viewer.is_frame_due() {
                        self.paint(viewer, viewport);
                    }
                    match viewer.is_frame_due() || viewer.is_over() {
                        true => Some(Instant::now()),
                        false => viewer.next_tick(),
                    }
                }
            };
            self.listen(deadline, viewer);
            if self.tabs.is_empty() && self.last_left.elapsed() >= self.timeout {
                note("the browser's tab has gone, so the program ends");
                viewer.save_all();
                break;
            }
        }
        self.say_goodbye(viewer);
        Ok(())
    }
}
