//! Opens a page that goes to a window or to files.

use super::{Output, like, route};
use crate::output::Format;
use crate::support::error::Error;
use crate::support::notes::{note, report};
use crate::support::program::IS_PUBLISHED;
use crate::turtle::{FrameLimit, Turtle};
use clap::{CommandFactory, Parser};
use std::path::{Path, PathBuf};

const FRAMES: u64 = 600;
const CUT: &str = "there is no window, so the program was stopped after 600 frames (10 seconds)";
const CUT_WITH_FLAG: &str = "there is no window, so the program was stopped after 600 frames (10 seconds). \
    For more or fewer, use --frames";

/// Draws a picture with a turtle.
// The exercises put `Output` among flags of their own, where `--seed` chooses a path or a puzzle.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    output: Output,

    /// Make all that is random the same in every run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// With no window: end a game or an animation after N frames, at 60 a second [default: 600]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,

    /// Say whether the drawing looks like this PNG, and open no window. With --save, draw the difference
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,

    /// Write the program itself as a web page that anyone can play, and end
    #[arg(long, value_name = "FILE.html", conflicts_with_all = ["save", "like"])]
    publish: Option<PathBuf>,
    /// With --publish: put this file or folder into the page too; may be repeated
    #[arg(long, value_name = "FILE", requires = "publish")]
    with: Vec<PathBuf>,
    /// For the program itself, if it takes any
    #[arg(allow_negative_numbers = true)]
    arguments: Vec<String>,
}

/// The words on the command line that are not for [`Turtle::from_args`], such as a file's name.
///
/// ```no_run
/// // cargo run -- moves.txt --save moves.png
/// assert_eq!(turtle_trails::cli::arguments(), ["moves.txt"]);
/// ```
pub fn arguments() -> Vec<String> {
    Flags::parse().arguments
}

/// One of our flags among the program's own words: with a dash as a word processor writes it, after
/// `--`, or as a bare `like` before a picture. Passed over, it would let a wrong drawing succeed.
fn mistyped_flag(words: &[String]) -> Option<String> {
    let is_ours = |name: &str| {
        let command = Flags::command();
        (command.get_arguments()).any(|flag| flag.get_long() == Some(name))
    };
    words.iter().enumerate().find_map(|(index, word)| {
        let name = word.trim_start_matches(['-', '‐', '‑', '–', '—', '−']);
        let is_before_picture = words
            .get(index + 1)
            .is_some_and(|it| Format::of(it.as_ref()).is_ok());
        let is_meant = name != word || name == "like" && is_before_picture;
        let name = name.split('=').next()?;
        (is_meant && is_ours(name)).then(|| name.to_owned())
    })
}

/// Opening a window.
impl Turtle {
    /// A turtle that draws in a window, or to the files that the command line names.
    /// With no display it draws to a PNG file named after the program.
    ///
    /// Run the program with `--help` to see its flags. Another flag ends it with a message.
    /// Other words are left for the program: see [`cli::arguments`](crate::cli::arguments).
    /// Each call opens a page of its own: for a second turtle, use [`new_turtle`](Self::new_turtle).
    ///
    /// ```no_run
    /// fn main() -> std::process::ExitCode {
    ///     turtle_trails::start();
    ///     let mut turtle = turtle_trails::Turtle::from_args();
    ///     turtle.forward(100);
    ///     turtle.done()
    /// }
    /// ```
    #[track_caller]
    pub fn from_args() -> Self {
        let flags = Flags::parse();
        if let Some(flag) = mistyped_flag(&flags.arguments) {
            let message =
                format!("write --{flag} with two plain hyphens, and with no second -- before it");
            std::process::exit(report(&Error::bad_input(message)).into());
        }
        #[cfg(not(target_os = "wasi"))]
        if let Some(file) = &flags.publish {
            let seed = flags.seed.map(|seed| format!("--seed={seed}"));
            let arguments = seed.into_iter().chain(flags.arguments).collect();
            let result = super::publish::publish(file, &flags.with, arguments);
            std::process::exit(result.map_or_else(|error| report(&error).into(), |()| 0));
        }
        let is_new_picture =
            |word: &&String| Format::of(word.as_ref()).is_ok() && !Path::new(word).exists();
        if let Some(word) = flags.arguments.iter().find(is_new_picture) {
            note(format_args!(
                "to save the picture as {word}, write --save before it"
            ));
        }
        let frames = FrameLimit {
            max: flags.frames.unwrap_or(FRAMES),
            note: flags.frames.is_none().then_some(CUT_WITH_FLAG),
        };
        let mut turtle = Self::going_to(match &flags.like {
            Some(file) if !IS_PUBLISHED => like::destination(file, flags.output, frames),
            _ => route::destination(&flags.output, frames),
        });
        if let Some(seed) = flags.seed {
            turtle.set_seed(seed);
        }
        turtle
    }

    /// Like [`from_args`](Self::from_args), for a program that has flags of its own.
    ///
    /// ```no_run
    /// use clap::Parser;
    /// use turtle_trails::{Turtle, cli};
    ///
    /// #[derive(Parser)]
    /// struct Args {
    ///     sides: u32,
    ///     #[command(flatten)]
    ///     output: cli::Output,
    /// }
    ///
    /// fn main() -> std::process::ExitCode {
    ///     turtle_trails::start();
    ///     let args = Args::parse();
    ///     let mut turtle = Turtle::open(&args.output);
    ///     turtle.polygon(100, args.sides);
    ///     turtle.done()
    /// }
    /// ```
    #[track_caller]
    pub fn open(output: &Output) -> Self {
        let frames = FrameLimit {
            max: FRAMES,
            note: Some(CUT),
        };
        Self::going_to(route::destination(output, frames))
    }
}
