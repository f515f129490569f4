//! What a reader had to guess.
//!
//! A `parse` function prints nothing, and returns only a value or an error. So it records its
//! guesses here, and whoever calls it through [`attempt`] gets them. Otherwise they are dropped.

use crate::support::text::{self, quoted};
use std::cell::RefCell;

thread_local! {
    /// The guesses of the attempt that is under way on this thread, if there is one.
    static GUESSES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// What came of reading something, and the guesses that it took.
pub(crate) struct Attempt<T> {
    pub result: T,
    pub guesses: Vec<String>,
}

impl<T> Attempt<T> {
    /// Settles on this reading, and so on its guesses.
    pub fn keep(self) -> T {
        self.guesses.into_iter().for_each(record);
        self.result
    }
}

pub(crate) fn attempt<T>(read: impl FnOnce() -> T) -> Attempt<T> {
    let outer = GUESSES.replace(Some(Vec::new()));
    let result = read();
    let guesses = GUESSES.replace(outer).unwrap_or_default();
    Attempt { result, guesses }
}

pub(crate) fn record(guess: impl Into<String>) {
    GUESSES.with_borrow_mut(|guesses| {
        if let Some(guesses) = guesses {
            guesses.push(guess.into());
        }
    });
}

/// Records that these slices of `text`, if there are any, were passed over.
pub(crate) fn record_titles(text: &str, titles: &[&str]) {
    let (Some(first), Some(last)) = (titles.first(), titles.last()) else {
        return;
    };
    let [from, to] = [first, last].map(|title| text::line_number(text, title));
    let words = quoted(first.trim());
    record(if from == to {
        format!("line {from}, {words}, was passed over as a title")
    } else {
        format!("the titles from line {from}, {words}, to line {to} were passed over")
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_guesses_of_a_kept_attempt_count() {
        record("nobody asked");
        let outer = attempt(|| {
            record("first");
            attempt(|| record("given up"));
            attempt(|| record("kept")).keep();
        });
        assert_eq!(outer.guesses, ["first", "kept"]);
    }
}
