//! Whether every place has the right token.

use super::faults::{self, about, misplaced, place_name};
use super::hunt::slips;
use crate::marking::check::Requirement::{PartBPlaces, Squares};
use crate::marking::check::assignment::{ExpectedPlace, Purpose, TestCase, hunt};
use crate::marking::check::reading::{Fit, Landing, Reading, Sighting, Trial};
use crate::marking::check::{Finding, Report};
use crate::picture::{MarkKind, Point};

/// The share that a fault costs at least, even if no usual case shows it.
const RARE_FAULT: f64 = 0.05;

/// What is wrong with a landing.
#[derive(Clone, Copy)]
enum Fault<'a> {
    /// The token is not there, or not precisely.
    Misplaced,
    /// This mark lies on it.
    Hidden(usize),
    /// It has another turn or size.
    Posed(&'a Sighting),
    /// It lies under this earlier placement's token.
    Under(&'a Sighting, &'a ExpectedPlace),
}

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if reading.tokens.drawn().next().is_none() {
        report.fail(PartBPlaces, 1.0, faults::no_token_yet(reading));
        return report.fail(Squares, 1.0, faults::no_token_yet(reading));
    }
    report.share_in_squares = judge_part(reading, false, report);
    if reading.assignment.requirements.contains(&PartBPlaces) {
        judge_part(reading, true, report);
        judge_unasked_part_b(reading, report);
    }
}

/// Gives the share of the tokens that are in their places, if not precisely.
fn judge_part(reading: &Reading, is_part_b: bool, report: &mut Report) -> f64 {
    let requirement = if is_part_b { PartBPlaces } else { Squares };
    faults::report_all(
        reading,
        requirement,
        faults::missing_tokens(reading, is_part_b),
        report,
    );

    let tried: Vec<&TestCase> = reading
        .trials
        .all
        .iter()
        .map(|trial| &*trial.case)
        .collect();
    let (mut in_place, mut right, mut all, mut first_fault) = (0.0, 0.0, 0.0, None);
    for trial in reading.trials.clearest_first() {
        let count = trial.case.shown(is_part_b).count() as f64;
        // In the hunt each path weighs alike, and in a file each place does.
        let weight = match reading.assignment.is_hunt {
            true => hunt::weight(&trial.case, &tried) / count,
            false => f64::from(trial.case.purpose == Purpose::Usual),
        };
        all += weight * count;
        let covers = covers(reading, trial);
        for landing in trial.landings(&reading.tokens, is_part_b) {
            let fault = fault_of(reading, trial, &landing, &covers);
            let is_there = landing.sighting.is_some() && !matches!(fault, Some(Fault::Hidden(_)));
            in_place += weight * f64::from(fault.is_none() || is_there);
            right += weight * f64::from(fault.is_none());
            first_fault = first_fault
                .or_else(|| fault.map(|fault| describe(reading, trial, &landing, fault)));
        }
    }
    // The cases that a program never got to earn nothing.
    let untried = reading
        .assignment
        .cases
        .iter()
        .skip(tried.len())
        .filter(|case| !reading.assignment.is_hunt && case.purpose == Purpose::Usual);
    all += untried
        .map(|case| case.shown(is_part_b).count() as f64)
        .sum::<f64>();

    // A token that is in its place, but not rightly, earns half.
    let mut share = (in_place + right) / 2.0 / all;
    if let Some(finding) = first_fault {
        report.fail(requirement, 0.0, finding);
        share = share.min(1.0 - RARE_FAULT);
    }
    report.ruling_mut(requirement).share = share;
    in_place / all
}

