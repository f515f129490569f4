//! A picture's changes as bytes, for another process.

use super::{Action, Change, Detail, Entry, Grouping, Look, Paper, Part, Parts, Pen};
use super::{Point, Rect, Source};
use crate::support::bytes::{Bytes, enum_bytes, struct_bytes};
use std::sync::Arc;

struct_bytes!(Point { x, y });
struct_bytes!(Rect { min, max });
struct_bytes!(Pen {
    color,
    width,
    is_flat
});
struct_bytes!(Paper {
    title,
    background,
    width,
    height,
    world
});
struct_bytes!(Source { file, line });
struct_bytes!(Entry {
    action,
    turtle,
    position,
    heading,
    hidden,
    seconds,
    grouping,
    source,
    erased_by
});
struct_bytes!(Look {
    parts,
    along,
    across,
    tilt,
    turns,
    layer,
    outline_width,
    outline,
    fill
});
enum_bytes!(Grouping { 0 => NewStep, 1 => NewCall, 2 => SameCall });
enum_bytes!(Part { 0 => Body(corners), 1 => Fill(corners, color), 2 => Line(corners, pen), 3 => Image(corners, bitmap) });
enum_bytes!(Action {
    0 => Line(pen),
    1 => Jump,
    2 => Turn(degrees),
    3 => Detail(index),
    4 => BeginFill { end },
    5 => Erase { first },
    6 => Background(color),
    7 => Wait,
});
enum_bytes!(Detail {
    0 => Dot { diameter, color },
    1 => Text { text, font, color },
    2 => Stamp(look),
    3 => Fill { begin, corners, color },
    4 => Look(look),
    5 => Backdrop(look),
});
enum_bytes!(Change {
    0 => Add(entry),
    1 => AddDetail(entry, detail),
    2 => Erase(entry, ranges),
    3 => Pose(entry),
    4 => Paper(paper),
    5 => Source(source),
    6 => Forget(cut),
});

// Short forms of a change. Their numbers are none of `Change`'s.
/// Adds an entry like the last one added, at another position and heading.
const MOVE_ON: u8 = 100;
/// The look in the next change has the shape at this place in `Transfer::shapes`.
const KNOWN_SHAPE: u8 = 101;

const MAX_SHAPES_KNOWN: usize = 250;

/// One end of a stream of changes. Both ends remember the same, so repeats can be left out.
#[derive(Default)]
pub(crate) struct Transfer {
    last: Option<Entry>,
    shapes: Vec<Parts>,
}

impl Transfer {
    pub fn put(&mut self, change: &Change, out: &mut Vec<u8>) {
        if let Change::Add(entry) = change {
            let Entry {
                position, heading, ..
            } = *entry;
            let last = self.last.replace(*entry);
            if last.is_some_and(|last| {
                Entry {
                    position,
                    heading,
                    ..last
                } == *entry
            }) {
                out.push(MOVE_ON);
                position.put(out);
                return heading.put(out);
            }
            return change.put(out);
        }
        let mut change = change.clone();
        if let Some(parts) = shape_in(&mut change) {
            match self.shapes.iter().position(|known| {
                Arc::ptr_eq(known, parts)
                    || matches!(parts[..], [Part::Image(..)]) && known == parts
            }) {
                Some(index) => {
                    out.extend([KNOWN_SHAPE, index as u8]);
                    *parts = Parts::default();
                }
                None => self.remember(parts),
            }
        }
        change.put(out);
    }

    pub fn take(&mut self, bytes: &mut &[u8]) -> Option<Change> {
        let mut known = None;
        match **bytes {
            [MOVE_ON, ref rest @ ..] => {
                *bytes = rest;
                let (position, heading) = (Point::take(bytes)?, f32::take(bytes)?);
                return Some(Change::Add(Entry {
                    position,
                    heading,
                    ..self.last?
                }));
            }
            [KNOWN_SHAPE, index, ref rest @ ..] => {
                *bytes = rest;
                known = Some(self.shapes.get(usize::from(index))?.clone());
            }
            _ => {}
        }
        let mut change = Change::take(bytes)?;
        if let Change::Add(entry) = change {
            self.last = Some(entry);
        }
        match (shape_in(&mut change), known) {
            (Some(parts), Some(known)) => *parts = known,
            (Some(parts), None) => self.remember(parts),
            (None, _) => {}
        }
        Some(change)
    }

    fn remember(&mut self, parts: &Parts) {
        if self.shapes.len() == MAX_SHAPES_KNOWN {
            self.shapes.clear();
        }
        self.shapes.push(parts.clone());
    }
}

fn shape_in(change: &mut Change) -> Option<&mut Parts> {
    match change {
        Change::AddDetail(_, Detail::Stamp(look) | Detail::Look(look) | Detail::Backdrop(look)) => {
            Some(&mut look.parts)
        }
        _ => None,
    }
}
