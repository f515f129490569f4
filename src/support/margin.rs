//! The way by which a reader's notes reach `cli::read`.
//!
//! The readers return their notes with their values. But the `parse` functions and `cli::read`
//! were released with no room for notes, and a program may put any code between the two. So
//! `parse` leaves them here. It never reads what is here, and its result does not depend on it.

use super::document::Noted;
use super::error::Error;
use std::cell::RefCell;

thread_local! {
    /// `None` while nobody collects.
    static NOTES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Leaves a reading's notes for `collect`, and gives the rest.
pub(crate) fn leave_notes<T>(reading: Result<Noted<T>, Error>) -> Result<T, Error> {
    let notes = match &reading {
        Ok(noted) => &noted.notes,
        Err(error) => &error.notes,
    };
    NOTES.with_borrow_mut(|left| {
        left.iter_mut()
            .for_each(|left| left.extend_from_slice(notes))
    });
    reading.map(|noted| noted.value)
}

/// The result of `work`, and the notes that were left while it ran.
pub(crate) fn collect<T>(work: impl FnOnce() -> T) -> Noted<T> {
    let outer = NOTES.replace(Some(Vec::new()));
    let value = work();
    let notes = NOTES.replace(outer).unwrap_or_default();
    Noted { value, notes }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_notes_that_are_left_while_collecting_are_kept() {
        let parse = |note: &str| {
            leave_notes(Ok(Noted {
                value: 7,
                notes: vec![note.to_owned()],
            }))
            .unwrap()
        };
        parse("before");
        let noted = collect(|| parse("first") + parse("second"));
        assert_eq!(
            (noted.value, noted.notes.join(" ")),
            (14, "first second".to_owned())
        );
    }
}
