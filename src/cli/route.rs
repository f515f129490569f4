//! Picks how a drawing reaches its reader: live, recorded, or as files.

use super::{Output, hand_back};
use crate::output::{self, Format, Options};
use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::files::{self, with_ending};
use crate::support::lock;
use crate::support::notes::{note, report};
use crate::support::program;
use crate::support::text::listed;
use crate::turtle::{Destination, Ending, FrameLimit, has_live_page};
use crate::window::{Link, System, redraw};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

enum Way {
    /// A window shows each move while the program runs.
    Live(Link),
    /// A window plays the picture back when it is complete.
    Recorded(System),
    /// The `turtle` crate draws the picture in a window when it is complete.
    TurtleCrate,
    Files(Vec<PathBuf>),
    /// A window was wanted, but cannot be had for this reason. The file stands in.
    NoWindow(String, PathBuf),
}

/// Where a page with these flags goes.
#[track_caller]
pub(super) fn destination(output: &Output, frames: FrameLimit) -> Destination {
    let (way, output) = (choose(output), output.clone());
    Destination {
        listener: match &way {
            Way::Live(link) => Some(link.listener()),
            _ => None,
        },
        wants_playback: match &way {
            Way::Recorded(_) => true,
            Way::Files(files) => files.iter().any(|file| is_animation(file)),
            Way::Live(_) | Way::TurtleCrate | Way::NoWindow(..) => false,
        },
        frames,
        finish: Box::new(move |picture, ending| match &way {
            Way::Live(link) if ending.is_dropped => {
                link.stop();
                let picture = picture.clone();
                wait_at_exit(Box::new(move || {
                    _ = finish(way, &picture, ending, &output).map_err(|it| report(&it))
                }));
                0
            }
            _ => finish(way, picture, ending, &output).map_or_else(|error| report(&error), |()| 0),
        }),
    }
}

/// The wait for a window whose turtles are gone. It is put off, so that an error of `main` is
/// printed while the window is still open.
static WAIT: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

fn wait_at_exit(wait: Box<dyn FnOnce() + Send>) {
    wait_now();
    *lock(&WAIT) = Some(wait);
    program::at_exit(wait_now);
}

extern "C" fn wait_now() {
    let wait = lock(&WAIT).take();
    wait.into_iter().for_each(|wait| wait());
}

#[track_caller]
fn choose(output: &Output) -> Way {
    wait_now();
    if !output.save.is_empty() {
        return Way::Files(claim(&output.save));
    }
    if has_live_page() {
        note_second_page("a window of its own");
    }
    let rate = output.options().rate;
    let system = System::chosen();
    let suits_crate =
        redraw::IS_BUILT && rate.is_finite() && system.as_ref().is_ok_and(System::is_desktop);
    let is_by_crate = output.is_by_turtle_crate || output.prefers_turtle_crate && suits_crate;
    let wants_live = !output.is_recorded && !is_by_crate && rate.is_finite();
    if let Ok(system) = system
        && wants_live
        && let Some(link) = system.link(rate)
    {
        return Way::Live(link);
    }
    let system = match system.and_then(System::probe) {
        Ok(system) => system,
        Err(reason) => return Way::NoWindow(reason, claim(&[own_file()]).remove(0)),
    };
    if wants_live {
        note(
            "make `turtle_trails::start();` the first line of `main`, to watch the turtle and use the \
             keys while the program runs. Until then, the window opens when the drawing is complete",
        );
    }
    if is_by_crate {
        Way::TurtleCrate
    } else {
        Way::Recorded(system)
    }
}

