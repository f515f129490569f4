//! Whether every square that is landed on has the right token.

use super::{Reading, slips, tokens};
use crate::check::Requirement::Squares;
use crate::check::paths::Purpose;
use crate::check::reading::{Fit, GRID, Sighting, TOLERANCE, Trial, center, square_around};
use crate::check::{Finding, Report, words};
use crate::picture::{Point, Rect};
use crate::treasure::{Place, Square};

/// A token whose middle is this near to a square's is in that square, if not precisely.
pub(super) const NEAR: f64 = 25.0;
/// The share that a fault costs at least, even if no random path shows it.
const RARE_FAULT: f64 = 0.05;

/// One step of a path, and what was drawn for it.
pub(super) struct Landing<'a> {
    pub step: usize,
    pub square: Square,
    pub token: usize,
    /// The right token, if it is near the square.
    pub sighting: Option<&'a Sighting>,
}

impl Landing<'_> {
    pub fn is_right(&self) -> bool {
        self.sighting
            .is_some_and(|copy| is_at(copy, center(self.square)))
    }
}

/// Whether a token is drawn around `point`, as nearly as can be told.
pub(super) fn is_at(copy: &Sighting, point: Point) -> bool {
    let tolerance = if copy.fit == Fit::Turned {
        NEAR
    } else {
        TOLERANCE
    };
    copy.origin.apart(point) <= tolerance
}

/// The tokens that were drawn for the path, and not for the legend.
pub(super) fn on_path(trial: &Trial) -> impl Iterator<Item = &Sighting> + Clone {
    trial.sightings.iter().filter(|copy| !copy.is_in_legend)
}

/// The steps whose tokens can be seen at all.
pub(super) fn landings<'a>(reading: &Reading, trial: &'a Trial) -> Vec<Landing<'a>> {
    let steps = trial.path.shown_tokens().into_iter().enumerate();
    let visible = steps.filter(|(_, (_, token))| {
        reading
            .tokens
            .visible()
            .any(|visible| visible.number == *token)
    });
    let landing = |(step, (square, token))| {
        let distance = |copy: &Sighting| copy.origin.apart(center(square));
        let near = on_path(trial).filter(|copy| copy.token == token && distance(copy) <= NEAR);
        Landing {
            step,
            square,
            token,
            sighting: near.min_by(|a, b| distance(a).total_cmp(&distance(b))),
        }
    };
    visible.map(landing).collect()
}

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if reading.tokens.drawn().next().is_none() {
        return report.fail(Squares, 1.0, reading.no_token_yet());
    }
    super::report_token_faults(Squares, tokens::missing(reading), report);

    let (mut placings, mut first_fault) = (Vec::new(), None);
    for trial in reading.trials.clearest_first() {
        let covers = covers(reading, trial);
        let (mut in_square, mut precise) = (0.0, 0.0);
        for landing in landings(reading, trial) {
            let cover = landing
                .sighting
                .and_then(|copy| cover_of(reading, trial, copy, &covers));
            in_square += f64::from(cover.is_none() && landing.sighting.is_some());
            precise += f64::from(cover.is_none() && landing.is_right());
            if first_fault.is_none() && (cover.is_some() || !landing.is_right()) {
                first_fault = Some(match cover {
                    Some(cover) => hidden(trial, &landing, cover),
                    None => slips::explain(reading, trial, &landing)
                        .unwrap_or_else(|| describe(reading, trial, &landing)),
                });
            }
        }
        let steps = trial.path.steps().len() as f64;
        placings.push(Placing {
            trial,
            in_square: in_square / steps,
            precise: precise / steps,
        });
    }
    report.share_in_squares = on_random_paths(&placings, |placing| placing.in_square);
    let precise = on_random_paths(&placings, |placing| placing.precise);
    // A token that is in its square, but not precisely, earns half.
    let mut share = (report.share_in_squares + precise) / 2.0;
    if let Some(finding) = first_fault {
        report.fail(Squares, 0.0, finding);
        share = share.min(1.0 - RARE_FAULT);
    }
    report.ruling_mut(Squares).share = share;
}

/// The shares of one path's tokens that are in their squares, and precisely so.
struct Placing<'a> {
    trial: &'a Trial,
    in_square: f64,
    precise: f64,
}

