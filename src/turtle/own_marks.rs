//! Which entries of the picture are one turtle's marks, so that it can erase them.

use std::collections::VecDeque;
use std::ops::Range;

/// Indices into `Picture::entries`, oldest first.
#[derive(Default)]
pub(super) struct OwnMarks {
    /// All but the stamps, as runs of indices.
    runs: Vec<Range<u32>>,
    stamps: VecDeque<u32>,
    /// Where the fill that is under way began.
    pub fill_begin: Option<u32>,
}

/// Which of a turtle's marks to erase.
#[derive(Clone, Copy)]
pub(super) enum Erase {
    All,
    /// So many of the newest, not counting stamps.
    Newest(u32),
    NewestStamp,
    OldestStamps(usize),
}

impl OwnMarks {
    #[inline]
    pub fn add(&mut self, index: u32) {
        match self.runs.last_mut() {
            Some(run) if run.end == index => run.end += 1,
            _ => self.runs.push(index..index + 1),
        }
    }

    pub fn add_stamp(&mut self, index: u32) {
        self.stamps.push_back(index);
    }

    pub fn stamp_count(&self) -> usize {
        self.stamps.len()
    }

    /// Gives up some marks, and returns their indices.
    pub fn remove(&mut self, which: Erase) -> Vec<Range<u32>> {
        let alone = |index: u32| index..index + 1;
        match which {
            Erase::All => {
                let Self { runs, stamps, .. } = std::mem::take(self);
                runs.into_iter()
                    .chain(stamps.into_iter().map(alone))
                    .collect()
            }
            Erase::Newest(count) => self.remove_newest(count),
            Erase::NewestStamp => self.stamps.pop_back().map(alone).into_iter().collect(),
            Erase::OldestStamps(count) => {
                let count = count.min(self.stamps.len());
                self.stamps.drain(..count).map(alone).collect()
            }
        }
    }

    fn remove_newest(&mut self, mut count: u32) -> Vec<Range<u32>> {
        let mut removed = Vec::new();
        while count > 0
            && let Some(run) = self.runs.pop()
        {
            let start = run.end.saturating_sub(count).max(run.start);
            if start > run.start {
                self.runs.push(run.start..start);
            }
            count -= run.end - start;
            removed.push(start..run.end);
        }
        removed
    }

    /// Gives up the marks whose indices are not wanted. The stamps stay.
    pub fn retain(&mut self, is_wanted: impl Fn(&u32) -> bool) {
        let indices = std::mem::take(&mut self.runs).into_iter().flatten();
        indices.filter(is_wanted).for_each(|index| self.add(index));
    }

    /// Follows the entries to their new indices.
    pub fn renumber(&mut self, new_index: impl Fn(u32) -> u32) {
        for run in std::mem::take(&mut self.runs) {
            run.for_each(|index| self.add(new_index(index)));
        }
        for index in self.stamps.iter_mut().chain(&mut self.fill_begin) {
            *index = new_index(*index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_marks_may_span_runs() {
        let mut marks = OwnMarks::default();
        [1, 2, 3, 7, 8]
            .into_iter()
            .for_each(|index| marks.add(index));
        marks.add_stamp(9);
        assert_eq!(marks.remove(Erase::Newest(3)), [7..9, 3..4]);
        assert_eq!(marks.remove(Erase::All), [1..3, 9..10]);
    }
}
