//! Finds the rows of a path file that hold its steps.
//!
//! The steps begin at the first row that looks like one. Above it may stand titles, code such as
//! `name = [`, and a header.

use super::words::{begins_a_step, direction, is_start, number, place, values};
use crate::support::error::{Parsed, fail};
use crate::support::header::{Header, Schema, headings};
use crate::support::table::{DELIMITERS, is_separator, row_number, without_comment};
use crate::support::text::{self, stretch};

const STEPS: Schema = Schema {
    fields: &["direction", "squares", "token"],
    fields_named,
    values,
};

fn fields_named(heading: &str) -> &'static [usize] {
    let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
    match heading {
        _ if has(&["hunt", "map", "path"]) => &[], // a word of a title
        _ if has(&["token", "treasure", "item", "symbol"]) => &[2],
        _ if has(&["dir", "heading", "compass"]) => &[0],
        _ if has(&[
            "square", "steps", "dist", "length", "place", "count", "amount",
        ]) =>
        {
            &[1]
        }
        _ => &[],
    }
}

/// The values of each row, in the usual order.
pub(super) fn step_rows(text: &str) -> Parsed<'_, Vec<Vec<&str>>> {
    let (mut top, unclosed) = split(text);
    let first = top.iter().position(|row| looks_like_a_step(text, row));
    let mut rows = top.split_off(first.unwrap_or(top.len()));
    let Some(first) = rows.first().map(|row| row[0]) else {
        return Ok(rows);
    };
    let before = text::before(text, first);
    let is_list = before
        .trim_end_matches(is_separator)
        .ends_with(['[', '(', '{']);
    let above = before.trim_end_matches(|end| end != '\n' && end != '\r');

    // A header may stand in a comment, or be the first item of a list.
    let mut lines = Vec::from_iter(text::lines(above).filter_map(|it| Some(&it[it.find('#')?..])));
    if is_list {
        lines.extend(top.iter().map(|row| stretch(text, row)));
    } else {
        lines.extend(text::lines(above));
    }
    let mut header = None;
    for line in lines {
        // Above a row that begins with `Start`, a line like `Tokens, steps, directions` is a title.
        let fits = |it: &Header| !is_start(first) || matches!(it.layout()[0], None | Some(0));
        header = read_header(line)?.filter(fits).or(header);
    }
    match (&header, unclosed) {
        (Some(header), _) if !is_list => {
            rows = header.rows(&text[above.len()..]).collect::<Parsed<_>>()?
        }
        (_, Some(bracket)) => {
            return fail(
                bracket,
                "this bracket has no partner: is the path cut short?",
            );
        }
        _ => {}
    }

    // `follow_path(name)` may stand below `name = [`.
    let is_name = |word| word == "follow_path" || top.iter().any(|row| row.ends_with(&[word]));
    let is_value = |word| begins_a_step(word) || number(word).is_some();
    rows.retain(|row| row.len() > 1 || row.iter().any(|word| is_value(word) || !is_name(word)));
    let arranged = rows.iter().map(|row| match &header {
        Some(header) => arrange(text, header, row),
        None => Ok(without_number(row).to_vec()),
    });
    arranged.collect()
}

/// A row is what stands in the innermost brackets, or else on a line. This also gives the first
/// bracket that has no partner.
fn split(text: &str) -> (Vec<Vec<&str>>, Option<&str>) {
    const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
    let (mut rows, mut open, mut unmatched) = (Vec::new(), Vec::new(), None);
    // The index of the first row since the last bracket, if that was an opening one.
    let mut inside = None;
    for line in text::lines(text) {
        // Inside a tuple, `3)` is its last value.
        let number = row_number(line).filter(|_| open.last() != Some(&"("));
        let line = without_comment(number.map_or(line, |(_, rest)| rest));
        for piece in line.split_inclusive(BRACKETS) {
            let (content, bracket) = piece.split_at(piece.trim_end_matches(BRACKETS).len());
            rows.extend(Some(values(content)).filter(|row| !row.is_empty()));
            if let "[" | "(" | "{" = bracket {
                open.push(bracket);
                inside = Some(rows.len());
            } else if !bracket.is_empty() {
                let pair = (open.pop().unwrap_or_default(), bracket);
                let is_pair = matches!(pair, ("[", "]") | ("(", ")") | ("{", "}"));
                unmatched = unmatched.or((!is_pair).then_some(bracket));
                let parts = rows.split_off(inside.take().unwrap_or(rows.len()));
                rows.extend(Some(parts.concat()).filter(|row| !row.is_empty()));
            }
        }
    }
    (rows, unmatched.or(open.pop()))
}

