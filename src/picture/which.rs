//! The choice of entries that are turned into figures.

use super::Entry;

/// Which figures are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Which {
    /// Those that are there once so many entries are done.
    SeenAt(usize),
    /// Those of the finished picture, with a stroke of its own for each call of the program.
    CallByCall,
    /// All that were ever there.
    Ever,
}

impl Which {
    #[inline]
    pub(super) fn wants(self, entry: &Entry) -> bool {
        match self {
            Which::SeenAt(count) => entry.lasts_until(count),
            Which::CallByCall => entry.erased_by == Entry::NEVER,
            Which::Ever => true,
        }
    }
}
