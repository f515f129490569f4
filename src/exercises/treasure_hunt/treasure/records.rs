//! Splits a path file into records: the values that belong together.
//!
//! A record is what stands in a pair of brackets with no other brackets inside,
//! or else what stands on one line.

use super::words::is_start;
use crate::support::error::Error;
use crate::support::text::{
    self, BRACKETS, OPENING_BRACKETS, RowNumber, is_separator, plain_name, stretch,
};

const DEEPEST_BRACKETS: usize = 16;

/// The records in order, and the first fault in the brackets. No record is empty.
pub(super) fn records(text: &str) -> (Vec<Vec<&str>>, Result<(), Error>) {
    let (mut records, mut fault) = (Vec::new(), None);
    let mut open_brackets: Vec<&str> = Vec::new();
    // The first record since the last bracket, if that was an opening one.
    let mut inside = None;
    for line in text::lines(text) {
        // Inside a tuple, `3)` is its last value.
        let number = RowNumber::find(line).filter(|_| open_brackets.last() != Some(&"("));
        let line = without_comment(number.map_or(line, |number| number.rest));
        for piece in line.split_inclusive(BRACKETS) {
            let content = piece.trim_end_matches(BRACKETS);
            records.extend(Some(words(content)).filter(|words| !words.is_empty()));
            let bracket = &piece[content.len()..];
            if bracket.is_empty() {
                continue;
            }
            if let Err(message) = check_bracket(bracket, &mut open_brackets) {
                fault.get_or_insert((bracket, message));
            }
            if bracket.starts_with(OPENING_BRACKETS) {
                inside = Some(records.len());
            } else if let Some(first) = inside.take().filter(|&first| first < records.len()) {
                let record = records.split_off(first).concat();
                records.push(record);
            }
        }
    }
    let unclosed = "this bracket is never closed: is the end of the path missing?";
    let fault = fault.or(open_brackets.pop().map(|open| (open, unclosed.to_owned())));
    let error = fault.map(|(bracket, message)| Error::bad_input(message).at(text, bracket));
    let records = records.iter().map(|words| with_places_joined(text, words));
    (records.collect(), error.map_or(Ok(()), Err))
}

/// The values in one row or cell of a table.
pub(super) fn values(line: &str) -> Vec<&str> {
    let line = without_comment(RowNumber::find(line).map_or(line, |number| number.rest));
    with_places_joined(line, &words(line))
}

/// Keeps the stack of open brackets up to date.
fn check_bracket<'t>(bracket: &'t str, open_brackets: &mut Vec<&'t str>) -> Result<(), String> {
    if bracket.starts_with(OPENING_BRACKETS) {
        open_brackets.push(bracket);
        return match open_brackets.len() {
            ..=DEEPEST_BRACKETS => Ok(()),
            _ => Err(format!(
                "the brackets are nested over {DEEPEST_BRACKETS} deep"
            )),
        };
    }
    match (open_brackets.pop(), bracket) {
        (Some("["), "]") | (Some("("), ")") | (Some("{"), "}") => Ok(()),
        (Some(open), _) => Err(format!(
            "this `{bracket}` does not match the `{open}` before it"
        )),
        (None, _) => Err(format!("this `{bracket}` was never opened")),
    }
}

fn without_comment(line: &str) -> &str {
    let mut hashes = line.match_indices('#');
    let comment = hashes.find(|&(at, _)| text::is_comment(&line[at..]));
    comment.map_or(line, |(at, _)| &line[..at])
}

/// Leaves out punctuation: full stops, backslashes, bullets and Python's `>>>`.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|letter| is_separator(letter) || "=:\\[](){}".contains(letter));
    let words = words.map(|word| word.trim_end_matches('.'));
    let is_bullet = |word: &str| word.chars().all(|letter| "-*•>".contains(letter));
    words.filter(|word| !is_bullet(word)).collect()
}

/// `Top left` is two words but one value, and so is `Top lfet`.
fn with_places_joined<'t>(text: &'t str, words: &[&'t str]) -> Vec<&'t str> {
    let is_name = |word: &str| word.chars().all(char::is_alphabetic) && !is_start(word);
    let is_place = |first: &str, second: &str| {
        let (first, second) = (plain_name(first), plain_name(second));
        matches!(
            (&*first, &*second),
            ("top" | "bottom", _) | (_, "left" | "right")
        )
    };
    let values = words.chunk_by(|a, b| is_name(a) && is_name(b) && is_place(a, b));
    values.map(|words| stretch(text, words)).collect()
}
