//! The pipe to the window that the `turtle` crate opens, with our messages inside its own.
//!
//! The crate's `save_svg` carries any string to the window, and its `title` brings one back.
//! So a request travels as a made-up file name, and a reply as a title.

use super::renderer::Renderer;
use super::unseen;
use super::wire::{DrawingState, Query, Response};
use crate::picture::{Point, View};
use crate::window::link::courier::report_stop;
use crate::window::link::message::{Pipe, Reply, Request, from_bytes, to_bytes};
use crate::window::system::System;
use crate::window::viewer::input::Input;
use crate::window::viewer::live_program::LiveProgram;
use crate::window::viewer::program::{News, RunningProgram};
use crate::window::viewer::scene::Scene;
use crate::window::viewer::{Viewer, Waker};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::cell::Cell;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// The made-up file name starts with this.
const PREFIX: &str = "turtle-trails:";
/// This follows, if the request is compressed.
const PACKED: &str = "packed:";
const MIN_PACKED: usize = 30_000;

/// Shorter lines are questions, and the program waits for their answers.
const MIN_GATHERED_LINE: usize = 28;

/// Starts the window's process.
pub fn open() -> io::Result<Box<dyn Pipe>> {
    Ok(Box::new(CratePipe(turtle::Turtle::new())))
}

struct CratePipe(turtle::Turtle);

impl Pipe for CratePipe {
    fn exchange(&mut self, request: Request) -> Option<Reply> {
        let drawing = self.0.drawing();
        // In a debug build the crate is slow to write each letter, so a long request is packed.
        let bytes = to_bytes(&request);
        let (mark, bytes) = match bytes.len() {
            ..MIN_PACKED => ("", bytes),
            _ => (PACKED, miniz_oxide::deflate::compress_to_vec(&bytes, 1)),
        };
        LAST_WORDS.with(|words| words.are_due.set(true));
        drawing.save_svg([PREFIX, mark, &BASE64_STANDARD.encode(bytes)].concat());
        let title = drawing.title();
        LAST_WORDS.with(|words| words.are_due.set(false));
        from_bytes(&BASE64_STANDARD.decode(title).ok()?)
    }
}

thread_local! {
    static LAST_WORDS: LastWords = const { LastWords { are_due: Cell::new(false) } };
}

/// When the window's process dies, the crate ends ours in silence. This thread's variables are
/// dropped then, and so can give the reason.
struct LastWords {
    are_due: Cell<bool>,
}

impl Drop for LastWords {
    fn drop(&mut self) {
        if self.are_due.get() {
            report_stop();
        }
    }
}

/// In the window's process, this runs the window and never returns.
pub fn start() {
    if std::env::var("RUN_TURTLE_CANVAS").is_ok_and(|value| value == "true") {
        std::process::exit(serve().into());
    }
    explain_garbled_replies();
}

/// Returns the exit code.
fn serve() -> u8 {
    let waker = Arc::new(OnceLock::new());
    let (requests, queries) = listen(waker.clone());
    let mut scene = Scene::default();
    let mut plain = Renderer::new(queries, &mut scene);
    plain.next(&mut scene, Duration::from_millis(300));
    if plain.hands_back {
        scene.player.skip_to_end();
        while plain.next(&mut scene, Duration::MAX) != Some(News::Ended) {}
        return 0;
    }
    let ours = LiveProgram::new(requests, Box::new(send));
    let mut either = EitherProgram { ours, plain };
    let result = System::chosen()
        .and_then(System::open)
        .and_then(|mut window| {
            let _ = waker.set(window.waker());
            window.show(&mut Viewer::new(&mut scene, Some(&mut either)))
        });
    let EitherProgram {
        mut ours,
        mut plain,
    } = either;
    if let (Err(reason), false) = (&result, ours.has_begun) {
        unseen::run(&mut plain, &mut scene, reason);
    }
    if !plain.has_begun && (ours.has_begun || result.is_err()) {
        ours.close(result);
        return 0;
    }
    // To the crate, a blank line means that the window was closed. It then ends the program
    // and closes our input. If we left first, it could panic on the broken pipe.
    let _ = writeln!(io::stdout());
    plain.wait_for_program_to_end()
}

