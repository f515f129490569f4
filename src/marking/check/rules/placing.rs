//! Whether every place has its token, where it can be seen.

use super::Measured;
use crate::marking::check::assignment::{Case, Part, Place};
use crate::marking::check::causes::{self, Route};
use crate::marking::check::{Finding, Report, Requirement::*, words::too_far};
use crate::marking::check::{pairing::is_near, sample::Sample, scene::Drawn};
use crate::marking::image::{ALIKE, UNSEEN};
use crate::picture::{Mark, Point};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// The fraction that a fault costs at least, even if only a case of no weight shows it.
const RARE_FAULT: f64 = 0.05;
/// A token of which less than this fraction can be seen is not there.
const MIN_SEEN: f64 = 0.2;
/// A cause is looked for in so many cases.
const MAX_ROUTES: usize = 40;
const MISPLACED: &str = "tokens are not in their places";
pub(super) const HIDDEN: &str = "a shape hides tokens";

#[derive(Default)]
pub(super) struct Placing {
    /// For Parts A and B: the weight of all places, of those with their token, and of those with
    /// no fault.
    scores: [[f64; 3]; 2],
    routes: Vec<(Arc<Case>, Route)>,
    case_count: usize,
    /// Where each token was first drawn, those also drawn elsewhere, and those out of place.
    first_spots: HashMap<usize, Point>,
    moving: HashSet<usize>,
    misplaced: HashSet<usize>,
}

impl Placing {
    /// Returns whether every place of Part A has its own token in it.
    pub fn add(&mut self, case: &Measured, turns: &[Option<i32>], report: &mut Report) -> bool {
        let (places, mut is_all_there) = (&case.scene.case.places, true);
        for (at, place) in places.iter().enumerate() {
            let is_drawn =
                |at: usize| places[at].part == Part::A || case.pairing.places[at].is_some();
            let mut later = at + 1..places.len();
            if later.any(|it| places[it].area.contains_rect(place.area) && is_drawn(it)) {
                continue; // a later token takes its place
            }
            let (is_there, fault) = judge_place(case, at, turns[at]);
            // To leave a token out earns nothing in a case whose other tokens are missing too.
            let is_there = is_there && (is_all_there || place.part != Part::NotB);
            let is_part_b = place.part != Part::A;
            let earned = [true, is_there, is_there && fault.is_none()];
            for (score, is_earned) in self.scores[usize::from(is_part_b)].iter_mut().zip(earned) {
                *score += case.scene.case.weight * f64::from(is_earned);
            }
            is_all_there &= is_there || is_part_b;
            self.misplaced.extend((!is_there).then_some(place.token));
            // A token that is never drawn has a finding of its own.
            let is_known = is_part_b || case.sample.usual(place.token).is_some();
            if let (Some(fault), true) = (fault, is_known) {
                report.fail(if is_part_b { PartBPlaces } else { Squares }, 0.0, fault);
            }
        }
        let mut route = Route::new();
        for drawn in &case.pairing.on_board {
            let (token, usual) = (drawn.token, case.sample.usual_of(drawn));
            let spot = drawn.bounds.center() + (usual.frame.area.center() - usual.bounds.center());
            let has_moved = self.first_spots.entry(token).or_insert(spot).apart(spot) > 10.0;
            self.moving.extend(has_moved.then_some(token));
            route.push((token, spot));
        }
        self.routes.push((case.scene.case.clone(), route));
        self.routes.truncate(MAX_ROUTES);
        self.case_count += 1;
        is_all_there
    }

