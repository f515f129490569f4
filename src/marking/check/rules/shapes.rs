//! Counts a token's shapes. A fill with its outline is one, and so is a dot, a text, or a
//! line that is drawn without lifting the pen, until it closes. A stamp has those of its shape.

use crate::marking::check::reading::{LearntToken, area_of};
use crate::marking::image::{Image, Slack, UNSEEN};
use crate::picture::{Color, Mark, MarkKind};

/// A shape that changes fewer pixels than this is not noticed.
const MIN_PIXELS: usize = 4;
/// A shape in a faint colour is noticed if it has this many, which is more than an edge has.
const FAINT_AREA: usize = 600;
/// A token with more shapes than this has two that can be seen, and is slow to test.
const MANY: usize = 40;

/// Whether more than one of the token's shapes can be seen.
pub(super) fn are_several(token: &LearntToken, background: Color) -> bool {
    let marks: Vec<Mark> = token.marks.iter().flat_map(parts).cloned().collect();
    let mut shapes = shapes(&marks);
    let area = token.area().inflate(1.0).clamp(token.room().inflate(50.0));
    let image = |shapes: &[Vec<usize>]| {
        let mut places = shapes.concat();
        places.sort();
        Image::of_marks(
            places.iter().map(|&index| &marks[index]),
            area,
            1.0,
            background,
        )
    };
    if shapes.len() > MANY {
        return true;
    }
    // Take shapes away, from the bottom up, as long as that makes no difference.
    let whole = image(&shapes);
    let mut needed = 0;
    while needed < shapes.len().min(2) {
        let shape = shapes.remove(needed);
        if is_noticed(&whole, &image(&shapes)) {
            shapes.insert(needed, shape);
            needed += 1;
        }
    }
    needed == 2
}

fn parts(mark: &Mark) -> &[Mark] {
    match mark.parts() {
        [] => std::slice::from_ref(mark),
        parts => parts,
    }
}

/// A shape that is drawn twice, or is just covered, changes a few pixels along its edge.
fn is_noticed(with: &Image, without: &Image) -> bool {
    with.differences(
        without,
        Slack {
            pixels: 1,
            contrast: 1.3,
        },
    )
    .nth(MIN_PIXELS - 1)
    .is_some()
        || with.changes(without, UNSEEN).count() >= FAINT_AREA
}

/// The places of the marks of each shape.
fn shapes(marks: &[Mark]) -> Vec<Vec<usize>> {
    let mut shapes: Vec<Vec<usize>> = Vec::new();
    for index in 0..marks.len() {
        match shapes.last_mut() {
            Some(line) if carries_on(marks, line, &marks[index]) => line.push(index),
            _ => shapes.push(vec![index]),
        }
    }
    // An outline goes with its fill, whichever was drawn first.
    let mut merged: Vec<Vec<usize>> = Vec::new();
    for shape in shapes {
        match merged.last_mut() {
            Some(last) if is_outline(marks, &shape, last) || is_outline(marks, last, &shape) => {
                last.extend(shape)
            }
            _ => merged.push(shape),
        }
    }
    merged
}

/// Whether `next` goes on from the end of a line that has not closed, with the same pen.
fn carries_on(marks: &[Mark], line: &[usize], next: &Mark) -> bool {
    let last = &marks[line[line.len() - 1]];
    let has_closed = line.len() > 2 || !last.is_straight_line();
    let has_closed = has_closed
        && line[..1]
            .iter()
            .chain(line.iter().rev().take(400))
            .any(|&index| {
                marks[index].start().distance(last.end()) < 0.2 && marks[index].length() > 0.2
            });
    [last.kind, next.kind] == [MarkKind::Line; 2]
        && (last.color, last.width) == (next.color, next.width)
        && last.end().distance(next.start()) < 0.01
        && !has_closed
}

fn is_outline(marks: &[Mark], line: &[usize], fill: &[usize]) -> bool {
    let ([fill], first) = (fill, &marks[line[0]]) else {
        return false;
    };
    let (fill, around) = (
        &marks[*fill],
        area_of(line.iter().map(|&index| &marks[index])).inflate(-first.width / 2.0),
    );
    fill.kind != MarkKind::Line
        && first.kind == MarkKind::Line
        && fill
            .area
            .min
            .apart(around.min)
            .max(fill.area.max.apart(around.max))
            <= first.width / 2.0 + 1.0
}
