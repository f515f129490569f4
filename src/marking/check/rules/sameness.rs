//! Whether a token looks the same wherever it is drawn.

use super::changes;
use super::faults::{self, FaultKind, TokenFault, place_name};
use crate::marking::check::Requirement::SameEverywhere;
use crate::marking::check::assignment::Purpose;
use crate::marking::check::reading::{
    Fit, LearntToken, Portrait, Reading, Sighting, Trial, fingerprint,
};
use crate::marking::check::{Finding, Report, words};
use crate::picture::{Mark, MarkKind, Rect};
use std::collections::{HashMap, HashSet};

/// A difference of fewer square pixels than this is not noticed.
const NOTICED: f64 = 10.0;
/// A line that is only thicker must change so many times as much.
const PEN_DISCOUNT: f64 = 6.0;
/// A random detail is small if it changes no more than this share of the token's ink.
const SMALL_SHARE: f64 = 0.3;
/// How many different copies of a token are looked at.
const MAX_LOOKS: usize = 16;
/// So many changed copies are enough to tell how large a random detail is.
const MAX_CHANGED: usize = 4;

/// A copy of a token that does not look as the token was learnt.
struct ChangedCopy<'a> {
    trial: &'a Trial,
    copy: &'a Sighting,
    /// Where it differs, and whether that is little of its ink.
    area: Rect,
    is_slight: bool,
}

impl ChangedCopy<'_> {
    fn finding(&self, message: String) -> Finding {
        self.trial.finding(message).around(self.area)
    }
}

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if reading.tokens.drawn().next().is_none() {
        return report.fail(SameEverywhere, 1.0, faults::no_token_yet(reading));
    }
    // A token that is not there earns nothing for being the same.
    report.deduct(SameEverywhere, faults::share_unplaced(reading));

    let mut found = Vec::new();
    for token in reading.tokens.visible() {
        let changed = changed_copies(reading, token);
        let Some(first) = changed.first() else {
            continue;
        };
        let name = reading.name(&[token.number]);
        if !is_random(reading, token.number) {
            found.push(fault(reading, token, first));
        } else if changed.iter().all(|copy| copy.is_slight) {
            report.remark(
                SameEverywhere,
                first.finding(format!("{name} has a small detail that is random")),
            );
        } else {
            let words = "is mostly random: it must look the same each time";
            let finding = first.finding(format!("{name} {words}"));
            found.push(TokenFault {
                token: token.number,
                kind: FaultKind::IsRandom,
                finding,
            });
        }
    }
    faults::report_all(reading, SameEverywhere, found, report);
}

fn print_of(trial: &Trial, copy: &Sighting) -> u64 {
    fingerprint(trial.get(&copy.marks), copy.origin)
}

fn changed_copies<'a>(reading: &'a Reading, token: &LearntToken) -> Vec<ChangedCopy<'a>> {
    let mut looked_at = HashSet::from([fingerprint(&token.marks, token.origin)]);
    let trials = reading.trials.clearest_first().into_iter();
    let copies = trials.flat_map(|trial| trial.sightings.iter().map(move |copy| (trial, copy)));
    let copies = copies.filter(|&(trial, copy)| {
        copy.token == token.number
            && is_comparable(reading, trial, copy, token)
            && looked_at.insert(print_of(trial, copy))
    });
    let changed = copies
        .take(MAX_LOOKS)
        .filter_map(|(trial, copy)| compare(reading, trial, copy, token));
    changed.take(MAX_CHANGED).collect()
}

/// A legend may dim a token that is not found, or draw it in a way of its own. A scaled copy
/// may keep its pen.
fn is_comparable(reading: &Reading, trial: &Trial, copy: &Sighting, token: &LearntToken) -> bool {
    let is_scaled = (copy.room().longer_side() - token.room().longer_side()).abs() > 0.01;
    let is_own_detail = |mark: &Mark| {
        mark.kind != MarkKind::Text && copy.room().inflate(3.0).contains_rect(mark.area)
    };
    let is_plain = || {
        trial.case.purpose == Purpose::Typical
            && (copy.fit != Fit::Partial || !trial.get(&trial.loose()).any(is_own_detail))
    };
    !(is_scaled && copy.fit == Fit::Whole && reading.tokens.has_colors(trial, copy))
        && (!copy.is_in_legend || is_plain())
}

