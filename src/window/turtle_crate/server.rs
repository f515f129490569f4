//! The process that the `turtle` crate starts as its window.

use super::{renderer::Renderer, unseen, wire::Query};
use crate::window::system::System;
use crate::window::viewer::{Viewer, Waker, scene::Scene, window::News};
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Shorter lines are questions, and the program waits for their answers.
const MIN_GATHERED_LINE: usize = 28;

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
    let mut scene = Scene::default();
    let mut renderer = Renderer::new(listen(waker.clone()), &mut scene);
    // The first message may say that no window is wanted.
    renderer.next(&mut scene, Duration::from_millis(300));
    if renderer.hands_back {
        scene.player.skip_to_end();
        while renderer.next(&mut scene, Duration::MAX) != Some(News::Ended) {}
        return 0;
    }
    let shown = System::chosen()
        .and_then(System::open)
        .and_then(|mut window| {
            let _ = waker.set(window.waker());
            window.show(&mut Viewer::new(&mut scene, Some(&mut renderer)))
        });
    if let Err(reason) = shown {
        unseen::run(&mut renderer, &mut scene, &reason);
    }
    // To the crate, a blank line means that the window was closed. It then ends the program
    // and closes our input. If we left first, it could panic on the broken pipe.
    let _ = writeln!(io::stdout());
    renderer.wait_for_program_to_end()
}

/// Reads the program's messages on another thread, and wakes the window for each.
fn listen(waker: Arc<OnceLock<Waker>>) -> Receiver<serde_json::Result<Query>> {
    let (sender, queries) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        let wake = || waker.get().map(|wake| wake());
        while let Some(line) = next_line() {
            let _ = sender.send(serde_json::from_str(&line));
            wake();
        }
        drop(sender);
        wake();
    });
    queries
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
