//! `--turtle-crate`: a real `turtle::Turtle` draws a finished page again.

use super::renderer::HAND_BACK;
use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::{notes::note, program};
use base64::prelude::{BASE64_STANDARD, Engine};

/// A picture with more entries takes the crate longer than a user would wait without a word.
const MAX_QUICK_ENTRIES: usize = 50_000;

/// The crate draws in a window, which stays until it is closed.
pub fn show(picture: &Picture) -> Result<(), Error> {
    draw(picture, &mut new_turtle()?);
    Ok(())
}

/// What the crate draws, with no window.
pub fn redrawn(picture: &Picture) -> Result<Picture, Error> {
    let mut turtle = new_turtle()?;
    picture_so_far(&turtle); // as the first message, this keeps the window shut
    draw(picture, &mut turtle);
    let drawn = picture_so_far(&turtle);
    std::mem::forget(turtle); // dropping it would wait for a window to be closed
    drawn.ok_or_else(|| Error::failure("the `turtle` crate's drawing cannot be read back"))
}

fn new_turtle() -> Result<turtle::Turtle, Error> {
    let advice = "the `turtle` crate draws only if `main` begins with `turtle_trails::start();`";
    (program::has_started().then(turtle::Turtle::new)).ok_or_else(|| Error::failure(advice))
}

fn draw(picture: &Picture, turtle: &mut turtle::Turtle) {
    if picture.entries.len() > MAX_QUICK_ENTRIES {
        note("the `turtle` crate draws about 1,000 lines a second, so this will take a while");
    }
    turtle.set_speed("instant");
    picture.draw_with(turtle);
    turtle.hide();
}

fn picture_so_far(turtle: &turtle::Turtle) -> Option<Picture> {
    turtle.drawing().save_svg(HAND_BACK);
    Picture::from_bytes(&BASE64_STANDARD.decode(turtle.drawing().title()).ok()?)
}