    pub fn finish(mut self, sample: &Sample, report: &mut Report) {
        let assignment = report.assignment.clone();
        // The cases that a program never got to earn nothing.
        for case in (assignment.cases[self.case_count..].iter()).filter(|case| !case.is_optional) {
            for place in &case.places {
                self.scores[usize::from(place.part != Part::A)][0] += case.weight;
            }
        }
        for ([all, there, right], one) in self.scores.into_iter().zip([Squares, PartBPlaces]) {
            // A token that is in its place, but not rightly, earns half.
            let lost = 1.0 - (there + right) / 2.0 / all.max(1e-9);
            let ruling = report.ruling(one);
            ruling.lost += lost.max(RARE_FAULT * f64::from(!ruling.findings.is_empty()));
        }
        report.fraction_placed = self.scores[0][1] / self.scores[0][0].max(1e-9);

        // A token that never follows the data earns nothing for being the same, or for a clean board.
        let mut stuck = assignment.main_tokens.clone();
        stuck.retain(|token| self.misplaced.contains(token) && !self.moving.contains(token));
        for requirement in [SameEverywhere, CleanGrid] {
            report.ruling(requirement).lost +=
                stuck.len() as f64 / assignment.main_tokens.len() as f64;
        }
        let Some(finding) = report.find(Squares, MISPLACED) else {
            return;
        };
        let [own, right] =
            [finding.area, finding.right_area].map(|it| it.unwrap_or_default().center());
        let is_known = |token| sample.usual(token).is_some();
        let cause = causes::find(&assignment, &self.routes, (right, own - right), is_known);
        if let Some(cause) = cause {
            finding.message = format!("{cause}: {}", finding.message);
            finding.source = None; // the line that draws the token is not to blame
            if !cause.contains(" too ") {
                finding.kind = Some(cause); // it has no distance, so others may share it
            }
            // The same cause misplaces the tokens of Part B.
            let finding = finding.clone();
            let part_b = report.find(PartBPlaces, MISPLACED);
            if let Some(other) = part_b.filter(|it| it.right_area.is_some()) {
                *other = finding;
            }
        }
    }
}

/// Whether a place has its token, if not precisely, and what is wrong with it.
fn judge_place(case: &Measured, at: usize, wrong_turn: Option<i32>) -> (bool, Option<Finding>) {
    let (scene, assignment, place) = (case.scene, case.assignment, &case.scene.case.places[at]);
    let token = || assignment.name_of(&[place.token]);
    let name = || assignment.name_place(place);
    let Some((drawn, offset)) = case.pairing.places[at] else {
        let finding = scene.finding(&format!("{} should have {}, but does not", name(), token()));
        let fault =
            (place.part != Part::NotB).then(|| finding.around(place.area).of_kind(MISPLACED));
        return (fault.is_none(), fault);
    };
    let (mut mark, mut is_there) = (&scene.marks[drawn.marks[0]], false);
    let (kind, words) = if place.part == Part::NotB {
        ("a token is kept", "should be left out in Part B".into())
    } else if drawn.token != place.token {
        let other = assignment.name_of(&[drawn.token]);
        (MISPLACED, format!("is missing: {other} is drawn there"))
    } else if offset.max_norm() > assignment.slack + 1e-6 {
        let finding = misplaced(case, place, mark, offset);
        return (is_near(place, offset), Some(finding));
    } else if let Some(cover) = cover_of(case, at, drawn) {
        mark = cover;
        (HIDDEN, "is hidden by a shape that is drawn later".into())
    } else if let Some(turn) = wrong_turn {
        is_there = true;
        let right = place.turn;
        let words = format!("is turned {turn} degrees to the left, but should be turned {right}");
        ("a token is turned wrongly", words)
    } else if let Some(earlier) = lies_on(case, at, drawn) {
        is_there = true;
        let earlier = assignment.name_place(earlier);
        let words = format!("should cover the one in {earlier}, but lies under it");
        ("tokens are drawn in the wrong order", words)
    } else {
        return (true, None);
    };
    let finding = scene.blame(mark, &format!("{} in {} {words}", token(), name()));
    (is_there, Some(finding.around(place.area).of_kind(kind)))
}