/// Whether a row is a step, even a faulty one.
fn looks_like_a_step(text: &str, row: &[&str]) -> bool {
    let is_digit = |word: &str| number(word).is_some_and(|number| number <= 9);
    let holds_a_step = row.windows(3).any(|step| {
        let is_move = direction(step[0]).is_some() && is_digit(step[1]);
        is_digit(step[2]) && (is_move || is_start(step[0]) && place(step[1]).is_some())
    });
    let has_place = row.iter().any(|word| place(word).is_some());
    let has_token = row.iter().take(4).any(|word| is_digit(word));
    let is_in_table = stretch(text, row).matches(DELIMITERS).count() > 2;
    match without_number(row) {
        _ if holds_a_step => true,
        [first, second, ..] if direction(first).is_some() => number(second).is_some(),
        [first, ..] if is_start(first) => has_place || has_token,
        [_, second, third] if is_digit(second) && is_digit(third) => true,
        // A start whose values are in another order, or among other columns.
        _ if is_in_table => has_place && row.iter().any(|word| is_start(word)),
        [first, _, _, _] => has_place && (is_digit(first) || place(first).is_some()),
        short => has_place && has_token && short.len() <= 3,
    }
}

/// Drops the `2` from `2 North 1 3`.
fn without_number<'a, 't>(row: &'a [&'t str]) -> &'a [&'t str] {
    let is_numbered = row.len() > 3 && number(row[0]).is_some() && number(row[1]).is_none();
    &row[usize::from(is_numbered)..]
}

/// `None` if the line is only a title.
fn read_header(line: &str) -> Parsed<'_, Option<Header<'_>>> {
    let mut headings = headings(line);
    if !line.contains(DELIMITERS) {
        return Ok(Header::new(&STEPS, line, &headings, &[]).filter(|_| headings.len() <= 4));
    }
    let header = Header::new(&STEPS, line, &headings, &[0, 1, 2]);
    headings.retain(|heading| !heading.is_empty());
    let is_misplaced = |name: &str, from_end: usize| {
        headings
            .iter()
            .rev()
            .position(|it| it == name)
            .is_some_and(|at| at != from_end)
    };
    if header.is_none()
        && headings.len() > 2
        && (is_misplaced("squares", 1) || is_misplaced("token", 0))
    {
        return fail(
            line,
            "it is not clear which column is which: name them direction, squares, token",
        );
    }
    Ok(header)
}

fn arrange<'t>(text: &'t str, header: &Header<'t>, row: &[&'t str]) -> Parsed<'t, Vec<&'t str>> {
    let order = header.order();
    let as_step = |row: &[&'t str]| {
        let values = header.needed(row).unwrap_or(row.to_vec());
        let mut step = <[&str; 3]>::try_from(&values[..]).ok()?;
        order
            .iter()
            .zip(values)
            .for_each(|(&field, value)| step[field] = value);
        Some(step)
    };
    // The row's number may stand in front, in a column that the header leaves out.
    let is_numbered = |step: &[&str; 3]| number(row[0]).is_some() && begins_a_step(step[0]);
    match as_step(row).or_else(|| as_step(&row[1..]).filter(is_numbered)) {
        // A start has no squares, so its place may stand in either column.
        Some([start, token, name]) if place(name).is_some() => Ok(vec![start, name, token]),
        Some(step) => Ok(step.to_vec()),
        None if order.is_sorted() => Ok(without_number(row).to_vec()),
        None => header.misfit(stretch(text, row)),
    }
}
