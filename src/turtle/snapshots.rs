//! Lends out copies of a page's picture.
//!
//! While one turtle has lent its picture out, another may draw. So each turtle lends a
//! copy, and must keep it for as long as the loan may last: until it is next changed.

use crate::picture::Picture;
use std::sync::OnceLock;

#[derive(Default)]
pub(super) struct Snapshots(OnceLock<Box<Snapshot>>);

struct Snapshot {
    revision: u64,
    picture: Picture,
    newer: Snapshots,
}

impl Snapshots {
    /// A copy of `picture`, which is of this revision.
    pub fn lend(&self, picture: &Picture, revision: u64) -> &Picture {
        let copy = || {
            Box::new(Snapshot {
                revision,
                picture: picture.clone(),
                newer: Self::default(),
            })
        };
        let mut snapshot = self.0.get_or_init(copy);
        while snapshot.revision != revision {
            snapshot = snapshot.newer.0.get_or_init(copy);
        }
        &snapshot.picture
    }

    #[inline]
    pub fn clear(&mut self) {
        // One by one: dropping a long chain at once would overflow the stack.
        while let Some(mut oldest) = self.0.take() {
            std::mem::swap(self, &mut oldest.newer);
        }
    }
}

impl Drop for Snapshots {
    fn drop(&mut self) {
        self.clear();
    }
}
