//! The second process: runs the renderer in a window or, with no display, without one.

use super::renderer::Renderer;
use super::wire::{Query, Update};
use crate::support::notes::{note, report};
use crate::window::scene::{News, Program, Scene};
use crate::window::{display, viewer};
use crate::{Error, Picture};
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// With no display, a program that has drawn nothing for this long is told why it may be stuck.
const QUIET: Duration = Duration::from_secs(2);

/// Returns the exit code.
pub(super) fn run() -> u8 {
    let proxy = display::with_event_loop(|event_loop| event_loop.create_proxy());
    let mut scene = Scene::new(Picture::default(), 1.0);
    let (mut renderer, result);
    match proxy {
        Ok(proxy) => {
            renderer = Renderer::new(listen(move || _ = proxy.send_event(())), &mut scene);
            result = viewer::run(&mut scene, Some(&mut renderer));
        }
        Err(reason) => {
            let (bell, rings) = mpsc::sync_channel(1);
            renderer = Renderer::new(listen(move || _ = bell.try_send(())), &mut scene);
            run_unseen(&mut renderer, &mut scene, &rings, &reason);
            result = Ok(());
        }
    }
    // To the crate, a blank line means that the window was closed. It then ends the program
    // and closes our input. If we left first, it could panic on the broken pipe.
    let _ = writeln!(io::stdout());
    let has_failed = renderer.wait_for_program_to_end();
    match result {
        Err(reason) => report(&Error::failure(reason)),
        Ok(()) => has_failed.into(),
    }
}

/// Reads the program's messages on another thread, and calls `wake` after each and at their end.
fn listen(wake: impl Fn() + Send + 'static) -> Receiver<serde_json::Result<Query>> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut polls = 0;
        for line in io::stdin().lines().map_while(Result::ok) {
            let query = serde_json::from_str(&line);
            // While it animates, the crate asks again as soon as it is answered. Slowing it
            // down, more as a move goes on, saves a core and costs short moves little.
            let mut pause = Duration::ZERO;
            match query {
                Ok(Query::Update(Update::TemporaryPath(Some(_)))) => {
                    polls += 1;
                    pause = Duration::from_micros(100 * polls.min(80));
                }
                Ok(Query::Drawing(_)) => polls = 0,
                _ => {}
            }
            let _ = sender.send(query);
            wake();
            thread::sleep(pause);
        }
        drop(sender);
        wake();
    });
    receiver
}

/// Records a program that uses the crate directly, at full speed, until it calls `finish`.
fn run_unseen(renderer: &mut Renderer, scene: &mut Scene, rings: &Receiver<()>, reason: &str) {
    scene.player.skip_to_end();
    let mut last_change = Instant::now();
    let mut has_explained = false;
    while !renderer.is_finished {
        let _ = rings.recv_timeout(QUIET / 10);
        match renderer.exchange(scene) {
            News::Ended => return,
            News::Changed if !scene.is_interactive => last_change = Instant::now(),
            _ => {}
        }
        if !has_explained && last_change.elapsed() > QUIET {
            has_explained = true;
            note(if scene.is_interactive {
                format!(
                    "{reason}, but this program is waiting for keys or the mouse. Stop it with Ctrl+C"
                )
            } else {
                format!(
                    "{reason}. If this program has finished drawing, it is now waiting for a window to be closed, \
                     and there is none. Stop it with Ctrl+C. To save the picture and exit, end `main` with\n    \
                     turtle_trails::finish(turtle, \"picture.png\");"
                )
            });
        }
    }
}