fn send(reply: Reply) {
    let title = BASE64_STANDARD.encode(to_bytes(&reply));
    Response::DrawingState(&DrawingState {
        title,
        ..DrawingState::default()
    })
    .send();
}

/// Reads the program's messages on another thread: ours, and those of a program for the crate.
fn listen(waker: Arc<OnceLock<Waker>>) -> (Receiver<Request>, Receiver<serde_json::Result<Query>>) {
    let (ours, requests) = mpsc::channel();
    let (plain, queries) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        let wake = || waker.get().map(|wake| wake());
        let mut plain = Some(plain);
        while let Some(line) = next_line() {
            if let Some(request) = our_request(&line) {
                next_line(); // asks for the title
                plain = None;
                let _ = ours.send(request);
            } else if let Some(plain) = &plain {
                let _ = plain.send(serde_json::from_str(&line));
            }
            wake();
        }
        drop((ours, plain));
        wake();
    });
    (requests, queries)
}

fn our_request(line: &str) -> Option<Request> {
    let name = line
        .strip_prefix(r#"{"Drawing":{"SaveSVG":""#)?
        .strip_suffix("\"}}\n")?;
    let text = name.strip_prefix(PREFIX)?;
    from_bytes(&match text.strip_prefix(PACKED) {
        Some(packed) => {
            miniz_oxide::inflate::decompress_to_vec(&BASE64_STANDARD.decode(packed).ok()?).ok()?
        }
        None => BASE64_STANDARD.decode(text).ok()?,
    })
}

/// The crate writes a line in hundreds of tiny pieces. Being woken for each of them would
/// cost both sides more than all else, so we let some gather.
fn next_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while line.last() != Some(&b'\n') {
        let mut piece = input.fill_buf().ok().filter(|piece| !piece.is_empty())?;
        let length = piece.read_until(b'\n', &mut line).ok()?;
        input.consume(length);
        if length < 1000 && line.last() != Some(&b'\n') && line.len() > MIN_GATHERED_LINE {
            std::thread::sleep(Duration::from_micros(20));
        }
    }
    String::from_utf8(line).ok()
}

/// Our own turtle or a program for the crate: the first message tells which it is.
struct EitherProgram {
    ours: LiveProgram,
    plain: Renderer,
}

impl EitherProgram {
    fn program(&mut self) -> &mut dyn RunningProgram {
        if self.ours.has_begun {
            &mut self.ours
        } else {
            &mut self.plain
        }
    }
}

impl RunningProgram for EitherProgram {
    fn exchange(&mut self, scene: &mut Scene) -> News {
        let news = if self.ours.has_begun {
            News::Ended
        } else {
            self.plain.exchange(scene)
        };
        // The crate's own messages end where ours begin.
        if news == News::Ended && !self.plain.has_begun {
            self.ours.exchange(scene)
        } else {
            news
        }
    }

    fn user_acted(&mut self, input: &Input, view: &View, scene: &Scene) {
        self.program().user_acted(input, view, scene);
    }

    fn user_closed(&mut self) {
        self.program().user_closed();
    }

    fn user_resized(&mut self, size: Point, scene: &mut Scene) {
        self.program().user_resized(size, scene);
    }
}

/// A program that uses the crate directly is not tried first. If it prints before
/// `start()`, the crate panics about a bug of its own. This names the real cause.
fn explain_garbled_replies() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        match info.payload().downcast_ref::<&str>() {
            Some(message) if message.starts_with("bug: failed to read response") => eprintln!(
                "error: the program printed something before `turtle_trails::start();`: make that the first line of `main`"
            ),
            _ => usual_hook(info),
        }
    }));
}
