//! The names that people give to the five numbers of a case, in a header or as labels.

use crate::support::error::{Parsed, fail};
use crate::support::header::{self, Header, Schema};
use crate::support::table::{self, DELIMITERS, row_number, without_comment};
use crate::support::text;

const CASES: Schema = Schema {
    fields: &FIELDS,
    fields_named,
    values,
};
pub(super) const FIELDS: [&str; 5] = ["k", "sx", "sy", "gx", "gy"];
pub(super) const K: usize = 0;
const WALKER: &[usize] = &[1, 2];
const HOLE: &[usize] = &[3, 4];

/// The fields that a name stands for: one for `hole_x`, two for `hole`, and none if it is unknown.
pub(super) fn fields_named(name: &str) -> &'static [usize] {
    if !name.starts_with(char::is_alphabetic) {
        return &[];
    }
    let name = text::plain_name(name);
    if let Some((rest, axis)) = split_axis(&name)
        && let Some(tile) = tile_named(rest)
    {
        return &tile[axis..=axis];
    }
    match name.as_str() {
        "k" | "level" | "order" | "depth" | "roof" => &[K],
        _ => tile_named(&name).filter(|_| name.len() > 1).unwrap_or(&[]),
    }
}

fn tile_named(name: &str) -> Option<&'static [usize]> {
    match name {
        "s" | "w" | "1" | "start" | "walker" | "sleepwalker" => Some(WALKER),
        "from" | "source" | "begin" => Some(WALKER),
        "g" | "h" | "e" | "2" | "goal" | "hole" | "end" => Some(HOLE),
        "to" | "target" | "dest" | "destination" => Some(HOLE),
        _ => None,
    }
}

/// A name without its `x` or `y`, and 0 for x or 1 for y.
fn split_axis(name: &str) -> Option<(&str, usize)> {
    let axes = [("x", 0), ("y", 1), ("column", 0), ("col", 0), ("row", 1)];
    axes.into_iter()
        .find_map(|(word, axis)| Some((name.strip_suffix(word).or(name.strip_prefix(word))?, axis)))
}

/// The values and labels on a line, without brackets, the row's number or a comment.
pub(super) fn values(line: &str) -> Vec<&str> {
    let Some((_, rest)) = row_number(line) else {
        return words(line);
    };
    // `(2)` and `2.` may be values, unless a whole case follows.
    let (number, rest) = (text::before(line, rest), words(rest));
    let is_certain = number.contains([')', ':']) && !number.contains('(');
    let is_alone = rest.is_empty() && number.contains(char::is_alphabetic);
    if is_certain || is_alone || rest.len() >= 5 {
        rest
    } else {
        words(line)
    }
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in table::words(line).take_while(|word| !without_comment(word).is_empty()) {
        let is_time = word.starts_with(char::is_numeric);
        let parts = word.split(|it| {
            matches!(it, '=' | '(' | ')' | '[' | ']' | '{' | '}') || it == ':' && !is_time
        });
        words.extend(parts.filter(|part| !part.is_empty()));
    }
    words
}

/// `None` if the line is only a title.
pub(super) fn read_header(line: &str) -> Parsed<'_, Option<Header<'_>>> {
    let (all, is_table) = (names(line), line.contains(DELIMITERS));
    let names = Vec::from_iter(all.iter().filter(|name| !name.is_empty()).cloned());
    let value_count: usize = names.iter().map(|it| fields_named(it).len().max(1)).sum();
    let is_sentence = !is_table && value_count > FIELDS.len() + 2;
    if is_sentence || names.iter().any(|name| text::is_number(name)) {
        return Ok(None);
    }
    // Any other name may stand for k.
    let may_be_k = (is_table || names.len() == FIELDS.len()) && !names.contains(&"answer".into());
    let header = Header::new(&CASES, line, &all, if may_be_k { &[K] } else { &[] });
    let known = names.iter().filter(|name| fields_named(name).len() == 1);
    if header.is_none() && (is_table || known.count() >= 2) && hints_at_another_order(&names) {
        let fix = "name them k, sx, sy (the walker), gx, gy (the hole)";
        return fail(
            line,
            format!("it is not clear which column is which: {fix}"),
        );
    }
    Ok(header)
}

/// The names in a header, with `hole x` as one name, and `x0`, `x1` renamed `x1`, `x2`.
fn names(line: &str) -> Vec<String> {
    let names = header::headings(line);
    let counts_from_0 = names.iter().any(|name| name == "x0");
    let is_one_name = |tile: &String, axis: &String| {
        matches!(axis.as_str(), "x" | "y") && fields_named(tile).len() == 2
    };
    let name = |words: &[String]| match counts_from_0 {
        true => words.concat().replace('1', "2").replace('0', "1"),
        false => words.concat(),
    };
    names.chunk_by(is_one_name).map(name).collect()
}

/// Whether names that are only partly known speak against k, sx, sy, gx, gy.
fn hints_at_another_order(names: &[String]) -> bool {
    let axis = |name| split_axis(name).map(|(_, axis)| axis);
    let is_misplaced = |at: usize| matches!(*fields_named(&names[at]), [field] if field != at);
    match names {
        [_, second, _] => fields_named(second) == HOLE,
        [first, second, third, _, _] => {
            let is_y_first = (axis(second), axis(third)) == (Some(1), Some(0));
            first == "k" || is_y_first || (0..5).any(is_misplaced)
        }
        _ => false,
    }
}