fn fault_of<'a>(
    reading: &Reading,
    trial: &'a Trial,
    landing: &Landing<'a>,
    covers: &[usize],
) -> Option<Fault<'a>> {
    let place = landing.placement;
    let looks_right = |area| {
        let mut except = trial.case.covers_of(landing.step);
        // Part B's marks may lie on all of a token of Part A, and then its own marks must tell.
        let is_covered = except.iter().any(|cover| cover.contains_rect(place.area));
        except.extend(
            trial
                .part_b_areas()
                .into_iter()
                .filter(|_| !place.is_part_b),
        );
        !is_covered && trial.looks_right(&reading.tokens, area, &except)
    };
    let Some(copy) = landing.sighting else {
        return (!looks_right(place.area)).then_some(Fault::Misplaced);
    };
    if let Some(cover) = cover_of(reading, trial, copy, covers) {
        return Some(Fault::Hidden(cover));
    }
    let is_posed_wrongly =
        copy.fit == Fit::Whole && (copy.turn != place.turn || !copy.has_size_of(place));
    if (is_posed_wrongly || !landing.is_precise()) && !looks_right(place.area) {
        return Some(if is_posed_wrongly {
            Fault::Posed(copy)
        } else {
            Fault::Misplaced
        });
    }
    let lies_on_top = |earlier: &&ExpectedPlace| {
        place.overlaps(earlier.area)
            && (place.is_part_b || !earlier.is_part_b)
            && trial.sighting_in(earlier).is_some_and(|other| {
                other.marks[other.marks.len() / 2] > copy.marks[copy.marks.len() / 2]
            })
            && !looks_right(place.area.clamp(earlier.area))
    };
    let earlier = trial.case.placements[..landing.step]
        .iter()
        .rfind(lies_on_top)?;
    Some(Fault::Under(copy, earlier))
}

/// The marks that are no part of a token, and may hide one.
fn covers(reading: &Reading, trial: &Trial) -> Vec<usize> {
    let smallest = reading
        .tokens
        .drawn()
        .map(|token| token.room().shorter_side())
        .fold(f64::MAX, f64::min);
    let may_hide = |&index: &usize| {
        let area = trial.marks[index].area;
        area.shorter_side() > 0.6 * smallest
            && reading.assignment.board.inflate(-10.0).overlaps(area)
    };
    // A starter's canvas can be drawn too late, too.
    let first = trial
        .placed()
        .next()
        .map_or(usize::MAX, |copy| copy.marks[0]);
    let late_canvas = (first..trial.marks.len())
        .filter(|&index| !reading.assignment.is_hunt && trial.is_canvas(index));
    let late_canvas = late_canvas.filter(|&index| {
        !trial
            .case
            .free
            .iter()
            .any(|free| free.inflate(3.0).contains_rect(trial.marks[index].area))
    });
    let most = if reading.tokens.shift == Point::default() {
        20
    } else {
        0
    };
    trial
        .loose()
        .into_iter()
        .chain(late_canvas)
        .filter(may_hide)
        .take(most)
        .collect()
}

/// The mark that hides nearly all of a token.
fn cover_of(reading: &Reading, trial: &Trial, copy: &Sighting, covers: &[usize]) -> Option<usize> {
    let (room, last) = (copy.room(), *copy.marks.last()?);
    let middle = room.inflate(-room.shorter_side() / 4.0);
    let cover = covers.iter().copied().find(|&index| {
        index > last
            && trial.marks[index].area.contains_rect(middle)
            && trial.marks[index].kind != MarkKind::Line
    })?;
    // Later tokens may lie on it rightly.
    let is_other = |index: &usize| {
        *index > last
            && trial
                .placed()
                .any(|other| other.marks.binary_search(index).is_ok())
    };
    let seen = |end: usize| {
        reading
            .visibility
            .seen_among(
                trial,
                &copy.marks,
                (0..end).filter(|index| !is_other(index)),
                room,
            )
            .pixels
    };
    let is_hidden = seen(trial.marks.len()) * 5 < seen(last + 1);
    (is_hidden
        && !trial.part_b_areas().iter().any(|area| {
            area.contains_rect(middle) && area.inflate(3.0).contains_rect(trial.marks[cover].area)
        })
        && (trial.is_canvas(cover) || !trial.looks_right(&reading.tokens, room, &[])))
    .then_some(cover)
}

