//! Judges the drawings that a student's process handed back.
//!
//! This runs in a process of its own with limits, since a drawing can be costly to look at.
//! None of the student's code is in that process.

use super::alike::Design;
use super::outcome::{Criticism, Outcome, Status, shortened};
use super::sandbox::{End, Sandbox, Task};
use super::scheme::{MarkingOptions, assignment, skipped};
use super::writing::cannot_write;
use crate::cli::hand_back;
use crate::marking::check::assignment::{Assignment, Terms};
use crate::marking::check::requirement::PART_NAMES;
use crate::marking::check::{self, Report, Requirement};
use crate::marking::compare::Target;
use crate::marking::image::Image;
use crate::picture::Picture;
use crate::support::error::Error;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const MAX_SIDE: f64 = 1200.0;
const MAX_PICTURES: usize = 8;
/// A small fault that can be seen still costs something.
const MAX_FOR_A_DIFFERENT_DRAWING: f64 = 0.9;
const MAX_MESSAGE: usize = 1000;

#[derive(clap::Args)]
#[group(skip)]
pub struct JudgeArgs {
    drawings: PathBuf,
    /// Where the outcome goes, as JSON
    outcome: PathBuf,
    #[arg(long)]
    assignment: Option<PathBuf>,
    #[arg(long)]
    like: Option<PathBuf>,
    #[arg(long)]
    part_marks: bool,
    #[arg(long)]
    allow_images: bool,
    #[arg(long)]
    skip: Vec<String>,
}

pub fn in_own_process(
    options: &MarkingOptions,
    drawings: &Path,
    memory_mib: u64,
) -> io::Result<Outcome> {
    let outcome = drawings.with_file_name("outcome.json");
    let mut args = vec!["judge".into(), drawings.into(), outcome.clone().into()];
    for (flag, file) in [
        ("--assignment", &options.assignment),
        ("--like", &options.like),
    ] {
        args.extend(file.iter().flat_map(|file| [flag.into(), file.into()]));
    }
    args.extend(
        options
            .skip
            .iter()
            .flat_map(|name| ["--skip".into(), name.into()]),
    );
    args.extend(options.part_marks.then(|| "--part-marks".into()));
    args.extend(options.allow_images.then(|| "--allow-images".into()));
    let run = Sandbox::None.run(&Task {
        program: std::env::current_exe()?,
        args,
        folder: std::env::temp_dir(),
        seconds: 60,
        memory_mib,
        ..Task::default()
    })?;
    if run.end != End::Exit(0) {
        return Ok(Outcome {
            status: Status::NotMarked,
            ..Outcome::of_failed(&run, "judging the drawing")
        });
    }
    Ok(serde_json::from_slice(&fs::read(outcome)?)?)
}

pub fn judge(args: &JudgeArgs) -> Result<(), Error> {
    let bytes = fs::read(&args.drawings).map_err(|error| Error::failure(error.to_string()))?;
    let outcome = match (hand_back::from_bytes(bytes), &args.like) {
        (None, _) => Outcome::failed(Status::NoDrawing, "what the program handed back is damaged"),
        (Some(drawings), Some(target)) => {
            likeness(&drawings.0[0].picture, &Target::load(target)?, args)
        }
        (Some(drawings), None) => {
            let report = check::judge(&assignment(args.assignment.as_deref())?, drawings);
            of_report(&report.without(&skipped(&args.skip)?))
        }
    };
    let json = serde_json::to_vec(&outcome).expect("plain data can be written as JSON");
    fs::write(&args.outcome, json).map_err(cannot_write(&args.outcome))
}

