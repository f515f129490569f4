//! What the teacher must know about a run.

use crate::support::text::shortened;
use std::fmt::Display;

/// A list that is longer than this is cut short in the terminal. The gallery has all of it.
const MAX_PRINTED: usize = 20;

/// Each is a sentence, or a heading with a list.
#[derive(Clone, Default)]
pub struct Remarks(Vec<(String, Vec<String>)>);

impl Remarks {
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.0.push((sentence.into(), Vec::new()));
    }

    /// Adds to the list with this heading.
    pub fn list(&mut self, heading: &str, item: impl Display) {
        let item = shortened(&item.to_string(), 200);
        match self.0.iter_mut().find(|(own, _)| own == heading) {
            Some((_, items)) => items.push(item),
            None => self.0.push((heading.to_owned(), vec![item])),
        }
    }

    pub fn whole(&self) -> Vec<String> {
        self.lines(usize::MAX)
    }

    pub fn short(&self) -> Vec<String> {
        self.lines(MAX_PRINTED)
    }

    fn lines(&self, max: usize) -> Vec<String> {
        let line = |(words, items): &(String, Vec<String>)| match items.len() {
            0 => words.clone(),
            count if count <= max => format!("{words}: {}.", items.join(", ")),
            count => {
                let (first, more) = (items[..max].join(", "), count - max);
                format!("{words}: {first}, and {more} more.")
            }
        };
        self.0.iter().map(line).collect()
    }
}
