//! Whether each drawing of a token looks like its usual one.

use super::{Measured, clean::PEN_DOWN, clean::TOO_EARLY, shapes::without_outlines};
use crate::marking::check::{Finding, Report, Requirement::*};
use crate::marking::check::{assignment::Place, sample::Usual, scene::Drawn};
use crate::marking::compare::{Patch, Region};
use crate::picture::{Mark, MarkKind, Point, Rect, area_of, path_bounds_of};
use std::collections::{BTreeMap, HashMap, HashSet};

/// A difference of fewer square pixels than this is not noticed.
const NOTICED: f64 = 10.0;
/// The fraction of a token's ink that may change by chance or by scaling, and in the legend.
const SMALL: f64 = 0.3;
const SMALL_IN_LEGEND: f64 = 0.05;
/// A token that is drawn in more ways than this is random, and is compared no more.
const MAX_LOOKS: usize = 24;
const LINE_MORE: &str = "has a line more than usual: does it rely on the pen being up?";

#[derive(Default)]
pub(super) struct Sameness(BTreeMap<usize, Changes>);

#[derive(Default)]
struct Changes {
    /// The fingerprints that were compared in a turn, each with the turn that it has instead.
    looks: HashMap<(u64, i32), Option<i32>>,
    first: Option<Finding>,
    /// Whether the same data gives another drawing, and whether a change is large and of shape.
    is_random: bool,
    is_large: bool,
}

impl Sameness {
    /// Returns for each place the turn of its token, if that is the only thing wrong with it.
    pub fn add(&mut self, case: &Measured) -> Vec<Option<i32>> {
        let (scene, places) = (case.scene, &case.scene.case.places);
        for first in (case.sample.scenes.iter()).filter(|it| it.case.data == scene.case.data) {
            for (old, new) in first.tokens.iter().zip(&scene.tokens) {
                self.0.entry(new.token).or_default().is_random |=
                    old.fingerprint != new.fingerprint;
            }
        }
        let is_typical = std::ptr::eq(scene, case.sample.typical());
        for drawn in case.pairing.legend.iter().flatten() {
            // A legend may dim a token that the case does not have.
            if is_typical && places.iter().any(|place| place.token == drawn.token) {
                let frame = case.sample.usual_of(drawn).frame_of(drawn);
                self.compare(case, drawn, &Place::new(drawn.token, frame), None);
            }
        }
        Vec::from_iter(places.iter().enumerate().map(|(at, place)| {
            let (drawn, _) = case.pairing.places[at].filter(|it| it.0.token == place.token)?;
            self.compare(case, drawn, place, Some(at))
        }))
    }

