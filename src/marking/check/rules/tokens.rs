//! The tokens themselves: their size, their shapes, and that they differ.

use super::{ONE_TOKEN, Reading, TokenFault, report_token_faults, shapes};
use crate::check::Requirement::{TokenShapes, TokenSize, TokensDiffer};
use crate::check::paths::Purpose;
use crate::check::reading::{LearntToken, Portrait, TOLERANCE, square_around, without_outlines};
use crate::check::{Report, words};
use crate::marking::image::{Image, rgb};
use crate::picture::Rect;
use crate::treasure::TOKENS;
use crate::{Color, Mark, MarkKind};

/// A token that is drawn inside the grid's lines is this large.
const SMALLEST: f64 = 94.0;
/// Tokens that differ in fewer square pixels than the first look the same. From the second
/// on, they are clearly different.
const DIFFERENCES: (f64, f64) = (12.0, 60.0);

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    for requirement in [TokenSize, TokenShapes, TokensDiffer] {
        if reading.tokens.drawn().next().is_none() {
            report.fail(requirement, 1.0, reading.no_token_yet());
        } else {
            report_token_faults(requirement, missing(reading), report);
        }
    }
    let sizes = reading
        .tokens
        .visible()
        .filter_map(|token| size_fault(reading, token));
    report_token_faults(TokenSize, sizes.collect(), report);
    let plain = reading
        .tokens
        .visible()
        .filter(|token| !shapes::are_several(token, reading.tokens.background));
    let plain = plain.map(|token| {
        fault(
            reading,
            token,
            "is a single shape: add another that can be seen",
            token.marks.first(),
        )
    });
    report_token_faults(TokenShapes, plain.collect(), report);
    judge_differences(reading, report);
}

/// The tokens that draw nothing, or nothing that can be seen.
pub(super) fn missing(reading: &Reading) -> Vec<TokenFault> {
    let missing = (0..TOKENS).filter_map(|number| match reading.tokens.get(number) {
        Some(token) if token.ink.is_some() => None,
        Some(token) => Some(fault(
            reading,
            token,
            "cannot be seen: it has the colour of what lies behind it",
            token.marks.first(),
        )),
        None => {
            let trial = reading.trials.get(Purpose::Alone(number));
            let finding = trial.finding(format!("token {number} is not drawn"));
            let finding = finding.around(super::squares::area(trial.path.squares()[0]));
            Some(TokenFault {
                token: number,
                kind: String::new(),
                finding,
            })
        }
    });
    missing.collect()
}

fn fault(reading: &Reading, token: &LearntToken, words: &str, mark: Option<&Mark>) -> TokenFault {
    let finding = reading
        .trials
        .get(token.purpose)
        .finding(format!("token {} {words}", token.number));
    TokenFault {
        token: token.number,
        kind: words.to_owned(),
        finding: finding.around(token.area()).drawn_by(mark),
    }
}

fn size_fault(reading: &Reading, token: &LearntToken) -> Option<TokenFault> {
    let (ink, square) = (token.area(), square_around(token.origin));
    let (pixels, side) = ink.overhang(square);
    if pixels > TOLERANCE {
        // Of the marks that reach the edge of the ink, the one on top is the one that is seen.
        let reaches = |mark: &&Mark| {
            mark.area.overhang(square).0 > pixels - 0.5 && mark.color != reading.tokens.background
        };
        let mark = token.marks.iter().rfind(reaches);
        let hint = if token.marks.iter().any(|mark| is_begun_early(mark, square)) {
            ": does `begin_fill` come before the move to the square?"
        } else {
            ""
        };
        let mut fault = fault(
            reading,
            token,
            &format!("sticks out {} {side}{hint}", words::pixels(pixels)),
            mark,
        );
        fault.finding.area = mark.map(|mark| mark.area).or(fault.finding.area);
        return Some(fault);
    }
    if let Some(mark) = eraser(token, square) {
        let side = mark.area.overhang(square).1;
        return Some(fault(
            reading,
            token,
            &format!("rubs out what lies beyond its square {side}"),
            Some(mark),
        ));
    }
    if ink.longer_side() < SMALLEST - 1e-6 {
        let (width, height) = ((ink.width() + 1e-6).floor(), (ink.height() + 1e-6).floor());
        return Some(fault(
            reading,
            token,
            &format!("is {width} px wide and {height} px high: make one of them 100"),
            None,
        ));
    }
    None
}

