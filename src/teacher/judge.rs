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
use crate::marking::check::assignment::Assignment;
use crate::marking::check::requirement::PART_NAMES;
use crate::marking::check::{self, Report, Requirement, Verdict};
use crate::marking::compare::Target;
use crate::marking::image::Image;
use crate::picture::Picture;
use crate::support::error::Error;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const MAX_SIDE: f64 = 1200.0;
/// Only the first findings get a picture, so that a page stays short.
const MAX_PICTURES: usize = 3;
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
    let file = File::open(&args.drawings).map_err(|error| Error::failure(error.to_string()))?;
    let mut drawings = hand_back::read(io::BufReader::new(file)).peekable();
    let outcome = match (drawings.peek(), &args.like) {
        (None, _) => Outcome::failed(Status::NoDrawing, "what the program handed back is damaged"),
        (Some(drawing), Some(target)) => likeness(&drawing.picture, &Target::load(target)?, args),
        (Some(_), None) => {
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
            .fractions
            .insert(name.to_owned(), part.mark / part.out_of);
    }
    for (index, (requirement, finding)) in report.findings().enumerate() {
        let detail = report.how_to_see(index);
        let whole = finding.to_string();
        let (message, details) = whole.split_once('\n').unwrap_or((&whole, ""));
        let (message, details) = (
            shortened(message, MAX_MESSAGE),
            details.get(..MAX_MESSAGE).unwrap_or(details),
        );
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
                .kind
                .clone()
                .unwrap_or(mistake(requirement, &report.assignment)),
            message,
            detail: [details, &detail]
                .join("\n")
                .trim_start_matches('\n')
                .to_owned(),
            source: finding.source.clone(),
            picture: (index < MAX_PICTURES)
                .then(|| png(&finding.picture()))
                .flatten(),
        });
    }
    let mut unsure: BTreeMap<&String, Vec<String>> = BTreeMap::new();
    for (requirement, ruling) in Requirement::ALL.iter().zip(&report.rulings) {
        let remarks = ruling.remarks.iter().map(ToString::to_string);
        (outcome.remarks).extend(remarks.map(|remark| shortened(&remark, MAX_MESSAGE)));
        if let (Some(reason), Status::Marked) = (&ruling.reason, outcome.status) {
            unsure
                .entry(reason)
                .or_default()
                .push(requirement.to_string());
        }
    }
    for (reason, names) in unsure {
        outcome
            .doubts
            .push(format!("cannot tell for {}: {reason}", names.join(", ")));
    }
    if report.verdict(Requirement::Runs) == Verdict::NotMet {
        let doubt = "it stops on some {case}s, so the marks are only for what it drew";
        outcome.doubts.push(report.assignment.in_own_words(doubt));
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
        source: None,
    };
    let fraction = match (comparison.is_same(), args.part_marks) {
        (true, _) => 1.0,
        (false, true) => comparison.fraction().min(MAX_FOR_A_DIFFERENT_DRAWING),
        (false, false) => 0.0,
    };
    let may_be_a_copy = fraction > 0.0 && !args.allow_images && !picture.bitmaps().is_empty();
    let doubt = "the drawing uses an image file, which could be a copy of the target: \
        if the exercise asks for images, mark with --allow-images";
    Outcome {
        doubts: Vec::from_iter(may_be_a_copy.then(|| doubt.to_owned())),
        fractions: [("picture".to_owned(), fraction)].into(),
        findings: Vec::from_iter((!comparison.is_same()).then(finding)),
        picture: png(picture),
        ..Outcome::default()
    }
}

/// What is wrong where a requirement is not met.
fn mistake(requirement: Requirement, assignment: &Assignment) -> String {
    use Requirement::*;
    assignment.in_own_words(match requirement {
        Runs => "the program stops before it has drawn every {case}",
        TokenSize => "a token is too large or too small",
        TokenShapes => "a token is a single shape",
        TokensDiffer => "a token is like another",
        Squares => "tokens are not in their {place}s",
        SameEverywhere => "a token is not the same everywhere",
        CleanGrid => "the {board} is not kept clean",
        LegendSpace => "the legend is missing, or leaves its space",
        LegendOrder => "the legend lacks a token, or is out of order",
        LegendNames => "the legend lacks a name",
        Counts => "the counts are wrong or missing",
        Total => "the total is wrong or missing",
        PartBPlaces => "a token of Part B is wrong or missing",
        Says => "the words are wrong or missing",
        Title => "the title lacks the theme or a name",
        OwnWork => "the model answer draws some of it",
    })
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
