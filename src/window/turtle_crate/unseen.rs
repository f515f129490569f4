//! Runs a program for the `turtle` crate with no display, at full speed.
//!
//! The crate cannot tell us that its program has ended: it just waits for the window to be
//! closed. So only `finish` ends such a program. One that goes quiet gets its picture saved.

use super::plain;
use super::renderer::Renderer;
use crate::support::{notes::note, program};
use crate::window::viewer::scene::Scene;
use crate::window::viewer::window::News;
use std::time::{Duration, Instant};
use turtle::Event;
use turtle::event::MouseButton::Left;

/// A program that has drawn nothing for this long is told why it may be stuck.
const QUIET: Duration = Duration::from_secs(2);
/// `wait_for_click` does nothing but ask for events. After so many times, it gets its click.
const POLLS_FOR_A_CLICK: u32 = 3;
/// A program that waits for clicks in an endless loop does not get them for ever.
const MAX_CLICKS: u32 = 100;

pub(super) fn run(renderer: &mut Renderer, scene: &mut Scene, reason: &str) {
    scene.player.skip_to_end();
    let (mut last_change, mut clicks) = (Instant::now(), 0);
    let (mut has_explained, mut is_saved) = (false, false);
    while !renderer.is_finished {
        match renderer.next(scene, QUIET / 10) {
            Some(News::Ended) if scene.has_begun && !is_saved => {
                let file = save(renderer, scene, "-unfinished");
                return note(format_args!(
                    "the program ended before `finish`, so its picture is saved as {file}"
                ));
            }
            Some(News::Ended) => return,
            // A game draws all the time, and never ends.
            Some(News::Changed) if !scene.is_interactive || clicks > 0 => {
                (last_change, is_saved) = (Instant::now(), false);
            }
            _ => {}
        }
        if renderer.polls == POLLS_FOR_A_CLICK && clicks < MAX_CLICKS {
            renderer.polls += 1;
            clicks += 1;
            renderer.events.push(Event::MouseButtonPressed(Left));
            renderer.events.push(Event::MouseButtonReleased(Left));
        }
        if !is_saved && last_change.elapsed() > QUIET {
            let file = save(renderer, scene, "");
            if !has_explained {
                let waits_for_input = scene.is_interactive && renderer.polls > 0;
                note(explanation(reason, &file, waits_for_input));
            }
            (has_explained, is_saved) = (true, true);
        }
    }
}

/// Saves the picture under the program's name, and returns the file's.
fn save(renderer: &mut Renderer, scene: &Scene, ending: &str) -> String {
    let file = format!("{}{ending}.png", program::name());
    renderer.note_failure(plain::finished_picture(scene).save(&file));
    file
}

fn explanation(reason: &str, file: &str, waits_for_input: bool) -> String {
    let start = format!("{reason}, so the picture so far is saved as {file}.");
    if waits_for_input {
        return format!(
            "{start} The program is waiting for keys or the mouse. Stop it with Ctrl+C"
        );
    }
    format!(
        "{start} If the program has finished drawing, it is now waiting for a window to be closed. \
         Stop it with Ctrl+C. An early `return` or `?` has this effect, and hides its error. \
         For the program to end by itself, `main` must come to\n    \
         turtle_trails::finish(turtle, \"picture.png\");"
    )
}
