//! The requirements on the grid: the right token in each square, and nothing else.

mod clean;
mod diagnose;

pub(super) use clean::judge_clean;

use super::Requirement::{CleanGrid, SameEverywhere, Squares, TokenSize};
use super::shape::{Shape, find};
use super::tokens::{Lapse, Token, Tokens, is_right_in_corner, stays_put};
use super::trial::{Trial, Trials, area_of, center};
use super::{Report, Verdict};
use crate::picture::Point;
use crate::treasure::{Square, TOKENS};

/// The places in a trial's shapes of a token that is drawn whole in `square`.
fn find_token(
    trial: &Trial,
    token: &Token,
    square: Square,
    mut guess: usize,
) -> Option<Vec<usize>> {
    let offset = center(square) - token.origin;
    let place_of = |shape: &Shape| {
        guess = find(&trial.shapes, shape, offset, guess)? + 1;
        Some(guess - 1)
    };
    token.shapes.iter().map(place_of).collect()
}

/// What a trial drew, set against what its path asks for.
struct Comparison<'a> {
    /// The squares that lack their token, with the token's number.
    missing: Vec<(Square, usize)>,
    /// The shapes that are no part of a token in its right square.
    others: Vec<&'a Shape>,
}

fn compare<'a>(trial: &'a Trial, tokens: &Tokens) -> Comparison<'a> {
    let mut is_token = vec![false; trial.shapes.len()];
    let (mut missing, mut guess) = (Vec::new(), 0);
    for (square, number) in trial.path.shown_tokens() {
        match find_token(trial, &tokens.all[number], square, guess) {
            Some(places) => {
                for place in places {
                    (is_token[place], guess) = (true, place + 1);
                }
            }
            None => missing.push((square, number)),
        }
    }
    let others = trial
        .shapes
        .iter()
        .zip(is_token)
        .filter(|(_, is_token)| !is_token);
    Comparison {
        missing,
        others: others.map(|(shape, _)| shape).collect(),
    }
}

pub(super) fn judge_squares(tokens: &Tokens, trials: &Trials, report: &mut Report) {
    let first = trials.fixed(2); // one token, in the middle
    let middle = area_of(first.path.squares()[0]);
    let fixed_in_place = (0..TOKENS).find_map(|number| Some((number, stays_put(trials, number)?)));

    if let Some(lapse) = tokens.lapse {
        let message = match lapse {
            Lapse::FirstLeftOut => "the first token is left out: the start finds a token too",
            Lapse::LastLeftOut => "the last token is left out: does the loop stop one step early?",
            Lapse::PlaceIgnored => {
                "the first token is drawn in the same spot, wherever the path starts"
            }
        };
        report.fail(Squares, first.finding_in(middle, message.to_owned()));
    } else if let Some((number, shape)) = fixed_in_place {
        let part = if tokens.all[number].shapes.is_empty() {
            ""
        } else {
            "a part of "
        };
        let message = format!(
            "{part}token {number} is always drawn in the same spot: measure it from its square"
        );
        report.fail(Squares, trials.alone(number).finding_at(shape, message));
    } else if tokens.are_all_empty() {
        report.fail(
            Squares,
            first.finding_in(
                middle,
                "no token is drawn in the squares that the path lands on".to_owned(),
            ),
        );
    } else if let (Some(shift), Some(token)) = (
        tokens.shift,
        tokens.all.iter().find(|token| token.is_compact()),
    ) {
        let which = if is_right_in_corner(trials) {
            "a start in the Centre"
        } else {
            "every token"
        };
        let message = format!("{which} is drawn {}", shift_in_words(shift));
        report.fail(Squares, token.trial.finding_in(token.bounds, message));
    } else if !tokens.are_all_compact() {
        report.cannot_tell(&[Squares], "mend the tokens first");
    } else {
        judge_trials(tokens, trials, report);
    }
    if report.verdict(Squares) != Verdict::Met || report.has_failed(SameEverywhere) {
        report.cannot_tell(
            &[Squares, SameEverywhere, CleanGrid],
            "the tokens must be right first",
        );
    }
}

/// Reports the first fault on the simplest path that has one.
fn judge_trials(tokens: &Tokens, trials: &Trials, report: &mut Report) {
    for trial in trials.tests() {
        let comparison = compare(trial, tokens);
        if let Some(&(square, number)) = comparison.missing.first() {
            let diagnosis =
                diagnose::diagnose(trial, trials, tokens, &comparison.others, square, number);
            if diagnosis.is_turned {
                report.doubt(TokenSize, "the tokens must face the right way first");
            }
            return report.fail(diagnosis.requirement, diagnosis.finding);
        }
    }
}

/// "one square too far right and half a square too low".
fn shift_in_words(shift: Point) -> String {
    let part = |pixels: f64, less: &str, more: &str| {
        let halves = (pixels.abs() / 50.0).round();
        let amount = match halves {
            0.0 => return None,
            _ if (pixels.abs() - 50.0 * halves).abs() > 12.0 => {
                format!("about {:.0} px", pixels.abs())
            }
            1.0 => "half a square".to_owned(),
            2.0 => "one square".to_owned(),
            _ => format!("{} squares", halves / 2.0),
        };
        Some(format!(
            "{amount} too {}",
            if pixels < 0.0 { less } else { more }
        ))
    };
    let parts: Vec<String> = part(shift.x, "far left", "far right")
        .into_iter()
        .chain(part(shift.y, "low", "high"))
        .collect();
    parts.join(" and ")
}

fn square_name(square: Square) -> String {
    format!("column {}, row {}", square.column, square.row)
}

/// The square around a point. It may be off the grid.
fn square_at(point: Point) -> Square {
    let index = |at: f64| (at / 100.0).floor().clamp(-999.0, 999.0) as i32;
    Square {
        column: index(point.x),
        row: index(point.y),
    }
}
