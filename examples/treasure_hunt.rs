//! The treasure hunt: follows a path over a grid, and draws the token in each square it lands on.

use clap::Parser;
use std::process::ExitCode;
use turtle_trails::follow_path::{draw_trail, follow_path};
use turtle_trails::tokens::TREASURE;
use turtle_trails::treasure::BANNER;
use turtle_trails::{Error, Turtle, canvas, cli};

/// Follows a path over a grid, and draws the treasure that it finds.
#[derive(Parser)]
#[command(name = "treasure_hunt", version)]
struct Args {
    #[command(flatten)]
    path: cli::PathChoice,

    /// Also show the route, with numbered steps
    #[arg(long)]
    trail: bool,

    /// Have a real turtle of the `turtle` crate draw the picture, by its own calls
    #[arg(long)]
    turtle_crate: bool,

    #[command(flatten)]
    output: cli::Output,
}

fn main() -> ExitCode {
    turtle_trails::start();
    cli::run(|| hunt(&Args::parse()))
}

fn hunt(args: &Args) -> Result<ExitCode, Error> {
    let path = args.path.path()?;
    cli::print(format!("{BANNER}\n{path}"))?;

    let output = args.output.by_turtle_crate(args.turtle_crate);
    let mut turtle = Turtle::open(&output.preferring_turtle_crate());
    turtle.set_speed(90);
    canvas::create_drawing_canvas(&mut turtle);
    follow_path(&mut turtle, &path, &TREASURE);
    if args.trail {
        draw_trail(&mut turtle, &path);
    }
    Ok(canvas::release_drawing_canvas(turtle))
}