pub fn of_report(report: &Report) -> Outcome {
    let (designs, images): (_, Vec<Image>) =
        report.tokens.iter().map(|marks| Design::of(marks)).unzip();
    let mut outcome = Outcome {
        picture: png(&report.picture),
        designs,
        designs_picture: stacked(&images),
        ..Outcome::default()
    };
    let parts = PART_NAMES.iter().zip(report.parts());
    for (&name, part) in parts.filter(|(_, part)| part.out_of > 0.0) {
        outcome
            .shares
            .insert(name.to_owned(), part.mark / part.out_of);
    }
    for (index, (requirement, finding)) in report.findings().enumerate() {
        let message = shortened(&finding.to_string(), MAX_MESSAGE);
        match requirement {
            Requirement::Runs => {
                (outcome.status, outcome.reason) = (Status::Crashed, message.clone())
            }
            Requirement::OwnWork => outcome.doubts.push(message.clone()),
            _ => {}
        }
        outcome.findings.push(Criticism {
            part: requirement
                .part()
                .map_or("", |part| PART_NAMES[part])
                .to_owned(),
            mistake: finding
                .cause
                .clone()
                .unwrap_or(mistake(requirement, &report.assignment)),
            message,
            detail: finding.how_to_see(),
            picture: (index < MAX_PICTURES)
                .then(|| png(&finding.picture()))
                .flatten(),
        });
    }
    for own in &report.rulings {
        let remarks = own.remarks.iter().map(ToString::to_string);
        outcome
            .remarks
            .extend(remarks.map(|remark| shortened(&remark, MAX_MESSAGE)));
        let doubt = |reason| format!("cannot tell for {}: {reason}", own.requirement);
        outcome.doubts.extend(
            own.reason
                .as_ref()
                .filter(|_| outcome.status == Status::Marked)
                .map(doubt),
        );
    }
    if report.needs_a_person() && outcome.doubts.is_empty() {
        outcome.doubts.push(format!(
            "it stops on some {}s, so the marks are only for what it drew",
            report.assignment.terms().path
        ));
    }
    let left = report.left_to_a_person().into_iter();
    outcome
        .remarks
        .extend(left.map(|matter| format!("Left to your teacher: {matter}")));
    outcome
}

fn likeness(picture: &Picture, target: &Target, args: &JudgeArgs) -> Outcome {
    let comparison = target.compare(picture);
    let finding = || Criticism {
        part: "picture".to_owned(),
        mistake: "the drawing differs from the target".to_owned(),
        message: shortened(&comparison.listed().join("; "), MAX_MESSAGE),
        detail: "Blue is missing, red is extra, and orange has another colour or width.".to_owned(),
        picture: png(&comparison.picture()),
    };
    let share = match (comparison.is_same(), args.part_marks) {
        (true, _) => 1.0,
        (false, true) => comparison.share().min(MAX_FOR_A_DIFFERENT_DRAWING),
        (false, false) => 0.0,
    };
    let may_be_a_copy = share > 0.0 && !args.allow_images && !picture.bitmaps().is_empty();
    let doubt = "the drawing uses an image file, which could be a copy of the target: \
        if the exercise asks for images, mark with --allow-images";
    Outcome {
        doubts: Vec::from_iter(may_be_a_copy.then(|| doubt.to_owned())),
        shares: [("picture".to_owned(), share)].into(),
        findings: Vec::from_iter((!comparison.is_same()).then(finding)),
        picture: png(picture),
        ..Outcome::default()
    }
}

/// What is wrong where a requirement is not met.
fn mistake(requirement: Requirement, assignment: &Assignment) -> String {
    use Requirement::*;
    let Terms {
        token,
        square,
        grid,
        path,
        ..
    } = assignment.terms();
    match requirement {
        Runs => format!("the program stops before it has drawn every {path}"),
        TokenSize => format!("a {token} is missing, too large or too small"),
        TokenShapes => format!("a {token} is missing, or is a single shape"),
        TokensDiffer => format!("a {token} is missing, or is like another"),
        Squares => format!("{token}s are not in their {square}s"),
        SameEverywhere => format!("a {token} is not the same everywhere"),
        CleanGrid => format!("the {grid} is not kept clean"),
        LegendSpace => "the legend is missing, or leaves its space".to_owned(),
        LegendOrder => format!("the legend lacks a {token}, or is out of order"),
        LegendNames => "the legend lacks a name".to_owned(),
        Counts => "the counts are wrong or missing".to_owned(),
        Total => "the total is wrong or missing".to_owned(),
        PartBPlaces => "a picture of Part B is wrong or missing".to_owned(),
        Says => "the words are wrong or missing".to_owned(),
        Title => "the title lacks the theme or a name".to_owned(),
        OwnWork => "the model answer draws some of it".to_owned(),
    }
}

/// Images of one size, each under the last.
fn stacked(images: &[Image]) -> Option<String> {
    let (mut bytes, first) = (Vec::new(), images.first()?);
    let mut encoder = png::Encoder::new(
        &mut bytes,
        first.width as u32,
        (first.height * images.len()) as u32,
    );
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let pixels: Vec<&[u8]> = images
        .iter()
        .map(|image| image.pixels.as_flattened())
        .collect();
    encoder
        .write_header()
        .ok()?
        .write_image_data(&pixels.concat())
        .ok()?;
    Some(BASE64_STANDARD.encode(bytes))
}

fn png(picture: &Picture) -> Option<String> {
    let size = picture.paper.size();
    let view = picture.paper.view((MAX_SIDE / size.x.max(size.y)).min(1.0));
    let mut bytes = Vec::new();
    crate::output::png::write(&picture.render(view), &mut bytes).ok()?;
    Some(BASE64_STANDARD.encode(bytes))
}
