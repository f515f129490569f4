//! The flags that say where a drawing goes.

use crate::output::{self, Format, Options};
use std::path::PathBuf;

/// The flags that all examples share: `--save`, `--scale` and `--speed`.
///
/// Give it to [`Turtle::open`](crate::Turtle::open). A program with flags of its
/// own puts it among them with clap's `#[command(flatten)]`. The default is a
/// window at normal speed.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Output {
    /// Save the picture and open no window (.png, .svg, .pdf, .gif or .html); may be repeated
    #[arg(long, value_name = "FILE", value_parser = picture_file, help_heading = "Picture")]
    pub(super) save: Vec<PathBuf>,

    /// Make PNG and GIF files N times as wide and as high
    #[arg(long, value_name = "N", value_parser = scale, allow_negative_numbers = true, help_heading = "Picture")]
    scale: Option<f64>,

    /// How fast the turtle draws
    #[arg(
        long,
        value_enum,
        default_value_t,
        ignore_case = true,
        help_heading = "Picture"
    )]
    speed: Speed,

    #[arg(skip)]
    pub(super) is_recorded: bool,

    #[arg(skip)]
    pub(super) is_by_turtle_crate: bool,

    #[arg(skip)]
    pub(super) prefers_turtle_crate: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How many times as fast as normal.
    fn rate(self) -> f64 {
        match self {
            Speed::Slow => 1.0 / 3.0,
            Speed::Normal => 1.0,
            Speed::Fast => 3.0,
            Speed::Instant => f64::INFINITY,
        }
    }
}

impl Output {
    pub(super) fn options(&self) -> Options {
        Options {
            scale: self.scale.unwrap_or(1.0),
            rate: self.speed.rate(),
        }
    }

    /// The files that `--save` names.
    pub fn files(&self) -> &[PathBuf] {
        &self.save
    }

    /// The same, but a window opens only when the drawing is complete, and plays it
    /// back. That suits drawings of very many steps.
    #[must_use]
    pub fn recorded(&self) -> Self {
        Self {
            is_recorded: true,
            ..self.clone()
        }
    }

    /// The same, but in the desktop's window a real `turtle::Turtle` makes the moves, once they are
    /// all recorded. Files, the browser, `--speed instant` and builds without that crate are as usual.
    #[must_use]
    pub fn preferring_turtle_crate(&self) -> Self {
        Self {
            prefers_turtle_crate: true,
            ..self.clone()
        }
    }

    /// The same, but if `is_wanted`, a real `turtle::Turtle` draws the finished picture by its
    /// own calls, in the window or for the files. In a build without that crate, this is an error.
    #[must_use]
    pub fn by_turtle_crate(&self, is_wanted: bool) -> Self {
        Self {
            is_by_turtle_crate: is_wanted,
            ..self.clone()
        }
    }
}

fn picture_file(name: &str) -> Result<PathBuf, crate::support::error::Error> {
    Format::of(name.as_ref()).map(|_| name.into())
}

fn scale(text: &str) -> Result<f64, String> {
    let scale = text.parse().map_err(|_| "use a number such as 2 or 0.5")?;
    output::check_scale(scale).map_err(|error| error.to_string())
}
