//! A tally of the work that searches have done.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Copies share one tally.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<AtomicU64>);

impl Progress {
    pub(super) fn add(&self, tries: u64) {
        self.0.fetch_add(tries, Ordering::Relaxed);
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "searching: {:.1} million placements tried",
            self.0.load(Ordering::Relaxed) as f64 / 1e6
        )
    }
}

/// A puzzle stays the same puzzle, however much it has been searched.
impl PartialEq for Progress {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Progress {}
