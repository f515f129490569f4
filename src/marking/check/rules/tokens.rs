//! The tokens themselves: their size, their shapes, and that they differ.

use super::faults::{self, FaultKind, TokenFault};
use super::shapes;
use crate::marking::check::Requirement::{TokenShapes, TokenSize, TokensDiffer};
use crate::marking::check::assignment::TOLERANCE;
use crate::marking::check::reading::{
    LearntToken, Portrait, Reading, fingerprint, without_outlines,
};
use crate::marking::check::{Report, words};
use crate::marking::image::{Image, rgb};
use crate::picture::{Color, Mark, MarkKind, Point, Rect};

/// A token that is drawn inside the grid's lines falls short of its place by this share.
const SHORTFALL: f64 = 0.06;
/// Tokens that differ in fewer square pixels than the first look the same. From the second
/// on, they are clearly different. Both are less for tokens of under 100 pixels.
const DIFFERENCES: (f64, f64) = (12.0, 60.0);

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    for requirement in [TokenSize, TokenShapes, TokensDiffer] {
        faults::report_all(reading, requirement, images(reading), report);
        if reading.tokens.drawn().next().is_none() {
            report.fail(requirement, 1.0, faults::no_token_yet(reading));
        } else {
            faults::report_all(
                reading,
                requirement,
                faults::missing_tokens(reading, false),
                report,
            );
        }
    }
    let is_drawn = |token: &&LearntToken| !token.marks.iter().any(Mark::has_image);
    let tokens = reading.tokens.visible().filter(is_drawn);
    let sizes = tokens
        .clone()
        .filter_map(|token| size_fault(reading, token));
    faults::report_all(reading, TokenSize, sizes.collect(), report);
    let plain = tokens.filter(|token| !shapes::are_several(token, reading.tokens.background));
    let words = "is a single shape: add another that can be seen";
    let plain = plain.map(|token| {
        TokenFault::new(
            reading,
            token,
            FaultKind::IsOneShape,
            words,
            token.marks.first(),
        )
    });
    faults::report_all(reading, TokenShapes, plain.collect(), report);
    judge_differences(reading, report);
}

fn images(reading: &Reading) -> Vec<TokenFault> {
    let fault = |token: &LearntToken| {
        let image = token.marks.iter().find(|mark| mark.has_image())?;
        let words = "has an image file in it: draw it with the turtle";
        Some(TokenFault::new(
            reading,
            token,
            FaultKind::IsAnImage,
            words,
            Some(image),
        ))
    };
    reading.tokens.visible().filter_map(fault).collect()
}

fn size_fault(reading: &Reading, token: &LearntToken) -> Option<TokenFault> {
    let (ink, square, noun) = (
        token.area(),
        token.room(),
        reading.assignment.terms().square,
    );
    let fault = |kind, words: String, mark| TokenFault::new(reading, token, kind, &words, mark);
    let (pixels, side) = ink.overhang(square);
    if pixels > TOLERANCE {
        // Of the marks that reach the edge of the ink, the one on top is the one that is seen.
        let reaches = |mark: &&Mark| {
            mark.area.overhang(square).0 > pixels - 0.5 && mark.color != reading.tokens.background
        };
        let mark = token.marks.iter().rfind(reaches);
        let is_begun_early = token.marks.iter().any(|mark| is_begun_early(mark, square));
        let hint = match is_begun_early {
            true => format!(": does `begin_fill` come before the move to the {noun}?"),
            false => String::new(),
        };
        let kind = FaultKind::SticksOut {
            pixels: words::rounded(pixels),
            side,
            is_begun_early,
        };
        let (pixels, side) = (words::pixels(pixels), words::side(side));
        let mut fault = fault(kind, format!("sticks out {pixels} {side}{hint}"), mark);
        fault.finding.area = mark.map(|mark| mark.area).or(fault.finding.area);
        return Some(fault);
    }
    if let Some(mark) = eraser(token, square) {
        let side = mark.area.overhang(square).1;
        return Some(fault(
            FaultKind::RubsOut(side),
            format!("rubs out what lies beyond its {noun} {}", words::side(side)),
            Some(mark),
        ));
    }
    let fills = |own: f64, side: f64| own + (side * SHORTFALL).max(2.0 * TOLERANCE) + 1e-6 >= side;
    if fills(ink.width(), square.width()) || fills(ink.height(), square.height()) {
        return None;
    }
    let (width, height) = ((ink.width() + 1e-6).floor(), (ink.height() + 1e-6).floor());
    let wanted = Point::new(square.width().round(), square.height().round());
    let size = Point::new(width, height);
    let mend = match (wanted.x, wanted.y) {
        (wide, high) if wide == high => format!("make one of them {wide}"),
        (wide, high) => format!("make it {wide} wide or {high} high"),
    };
    Some(fault(
        FaultKind::IsTooSmall { size, wanted },
        format!("is {width} px wide and {height} px high: {mend}"),
        None,
    ))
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
    let outside = covered(square.inflate(50.0)).saturating_sub(covered(square.inflate(2.0)));
    (outside >= NOTICED).then_some(furthest)
}

/// Whether a fill's first corner is where the turtle came from, and its second is in the square.
pub(super) fn is_begun_early(mark: &Mark, square: Rect) -> bool {
    mark.kind == MarkKind::Fill
        && !square.inflate(20.0).contains(mark.start())
        && mark.points[1..]
            .iter()
            .all(|&point| square.inflate(15.0).contains(point))
}

fn judge_differences(reading: &Reading, report: &mut Report) {
    // Tokens are laid on each other by their middles, as a shift makes no difference.
    let portrait = |token: &LearntToken| {
        let room = Rect::centered(token.area().center(), token.size);
        Portrait::new(token.marks.iter(), room, reading.tokens.background)
    };
    let tokens: Vec<_> = reading
        .tokens
        .visible()
        .map(|token| (token, portrait(token)))
        .collect();
    let mut repeats: Vec<usize> = Vec::new();
    for (place, (token, look)) in tokens.iter().enumerate() {
        if repeats.contains(&token.number) || !token.could_hold(token.area(), 2.0) {
            continue;
        }
        let fineness = (token.size.x * token.size.y / 10_000.0).min(1.0);
        let (slight, clear) = (DIFFERENCES.0 * fineness, (DIFFERENCES.1 * fineness).ceil());
        let mut same = vec![token.number];
        for (later, later_look) in tokens[place + 1..]
            .iter()
            .filter(|(later, _)| later.size.apart(token.size) < 1e-6)
        {
            let only_in = match look.difference(later_look, clear).0 {
                pixels if pixels < slight => {
                    same.push(later.number);
                    continue;
                }
                pixels if pixels < clear => "a small detail",
                _ if is_recolored(token, later) => "colour",
                _ if unoutlined(token) == unoutlined(later) => "an outline",
                _ => continue,
            };
            let pair = reading.name(&[token.number, later.number]);
            report.cannot_tell(TokensDiffer, &format!("{pair} differ only in {only_in}"));
        }
        if same.len() > 1 {
            let finding = token.finding(&format!("{} look the same", reading.name(&same)));
            report.fail(
                TokensDiffer,
                reading.assignment.one_token() * (same.len() - 1) as f64,
                finding,
            );
            repeats.extend(same);
        }
    }
}

/// The same for tokens that are drawn alike but for their outlines.
fn unoutlined(token: &LearntToken) -> u64 {
    let mut marks = without_outlines(token.marks.iter(), |_, _| true).peekable();
    let origin = marks.peek().map_or(token.origin, |first| first.start());
    fingerprint(marks, origin)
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
