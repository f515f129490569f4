//! The sleepwalker: walks a roof of 3^k x 3^k tiles, and counts the steps to a hole.

use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;
use turtle_trails::roof::{draw_case, draw_roof};
use turtle_trails::sleepwalker::{Case, Roof};
use turtle_trails::{Error, Turtle, cli};

/// Draws the sleepwalker's walk over a roof, and counts the steps to a hole.
#[derive(Parser)]
#[command(name = "sleepwalker_curve", version, allow_negative_numbers = true)]
struct Args {
    /// The roof has 3^K x 3^K tiles; 0 to 80. Above 7, the picture is a close-up
    #[arg(default_value = "3")]
    k: String,

    /// The walker's tile
    #[arg(
        long,
        value_name = "X,Y",
        default_value = "1,1",
        requires = "hole",
        allow_hyphen_values = true
    )]
    from: String,

    /// Print the number of steps to a hole at this tile, or `never`
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    hole: Option<String>,

    /// Print the answer only. Without --hole, that is the length of the whole walk
    #[arg(long, conflicts_with = "save")]
    no_draw: bool,

    /// Print the word d(K), for K up to 10, and draw nothing
    #[arg(long, conflicts_with_all = ["hole", "from", "save"])]
    word: bool,

    /// Like --word, in Dutch letters
    #[arg(long, conflicts_with_all = ["hole", "from", "save"])]
    dutch: bool,

    /// Answer an olympiad or SPOJ case file (- for standard input), and draw nothing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["k", "hole", "from", "word", "dutch", "save"])]
    cases: Option<PathBuf>,

    /// Have a real turtle of the `turtle` crate draw the picture, by its own calls
    #[arg(long)]
    turtle_crate: bool,

    #[command(flatten)]
    output: cli::Output,
}

fn main() -> ExitCode {
    turtle_trails::start();
    cli::run(|| answer(&Args::parse()))
}

fn answer(args: &Args) -> Result<ExitCode, Error> {
    let roof = Roof::parse(&args.k)?;
    if let Some(file) = &args.cases {
        let answers: Vec<String> = cli::read(file, Case::parse_all)?
            .iter()
            .map(Case::answer)
            .collect();
        if !answers.is_empty() {
            cli::print(answers.join("\n"))?;
        }
    } else if args.dutch {
        cli::print(roof.dutch_word()?)?;
    } else if args.word {
        cli::print(roof.word()?)?;
    } else if let Some(hole) = &args.hole {
        let case = Case::new(roof, roof.parse_tile(&args.from)?, roof.parse_tile(hole)?)?;
        cli::print(case.answer())?;
        if !args.no_draw {
            return Ok(draw(args, roof, Some(case)));
        }
    } else if args.no_draw {
        cli::print(roof.step_count())?;
    } else {
        return Ok(draw(args, roof, None));
    }
    Ok(ExitCode::SUCCESS)
}

fn draw(args: &Args, roof: Roof, case: Option<Case>) -> ExitCode {
    let output = args.output.by_turtle_crate(args.turtle_crate);
    // A roof of very many steps is drawn first, and then played back.
    let mut turtle = match roof.k() {
        0..=4 => Turtle::open(&output.preferring_turtle_crate()),
        5..=7 => Turtle::open(&output.recorded()),
        _ => Turtle::open(&output),
    };
    match case {
        Some(case) => draw_case(&mut turtle, &case),
        None => draw_roof(&mut turtle, roof),
    }
    turtle.done()
}
