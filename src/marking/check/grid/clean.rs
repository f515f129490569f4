//! Looks for marks on the grid that belong to no token.

use super::{compare, find_token, square_at, square_name};
use crate::check::Requirement::{CleanGrid, LegendSpace};
use crate::check::shape::{Kind, Shape, find, missing_from};
use crate::check::tokens::Tokens;
use crate::check::trial::{GRID, Trial, Trials, area_of, center};
use crate::check::{Finding, Report, Verdict};
use crate::picture::Point;

pub(in crate::marking::check) fn judge_clean(
    tokens: &Tokens,
    trials: &Trials,
    report: &mut Report,
) {
    if report.has_failed(LegendSpace) {
        report.cannot_tell(&[CleanGrid], "the legend must be in its space first");
    }
    if report.verdict(CleanGrid) != Verdict::Met {
        return;
    }
    // A line between two squares shows a pen left down best, so paths of several steps come first.
    let (single, longer) = trials.tests().split_at(5);
    let extra = longer
        .iter()
        .chain(single)
        .find_map(|trial| extra_mark(trial, trials, tokens));
    if let Some(finding) = extra.or_else(|| bad_scenery(tokens, trials)) {
        report.fail(CleanGrid, finding);
    }
}

fn is_on_grid(shape: &Shape) -> bool {
    let is_line = matches!(shape.kind, Kind::Line | Kind::Curve);
    // A line along the grid's edge is on the grid. Another shape must reach into it.
    if shape.bounds.min.x > GRID.max.x - 4.0 {
        return false; // the edge of the legend's panel
    }
    if is_line {
        GRID.grown(-0.1).touches(shape.bounds)
    } else {
        GRID.grown(-2.0).touches(shape.bounds)
    }
}

/// A mark that depends on the path, and is no part of a token in its square.
fn extra_mark(trial: &Trial, trials: &Trials, tokens: &Tokens) -> Option<Finding> {
    let others = compare(trial, tokens)
        .others
        .into_iter()
        .filter(|shape| is_on_grid(shape));
    let shown = trial.path.shown_tokens();
    // Drawing a token twice in the same spot adds nothing that can be seen.
    let is_repeat = |shape: &Shape| {
        shown.iter().any(|&(square, number)| {
            find(
                &tokens.all[number].shapes,
                shape,
                tokens.all[number].origin - center(square),
                0,
            )
            .is_some()
        })
    };
    let shape = missing_from(&trials.scenery, others).find(|shape| !is_repeat(shape))?;

    let square = square_at(shape.bounds.center());
    let has_token = |number: &usize| find_token(trial, &tokens.all[*number], square, 0).is_some();
    Some(
        match (0..tokens.all.len())
            .find(has_token)
            .filter(|_| !trial.path.squares().contains(&square))
        {
            Some(number) if area_of(square).grown(10.0).holds(shape.bounds) => {
                let message = format!(
                    "token {number} is drawn in {}, but the path does not land there",
                    square_name(square)
                );
                trial.finding_in(area_of(square), message)
            }
            _ => stray(trial, shape),
        },
    )
}

/// What is the same for every path is a background if it comes before the tokens.
/// A line between (0, 0) and the legend is not.
fn bad_scenery(tokens: &Tokens, trials: &Trials) -> Option<Finding> {
    let first_token_step = tokens.all[0].shapes.first()?.steps.start;
    let follows_grid_line = |shape: &Shape| {
        let is_on_line =
            |a: f64, b: f64| (a - b).abs() < 0.5 && (a - (a / 100.0).round() * 100.0).abs() < 0.5;
        let is_straight =
            is_on_line(shape.start.x, shape.end.x) || is_on_line(shape.start.y, shape.end.y);
        let is_border =
            shape.kind == Kind::Curve && (shape.length - 4.0 * GRID.width()).abs() < 1.0;
        (shape.kind == Kind::Line && is_straight || is_border)
            && GRID.grown(6.0).holds(shape.bounds)
    };
    let leads_to_legend = |shape: &Shape| {
        let is_home = |point: Point| point.distance(GRID.min) < 0.5;
        shape.kind == Kind::Line
            && !shape.is_outline
            && (is_home(shape.start) || is_home(shape.end))
            && shape.bounds.max.x > GRID.max.x + 10.0
    };
    let mut scenery = trials
        .scenery
        .iter()
        .filter(|shape| is_on_grid(shape) && !follows_grid_line(shape));
    let shape =
        scenery.find(|shape| shape.steps.start > first_token_step || leads_to_legend(shape))?;
    Some(stray(trials.alone(0), shape))
}

fn stray(trial: &Trial, shape: &Shape) -> Finding {
    let spot = |point: Point| format!("({}, {})", point.x.round() + 0.0, point.y.round() + 0.0);
    let message = match (shape.kind, &shape.text) {
        (Kind::Line | Kind::Curve, _)
            if !shape.is_outline && shape.start.distance(shape.end) > 1.0 =>
        {
            format!(
                "a stray line from {} to {}: was the pen down?",
                spot(shape.start),
                spot(shape.end)
            )
        }
        (_, Some(text)) => {
            format!(
                "the text {} is on the grid, and belongs to no token",
                crate::support::text::quoted(text)
            )
        }
        _ => format!(
            "a shape around {} belongs to no token: a background must be drawn first, and all parts of a token must move with it",
            spot(shape.bounds.center())
        ),
    };
    trial.finding_at(shape, message)
}
