//! A token's shapes. A fill with its outline is one, and so is a dot, a text, or a line that is
//! drawn without lifting the pen, until it closes. A stamp has those of its shape.

use crate::marking::{check::sample::Usual, compare::Region};
use crate::picture::{Mark, MarkKind::Line, area_of, path_bounds_of};
use std::collections::HashMap;

/// A shape that changes fewer square pixels than this is not noticed.
const MIN_SIZE: f64 = 4.0;
/// Only so many shapes are tried, from the top down, as each try draws the token twice.
const MAX_TRIES: usize = 40;

/// Whether more than one shape can be seen: no shape by itself looks like the whole token.
pub(super) fn are_several(usual: &Usual) -> bool {
    let marks = Vec::from_iter(usual.marks.iter().flat_map(Mark::parts_or_self));
    let mut shapes: Vec<Vec<&Mark>> = Vec::new();
    for next in strokes(&marks) {
        match shapes.last_mut() {
            Some(last) if is_outline(&next, last) || is_outline(last, &next) => last.extend(next),
            _ => shapes.push(next),
        }
    }
    let region = Region::new(usual.ink.bounds, 1.0, usual.backdrop);
    shapes.retain(|it| (area_of(it.clone()).inflate(3.0)).contains_rect(usual.ink.bounds));
    (shapes.iter().rev().take(MAX_TRIES)).all(|shape| region.differs(shape, &marks, MIN_SIZE))
}

/// The marks of a token, but for its outlines and a thin frame around it all, up to a pen size.
pub(super) fn without_outlines<'a>(marks: &[&'a Mark], max_width: f64) -> Vec<&'a Mark> {
    let (strokes, all) = (strokes(marks), path_bounds_of(marks.to_vec()));
    let mut kept = Vec::new();
    for (index, own) in strokes.iter().enumerate() {
        let neighbours = &strokes[index.saturating_sub(1)..strokes.len().min(index + 2)];
        let is_thin_loop = own[0].kind == Line && own[0].width <= 5.0 && is_closed(own);
        let is_frame = is_thin_loop && path_bounds_of(own.clone()).inflate(3.0).contains_rect(all);
        let is_edge = is_frame || neighbours.iter().any(|it| is_outline(own, it));
        if strokes.len() == 1 || !is_edge || own[0].width > max_width {
            kept.extend(own);
        }
    }
    kept
}

/// Whether one token is the other, with each of its colours swapped for another.
pub(super) fn is_recolored(a: &Usual, b: &Usual) -> bool {
    let mut swaps = HashMap::new();
    a.marks.len() == b.marks.len()
        && a.marks.iter().zip(&b.marks).all(|(own, other)| {
            own.shape_hash(a.bounds.min) == other.shape_hash(b.bounds.min)
                && *swaps.entry((own.kind, own.color)).or_insert(other.color) == other.color
        })
}

/// Joins each line to the one that it goes on from with the same pen, unless that has closed.
fn strokes<'a>(marks: &[&'a Mark]) -> Vec<Vec<&'a Mark>> {
    let goes_on = |last: &Mark, next: &Mark| {
        let has_same_pen = (last.color, last.width) == (next.color, next.width);
        [last.kind, next.kind] == [Line; 2] && has_same_pen && last.end().apart(next.start()) < 0.01
    };
    let mut strokes: Vec<Vec<&Mark>> = Vec::new();
    for &mark in marks {
        match strokes.last_mut() {
            Some(last) if goes_on(last[last.len() - 1], mark) && !is_closed(last) => {
                last.push(mark)
            }
            _ => strokes.push(vec![mark]),
        }
    }
    strokes
}

/// Whether a stroke has come back to its start or to a recent corner, and not just the way it came.
fn is_closed(stroke: &[&Mark]) -> bool {
    let last = stroke[stroke.len() - 1];
    let recent = stroke.iter().rev().skip(2).take(400);
    let is_back = (stroke[..1].iter().chain(recent)).any(|it| it.start().apart(last.end()) < 0.2);
    is_back && (stroke.len() > 2 || !last.is_straight_line())
}

fn is_outline(line: &[&Mark], fill: &[&Mark]) -> bool {
    let gap = path_bounds_of(line.to_vec()).apart(fill[0].area);
    line[0].kind == Line && fill[0].kind != Line && gap <= line[0].width / 2.0 + 1.0
}

#[cfg(test)]
mod tests {
    use crate::marking::check::{Requirement::TokenShapes, rules::testing::*};

    #[test]
    fn a_shape_that_is_covered_does_not_count() {
        assert_eq!(outcome(TokenShapes, |_| {}), "met");
        let covered = outcome(TokenShapes, |it| {
            it.token = |t, _| (1..=2).for_each(|n| t.dot(50 * n, (100 * n, 0, 0)))
        });
        assert!(covered.starts_with("token 0 is a single shape"));
    }
}