fn describe(reading: &Reading, trial: &Trial, landing: &Landing, fault: Fault) -> Finding {
    let place = landing.placement;
    let subject = format!(
        "{} in {}",
        reading.name(&[place.token]),
        place_name(reading, place.area)
    );
    let posed = |turn: i32| match turn {
        0 => "upright".to_owned(),
        _ => format!("turned {turn} degrees to the left"),
    };
    let (copy, words, cause) = match fault {
        Fault::Misplaced => {
            let slip = reading
                .assignment
                .is_hunt
                .then(|| slips::explain(reading, trial, landing));
            return slip
                .flatten()
                .unwrap_or_else(|| not_there(reading, trial, landing));
        }
        Fault::Hidden(cover) => {
            let finding = trial.finding(format!(
                "{subject} is hidden by a shape that is drawn later"
            ));
            return finding
                .around(place.area)
                .drawn_by(Some(&trial.marks[cover]));
        }
        Fault::Posed(copy) if copy.turn != place.turn => {
            let words = format!(
                "is {}, but should be {}",
                posed(copy.turn),
                posed(place.turn)
            );
            (copy, words, "a picture is turned wrongly")
        }
        Fault::Posed(copy) => {
            let percent = (100.0 * copy.room().longer_side() / place.area.longer_side()).round();
            (
                copy,
                format!("has {percent}% of the size of its place"),
                "a picture has the wrong size for its place",
            )
        }
        Fault::Under(copy, earlier) => {
            let other = format!(
                "{} in {}",
                reading.name(&[earlier.token]),
                place_name(reading, earlier.area)
            );
            (
                copy,
                format!("should cover {other}, but lies under it"),
                "pictures are drawn in the wrong order",
            )
        }
    };
    about(trial, copy, trial.finding(format!("{subject} {words}")))
        .around(place.area)
        .caused_by(cause)
}

/// Says what is seen, and offers no cause.
fn not_there(reading: &Reading, trial: &Trial, landing: &Landing) -> Finding {
    let place = landing.placement;
    let is_rightly_there = |copy: &Sighting| {
        (trial.case.placements.iter())
            .any(|other| other.token == copy.token && copy.is_at(other.area.center()))
    };
    let mut spare = trial.placed().filter(|copy| !is_rightly_there(copy));
    let reach = trial.case.reach(place);
    let instead = spare
        .clone()
        .find(|copy| copy.token != place.token && copy.origin.apart(place.area.center()) <= reach);
    let (token, square) = (
        reading.name(&[place.token]),
        place_name(reading, place.area),
    );
    match (
        landing.sighting,
        instead,
        spare.find(|copy| copy.token == place.token),
    ) {
        (Some(copy), _, _) | (None, None, Some(copy)) => misplaced(reading, trial, landing, copy),
        (None, Some(other), _) => {
            let (shown, finds) = (
                reading.name(&[other.token]),
                reading.assignment.terms().path_finds,
            );
            about(
                trial,
                other,
                trial.finding(format!("{square} has {shown}, but {finds} {token} there")),
            )
            .around(place.area)
        }
        (None, None, None) => trial
            .finding(format!("{square} should have {token}, but does not"))
            .around(place.area),
    }
}

/// Off the board, a place of Part B must be empty in the cases that put nothing there.
fn judge_unasked_part_b(reading: &Reading, report: &mut Report) {
    let board = reading.assignment.board;
    let spots = reading
        .assignment
        .placements()
        .filter(|one| one.is_part_b && !board.contains(one.area.center()));
    let spots: Vec<Point> = spots.map(|placement| placement.area.center()).collect();
    let unasked = |trial: &Trial| {
        let is_asked = |copy: &Sighting| {
            trial
                .case
                .placements
                .iter()
                .any(|one| one.area.contains(copy.origin))
        };
        let copy = trial
            .placed()
            .find(|copy| spots.iter().any(|&spot| copy.is_at(spot)) && !is_asked(copy))?;
        let (token, place) = (
            reading.name(&[copy.token]),
            place_name(reading, copy.room()),
        );
        Some(about(
            trial,
            copy,
            trial.finding(format!(
                "{token} is drawn in {place}, but the data puts nothing there"
            )),
        ))
    };
    if let Some(finding) = reading.trials.finished().find_map(unasked) {
        report.fail(PartBPlaces, 0.5, finding);
    }
}
