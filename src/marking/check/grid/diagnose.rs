//! Works out why a square does not have its token.

use super::{find_token, square_at, square_name};
use crate::check::Requirement::{SameEverywhere, Squares};
use crate::check::shape::{Shape, bounds_of, find, missing_from};
use crate::check::tokens::{Token, Tokens};
use crate::check::trial::{Trial, Trials, area_of, center};
use crate::check::{Finding, Requirement};
use crate::picture::{Point, Rect};
use crate::treasure::Square;

pub(super) struct Diagnosis {
    pub requirement: Requirement,
    pub finding: Finding,
    pub is_turned: bool,
}

/// `others` are the trial's shapes that are not yet accounted for.
pub(super) fn diagnose(
    trial: &Trial,
    trials: &Trials,
    tokens: &Tokens,
    others: &[&Shape],
    square: Square,
    number: usize,
) -> Diagnosis {
    let (token, name) = (&tokens.all[number], square_name(square));
    let wrong_square = |finding| Diagnosis {
        requirement: Squares,
        finding,
        is_turned: false,
    };
    let changed = |finding| Diagnosis {
        requirement: SameEverywhere,
        finding,
        is_turned: false,
    };
    let others: Vec<&Shape> = missing_from(&trials.scenery, others.iter().copied()).collect();

    let runs = others
        .windows(token.shapes.len())
        .filter(|run| has_same_calls(trial, run, token));
    let distance = |bounds: Rect| bounds.center().distance(center(square));
    let nearest = runs
        .map(|run| (run, bounds_of(run.iter().copied())))
        .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));

    let other_token = (0..tokens.all.len())
        .find(|&other| find_token(trial, &tokens.all[other], square, 0).is_some());
    if let Some(other) = other_token {
        let mut message =
            format!("{name} has token {other}, but the path finds token {number} there");
        if let Some((_, bounds)) = nearest.filter(|&(_, bounds)| distance(bounds) > 50.0) {
            message += &format!(
                "; token {number} is drawn in {}",
                square_name(square_at(bounds.center()))
            );
        }
        return wrong_square(trial.finding_in(area_of(square), message));
    }

    if let Some((run, bounds)) = nearest {
        let offset = bounds.center() - token.bounds.center();
        let Some((&drawn, usual)) = run
            .iter()
            .zip(&token.shapes)
            .find(|(drawn, usual)| !usual.is_at(drawn, offset))
        else {
            return wrong_square(
                trial.finding_in(bounds, misplacement(number, square, token.origin + offset)),
            );
        };
        let has_same_lengths = run
            .iter()
            .zip(&token.shapes)
            .all(|(a, b)| (a.length - b.length).abs() < 1.0);
        let changed_pen = run
            .iter()
            .zip(&token.shapes)
            .find(|(a, b)| (a.pen_size, a.color) != (b.pen_size, b.color));
        let is_turned = changed_pen.is_none() && has_same_lengths && usual.text == drawn.text;
        let (shape, fault) = match changed_pen {
            Some((&shape, usual)) if shape.pen_size != usual.pen_size => {
                (shape, "has another pen size: does it set its own?")
            }
            Some((&shape, _)) => (shape, "has another colour: does it set its own?"),
            None if is_turned => (drawn, "is turned or distorted: was the heading reset?"),
            None => (drawn, "is not drawn as it is elsewhere"),
        };
        let finding = Finding {
            area: Some(bounds),
            ..trial.finding_at(shape, format!("token {number} in {name} {fault}"))
        };
        return Diagnosis {
            is_turned,
            ..changed(finding)
        };
    }

    let offset = center(square) - token.origin;
    let lacking = token
        .shapes
        .iter()
        .find(|shape| find(&trial.shapes, shape, offset, 0).is_none());
    match lacking.filter(|_| {
        others
            .iter()
            .any(|shape| area_of(square).grown(5.0).holds(shape.bounds))
    }) {
        Some(shape) => {
            let message = format!(
                "token {number} in {name} lacks a part: does it rely on the pen or the heading that it finds?"
            );
            changed(Finding {
                source: token.trial.source_of(shape).cloned(),
                ..trial.finding_in(area_of(square), message)
            })
        }
        None => wrong_square(trial.finding_in(
            area_of(square),
            format!("{name} should have token {number}, but it is empty"),
        )),
    }
}

/// Whether the same lines of the program drew these shapes and the token.
fn has_same_calls(trial: &Trial, run: &[&Shape], token: &Token) -> bool {
    run.iter()
        .zip(&token.shapes)
        .all(|(a, b)| a.kind == b.kind && trial.source_of(a) == token.trial.source_of(b))
}

/// `found` is the middle of the square that the token was drawn for.
fn misplacement(number: usize, square: Square, found: Point) -> String {
    let (name, actual) = (square_name(square), square_at(found));
    if found.distance(center(actual)) > 2.0 {
        let (x, y) = (center(square).x, center(square).y);
        return format!(
            "token {number} belongs in {name}, around ({x}, {y}), but is drawn around ({:.0}, {:.0})",
            found.x, found.y
        );
    }
    let hint = if (actual.column, actual.row) == (square.row, square.column) {
        ": are x and y swapped?"
    } else {
        ""
    };
    format!(
        "token {number} belongs in {name}, but is drawn in {}{hint}",
        square_name(actual)
    )
}
