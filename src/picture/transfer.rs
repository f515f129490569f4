//! A picture's changes as bytes, for another process. No file is stored in this form.

use super::{Change, Detail, Entry, Part, Parts, Point};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MAX_SHAPES_KNOWN: usize = 250;

/// A change, in a form that leaves out what both ends remember.
#[derive(Serialize, Deserialize)]
enum Record {
    /// If it has a look whose shape is known, that is empty, and this is its index.
    Whole(Change, Option<u8>),
    /// Adds an entry like the last one, at this position and heading.
    MoveOn(Point, f32),
}

/// One end of a stream of changes.
#[derive(Default)]
pub(crate) struct Transfer {
    last: Option<Entry>,
    shapes: Vec<Parts>,
}

impl Transfer {
    pub fn put(&mut self, change: &Change, out: &mut Vec<u8>) {
        let record = self.shorten(change.clone());
        *out = postcard::to_extend(&record, std::mem::take(out)).expect("a change is plain data");
    }

    fn shorten(&mut self, mut change: Change) -> Record {
        if let Change::Add(entry) = change
            && let Some(mut last) = self.last.replace(entry)
        {
            (last.position, last.heading) = (entry.position, entry.heading);
            if last == entry {
                return Record::MoveOn(entry.position, entry.heading);
            }
        }
        let mut index = None;
        if let Some(parts) = shape_in(&mut change) {
            let is_image = matches!(parts[..], [Part::Image(..)]);
            index = (self.shapes.iter())
                .position(|it| Arc::ptr_eq(it, parts) || is_image && it == parts);
            match index {
                Some(_) => *parts = Parts::default(),
                None => self.remember(parts),
            }
        }
        Record::Whole(change, index.map(|index| index as u8))
    }

    /// Takes a change off the front of `bytes`. `None` if they do not begin with one.
    pub fn take(&mut self, bytes: &mut &[u8]) -> Option<Change> {
        let record;
        (record, *bytes) = postcard::take_from_bytes(bytes).ok()?;
        let (mut change, index) = match record {
            Record::Whole(change, index) => (change, index),
            Record::MoveOn(position, heading) => {
                let last = self.last.as_mut()?;
                (last.position, last.heading) = (position, heading);
                return Some(Change::Add(*last));
            }
        };
        match (&change, index) {
            (Change::Add(entry), _) => self.last = Some(*entry),
            (_, Some(index)) => {
                *shape_in(&mut change)? = self.shapes.get(usize::from(index))?.clone()
            }
            _ => shape_in(&mut change)
                .into_iter()
                .for_each(|parts| self.remember(parts)),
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
