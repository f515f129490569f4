//! Whether a token looks the same wherever it is drawn.

use super::squares::{name, on_path, square_at};
use super::{Reading, TokenFault, report_token_faults};
use crate::check::Requirement::SameEverywhere;
use crate::check::paths::Purpose;
use crate::check::reading::{
    Fit, GRID, LearntToken, Portrait, Sighting, Trial, center, square_around,
};
use crate::check::{Finding, Report, words};
use crate::picture::Rect;
use crate::treasure::Step;
use crate::{Mark, MarkKind};
use std::collections::{HashMap, HashSet};

/// A difference of fewer square pixels than this is not noticed.
const NOTICED: f64 = 10.0;
/// A line that is only thicker must change so many times as much.
const PEN_DISCOUNT: f64 = 6.0;
/// A random detail is small if it changes no more than this share of the token's ink.
const SMALL_SHARE: f64 = 0.3;
/// How many different copies of a token are looked at.
const MOST_LOOKS: usize = 16;
/// So many changes are enough to tell how large a random detail is.
const MOST_CHANGES: usize = 4;

/// A copy of a token that does not look as the token was learnt.
struct Change<'a> {
    trial: &'a Trial,
    copy: &'a Sighting,
    pixels: f64,
    area: Rect,
}

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if reading.tokens.drawn().next().is_none() {
        return report.fail(SameEverywhere, 1.0, reading.no_token_yet());
    }
    // A token that is not there earns nothing for being the same.
    report.deduct(SameEverywhere, reading.share_unplaced());

    let mut faults = Vec::new();
    for token in reading.tokens.visible() {
        let usual = reading.tokens.look(token);
        let changes = changes(reading, token, &usual);
        let Some(first) = changes.first() else {
            continue;
        };
        let number = token.number;
        let small = SMALL_SHARE * usual.ink();
        if !is_random(reading, number) {
            faults.push(fault(token, first));
        } else if changes.iter().all(|change| change.pixels <= small) {
            let message = format!("token {number} has a small detail that is random");
            report.remark(SameEverywhere, finding(first, message));
        } else {
            let kind = "is mostly random: it must look the same each time".to_owned();
            let finding = finding(first, format!("token {number} {kind}"));
            faults.push(TokenFault {
                token: number,
                kind,
                finding,
            });
        }
    }
    report_token_faults(SameEverywhere, faults, report);
}

fn fingerprint(trial: &Trial, copy: &Sighting) -> u64 {
    Portrait::fingerprint(trial.get(&copy.marks), copy.origin)
}

fn changes<'a>(reading: &'a Reading, token: &LearntToken, usual: &Portrait) -> Vec<Change<'a>> {
    let mut looked_at = HashSet::from([Portrait::fingerprint(token.marks.iter(), token.origin)]);
    let mut changes = Vec::new();
    for trial in reading.trials.clearest_first() {
        for copy in &trial.sightings {
            if looked_at.len() > MOST_LOOKS || changes.len() == MOST_CHANGES {
                return changes;
            }
            if copy.token != token.number
                || !is_comparable(trial, copy)
                || !looked_at.insert(fingerprint(trial, copy))
            {
                continue;
            }
            let look = Portrait::new(
                trial.get(&copy.marks),
                copy.origin,
                reading.tokens.background,
            );
            let (mut pixels, mut area) = usual.difference(&look, f64::INFINITY);
            if pixels < NOTICED && has_other_pen(trial, copy, token) {
                (pixels, area) = usual.change(&look);
                pixels /= PEN_DISCOUNT;
            }
            if pixels >= NOTICED {
                let area = area.moved(copy.origin);
                changes.push(Change {
                    trial,
                    copy,
                    pixels,
                    area,
                });
            }
        }
    }
    changes
}

/// A legend may dim a token that is not found, or draw it in a way of its own.
fn is_comparable(trial: &Trial, copy: &Sighting) -> bool {
    if !copy.is_in_legend {
        return true;
    }
    let room = square_around(copy.origin).grown(3.0);
    let is_own_detail = |mark: &Mark| mark.kind != MarkKind::Text && room.holds(mark.area);
    trial.purpose == Purpose::Typical
        && (copy.fit != Fit::Partial || !trial.get(&trial.loose()).any(is_own_detail))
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
    let prints = |purpose| {
        let trial = reading.trials.get(purpose);
        let copies = trial
            .sightings
            .iter()
            .filter(move |copy| copy.token == token);
        copies.map(|copy| fingerprint(trial, copy))
    };
    if !prints(Purpose::Long).eq(prints(Purpose::LongAgain)) {
        return true;
    }
    // Dice that start afresh for each path repeat themselves, but not within one path.
    let (mut same, mut different) = (0, 0);
    for trial in reading.trials.finished() {
        let mut after: HashMap<(usize, Step), u64> = HashMap::new();
        for (steps, &square) in trial
            .path
            .steps()
            .windows(2)
            .zip(&trial.path.squares()[1..])
        {
            let is_here = |copy: &&Sighting| {
                copy.token == token
                    && copy.origin.apart(center(square) + reading.tokens.shift) < 25.0
            };
            let Some(copy) = on_path(trial)
                .find(is_here)
                .filter(|copy| copy.fit != Fit::Turned)
            else {
                continue;
            };
            let print = fingerprint(trial, copy);
            match after.insert((steps[0].token(), steps[1]), print) {
                Some(earlier) if earlier == print => same += 1,
                Some(_) => different += 1,
                None => {}
            }
        }
    }
    different >= 4 && 2 * different >= same
}