/// The mean of a share over the random paths, with each start weighing alike. Where the tokens
/// were too detailed for those paths to be tried, the others stand in.
fn on_random_paths(placings: &[Placing], share: fn(&Placing) -> f64) -> f64 {
    let from = |start: Place| {
        let has_start = |placing: &&Placing| placing.trial.path.squares()[0] == start.square();
        let is_random = |placing: &&Placing| placing.trial.purpose == Purpose::Random;
        let mut paths: Vec<&Placing> = placings.iter().filter(has_start).collect();
        if paths.iter().any(is_random) {
            paths.retain(is_random);
        }
        paths.iter().copied().map(share).sum::<f64>() / paths.len() as f64
    };
    Place::ALL.map(from).iter().sum::<f64>() / Place::ALL.len() as f64
}

/// The marks that are no part of a token, and are large enough to hide one.
fn covers(reading: &Reading, trial: &Trial) -> Vec<usize> {
    let mut loose = trial.loose();
    loose.retain(|&index| {
        let area = trial.marks[index].area;
        area.shorter_side() > 60.0 && GRID.grown(-10.0).touches(area)
    });
    loose.truncate(if reading.tokens.shift == Point::default() {
        20
    } else {
        0
    });
    loose
}

/// The mark that hides nearly all of a token.
fn cover_of(reading: &Reading, trial: &Trial, copy: &Sighting, covers: &[usize]) -> Option<usize> {
    let middle = square_around(copy.origin).grown(-25.0);
    let last = *copy.marks.last()?;
    let cover = covers.iter().copied().find(|&index| {
        index > last
            && trial.marks[index].area.holds(middle)
            && trial.marks[index].kind != crate::MarkKind::Line
    })?;
    let square = square_around(copy.origin);
    let seen = |marks: &mut dyn Iterator<Item = usize>| {
        reading
            .visibility
            .seen_among(trial, &copy.marks, marks, square)
            .pixels
    };
    (seen(&mut (0..trial.marks.len())) * 5 < seen(&mut (0..=last))).then_some(cover)
}

fn hidden(trial: &Trial, landing: &Landing, cover: usize) -> Finding {
    let message = format!(
        "token {} in {} is hidden by a shape that is drawn later",
        landing.token,
        name(landing.square)
    );
    trial
        .finding(message)
        .around(area(landing.square))
        .drawn_by(Some(&trial.marks[cover]))
}

/// Says what is seen, and offers no cause.
fn describe(reading: &Reading, trial: &Trial, landing: &Landing) -> Finding {
    let (token, square, middle) = (landing.token, name(landing.square), center(landing.square));
    let rights: Vec<&Sighting> = landings(reading, trial)
        .iter()
        .filter(|other| other.is_right())
        .filter_map(|other| other.sighting)
        .collect();
    let spare =
        on_path(trial).filter(|copy| !rights.iter().any(|right| std::ptr::eq(*right, *copy)));
    let elsewhere = landing
        .sighting
        .or(spare.clone().find(|copy| copy.token == token));
    let instead = spare
        .clone()
        .find(|copy| copy.token != token && copy.origin.apart(middle) <= NEAR);
    let message = match (elsewhere, instead) {
        (Some(copy), _) if landing.sighting.is_some() || instead.is_none() => {
            return misplaced(trial, landing, copy);
        }
        (_, Some(other)) => format!(
            "{square} has token {}, but the path finds token {token} there",
            other.token
        ),
        _ => format!("{square} should have token {token}, but does not"),
    };
    trial.finding(message).around(area(landing.square))
}

/// A finding that says where a token is, and where it belongs.
pub(super) fn misplaced(trial: &Trial, landing: &Landing, copy: &Sighting) -> Finding {
    let actual = square_at(copy.origin);
    let is_in_a_square =
        actual != landing.square && GRID.has(copy.origin) && is_at(copy, center(actual));
    let place = match is_in_a_square {
        true => format!("in {}", name(actual)),
        false => words::too_far(copy.origin - center(landing.square)),
    };
    let message = format!(
        "token {} belongs in {}, but is drawn {place}",
        landing.token,
        name(landing.square)
    );
    Finding {
        right_area: Some(area(landing.square)),
        ..trial.finding(message).around(square_around(copy.origin))
    }
}

pub(super) fn area(square: Square) -> Rect {
    square_around(center(square))
}

/// The square that a point is in. It may be off the grid.
pub(super) fn square_at(point: Point) -> Square {
    let index = |place: f64| (place / 100.0).floor() as i32;
    Square {
        column: index(point.x),
        row: index(point.y),
    }
}

pub(super) fn name(square: Square) -> String {
    format!("column {}, row {}", square.column, square.row)
}