    /// `at` is the index of the place, unless that is in the legend.
    fn compare(
        &mut self,
        case: &Measured,
        drawn: &Drawn,
        place: &Place,
        at: Option<usize>,
    ) -> Option<i32> {
        let (scene, usual) = (case.scene, case.sample.usual_of(drawn));
        let changes = self.0.entry(drawn.token).or_default();
        let key = (drawn.fingerprint, place.turn);
        let (east, scale) = usual.pose_in(place);
        let is_usual = drawn.fingerprint == usual.fingerprint && east.x == 1.0 && scale == 1.0;
        if is_usual || changes.looks.contains_key(&key) || changes.looks.len() > MAX_LOOKS {
            return changes.looks.get(&key).copied().flatten();
        }
        let covers = at.map_or(Vec::new(), |at| case.pairing.covers_of(at, scene));
        let turned = |turn| {
            let mut place = place.clone();
            place.turn = turn;
            Both::new(scene.get(&drawn.marks), usual, &place, &covers)
        };
        let mut both = turned(place.turn);
        if at.is_none() {
            // A legend may give a token a thin outline.
            let usual = without_outlines(&Vec::from_iter(&both.usual), 2.0);
            both.usual = usual.into_iter().cloned().collect();
            both.drawn = without_outlines(&both.drawn, 2.0);
        }
        let patch = both.difference(usual, &covers)?;
        let may_turn = patch.size >= NOTICED && case.assignment.places().any(|it| it.turn != 0);
        let is_better = |other: Patch| other.size < patch.size / 3.0;
        let fits = |turn| {
            // Pixels are slow to compare, so a turn that shares fewer marks is not tried.
            let other = turned(turn);
            other.unshared().len() <= both.unshared().len()
                && other.difference(usual, &covers).is_none_or(is_better)
        };
        let mut turns = (0..360).step_by(90);
        let wrong_turn = turns.find(|&turn| may_turn && turn != place.turn && fits(turn));
        changes.looks.insert(key, wrong_turn);

        let fraction = patch.size / (usual.ink.size * scale * scale);
        let allowed = match at {
            _ if both.is_scaled => SMALL,
            None => SMALL_IN_LEGEND,
            Some(_) => 0.0,
        };
        if wrong_turn.is_none() && patch.size >= NOTICED && fraction > allowed {
            changes.is_large |= fraction > SMALL && !both.differ_only_in_color();
            let name = at.map_or("the legend".into(), |_| case.assignment.name_place(place));
            let token = case.assignment.name_of(&[drawn.token]);
            let (change, mark) = both.explain(patch);
            let mark = mark.unwrap_or(&scene.marks[drawn.marks[0]]);
            let finding = scene.blame(mark, &format!("{token} in {name} {change}"));
            let finding = finding.of_kind(format!("a token {change}"));
            changes.first.get_or_insert(finding.around(patch.bounds));
        }
        wrong_turn
    }

    pub fn finish(self, report: &mut Report) {
        for (token, changes) in self.0 {
            let is_main = report.assignment.main_tokens.contains(&token);
            let Some(mut finding) = changes.first.filter(|_| is_main) else {
                continue;
            };
            let name = report.assignment.name_of(&[token]);
            if (changes.is_random || changes.looks.len() > MAX_LOOKS) && !changes.is_large {
                finding.message = format!("{name} has a small detail that is random, or a colour");
                report.remark(SameEverywhere, finding);
                continue;
            } else if changes.is_random {
                finding.message =
                    format!("{name} is mostly random: it must look the same each time");
                finding = finding.of_kind("a token is random");
            } else if finding.message.ends_with(LINE_MORE) {
                finding = report.find(CleanGrid, PEN_DOWN).cloned().unwrap_or(finding);
            }
            let cause = report.find(CleanGrid, TOO_EARLY).cloned();
            report.fail_token(SameEverywhere, token, 1.0, cause.unwrap_or(finding));
        }
    }
}

/// A drawing of a token and the usual one moved onto it, without their marks that are covered.
struct Both<'a> {
    drawn: Vec<&'a Mark>,
    usual: Vec<Mark>,
    is_scaled: bool,
}

impl<'a> Both<'a> {
    fn new(mut drawn: Vec<&'a Mark>, usual: &Usual, place: &Place, covers: &[Rect]) -> Self {
        let (east, scale) = usual.pose_in(place);
        let (from, to) = (usual.frame.area.center(), place.area.center());
        let is_scaled = (scale - 1.0).abs() > 0.05;
        let scale = if is_scaled { scale } else { 1.0 };
        let mut usual =
            Vec::from_iter(usual.marks.iter().map(|it| it.posed(from, east, scale, to)));
        // A turtle cannot turn a text.
        let counts = |mark: &Mark| mark.kind != MarkKind::Text || east.x == 1.0 && !is_scaled;
        drawn.retain(|mark| counts(mark));
        usual.retain(counts);
        let offset = path_bounds_of(drawn.clone()).offset_from(path_bounds_of(&usual));
        usual = usual.iter().map(|mark| mark.translate(offset)).collect();
        let is_shown = |mark: &Mark| !covers.iter().any(|area| area.contains_rect(mark.area));
        drawn.retain(|mark| is_shown(mark));
        usual.retain(is_shown);
        Both {
            drawn,
            usual,
            is_scaled,
        }
    }

