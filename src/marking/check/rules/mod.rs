//! Judges one case at a time, and keeps only what was measured. Each file has one or two rules.

mod clean;
mod counts;
mod legend;
mod own_work;
mod placing;
mod sameness;
mod says;
mod shapes;
#[cfg(test)]
mod testing;
mod title;
mod tokens;
mod unclear;

use super::labels::{Legend, Legible};
use super::runner::{self, Drawing};
use super::{Report, Requirement, assignment::Assignment};
use super::{pairing::Pairing, sample::Sample, scene::Scene};
use crate::picture::TextSizes;
use std::sync::Arc;

/// All that is measured of one case.
struct Measured<'a> {
    assignment: &'a Assignment,
    sample: &'a Sample,
    scene: &'a Scene,
    legend: Legend<'a>,
    pairing: Pairing<'a>,
}

impl<'a> Measured<'a> {
    fn new(scene: &'a Scene, sample: &'a Sample, legible: &mut Legible) -> Self {
        let pairing = Pairing::new(scene, sample);
        Measured {
            assignment: &scene.assignment,
            sample,
            scene,
            legend: Legend::read(scene, &pairing, sample, legible),
            pairing,
        }
    }
}

/// Judges the drawings of an assignment's cases, in their order. It runs no code of the student's.
pub(crate) fn judge(assignment: &Arc<Assignment>, all: impl Iterator<Item = Drawing>) -> Report {
    let mut scenes = scenes(assignment, all);
    let first = scenes.by_ref().take(assignment.sample_size).collect();
    let (sample, mut report) = (&Sample::new(assignment, first), Report::new(assignment));
    tokens::judge(sample, &mut report);

    let (mut unclear, mut placing) = (unclear::Unclear::default(), placing::Placing::default());
    let (mut sameness, mut clean) = (sameness::Sameness::default(), clean::Clean::default());
    let (mut counts, mut says) = (counts::Numbers::default(), says::Phrases::default());
    let mut legible = Legible::new();
    let typical = &Measured::new(sample.typical(), sample, &mut legible);
    legend::judge(typical, &mut report);
    title::judge(typical, &mut report);
    own_work::judge(typical, &mut report);
    let mut judge_case = |scene: &Scene| {
        let case = &Measured::new(scene, sample, &mut legible);
        unclear.add(case);
        let wrong_turns = sameness.add(case);
        let is_all_there = placing.add(case, &wrong_turns, &mut report);
        if scene.run.crash.is_none() {
            clean.add(case, is_all_there, &mut report);
            legend::judge_presence(case, &mut report);
            counts.add(case);
            says.add(case, &mut report);
        }
    };
    sample.scenes.iter().for_each(&mut judge_case);
    scenes.for_each(|scene| judge_case(&sample.corrected(scene)));
    placing.finish(sample, &mut report);
    sameness.finish(&mut report);
    counts.finish(&mut report);
    says.finish(&mut report);
    unclear.finish(sample, &mut report);

    for finding in report.rulings.iter_mut().flat_map(|it| &mut it.findings) {
        if !finding.others.is_empty() && !finding.comes_first {
            finding.message += &format!(" (also {})", assignment.name_of(&finding.others));
        }
    }
    let finished = sample.scenes.iter().rfind(|it| it.run.crash.is_none());
    report.picture = finished.unwrap_or(sample.typical()).picture.clone();
    let usual = (assignment.main_tokens.iter()).filter_map(|&token| sample.usual(token));
    report.tokens = usual.map(|usual| usual.marks.clone()).collect();
    let mut unasked = Requirement::ALL.to_vec();
    unasked.retain(|&one| !assignment.asks_for(one));
    report.without(&unasked)
}

/// If the drawings end too soon, a last scene says so.
fn scenes(
    assignment: &Arc<Assignment>,
    drawings: impl Iterator<Item = Drawing>,
) -> impl Iterator<Item = Scene> {
    let why = "it ended before it had drawn this {case}: in place of `process::exit`, use `return`";
    let mut drawings = drawings.chain(std::iter::once_with(|| runner::stopped(assignment, why)));
    let (mut sizes, mut points) = (TextSizes::default(), 0);
    assignment.cases.iter().map_while(move |case| {
        let drawing = (!case.is_spared(points)).then(|| drawings.next())??;
        points += drawing.picture.points();
        let mut scene = Scene::default();
        (scene.assignment, scene.case) = (assignment.clone(), case.clone());
        Some(scene.with(drawing, &mut sizes))
    })
}
