//! Says how a copy of a token differs from the usual marks, which have been moved onto it.

use crate::picture::{Mark, MarkKind, Rect};
use CopyChange::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CopyChange {
    Turned,
    PartTurned,
    OtherColor,
    OtherPenSize,
    LineMore,
    LineLess,
    OtherShape,
    PartLess,
    Unknown,
}

impl CopyChange {
    /// What has changed, and a question about the cause if the marks show one.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Turned => ("is turned", ": was the heading reset?"),
            PartTurned => ("has a part that is turned", ": was the heading reset?"),
            OtherColor => ("has another colour", ": does it set its own?"),
            OtherPenSize => ("has another pen size", ": does it set its own?"),
            LineMore => ("has a line more", ": does it rely on the pen being up?"),
            LineLess => ("lacks a line", ": does it rely on the pen being down?"),
            OtherShape => ("has another shape", ""),
            PartLess => ("lacks a part", ""),
            Unknown => ("looks different", ""),
        }
    }
}

/// So many marks are searched for the one to blame.
const MAX_SUSPECTS: usize = 2000;

/// The change in a copy that faces another way, and the first mark that shows it.
pub(super) fn turned<'a>(drawn: &[&'a Mark], usual: &[Mark]) -> (CopyChange, Option<&'a Mark>) {
    let mut pairs = drawn.iter().zip(usual);
    let moved = pairs.find(|(mark, usual)| mark.area.min.apart(usual.area.min) > 1.0);
    (Turned, moved.map(|(mark, _)| *mark))
}

/// The change behind a difference in `area`, and the mark to blame. Marks on top are the likeliest
/// to be what is seen.
pub(super) fn explain<'a>(
    drawn: &[&'a Mark],
    usual: &'a [Mark],
    area: Rect,
) -> (CopyChange, Option<&'a Mark>) {
    let suspects = (0..drawn.len())
        .rev()
        .filter(|&nth| drawn[nth].area.overlaps(area));
    if let Some((change, nth)) = suspects
        .take(MAX_SUSPECTS)
        .find_map(|nth| Some((change_of(nth, drawn, usual)?, nth)))
    {
        return (change, Some(drawn[nth]));
    }
    let mut suspects = usual
        .iter()
        .rev()
        .filter(|mark| mark.area.overlaps(area))
        .take(MAX_SUSPECTS);
    match suspects.find(|usual| !drawn.iter().any(|mark| is_pair(mark, usual))) {
        Some(lost) if lost.kind == MarkKind::Line => (LineLess, Some(lost)),
        Some(lost) => (PartLess, Some(lost)),
        None => (Unknown, None),
    }
}

fn change_of(nth: usize, drawn: &[&Mark], usual: &[Mark]) -> Option<CopyChange> {
    let mark = drawn[nth];
    let partners = usual.iter().filter(|usual| is_pair(mark, usual));
    match partners.max_by_key(|usual| (usual.color == mark.color, usual.width == mark.width)) {
        Some(partner) if partner.color != mark.color => Some(OtherColor),
        Some(partner) => (partner.width != mark.width).then_some(OtherPenSize),
        None if mark.kind == MarkKind::Line && drawn.len() > usual.len() => Some(LineMore),
        None if usual.get(nth).is_some_and(|usual| is_turned(mark, usual)) => Some(PartTurned),
        None => (mark.kind != MarkKind::Dot || drawn.len() == usual.len()).then_some(OtherShape),
    }
}

/// Whether two marks are the same, but for their pens.
fn is_pair(a: &Mark, b: &Mark) -> bool {
    a.kind == b.kind
        && a.start().apart(b.start()).max(a.end().apart(b.end())) < 0.1
        && (a.length() - b.length()).abs() < 0.1
}

fn is_turned(a: &Mark, b: &Mark) -> bool {
    let way = |mark: &Mark| mark.points.get(1).map(|&second| second - mark.start());
    a.kind == b.kind
        && (a.length() - b.length()).abs() < 0.01
        && way(a).zip(way(b)).is_some_and(|(a, b)| a.apart(b) > 0.1)
}
