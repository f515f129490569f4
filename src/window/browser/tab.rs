//! Talks with one tab: one thread reads its commands, and another writes it pictures.
//!
//! A tab confirms each picture, and gets only a few ahead of that. Those that are painted
//! in the meantime are dropped, so a slow link takes no more memory than a quick one.

use super::tiles;
use crate::support::lock;
use crate::window::link::MAX_SOUNDS;
use crate::window::page::messages::{self, Command};
use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tiny_skia::Pixmap;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

const MAX_PICTURES_AHEAD: usize = 3;
const MAX_COMMAND: usize = 8 << 10;
/// A link can die without a word. So an empty text goes out this often, and the tab answers it.
const HEARTBEAT: Duration = Duration::from_secs(5);
const MAX_SILENCE: Duration = Duration::from_secs(30);

/// What wakes the viewer.
pub enum Event {
    ProgramSpoke,
    Joined(Tab),
    Command(Command),
    /// The tab of this number has gone.
    Left(u64),
}

/// All that a tab shows.
#[derive(Clone)]
pub struct TabView {
    pub image: Arc<Pixmap>,
    pub state: String,
}

/// The viewer's hold on a tab. Dropping it ends the connection.
pub struct Tab {
    pub number: u64,
    newest: Arc<Mutex<Option<TabView>>>,
    sounds: SyncSender<PathBuf>,
    notifier: SyncSender<()>,
    connection: Connection,
}

impl Tab {
    /// Has the update sent, unless a newer one comes first. It never waits.
    pub fn offer(&self, update: TabView) {
        *lock(&self.newest) = Some(update);
        let _ = self.notifier.try_send(());
    }

    /// Has a sound sent, unless too many are waiting.
    pub fn play(&self, file: PathBuf) {
        let _ = self.sounds.try_send(file);
        let _ = self.notifier.try_send(());
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        let _ = self.connection.stream.shutdown(Shutdown::Both);
    }
}

/// Runs until the tab has gone.
pub fn talk(stream: TcpStream, number: u64, events: &SyncSender<Event>) {
    let _ = stream.set_read_timeout(Some(MAX_SILENCE));
    let _ = stream.set_write_timeout(None);
    let _ = stream.set_nodelay(true);
    let connection = Connection {
        stream: Arc::new(stream),
        turn: Arc::default(),
    };
    let (mut reader, writer) = (connection.socket(), connection.socket());
    let (notifier, notifications) = mpsc::sync_channel(1);
    let (confirm, confirmations) = mpsc::sync_channel(MAX_PICTURES_AHEAD);
    let (sounds, unsent_sounds) = mpsc::sync_channel(MAX_SOUNDS);
    let tab = Tab {
        sounds,
        number,
        newest: Arc::default(),
        notifier,
        connection,
    };
    let newest = tab.newest.clone();
    std::thread::spawn(move || {
        write_updates(
            writer,
            &newest,
            &unsent_sounds,
            &notifications,
            &confirmations,
        )
    });

    let _ = events.send(Event::Joined(tab));
    while let Ok(message) = reader.read() {
        match message {
            Message::Text(text) if text.is_empty() => _ = confirm.try_send(()),
            Message::Text(text) => {
                if let Some(command) = messages::command(&text) {
                    let _ = events.send(Event::Command(command));
                }
            }
            _ => {}
        }
    }
    let _ = events.send(Event::Left(number));
}

/// Ends when the tab or its connection has gone.
fn write_updates(
    mut socket: WebSocket<Connection>,
    newest: &Mutex<Option<TabView>>,
    sounds: &Receiver<PathBuf>,
    notifications: &Receiver<()>,
    confirmations: &Receiver<()>,
) -> Option<()> {
    let (mut image, mut state, mut ahead) = (None::<Arc<Pixmap>>, String::new(), 0);
    let (mut last_beat, mut sent) = (Instant::now(), HashSet::new());
    while notifications.recv_timeout(HEARTBEAT) != Err(RecvTimeoutError::Disconnected) {
        if last_beat.elapsed() >= HEARTBEAT {
            socket.send(Message::text("")).ok()?;
            last_beat = Instant::now();
        }
        for file in sounds.try_iter() {
            socket
                .send(Message::text(messages::sound(&file, &mut sent)))
                .ok()?;
        }
        if ahead == MAX_PICTURES_AHEAD {
            confirmations.recv().ok()?;
            ahead -= 1;
        }
        let Some(update) = newest.lock().ok()?.take() else {
            continue;
        };
        if let Some(bytes) = tiles::changed(image.as_deref(), &update.image) {
            socket.send(Message::binary(bytes)).ok()?;
            ahead += 1;
        }
        if update.state != state {
            socket.send(Message::text(&update.state)).ok()?;
        }
        (image, state) = (Some(update.image), update.state);
    }
    None
}

/// A stream for both threads. The reader writes too, as it answers pings, so they take turns.
#[derive(Clone)]
struct Connection {
    stream: Arc<TcpStream>,
    turn: Arc<Mutex<()>>,
}

impl Connection {
    fn socket(&self) -> WebSocket<Connection> {
        let limits = WebSocketConfig::default()
            .max_message_size(Some(MAX_COMMAND))
            .max_frame_size(Some(MAX_COMMAND))
            .read_buffer_size(1024);
        WebSocket::from_raw_socket(self.clone(), Role::Server, Some(limits))
    }
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self.stream).read(buffer)
    }
}

impl Write for Connection {
    /// tungstenite hands over whole frames, and they stay whole.
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        let _turn = self.turn.lock();
        (&*self.stream).write_all(frames).map(|()| frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
