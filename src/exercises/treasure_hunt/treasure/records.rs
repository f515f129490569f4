//! Splits a path file into records: the words that belong together.
//!
//! A record is what stands in a pair of brackets with no other brackets inside,
//! or else what stands on one line.

use crate::Error;
use crate::support::text::{self, RowNumber, is_separator, quoted};

const DEEPEST_BRACKETS: usize = 16;

/// The records in order. Every word is a slice of `text`, and no record is empty.
pub(super) fn records(text: &str) -> Result<Vec<Vec<&str>>, Error> {
    let mut records = Vec::new();
    let mut lines: Vec<Vec<&str>> = Vec::new(); // the words since the last bracket
    let mut open_brackets: Vec<&str> = Vec::new();
    let mut is_innermost = false;
    for line in text::lines(text) {
        lines.push(Vec::new());
        // Inside a tuple, `3)` is its last value.
        let number = RowNumber::find(line).filter(|_| open_brackets.last() != Some(&"("));
        let line = number.map_or(line, |number| number.rest);
        let comment = line
            .match_indices('#')
            .find(|&(at, _)| text::is_comment(&line[at..]));
        let code = comment.map_or(line, |(at, _)| &line[..at]);
        for piece in code.split_inclusive(['[', ']', '(', ')', '{', '}']) {
            let content = piece.trim_end_matches(['[', ']', '(', ')', '{', '}']);
            lines
                .last_mut()
                .expect("a line was begun")
                .extend(words(content));
            let bracket = &piece[content.len()..];
            let is_opening = matches!(bracket, "[" | "(" | "{");
            if bracket.is_empty() {
                continue;
            } else if is_opening {
                open_brackets.push(bracket);
            }
            check_bracket(bracket, &mut open_brackets).map_err(|error| error.at(text, bracket))?;
            if is_innermost && !is_opening {
                lines = vec![lines.concat()];
            }
            records.append(&mut lines);
            lines.push(Vec::new());
            is_innermost = is_opening;
        }
    }
    if let Some(bracket) = open_brackets.last() {
        let message = format!(
            "this {} is never closed: is the end of the path missing?",
            quoted(bracket)
        );
        return Err(Error::bad_input(message).at(text, bracket));
    }
    records.append(&mut lines);
    records.retain(|record| !record.is_empty());
    Ok(records)
}

/// A closing bracket is taken off the stack together with its partner.
fn check_bracket(bracket: &str, open_brackets: &mut Vec<&str>) -> Result<(), Error> {
    let partner = match bracket {
        "]" => "[",
        ")" => "(",
        "}" => "{",
        _ if open_brackets.len() <= DEEPEST_BRACKETS => return Ok(()),
        _ => {
            return Err(Error::bad_input(format!(
                "the brackets are nested over {DEEPEST_BRACKETS} deep: a path needs two"
            )));
        }
    };
    match open_brackets.pop() {
        Some(open) if open == partner => Ok(()),
        Some(open) => Err(Error::bad_input(format!(
            "this `{bracket}` does not match the `{open}` before it"
        ))),
        None => Err(Error::bad_input(format!(
            "this `{bracket}` has no `{partner}` before it"
        ))),
    }
}

/// Leaves out punctuation: full stops, backslashes, bullets and Python's `>>>`.
fn words(content: &str) -> impl Iterator<Item = &str> {
    let words = content.split(|letter| is_separator(letter) || "=:\\".contains(letter));
    let words = words.map(|word| word.trim_end_matches('.'));
    words.filter(|word| !word.chars().all(|letter| "-*•>".contains(letter)))
}