fn finish(way: Way, picture: &Picture, ending: Ending, output: &Output) -> Result<(), Error> {
    ending.notes.iter().for_each(note);
    // A published program never saves here, and is smaller without the code for that.
    if program::IS_PUBLISHED {
        if let Way::Live(link) = way
            && !ending.is_exit
        {
            let _ = link.finish(None);
        }
        return Ok(());
    }
    if let Some(file) = hand_back::asked_by(hand_back::PICTURE) {
        // A program that gives up before it draws has not handed in a blank page.
        return match ending.is_exit && picture.marks().is_empty() {
            true => Ok(()),
            false => hand_back::write_picture(&file, picture),
        };
    }
    let is_html = |file: &PathBuf| matches!(Format::of(file), Ok(Format::Html));
    if ending.reads_input && output.save.iter().any(is_html) {
        note(
            "that page is a film of nobody playing. For a game that can be played, write --publish in place of --save",
        );
    }
    let (has_panicked, options) = (ending.panic.is_some(), output.options());
    let save = |files: &[PathBuf]| match output.is_by_turtle_crate {
        true => save(&redraw::redrawn(picture)?, files, has_panicked, options),
        false => save(picture, files, has_panicked, options),
    };
    let shown = match way {
        Way::Files(files) => {
            return save(&Vec::from_iter(files.iter().map(|it| sparing_images(it))));
        }
        Way::Live(link) if ending.is_exit => link.state().map_err(with_own_file),
        Way::Recorded(_) | Way::TurtleCrate if ending.is_exit => Err(with_own_file(
            "the program has ended before its window could open (write `return turtle.done()`)"
                .to_owned(),
        )),
        Way::TurtleCrate => return redraw::show(picture, options.rate),
        Way::NoWindow(reason, file) => Err((reason, file)),
        Way::Live(link) => link.finish(ending.panic).map_err(with_own_file),
        Way::Recorded(system) => system
            .play(picture, options.rate, ending.panic)
            .map_err(with_own_file),
    };
    if let Err((reason, file)) = shown {
        let file = sparing_images(&file);
        save(std::slice::from_ref(&file))?;
        if !has_panicked {
            let (file, advice) = (file.display(), System::advice());
            note(format!(
                "{reason}, so the picture is saved as {file}{advice}"
            ));
        }
    }
    Ok(())
}

/// After a panic, the files get other names, so that older and whole ones stay.
fn save(
    picture: &Picture,
    files: &[PathBuf],
    has_panicked: bool,
    options: Options,
) -> Result<(), Error> {
    if !has_panicked {
        if picture.is_compacted && files.iter().any(|file| is_animation(file)) {
            note("the animation is too long to keep whole, so the file has only its last part");
        }
        return output::save_all(picture, files, options);
    }
    let files = Vec::from_iter(files.iter().map(|file| with_ending(file, "-unfinished")));
    output::save_all(picture, &files, options)?;
    let names = listed(files.iter().map(|file| file.display()));
    note(format!(
        "what was drawn before the panic is saved as {names}"
    ));
    Ok(())
}

/// An image that the program has loaded is kept, and the picture gets a name that is not taken.
fn sparing_images(file: &Path) -> PathBuf {
    if !files::is_protected(file) {
        return file.to_owned();
    }
    let other = files::unused(file);
    let (loaded, saved) = (file.display(), other.display());
    note(format!(
        "{loaded} was loaded, so the picture goes to {saved}"
    ));
    other
}

fn is_animation(file: &Path) -> bool {
    matches!(Format::of(file), Ok(Format::Gif | Format::Html))
}

fn own_file() -> PathBuf {
    format!("{}.png", program::name()).into()
}

fn with_own_file(reason: String) -> (String, PathBuf) {
    (reason, claim(&[own_file()]).remove(0))
}

/// The names for one page's files. Where an earlier page has the name, this one gets a number.
#[track_caller]
fn claim(files: &[PathBuf]) -> Vec<PathBuf> {
    static WANTED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let mut wanted = lock(&WANTED);
    let number_of = |file: &PathBuf| 1 + wanted.iter().filter(|&other| other == file).count();
    let own_name = |file: &PathBuf| match number_of(file) {
        1 => file.clone(),
        number => with_ending(file, &format!("-{number}")),
    };
    let names = files.iter().map(own_name).collect();
    if let Some(file) = files.iter().find(|file| number_of(file) == 2) {
        note_second_page(&format!("the file {}", own_name(file).display()));
    }
    wanted.extend_from_slice(files);
    names
}

#[track_caller]
fn note_second_page(destination: &str) {
    note(format_args!(
        "{}: this opens a second page, which goes to {destination}. \
         For a second turtle on the same page, write `turtle.new_turtle()`",
        crate::picture::Source::from(std::panic::Location::caller())
    ));
}
