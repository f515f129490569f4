//! `--like`: a page that is compared with a teacher's picture, and not shown.

use super::{Output, print, would_overwrite};
use crate::marking::compare::Target;
use crate::output;
use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::notes::{note, report};
use crate::turtle::{Destination, Ending, FrameLimit};
use std::path::Path;
use std::process::exit;

/// Where such a page goes. If the file will not do, the program ends here.
pub(super) fn destination(file: &Path, output: Output, frames: FrameLimit) -> Destination {
    let target = load(file, &output).unwrap_or_else(|error| exit(report(&error).into()));
    let finish = move |picture: &Picture, ending: Ending| {
        ending.notes.iter().for_each(note);
        if ending.panic.is_some() {
            note("the program did not finish, so its drawing is not compared with the model");
            return 1;
        }
        let code = compare(picture, &target, &output).unwrap_or_else(|error| report(&error));
        // A program may drop the code that `done` gives it.
        if code != 0 && !ending.is_exit {
            exit(code.into());
        }
        code
    };
    Destination {
        listener: None,
        wants_playback: false,
        frames,
        finish: Box::new(finish),
    }
}

fn load(file: &Path, output: &Output) -> Result<Target, Error> {
    if output.files().iter().any(|it| would_overwrite(it, file)) {
        let message = "--save would replace it with the difference: give that another name";
        return Err(Error::bad_input(message).in_file(&file.display().to_string()));
    }
    Target::load(file)
}

fn compare(picture: &Picture, target: &Target, output: &Output) -> Result<u8, Error> {
    let comparison = target.compare(picture);
    print(&comparison)?;
    if !output.files().is_empty() {
        output::save_all(&comparison.picture(), output.files(), output.options())?;
    } else if !comparison.is_same() {
        note("to see where, add --save difference.png, and open that file");
    }
    Ok(u8::from(!comparison.is_same()))
}
