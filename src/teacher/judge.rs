//! Judges the drawings that a student's process handed back.
//!
//! This runs in a process of its own with limits, since a drawing can be costly to look at.
//! None of the student's code is in that process.

use super::alike::Design;
use super::outcome::{Fault, Outcome, Status};
use super::sandbox::{End, Sandbox, Task};
use super::scheme::{MarkingOptions, assignment, skipped};
use super::writing::cannot_write;
use crate::cli::hand_back;
use crate::marking::check::requirement::{PART_NAMES, PARTS};
use crate::marking::check::{self, Finding, Report, Requirement};
use crate::marking::compare::Target;
use crate::output::png;
use crate::picture::Picture;
use crate::support::error::Error;
use crate::support::text::shortened;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

const MAX_SIDE: f64 = 1200.0;
/// Only the first findings get a picture, so that a page stays short.
const MAX_PICTURES: usize = 3;
/// A small fault that can be seen still costs something.
const MAX_FOR_A_DIFFERENT_DRAWING: f64 = 0.9;
const MAX_MESSAGE: usize = 1000;

pub fn in_own_process(
    options: &MarkingOptions,
    drawings: &Path,
    memory_mib: u64,
) -> io::Result<Outcome> {
    let options = serde_json::to_string(options)?;
    let run = Sandbox::None.run(&Task {
        program: std::env::current_exe()?,
        args: vec!["judge".into(), drawings.into(), options.into()],
        folder: std::env::temp_dir(),
        seconds: 60,
        memory_mib,
        ..Task::default()
    })?;
    if run.end != End::Exit(0) {
        let mut outcome = Outcome::of_failed(&run, "judging the drawing");
        outcome.status = Status::NotMarked;
        return Ok(outcome);
    }
    let json = fs::read(drawings.with_extension("json"))?;
    Ok(serde_json::from_slice(&json)?)
}

/// That process. It writes the outcome beside the drawings.
pub fn judge(file: &Path, options: &MarkingOptions) -> Result<(), Error> {
    let reader = io::BufReader::new(File::open(file).map_err(cannot_write(file))?);
    let mut drawings = hand_back::read(reader).peekable();
    let outcome = match (drawings.peek(), &options.like) {
        (None, _) => Outcome::failed(Status::NoDrawing, "what the program handed back is damaged"),
        (Some(drawing), Some(target)) => {
            likeness(&drawing.picture, &Target::load(target)?, options)
        }
        (Some(_), None) => {
            let report = check::judge(&assignment(options.assignment.as_deref())?, drawings);
            of_report(&report.without(&skipped(&options.skip)?))
        }
    };
    let json = serde_json::to_vec(&outcome).expect("plain data can be written as JSON");
    fs::write(file.with_extension("json"), json).map_err(cannot_write(file))
}

pub fn of_report(report: &Report) -> Outcome {
    let mut outcome = Outcome::default();
    (outcome.designs, outcome.designs_picture) = Design::of_all(&report.tokens);
    outcome.picture = small_png(&report.picture);
    for (name, part) in PART_NAMES.into_iter().zip(report.parts()) {
        let fraction = part.mark / part.out_of.max(f64::MIN_POSITIVE);
        outcome.fractions.insert(name.to_owned(), fraction);
    }
    for (index, (requirement, finding)) in report.findings().enumerate() {
        let whole = finding.to_string();
        let (message, rest) = whole.split_once('\n').unwrap_or((&whole, ""));
        let message = shortened(message, MAX_MESSAGE);
        if requirement == Requirement::Runs {
            (outcome.status, outcome.reason) = (Status::Crashed, message.clone());
            let doubt = "it stops on some {case}s, so the marks are only for what it drew";
            outcome.doubts.push(report.assignment.in_own_words(doubt));
        } else if requirement == Requirement::OwnWork {
            outcome.doubts.push(message.clone());
        }
        let unmet = format!("not met: {}", requirement.description(&report.assignment));
        let detail = format!("{rest:.MAX_MESSAGE$}\n{}", report.how_to_see(index));
        outcome.findings.push(Fault {
            part: requirement.part().map_or("", |it| PART_NAMES[it]).into(),
            mistake: finding.kind.clone().unwrap_or(unmet),
            message,
            detail: detail.trim_start_matches('\n').to_owned(),
            source: finding.source.clone(),
            costs: costs(report, finding, &outcome.fractions),
            picture: (index < MAX_PICTURES)
                .then(|| small_png(&finding.picture()))
                .flatten(),
        });
    }
    let mut unsure: BTreeMap<&String, Vec<String>> = BTreeMap::new();
    for (requirement, ruling) in Requirement::ALL.iter().zip(&report.rulings) {
        let remarks = ruling.remarks.iter().map(ToString::to_string);
        (outcome.remarks).extend(remarks.map(|remark| shortened(&remark, MAX_MESSAGE)));
        if let (Some(reason), Status::Marked) = (&ruling.reason, outcome.status) {
            let names = unsure.entry(reason).or_default();
            names.push(requirement.to_string());
        }
    }
    for (reason, names) in unsure {
        let doubt = format!("cannot tell for {}: {reason}", names.join(", "));
        outcome.doubts.push(doubt);
    }
    for matter in &report.assignment.for_a_person {
        (outcome.remarks).push(format!("Left to your teacher: {matter}"));
    }
    outcome
}

