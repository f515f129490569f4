//! The requirements on the tokens themselves: their size, their shapes, and that they differ.

use super::{Token, Tokens, stays_put};
use crate::check::Requirement::{TokenShapes, TokenSize, TokensDiffer};
use crate::check::shape::{Kind, furthest_out};
use crate::check::trial::{Trials, square_around};
use crate::check::{Finding, Report, Requirement};
use crate::output::pixels::{Brush, Painter};
use crate::picture::Point;
use crate::support::text::counted;

const TOLERANCE: f64 = 2.0 + 1e-6;
const FEWEST_SHAPES: usize = 3;

pub(in crate::marking::check) fn judge(tokens: &Tokens, trials: &Trials, report: &mut Report) {
    if tokens.are_all_empty() {
        return report.cannot_tell(
            &[TokenSize, TokenShapes, TokensDiffer],
            "no token is drawn yet",
        );
    }
    let (mut size_faults, mut shape_faults) = (Vec::new(), Vec::new());
    for (number, token) in tokens.all.iter().enumerate() {
        if token.shapes.is_empty() {
            if stays_put(trials, number).is_none() {
                shape_faults.push(token.trial.finding_in(
                    square_around(token.origin),
                    format!("token {number} draws nothing"),
                ));
            }
            report.cannot_tell(
                &[TokenSize, TokenShapes, TokensDiffer],
                &format!("so far so good, but token {number} is not drawn yet"),
            );
            continue;
        }
        // If all tokens are in the wrong place, that is reported once, elsewhere.
        let is_misplaced = tokens.shift.is_some() || tokens.lapse.is_some();
        size_faults.extend(size_fault(
            number,
            token,
            if is_misplaced {
                token.bounds.center()
            } else {
                token.origin
            },
        ));

        let (count, is_certain) = count_shapes(token);
        if count < FEWEST_SHAPES && is_certain {
            let message = format!(
                "token {number} has only {}: give it at least {FEWEST_SHAPES}",
                counted(count, "shape")
            );
            shape_faults.push(token.finding(message));
        } else if count < FEWEST_SHAPES {
            report.cannot_tell(
                &[TokenShapes],
                &format!(
                    "token {number} is mostly one long line, which may or may not be several shapes"
                ),
            );
        }
    }
    report_each_mistake_once(TokenSize, size_faults, report);
    report_each_mistake_once(TokenShapes, shape_faults, report);
    judge_differences(tokens, report);
}

/// Faults on the same line, or in all five tokens, are most likely one mistake.
fn report_each_mistake_once(
    requirement: Requirement,
    mut faults: Vec<Finding>,
    report: &mut Report,
) {
    let is_everywhere = faults.len() == 5;
    while !faults.is_empty() {
        let mut first = faults.remove(0);
        let before = faults.len();
        faults.retain(|other| {
            !is_everywhere && (other.source.is_none() || other.source != first.source)
        });
        if faults.len() < before {
            first.message += &format!(
                "; the same goes for {}",
                counted(before - faults.len(), "other token")
            );
        }
        report.fail(requirement, first);
    }
}

fn size_fault(number: usize, token: &Token, center: Point) -> Option<Finding> {
    let ((pixels, side), shape) = furthest_out(&token.shapes, square_around(center))?;
    let (width, height) = (token.bounds.width(), token.bounds.height());
    if pixels > TOLERANCE {
        let is_stretched = !token.is_compact() && (shape.kind == Kind::Fill || shape.is_outline);
        let hint = if is_stretched {
            ": does `begin_fill` come before the move to the square?"
        } else {
            ""
        };
        Some(token.trial.finding_at(
            shape,
            format!("token {number} sticks out {pixels:.0} px {side}{hint}"),
        ))
    } else if token.bounds.longer_side() < 100.0 - TOLERANCE {
        let message = format!(
            "token {number} is {width:.0} px wide and {height:.0} px high: make one of them 100"
        );
        Some(token.finding(message))
    } else {
        None
    }
}

/// A fill with its outline is one shape, and so are lines drawn without lifting the pen,
/// until they close. The count is not certain if such a line is long.
fn count_shapes(token: &Token) -> (usize, bool) {
    let (mut count, mut longest, mut strokes) = (0, 0, 0);
    let mut open: Option<(Point, Point)> = None; // the start and the end of the line so far
    for shape in token.shapes.iter().filter(|shape| !shape.is_outline) {
        if !matches!(shape.kind, Kind::Line | Kind::Curve) {
            (count, open) = (count + 1, None);
            continue;
        }
        let start = match open {
            Some((start, end)) if end.distance(shape.start) < 0.5 && end.distance(start) > 0.5 => {
                start
            }
            _ => {
                (count, strokes) = (count + 1, 0);
                shape.start
            }
        };
        strokes += 1;
        (open, longest) = (Some((start, shape.end)), longest.max(strokes));
    }
    (count, longest <= 6)
}

fn judge_differences(tokens: &Tokens, report: &mut Report) {
    let images: Vec<Vec<u8>> = tokens.all.iter().map(thumbnail).collect();
    for (number, token) in tokens
        .all
        .iter()
        .enumerate()
        .filter(|(_, token)| token.is_compact())
    {
        for (earlier, other) in tokens.all[..number]
            .iter()
            .enumerate()
            .filter(|(_, other)| other.is_compact())
        {
            let pixels = images[number].chunks(4).zip(images[earlier].chunks(4));
            let differing = pixels
                .filter(|(a, b)| a != b && (0..3).any(|i| a[i].abs_diff(b[i]) > 24))
                .count();
            let offset = other.bounds.center() - token.bounds.center();
            let has_same_form = token.shapes.len() == other.shapes.len()
                && token
                    .shapes
                    .iter()
                    .zip(&other.shapes)
                    .all(|(a, b)| a.has_form_of(b, offset));
            let pair = format!("tokens {earlier} and {number}");
            if differing < 10 {
                return report.fail(TokensDiffer, token.finding(format!("{pair} look the same")));
            } else if has_same_form {
                report.cannot_tell(&[TokensDiffer], &format!("{pair} differ only in colour"));
            } else if differing < 50 {
                report.cannot_tell(
                    &[TokensDiffer],
                    &format!("{pair} differ only in a small detail"),
                );
            }
        }
    }
}

/// A token at half its size. Different shapes can look the same, so this one test needs pixels.
fn thumbnail(token: &Token) -> Vec<u8> {
    let (Some(first), Some(last)) = (
        token.shapes.iter().map(|shape| shape.steps.start).min(),
        token.shapes.last(),
    ) else {
        return Vec::new();
    };
    let (picture, center) = (&token.trial.picture, token.bounds.center());
    let corner = Point::new(25.0, 25.0) - Point::new(center.x + 50.0, 750.0 - center.y) * 0.5;
    let view = picture.paper.view_in(Point::new(50.0, 50.0), corner, 0.5);
    let mut image = Painter::new(picture, view).into_image();
    Brush::paint(&mut image, |draw| {
        picture.figures(first..last.steps.end, &view, &mut |mark, _| draw(mark))
    });
    image.take()
}
