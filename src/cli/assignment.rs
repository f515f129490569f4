//! The `main` of a student's assignment.

use super::{Output, PathChoice, hand_back, note, print, read, run, supervise};
use crate::exercises::treasure_hunt::treasure::{BANNER, Step};
use crate::marking::check::assignment::hunt::{self, HUNT};
use crate::marking::check::assignment::{Assignment, file};
use crate::marking::check::runner::{Draw, TIMEOUT, draw_all};
use crate::marking::check::{Requirement, judge, requirement};
use crate::support::error::Error;
use crate::support::files;
use crate::turtle::Turtle;
use crate::{canvas, output};
use clap::Parser;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

/// Draws a treasure hunt, or checks it against the assignment.
#[derive(Parser)]
#[command(mut_arg("check", |check| check.conflicts_with_all(["seed", "fixed", "path"])))]
struct HuntArgs {
    #[command(flatten)]
    path: PathChoice,

    #[command(flatten)]
    shared: SharedArgs,
}

/// Draws one case of the assignment, or checks them all.
#[derive(Parser)]
struct FileArgs {
    /// Draw this case of the assignment, counting from 0 [default: the one with most tokens]
    #[arg(long, value_name = "N", conflicts_with_all = ["data", "check"], allow_negative_numbers = true)]
    case: Option<usize>,

    /// Draw the data in this file, or in standard input if it is -
    #[arg(long, value_name = "FILE", conflicts_with = "check")]
    data: Option<PathBuf>,

    #[command(flatten)]
    shared: SharedArgs,
}

#[derive(clap::Args)]
struct SharedArgs {
    /// Say what is left to do. With --save, draw the first fault
    #[arg(long)]
    check: bool,

    /// With --check: print the report as one line of JSON
    #[arg(long, requires = "check")]
    json: bool,

    /// With --check: switch off requirements, such as part-b or title
    #[arg(long, value_name = "NAMES", requires = "check", value_delimiter = ',', value_parser = requirement::named)]
    skip: Vec<Vec<Requirement>>,

    #[command(flatten)]
    output: Output,
}

/// Does all that the treasure hunt's `main` must do, after [`start`](crate::start).
///
/// It reads the command line, picks a path, sets up the canvas and calls `draw`. With
/// `--check` it runs the [`check`](crate::check) instead, and the exit code is 0 only if all is met.
/// See `examples/assignment.rs`.
pub fn run_assignment(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> ExitCode {
    run_hunt(Box::new(draw))
}

type DrawPath = Box<dyn Fn(&mut Turtle, &[Step]) + Send>;

fn run_hunt(draw: DrawPath) -> ExitCode {
    run(|| {
        if let Some(file) = hand_back::asked_by(hand_back::ALL_PATHS) {
            return hand_back::write_all(&file, &HUNT, hunt::on_path(draw));
        }
        let HuntArgs { path, shared } = HuntArgs::parse();
        if shared.check {
            return check(&HUNT, hunt::on_path(draw), &shared);
        }
        let (path, seed) = path.path_and_seed()?;
        print(format_args!("{BANNER}\n{path}"))?;
        let mut turtle = Turtle::open(&shared.output);
        if let Some(seed) = seed {
            turtle.set_seed(seed);
        }
        canvas::create_drawing_canvas(&mut turtle);
        draw(&mut turtle, path.steps());
        Ok(canvas::release_drawing_canvas(turtle))
    })
}

/// Like [`run_assignment`], for the assignment in a teacher's file.
///
/// `draw` gets the data of the case that `--case` names, or the text of `--data FILE`. The
/// turtle is at (0, 0) and faces east, and its pen is up. The file is looked for in the
/// current folder, in the crate's, and beside the calling code.
///
/// ```no_run
/// use turtle_trails::{Turtle, cli};
///
/// fn main() -> std::process::ExitCode {
///     turtle_trails::start();
///     cli::run_assignment_file("four_in_a_row.json", draw)
/// }
///
/// fn draw(turtle: &mut Turtle, data: &str) {}
/// ```
#[track_caller]
pub fn run_assignment_file(
    file: impl AsRef<Path>,
    draw: impl Fn(&mut Turtle, &str) + Send + 'static,
) -> ExitCode {
    run_file(files::find(file.as_ref()), Box::new(draw))
}

fn run_file(file: PathBuf, draw: Draw) -> ExitCode {
    run(|| {
        if let Some(asked) = hand_back::asked_by(hand_back::ALL_CASES) {
            return hand_back::write_all(&asked, &hand_back::read_cases(&asked)?, draw);
        }
        let args = FileArgs::parse();
        let assignment = Arc::new(file::open(&file)?);
        if args.shared.check {
            return check(&assignment, draw, &args.shared);
        }
        let data = chosen_data(&args, &assignment)?;
        print(data.trim_end())?;
        let mut turtle = Turtle::open(&args.shared.output);
        assignment.set_up(&mut turtle);
        draw(&mut turtle, &data);
        turtle.hide();
        Ok(turtle.done())
    })
}

fn chosen_data(args: &FileArgs, assignment: &Assignment) -> Result<String, Error> {
    if let Some(file) = &args.data {
        return read(file, |text| {
            Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
        });
    }
    let cases = || assignment.cases.iter();
    let last = cases().filter_map(|case| case.number).max().unwrap_or(0);
    let number = args.case.unwrap_or_else(|| {
        let fullest = cases().map(|case| (case.places.len(), case.number)).max();
        let fullest = fullest.and_then(|(_, number)| number).unwrap_or(0);
        note(format_args!("this is --case {fullest}, of 0 to {last}"));
        fullest
    });
    let case = cases().find(|case| case.number == Some(number));
    let missing = || Error::bad_input(format!("there is no case {number}: use 0 to {last}"));
    case.map(|case| case.data.clone()).ok_or_else(missing)
}

fn check(assignment: &Arc<Assignment>, draw: Draw, args: &SharedArgs) -> Result<ExitCode, Error> {
    let Some((draw, count)) = supervise::as_child(draw) else {
        return supervise::run_child();
    };
    let report = judge(assignment, draw_all(assignment, draw, count, TIMEOUT));
    supervise::note_the_end();
    let report = report.quoting_own_files().without(&args.skip.concat());
    // Starting on a new line keeps the JSON apart from whatever the student printed.
    let json = args.json.then(|| format!("\n{}", report.to_json()));
    print(json.unwrap_or_else(|| report.to_string()))?;
    match (report.findings().next(), args.output.files()) {
        (_, []) => {}
        (Some((_, finding)), files) => {
            output::save_all(&finding.picture(), files, args.output.options())?
        }
        (None, _) => note("there is no fault to draw, so no picture is saved"),
    }
    Ok(u8::from(!report.is_met()).into())
}