fn finding(change: &Change, message: String) -> Finding {
    change.trial.finding(message).around(change.area)
}

fn fault(token: &LearntToken, change: &Change) -> TokenFault {
    let (what, question, mark) = cause(token, change);
    let place = match change.copy.origin {
        _ if change.copy.is_in_legend => "in the legend".to_owned(),
        spot if GRID.has(spot) => format!("in {}", name(square_at(spot))),
        spot => format!("around {}", words::spot(spot)),
    };
    let message = format!(
        "token {} {place} {what}, compared with when it comes first{question}",
        token.number
    );
    TokenFault {
        token: token.number,
        kind: what.to_owned(),
        finding: finding(change, message).drawn_by(mark),
    }
}

/// What has changed, a question about the cause if the marks show one, and the mark to blame.
fn cause<'a>(
    token: &'a LearntToken,
    change: &Change<'a>,
) -> (&'static str, &'static str, Option<&'a Mark>) {
    let offset = change.copy.origin - token.origin;
    let drawn: Vec<&Mark> = change.trial.get(&change.copy.marks).collect();
    if change.copy.fit == Fit::Turned {
        let turned = drawn
            .iter()
            .zip(&token.marks)
            .find(|(mark, usual)| mark.area.min.apart(usual.area.min + offset) > 1.0);
        return (
            "is turned",
            ": was the heading reset?",
            turned.map(|(mark, _)| *mark),
        );
    }
    let is_pair = |mark: &Mark, usual: &Mark| {
        mark.kind == usual.kind
            && mark
                .start()
                .apart(usual.start() + offset)
                .max(mark.end().apart(usual.end() + offset))
                < 0.1
            && (mark.length() - usual.length()).abs() < 0.1
    };
    let is_turned_part = |mark: &Mark| {
        let is_turned = |usual: &Mark| {
            let way = |mark: &Mark| mark.points[1] - mark.start();
            usual.kind == mark.kind
                && (usual.length() - mark.length()).abs() < 0.01
                && way(mark).apart(way(usual)) > 0.1
        };
        let mut pairs = drawn.iter().zip(&token.marks);
        mark.points.len() > 1
            && pairs.any(|(own, usual)| std::ptr::eq(*own, mark) && is_turned(usual))
    };
    // Marks on top are the likeliest to be what is seen.
    let shown = drawn
        .iter()
        .rev()
        .filter(|mark| mark.area.touches(change.area));
    for &mark in shown.take(2000) {
        match token
            .marks
            .iter()
            .filter(|usual| is_pair(mark, usual))
            .max_by_key(|usual| (usual.color == mark.color, usual.width == mark.width))
        {
            Some(usual) if usual.color != mark.color => {
                return ("has another colour", ": does it set its own?", Some(mark));
            }
            Some(usual) if usual.width != mark.width => {
                return ("has another pen size", ": does it set its own?", Some(mark));
            }
            None if mark.kind == MarkKind::Line && drawn.len() > token.marks.len() => {
                return (
                    "has a line more",
                    ": does it rely on the pen being up?",
                    Some(mark),
                );
            }
            None if is_turned_part(mark) => {
                return (
                    "has a part that is turned",
                    ": was the heading reset?",
                    Some(mark),
                );
            }
            None if mark.kind != MarkKind::Dot || drawn.len() == token.marks.len() => {
                return ("has another shape", "", Some(mark));
            }
            _ => {}
        }
    }
    let shown = token
        .marks
        .iter()
        .rev()
        .filter(|usual| usual.area.moved(offset).touches(change.area));
    match shown
        .take(2000)
        .find(|usual| !drawn.iter().any(|mark| is_pair(mark, usual)))
    {
        Some(usual) if usual.kind == MarkKind::Line => (
            "lacks a line",
            ": does it rely on the pen being down?",
            Some(usual),
        ),
        Some(usual) => ("lacks a part", "", Some(usual)),
        None => ("looks different", "", None),
    }
}
