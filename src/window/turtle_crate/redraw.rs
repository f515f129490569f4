//! A real `turtle::Turtle` draws a finished page again.

use super::wire::Extra;
use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::{notes::note, program};

pub const IS_BUILT: bool = true;

/// A picture with more entries takes the crate longer than a user would wait without a word.
const MAX_QUICK_ENTRIES: usize = 50_000;

/// The crate draws in a window, which stays until it is closed.
pub fn show(picture: &Picture, rate: f64) -> Result<(), Error> {
    let mut turtle = new_turtle()?;
    if picture.can_be_retraced() && rate.is_finite() {
        Extra::Pace(rate).send(&turtle);
        // Without the file, End only has to wait for the crate.
        if let Ok(file) = tempfile::NamedTempFile::new()
            && std::fs::write(&file, picture.to_bytes()).is_ok()
        {
            Extra::Recording(file.path().to_owned()).send(&turtle);
            turtle.position(); // its answer comes once the file is read
        }
        picture.retrace(&mut turtle);
    } else {
        draw(picture, &mut turtle);
    }
    Extra::Done.send(&turtle);
    Ok(())
}

/// What the crate draws, with no window.
pub fn redrawn(picture: &Picture) -> Result<Picture, Error> {
    let failure = || Error::failure("the `turtle` crate's drawing cannot be read back");
    let file = tempfile::NamedTempFile::new()
        .map_err(|_| failure())?
        .into_temp_path();
    let (mut turtle, hand_back) = (new_turtle()?, Extra::HandBack(file.to_path_buf()));
    hand_back.send(&turtle);
    draw(picture, &mut turtle);
    hand_back.send(&turtle);
    turtle.position(); // its answer comes once the file is written
    std::mem::forget(turtle); // dropping it would wait for a window to be closed
    Picture::from_bytes(&std::fs::read(file).unwrap_or_default()).ok_or_else(failure)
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
