//! The treasure hunt: follows a path over a grid, and draws the token in each square it lands on.

use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;
use turtle_trails::follow_path::{draw_trail, follow_path};
use turtle_trails::tokens::TREASURE;
use turtle_trails::treasure::{BANNER, Path, fixed_path, random_path};
use turtle_trails::{Error, Turtle, canvas, cli};

/// Follows a path over a grid, and draws the treasure that it finds.
#[derive(Parser)]
#[command(name = "treasure_hunt", version, allow_negative_numbers = true)]
struct Args {
    /// Follow the random path of this seed, which is the same on every machine
    #[arg(long, value_name = "N", conflicts_with = "path")]
    seed: Option<u64>,

    /// Follow a fixed path: 0 to 13, or 99 for all 49 squares
    #[arg(long, value_name = "N", conflicts_with = "path")]
    fixed: Option<u32>,

    /// Follow the path in a file, or in standard input for -
    #[arg(long, value_name = "FILE")]
    path: Option<PathBuf>,

    /// Also show the route, with numbered steps
    #[arg(long)]
    trail: bool,

    #[command(flatten)]
    output: cli::Output,
}

fn main() -> ExitCode {
    turtle_trails::start();
    cli::run(|| hunt(&Args::parse()))
}

fn hunt(args: &Args) -> Result<ExitCode, Error> {
    let path = match (&args.path, args.fixed) {
        (Some(file), _) => cli::read(file, Path::parse)?,
        (None, Some(99)) => fixed_path(99, cli::seed_or_random(args.seed))?,
        (None, Some(number)) => fixed_path(number, 0)?,
        (None, None) => random_path(cli::seed_or_random(args.seed)),
    };
    cli::print(format!("{BANNER}\n{path}"))?;

    let mut turtle = Turtle::open(&args.output);
    turtle.set_speed(90);
    canvas::create_drawing_canvas(&mut turtle);
    follow_path(&mut turtle, &path, &TREASURE);
    if args.trail {
        draw_trail(&mut turtle, &path);
    }
    Ok(canvas::release_drawing_canvas(turtle))
}