fn compare<'a>(
    reading: &Reading,
    trial: &'a Trial,
    copy: &'a Sighting,
    token: &LearntToken,
) -> Option<ChangedCopy<'a>> {
    // A turtle cannot turn a text.
    let counts =
        |mark: &&Mark| mark.kind != MarkKind::Text || token.is_posed_as(copy.size, copy.turn);
    let (room, background) = (copy.room(), reading.tokens.background);
    let usual = Portrait::new(
        token.marks_in(room, copy.turn).iter().filter(counts),
        room,
        background,
    );
    let drawn = Portrait::new(trial.get(&copy.marks).filter(counts), room, background);
    let (mut pixels, mut area) = usual.difference(&drawn, f64::INFINITY);
    if pixels < NOTICED && has_other_pen(trial, copy, token) {
        (pixels, area) = usual.change(&drawn);
        pixels /= PEN_DISCOUNT;
    }
    let area = area.translate(copy.origin);
    // What differs may be covered, or be a neighbour's.
    let is_unseen = || {
        !copy.is_in_legend
            && copy.fit != Fit::Whole
            && trial.looks_right(&reading.tokens, area.inflate(2.0), &trial.part_b_areas())
    };
    let is_part_b = || {
        trial
            .part_b_areas()
            .iter()
            .any(|other| other.inflate(3.0).contains_rect(area))
    };
    (pixels >= NOTICED && !is_unseen() && !is_part_b()).then(|| ChangedCopy {
        trial,
        copy,
        area,
        is_slight: pixels <= SMALL_SHARE * usual.ink(),
    })
}

/// A line that is twice as thick can be seen, although its edges move by only half a pixel.
fn has_other_pen(trial: &Trial, copy: &Sighting, token: &LearntToken) -> bool {
    let is_doubled =
        |(a, b): (&Mark, &Mark)| a.width.max(b.width) >= 2.0 * a.width.min(b.width).max(1.0);
    let mut pairs = trial.get(&copy.marks).zip(&token.marks);
    copy.fit == Fit::Whole
        && !copy.is_in_legend
        && copy.marks.len() == token.marks.len()
        && pairs.any(is_doubled)
}

/// Whether a token changes although nothing that comes before it does.
fn is_random(reading: &Reading, token: usize) -> bool {
    let prints = |trial: &Trial| {
        let copies = trial.sightings.iter().filter(|copy| copy.token == token);
        Vec::from_iter(copies.map(|copy| print_of(trial, copy)))
    };
    let trials = &reading.trials.all;
    let differs_from_first_time = |again: &Trial| {
        let first = trials
            .iter()
            .find(|trial| trial.case.data == again.case.data);
        first.is_some_and(|first| !std::ptr::eq(first, again) && prints(first) != prints(again))
    };
    trials.iter().any(differs_from_first_time) || varies_within_a_case(reading, token)
}

/// Dice that start afresh for each case repeat themselves, but not after the same step in one case.
fn varies_within_a_case(reading: &Reading, token: usize) -> bool {
    let (mut same, mut different) = (0, 0);
    for trial in reading.trials.finished() {
        let mut after = HashMap::new();
        for pair in trial
            .case
            .placements
            .windows(2)
            .filter(|pair| pair[1].token == token)
        {
            let (spot, reach) = (
                pair[1].area.center() + reading.tokens.shift,
                trial.case.reach(&pair[1]),
            );
            let copy = trial
                .placed()
                .find(|copy| copy.token == token && copy.origin.apart(spot) < reach);
            let Some(copy) = copy.filter(|copy| copy.fit != Fit::Askew) else {
                continue;
            };
            let stride = pair[1].area.center() - pair[0].area.center();
            let step = (
                pair[0].token,
                stride.x as i64,
                stride.y as i64,
                pair[0].turn,
                copy.turn,
                copy.size.x as i64,
            );
            let print = print_of(trial, copy);
            match after.insert(step, print) {
                Some(earlier) if earlier == print => same += 1,
                Some(_) => different += 1,
                None => {}
            }
        }
    }
    different >= 4 && 2 * different >= same
}

fn fault(reading: &Reading, token: &LearntToken, changed: &ChangedCopy) -> TokenFault {
    let (trial, copy) = (changed.trial, changed.copy);
    let usual = token.marks_in(copy.room(), copy.turn);
    let drawn: Vec<&Mark> = trial.get(&copy.marks).collect();
    let (change, mark) = match copy.fit {
        Fit::Askew => changes::turned(&drawn, &usual),
        _ => changes::explain(&drawn, &usual, changed.area),
    };
    let place = match copy.origin {
        _ if copy.is_in_legend => "in the legend".to_owned(),
        spot if reading.assignment.board.contains(spot) => {
            format!("in {}", place_name(reading, copy.room()))
        }
        spot => format!("around {}", words::spot(spot)),
    };
    let name = reading.name(&[token.number]);
    let (what, question) = change.words();
    let message = format!("{name} {place} {what}, compared with when it comes first{question}");
    TokenFault {
        token: token.number,
        kind: FaultKind::Changes(change),
        finding: changed.finding(message).drawn_by(mark),
    }
}