fn misplaced(case: &Measured, place: &Place, mark: &Mark, offset: Point) -> Finding {
    let (assignment, area) = (case.assignment, place.area.translate(offset));
    let token = assignment.name_of(&[place.token]);
    let name = assignment.name_place(place);
    let mut drawn = too_far(offset, assignment);
    if let (Some(side), true) = (assignment.square, assignment.board.contains(area.center())) {
        let squares = Point::new((offset.x / side).round(), (offset.y / side).round());
        if offset.apart(squares * side) <= assignment.slack {
            drawn = format!("in {}", assignment.locate(area));
        }
    }
    let message = format!("{token} belongs in {name}, but is drawn {drawn}");
    let mut finding = case.scene.blame(mark, &message).around(area);
    finding.right_area = Some(place.area);
    finding.of_kind(MISPLACED)
}

/// The largest of the later marks that hide a token, where no later place should.
fn cover_of<'a>(case: &Measured<'a>, at: usize, drawn: &Drawn) -> Option<&'a Mark> {
    let (scene, own, bounds) = (case.scene, &drawn.marks, drawn.bounds.inflate(1.0));
    // In a heap of spare tokens those on top cover it too, or every token could go everywhere.
    let mut others = case.pairing.spare.clone();
    let placed = case.pairing.places.iter().flatten().count();
    let is_heap = others.len() >= (case.assignment.main_tokens.len() - 1).clamp(1, 4) * placed;
    others.retain(|other| is_heap && other.token != drawn.token);
    let near = scene.near(bounds, others);
    let mut later = scene.get(&near[near.partition_point(|&index| index < own[0])..]);
    later.retain(|mark| !scene.is_free(mark.area));
    let reach = |mark: &Mark| match mark.area.clamp(bounds) {
        part if mark.is_straight_line() => mark.width * part.longer_side(),
        part => part.area(),
    };
    if later.iter().map(|mark| reach(mark)).sum::<f64>() < MIN_SEEN * bounds.area() {
        return None;
    }
    let covers = case.pairing.covers_of(at, scene);
    let region = (scene.region(bounds, 30.0 / bounds.longer_side())).ignoring(&covers);
    let has_ink = region.ink(&[], &scene.get(own), &[], UNSEEN).size > 0.0;
    later.retain(|_| has_ink);
    let largest = later.into_iter().max_by_key(|mark| reach(mark) as u64);
    largest.filter(|_| scene.seen(own, &near, region, UNSEEN) < MIN_SEEN)
}

/// An earlier place whose token is drawn later, and can be seen to lie on this one.
fn lies_on<'a>(case: &Measured<'a>, at: usize, drawn: &Drawn) -> Option<&'a Place> {
    let (scene, places) = (case.scene, &case.scene.case.places);
    let (earlier, other) = (0..at).rev().find_map(|earlier| {
        let (other, offset) = case.pairing.places[earlier].filter(|it| it.0.span > drawn.span)?;
        let place = &places[earlier];
        (is_near(place, offset) && place.overlaps(places[at].area)).then_some((place, other))
    })?;
    let covers = case.pairing.covers_of(at, scene);
    let region = scene.region(earlier.area.clamp(places[at].area), 0.5);
    let (own, other) = (scene.get(&drawn.marks), scene.get(&other.marks));
    let change = (region.ignoring(&covers)).ink(&[&own[..], &other].concat(), &own, &[], 2 * ALIKE);
    (change.size >= 20.0).then_some(earlier)
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn a_token_is_within_the_slack_of_its_place_and_can_be_seen() {
        let squares = |change| outcome(Squares, change);
        assert_eq!(squares(|it| it.x = |n| 50.0 + 100.9 * n), "met");
        let creeps = squares(|it| it.x = |n| 50.0 + 101.1 * n);
        assert!(creeps.ends_with("is drawn 2.2 px too far right"));
        let shifted = squares(|it| it.x = |n| 80.0 + 100.0 * n);
        assert!(shifted.starts_with("every token is drawn 30 px too far right"));
        assert!(squares(|it| it.last = |t, _| t.dot(110, "white")).contains("is hidden"));
    }
}
