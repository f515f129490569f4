//! Picks how a drawing reaches its reader: live, recorded, or as files.

use super::{Output, note, run};
use crate::output::{self, Options};
use crate::window::{self, Link};
use crate::{Error, Picture};
use std::path::PathBuf;
use std::process::ExitCode;

pub(crate) struct Route {
    way: Way,
    options: Options,
}

enum Way {
    /// A window shows each move while the program runs.
    Live(Box<Link>),
    /// A window plays the picture back when it is complete.
    Recorded,
    Files(Vec<PathBuf>),
    /// A window was wanted, but cannot be had for this reason.
    NoWindow(String),
}

impl Route {
    pub fn choose(output: &Output) -> Self {
        let options = output.options();
        let way = if !output.save.is_empty() {
            Way::Files(output.save.clone())
        } else if let Err(reason) = window::probe() {
            Way::NoWindow(reason)
        } else if output.is_recorded || options.rate.is_infinite() {
            Way::Recorded
        } else {
            Link::open(options.rate).map_or(Way::Recorded, |link| Way::Live(Box::new(link)))
        };
        Self { way, options }
    }

    pub fn publish(&mut self, picture: &Picture, speed: f64) {
        if let Way::Live(link) = &mut self.way {
            link.publish(picture, speed);
        }
    }

    pub fn finish(self, mut picture: Picture) -> ExitCode {
        let options = self.options;
        let result = match self.way {
            Way::Live(link) => {
                link.finish(&picture);
                Ok(())
            }
            Way::Recorded => window::play(&mut picture, options.rate)
                .or_else(|reason| save_instead(&picture, &reason, options)),
            Way::Files(files) => output::save_all(&picture, &files, options),
            Way::NoWindow(reason) => save_instead(&picture, &reason, options),
        };
        run(|| result.map(|()| ExitCode::SUCCESS))
    }
}

fn save_instead(picture: &Picture, reason: &str, options: Options) -> Result<(), Error> {
    let file = format!("{}.png", program_name());
    output::save_all(picture, &[&file], options)?;
    note(format_args!("{reason}, so the picture is saved as {file}"));
    Ok(())
}

pub(crate) fn program_name() -> String {
    let program = std::env::current_exe().unwrap_or_default();
    program
        .file_stem()
        .map_or("picture".into(), |name| name.to_string_lossy().into_owned())
}