/// What a part has lost is divided among its requirements by what each has lost, and then evenly
/// among their findings. So a part is whole again when all its findings are struck out.
fn costs(
    report: &Report,
    finding: &Finding,
    fractions: &BTreeMap<String, f64>,
) -> BTreeMap<String, f64> {
    let blame = |requirement: Requirement| {
        let all = &report.rulings[requirement as usize].findings;
        let own = all.iter().filter(|it| it.mistake() == finding.mistake());
        own.count() as f64 / all.len().max(1) as f64
    };
    let mut costs = BTreeMap::new();
    for (name, requirements) in PART_NAMES.into_iter().zip(PARTS) {
        let (mut own, mut all) = (0.0, 0.0);
        for &(requirement, weight) in requirements {
            let ruling = &report.rulings[requirement as usize];
            let lost = ruling.lost.min(1.0);
            let borrowed = ruling.borrowed * (1.0 - lost);
            own += weight * (lost * blame(requirement) + borrowed * blame(Requirement::OwnWork));
            all += weight * (lost + borrowed);
        }
        if own > 0.0 {
            costs.insert(name.to_owned(), (1.0 - fractions[name]) * own / all);
        }
    }
    costs
}

fn likeness(picture: &Picture, target: &Target, options: &MarkingOptions) -> Outcome {
    let (comparison, mut outcome) = (target.compare(picture), Outcome::default());
    let fraction = match (comparison.is_same(), options.part_marks) {
        (true, _) => 1.0,
        (false, true) => comparison.fraction().min(MAX_FOR_A_DIFFERENT_DRAWING),
        (false, false) => 0.0,
    };
    outcome.fractions.insert("picture".to_owned(), fraction);
    outcome.picture = small_png(picture);
    outcome.findings.extend((fraction < 1.0).then(|| Fault {
        part: "picture".to_owned(),
        mistake: "the drawing differs from the target".to_owned(),
        message: shortened(&comparison.listed().join("; "), MAX_MESSAGE),
        detail: "Blue is missing, red is extra, and orange has another colour or width.".to_owned(),
        picture: small_png(&comparison.picture()),
        source: None,
        costs: [("picture".to_owned(), 1.0 - fraction)].into(),
    }));
    if !comparison.is_sure() {
        let doubt = "the target is too coarse to show whether the drawing is the same: save it with --scale 2";
        outcome.doubts.push(doubt.to_owned());
    }
    if fraction > 0.0 && !options.allow_images && !picture.bitmaps().is_empty() {
        let doubt = "the drawing uses an image file, which could be a copy of the target: \
            if the exercise asks for images, mark with --allow-images";
        outcome.doubts.push(doubt.to_owned());
    }
    outcome
}

fn small_png(picture: &Picture) -> Option<String> {
    let scale = MAX_SIDE / picture.paper.size().max_norm();
    png::to_base64(&picture.render(picture.paper.view(scale.min(1.0)))).ok()
}