    /// Where the two differ. It is `None` if their marks say that they are the same.
    fn difference(&self, original: &Usual, covers: &[Rect]) -> Option<Patch> {
        let (drawn, usual) = (&self.drawn, &Vec::from_iter(&self.usual));
        let keys = [drawn, usual].map(|all| Vec::from_iter(all.iter().map(|it| it.key())));
        let colors =
            [drawn, usual].map(|all| Vec::from_iter(all.iter().map(|it| (it.kind, it.color))));
        let [own, right] = [drawn, usual].map(|all| path_bounds_of(all.clone()).size());
        // A token that is scaled may keep its pens and its dots as they were.
        let is_as_large = own.apart(right) < 0.1 * right.max_norm();
        if keys[0] == keys[1] || self.is_scaled && is_as_large && colors[0] == colors[1] {
            return None;
        }
        // Only the marks that the two do not share can differ, unless their order does.
        let (all, unshared) = ([&drawn[..], usual].concat(), self.unshared());
        let changed =
            (all.into_iter()).filter(|it| unshared.is_empty() || unshared.contains(&it.key()));
        let region = Region::new(area_of(changed).inflate(4.0), 1.5, original.backdrop);
        let patches = region.ignoring(covers).compare(drawn, usual);
        let size = patches.iter().map(|patch| patch.size).sum();
        let bounds = patches.first().map_or(region.area, |it| it.bounds);
        Some(Patch { size, bounds })
    }

    /// The keys of the marks that only one of the two has.
    fn unshared(&self) -> HashSet<u64> {
        let drawn: HashSet<u64> = self.drawn.iter().map(|mark| mark.key()).collect();
        &drawn ^ &self.usual.iter().map(Mark::key).collect()
    }

    fn differ_only_in_color(&self) -> bool {
        let shape = |mark: &Mark| mark.shape_hash(Point::default());
        (self.drawn.iter().map(|mark| shape(mark))).eq(self.usual.iter().map(shape))
    }

    /// What has changed, and the mark to blame.
    fn explain(&self, patch: Patch) -> (&'static str, Option<&'a Mark>) {
        let is_line = |mark: &&Mark| mark.kind == MarkKind::Line;
        let lines = self.drawn.iter().copied().filter(is_line).count();
        let usual_lines = self.usual.iter().filter(is_line).count();
        let mut pairs = self.drawn.iter().copied().zip(&self.usual);
        let changed =
            pairs.find(|(a, b)| a.area.union(b.area).overlaps(patch.bounds) && a.key() != b.key());
        let length = |mark: &Mark| mark.start().distance(mark.end()) + mark.width;
        let change = match changed.filter(|(own, usual)| own.kind == usual.kind) {
            _ if lines > usual_lines => LINE_MORE,
            _ if lines < usual_lines => "lacks a line: does it rely on the pen being down?",
            Some((a, b)) if a.color != b.color => "has another colour: does it set its own?",
            Some((a, b)) if a.width != b.width && is_line(&a) => {
                "has another pen size: does it set its own?"
            }
            Some((a, b)) if (length(a) - length(b)).abs() < 0.1 => {
                "is turned: was the heading reset?"
            }
            _ => "has another shape or size than usual",
        };
        (change, changed.map(|(own, _)| own))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn a_colour_that_leaks_is_a_fault_and_a_random_one_is_not() {
        let leaks = outcome(SameEverywhere, |it| {
            it.token = |t, n| {
                t.dot(100, t.fill_color());
                t.set_fill_color(["red", "blue"][n]);
            }
        });
        assert!(leaks.contains("has another colour"), "{leaks}");
        let random = |it: &mut Answer| it.token = |t, _| t.dot(100, t.random_color());
        assert_eq!(outcome(SameEverywhere, random), "met");
    }
}
