//! The `main` of a student's assignment.

use super::{Output, PathChoice, hand_back, note, print, run};
use crate::check::{Requirement, check, draw_all};
use crate::output;
use crate::treasure::{BANNER, Step};
use crate::{Error, Turtle, canvas};
use clap::Parser;
use std::process::ExitCode;

/// Draws a treasure hunt, or checks it against the assignment.
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    path: PathChoice,

    /// Say what is left to do. With --save, draw the first fault
    #[arg(long, conflicts_with_all = ["seed", "fixed", "path"])]
    check: bool,

    /// With --check: print the report as one line of JSON
    #[arg(long, requires = "check")]
    json: bool,

    /// With --check: switch off requirements, such as part-b or title
    #[arg(long, value_name = "NAMES", requires = "check", value_delimiter = ',', value_parser = requirements)]
    skip: Vec<Vec<Requirement>>,

    #[command(flatten)]
    output: Output,
}

pub(crate) fn requirements(name: &str) -> Result<Vec<Requirement>, Error> {
    if name.eq_ignore_ascii_case("part-b") {
        Ok(Requirement::PART_B.to_vec())
    } else {
        Ok(vec![name.parse()?])
    }
}

/// Does all that an assignment's `main` must do, after [`start`](crate::start).
///
/// It reads the command line, picks a path, sets up the canvas and calls `draw`. With
/// `--check` it runs the [`check`] instead, and the exit code is 0 only if all is met.
/// See `examples/assignment.rs`.
pub fn run_assignment(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> ExitCode {
    if let Some(file) = hand_back::asked_by(hand_back::ALL_PATHS) {
        return run(|| {
            hand_back::write(&file, &draw_all(draw, None).0).map(|()| ExitCode::SUCCESS)
        });
    }
    let args = Args::parse();
    run(|| {
        if args.check {
            mark(&args, draw)
        } else {
            show(&args, draw)
        }
    })
}

fn show(args: &Args, draw: impl Fn(&mut Turtle, &[Step])) -> Result<ExitCode, Error> {
    let path = args.path.path()?;
    print(format_args!("{BANNER}\n{path}"))?;
    let mut turtle = Turtle::open(&args.output);
    canvas::create_drawing_canvas(&mut turtle);
    draw(&mut turtle, path.steps());
    Ok(canvas::release_drawing_canvas(turtle))
}

fn mark(
    args: &Args,
    draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static,
) -> Result<ExitCode, Error> {
    let report = check(draw).without(&args.skip.concat());
    // Starting on a new line keeps the JSON apart from whatever the student printed.
    print(if args.json {
        format!("\n{}", report.to_json())
    } else {
        report.to_string()
    })?;
    match (report.findings().next(), args.output.files()) {
        (_, []) => {}
        (Some((_, finding)), files) => {
            output::save_all(&finding.picture(), files, args.output.options())?
        }
        (None, _) => note("there is no fault to draw, so no picture is saved"),
    }
    Ok(if report.is_met() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