/// A shape in the canvas's colour that covers much of the neighbouring squares.
fn eraser(token: &LearntToken, square: Rect) -> Option<&Mark> {
    const NOTICED: usize = 400;
    let sticks_out = |mark: &&Mark| mark.area.overhang(square).0 > 2.0 * TOLERANCE;
    let furthest = token.marks.iter().rfind(sticks_out)?;
    let paper = Color::rgb(255, 0, 255);
    let covered = |area| {
        Image::of_marks(token.marks.iter().filter(sticks_out), area, 1.0, paper)
            .ink(rgb(paper))
            .len()
    };
    let outside = covered(square.grown(50.0)).saturating_sub(covered(square.grown(2.0)));
    (outside >= NOTICED).then_some(furthest)
}

/// Whether a fill's first corner is where the turtle came from, and its second is in the square.
pub(super) fn is_begun_early(mark: &Mark, square: Rect) -> bool {
    mark.kind == MarkKind::Fill
        && mark.start().apart(square.center()) > 70.0
        && mark.points[1..]
            .iter()
            .all(|&point| square.grown(15.0).has(point))
}

fn judge_differences(reading: &Reading, report: &mut Report) {
    // Tokens are laid on each other by their middles, as a shift makes no difference.
    let centered = |token: &LearntToken| {
        Portrait::new(
            token.marks.iter(),
            token.area().center(),
            reading.tokens.background,
        )
    };
    let tokens: Vec<(&LearntToken, Portrait)> = reading
        .tokens
        .visible()
        .map(|token| (token, centered(token)))
        .collect();
    let mut repeats: Vec<usize> = Vec::new();
    for (place, (token, look)) in tokens.iter().enumerate() {
        if repeats.contains(&token.number) || token.area().longer_side() > 200.0 {
            continue;
        }
        let mut same = vec![token.number];
        for (later, later_look) in &tokens[place + 1..] {
            let pair = words::tokens(&[token.number, later.number]);
            match look.difference(later_look, DIFFERENCES.1).0 {
                pixels if pixels < DIFFERENCES.0 => same.push(later.number),
                pixels if pixels < DIFFERENCES.1 => report.cannot_tell(
                    TokensDiffer,
                    &format!("{pair} differ only in a small detail"),
                ),
                _ if is_recolored(token, later) => {
                    report.cannot_tell(TokensDiffer, &format!("{pair} differ only in colour"))
                }
                _ if unoutlined(token) == unoutlined(later) => {
                    report.cannot_tell(TokensDiffer, &format!("{pair} differ only in an outline"))
                }
                _ => {}
            }
        }
        if same.len() > 1 {
            let finding = reading
                .trials
                .get(token.purpose)
                .finding(format!("{} look the same", words::tokens(&same)));
            report.fail(
                TokensDiffer,
                ONE_TOKEN * (same.len() - 1) as f64,
                finding.around(token.area()),
            );
            repeats.extend(same);
        }
    }
}

/// The same for tokens that are drawn alike but for their outlines.
fn unoutlined(token: &LearntToken) -> u64 {
    let mut marks = without_outlines(token.marks.iter(), |_, _| true).peekable();
    let origin = marks.peek().map_or(token.origin, |first| first.start());
    Portrait::fingerprint(marks, origin)
}

/// Whether one token is the other with each of its colours swapped for another.
fn is_recolored(a: &LearntToken, b: &LearntToken) -> bool {
    let offset = b.area().center() - a.area().center();
    let mut swaps: Vec<(MarkKind, Color, Color)> = Vec::new();
    a.marks.len() == b.marks.len()
        && a.marks.iter().zip(&b.marks).all(|(a, b)| {
            let swap = (a.kind, a.color, b.color);
            if !swaps.contains(&swap) {
                swaps.push(swap);
            }
            let is_one_for_one = swaps
                .iter()
                .all(|other| other.0 != a.kind || (other.1 == a.color) == (other.2 == b.color));
            let is_in_place = (a.area.min + offset)
                .apart(b.area.min)
                .max((a.area.max + offset).apart(b.area.max))
                < 1.0;
            a.kind == b.kind
                && a.parts().len() == b.parts().len()
                && (a.length() - b.length()).abs() < 1.0
                && a.text() == b.text()
                && a.points.len() == b.points.len()
                && is_in_place
                && is_one_for_one
        })
}
