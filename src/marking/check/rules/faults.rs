//! Findings that several rules give.

use super::changes::CopyChange;
use crate::exercises::treasure_hunt::treasure::Square;
use crate::marking::check::assignment::{ExpectedPlace, Purpose, hunt};
use crate::marking::check::reading::{Landing, LearntToken, Reading, Sighting, Trial};
use crate::marking::check::{Finding, Report, Requirement, words};
use crate::picture::{Point, Rect};
use crate::support::direction::Direction;

/// A kind of fault, with its lengths as they are shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FaultKind {
    SticksOut {
        pixels: f64,
        side: Direction,
        is_begun_early: bool,
    },
    RubsOut(Direction),
    IsTooSmall {
        size: Point,
        wanted: Point,
    },
    IsNotDrawn,
    IsUnseen,
    IsOneShape,
    IsAnImage,
    IsRandom,
    Changes(CopyChange),
}

/// What is wrong with one token.
pub(super) struct TokenFault {
    pub token: usize,
    /// Faults of the same kind are one mistake, and are reported together.
    pub kind: FaultKind,
    pub finding: Finding,
}

impl TokenFault {
    /// A fault that shows where the token was learnt. `words` follow its name.
    pub fn new(
        reading: &Reading,
        token: &LearntToken,
        kind: FaultKind,
        words: &str,
        mark: Option<&crate::picture::Mark>,
    ) -> TokenFault {
        let finding = token.finding(&format!("{} {words}", reading.name(&[token.number])));
        TokenFault {
            token: token.number,
            kind,
            finding: finding.drawn_by(mark),
        }
    }
}

/// Each fault costs a token's share of the marks. A finding names every token that it means.
pub(super) fn report_all(
    reading: &Reading,
    requirement: Requirement,
    mut faults: Vec<TokenFault>,
    report: &mut Report,
) {
    while !faults.is_empty() {
        let TokenFault {
            kind, mut finding, ..
        } = faults.remove(0);
        let alike = faults.extract_if(.., |other| other.kind == kind);
        let others: Vec<usize> = alike.map(|other| other.token).collect();
        if !others.is_empty() {
            let joint = if finding.message.ends_with('?') {
                " The"
            } else {
                "; the"
            };
            finding.message += &format!("{joint} same goes for {}", reading.name(&others));
        }
        report.fail(
            requirement,
            reading.assignment.one_token() * (1 + others.len()) as f64,
            finding,
        );
    }
}

/// Those of Part A's or Part B's tokens that draw nothing, or nothing that can be seen.
pub(super) fn missing_tokens(reading: &Reading, is_part_b: bool) -> Vec<TokenFault> {
    let fault = |number: usize| {
        let is_its = |placement: &&ExpectedPlace| {
            placement.token == number && placement.is_part_b == is_part_b
        };
        let mut trials = reading
            .trials
            .find(Purpose::Alone(number))
            .into_iter()
            .chain(reading.trials.clearest_first());
        let (trial, place) =
            trials.find_map(|trial| Some((trial, trial.case.placements.iter().find(is_its)?)))?;
        match reading.tokens.get(number) {
            Some(token) if token.ink.is_some() => None,
            Some(token) => {
                let words = "cannot be seen: it has the colour of what lies behind it";
                Some(TokenFault::new(
                    reading,
                    token,
                    FaultKind::IsUnseen,
                    words,
                    token.marks.first(),
                ))
            }
            None => {
                let place_too = if is_part_b { " in its place" } else { "" };
                let finding = trial.finding(format!(
                    "{} is not drawn{place_too}",
                    reading.name(&[number])
                ));
                Some(TokenFault {
                    token: number,
                    kind: FaultKind::IsNotDrawn,
                    finding: finding.around(place.area),
                })
            }
        }
    };
    (0..reading.assignment.token_count)
        .filter_map(fault)
        .collect()
}

pub(super) fn no_token_yet(reading: &Reading) -> Finding {
    let (trial, message) = match reading.assignment.is_hunt {
        true => (
            reading.trials.get(Purpose::Alone(2)),
            "no token is drawn yet: begin with the one in the square where the path starts",
        ),
        false => (
            &reading.trials.all[0],
            "no picture is drawn for the data yet: begin with this one (what is the same in every case counts as the canvas)",
        ),
    };
    let place = trial
        .case
        .placements
        .iter()
        .find(|placement| !placement.is_part_b);
    Finding {
        area: place.map(|place| place.area),
        ..trial.finding(message)
    }
    .caused_by("nothing is drawn yet")
}

pub(super) fn no_legend_yet(reading: &Reading) -> Finding {
    let message = if reading.assignment.is_hunt {
        "there is no legend yet"
    } else {
        "the legend shows none of the pictures yet"
    };
    reading
        .typical()
        .finding(message)
        .around(middle_of_legend(reading))
}

pub(super) fn middle_of_legend(reading: &Reading) -> Rect {
    let space = reading.assignment.legend;
    space.inflate(-space.shorter_side() / 5.0)
}

/// The share of the tokens that never follow the data.
pub(super) fn share_unplaced(reading: &Reading) -> f64 {
    let long = reading.trials.get(Purpose::Long);
    let moves = |token: &&LearntToken| {
        let mut copies = long.placed().filter(|copy| copy.token == token.number);
        !token.stays_put
            || copies
                .any(|copy| copy.origin.distance(token.origin) > token.room().shorter_side() / 2.0)
    };
    1.0 - reading.assignment.one_token() * reading.tokens.visible().filter(moves).count() as f64
}

/// A finding that says where a token is, and where it belongs.
pub(super) fn misplaced(
    reading: &Reading,
    trial: &Trial,
    landing: &Landing,
    copy: &Sighting,
) -> Finding {
    let (right, is_hunt) = (landing.placement.area, reading.assignment.is_hunt);
    let how_far = words::too_far(copy.origin - right.center(), is_hunt);
    let square = hunt::center(square_at(copy.origin));
    let place = if !is_hunt {
        format!("in {}, {how_far}", place_name(reading, copy.room()))
    } else if square != right.center()
        && reading.assignment.board.contains(copy.origin)
        && copy.is_at(square)
    {
        format!("in {}", place_name(reading, copy.room()))
    } else {
        how_far
    };
    let (token, belongs) = (reading.name(&[copy.token]), place_name(reading, right));
    let finding = trial.finding(format!(
        "{token} belongs in {belongs}, but is drawn {place}"
    ));
    Finding {
        right_area: Some(right),
        ..about(trial, copy, finding)
    }
}

/// A finding with a ring around a token. In the hunt its line would not help: the fault lies in
/// how the path is followed.
pub(super) fn about(trial: &Trial, copy: &Sighting, finding: Finding) -> Finding {
    let first = trial
        .get(&copy.marks)
        .next()
        .filter(|_| !trial.assignment.is_hunt);
    finding.around(copy.room()).drawn_by(first)
}

/// "column 3, row 4", or "the place from (0, 0) to (80, 120)".
pub(super) fn place_name(reading: &Reading, area: Rect) -> String {
    let Square { column, row } = square_at(area.center());
    match reading.assignment.is_hunt {
        true => format!("column {column}, row {row}"),
        false => format!(
            "the place from {} to {}",
            words::spot(area.min),
            words::spot(area.max)
        ),
    }
}

/// The hunt's square that a point is in. It may be off the grid.
pub(super) fn square_at(point: Point) -> Square {
    let index = |place: f64| (place / 100.0).floor() as i32;
    Square {
        column: index(point.x),
        row: index(point.y),
    }
}
