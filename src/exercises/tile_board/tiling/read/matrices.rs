//! Matrices as JSON, Python and numpy write them: `[[1, 1], [1, 0]]`, or `["xx", "x."]`.

use super::grid::{self, Entry, Row};
use crate::support::error::{Parsed, fail};
use crate::support::table::{is_separator, words};
use crate::support::text;

/// The entries of the matrices in a text, with an empty row between two matrices.
/// `None` if the text is not a list.
pub(super) fn entries(text: &str) -> Parsed<'_, Option<Vec<Entry<'_>>>> {
    let Some((before, list)) = text.split_once('[') else {
        return Ok(decimals(text));
    };
    let is_nested = list.trim_start().starts_with(['[', '"', '\'']);
    let ends_with_list = text
        .trim_end_matches(|letter| is_separator(letter) || ")}".contains(letter))
        .ends_with(']');
    if !is_nested || !ends_with_list && !before.trim_start().starts_with('{') {
        return Ok(None);
    }
    if text.matches('[').count() != text.matches(']').count() {
        return fail(
            text,
            "the brackets do not match: is the end of the file missing?",
        );
    }

    let mut rows: Vec<Row> = Vec::new();
    for (inside, after) in list.split('[').filter_map(|part| part.split_once(']')) {
        let is_text = |word: &str| word.chars().count() > 1 && inside.contains(['"', '\'']);
        if words(inside).any(is_text) {
            let quoted = inside.split(['"', '\'']).skip(1).step_by(2);
            rows.extend(quoted.map(|row| row.matches(|_| true).collect()));
            rows.push(Row::new());
        } else {
            rows.push(words(inside).map(plain).collect());
            rows.extend(after.contains(']').then(Row::new));
        }
    }
    let mut entries = grid::listed(&rows);
    entries.retain(|(_, text)| *text != " ");
    Ok(Some(entries))
}

/// The entries of a matrix with no brackets, whose 0 and 1 were saved as `0.0` and `1.0e+00`.
fn decimals(text: &str) -> Option<Vec<Entry<'_>>> {
    let row = |line| words(line).map(plain).collect();
    let rows: Vec<Row> = text::lines(text).map(row).collect();
    let is_row =
        |row: &Row| row.len() != 1 && row.iter().all(|&value| value == "0" || value == "1");
    (rows.iter().all(is_row) && text.contains(['.', '+'])).then(|| grid::listed(&rows))
}

/// `1` for `1.`, `1.0` or `1.0e+00`, and likewise `0`.
fn plain(value: &str) -> &str {
    match (value.get(..1), value.parse::<f64>()) {
        (Some(digit @ "0"), Ok(0.0)) | (Some(digit @ "1"), Ok(1.0))
            if value.contains(['.', '+']) =>
        {
            digit
        }
        _ => value,
    }
}
