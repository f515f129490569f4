//! Tells a path's steps from what stands above them: titles, a header, or code like `name = [`.

use super::columns::{STEPS, arrange, begins_with_direction, read_header};
use super::path::BANNER;
use super::records::{records, values};
use super::words::{begins_a_step, direction, is_start, number, place};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::header::Header;
use crate::support::text::{self, OPENING_BRACKETS, after, is_quote, stretch};
use std::collections::HashSet;

/// The rows that hold the steps, each with its values in the usual order.
pub(super) fn step_rows<'t>(document: &mut Document<'t>) -> Result<Vec<Vec<&'t str>>, Error> {
    let text = document.text;
    let (mut top, brackets) = records(text);
    let first_step = top.iter().position(|record| looks_like_a_step(record));
    let mut rows = top.split_off(first_step.unwrap_or(top.len()));
    let first_value = rows.first().map_or(after(text), |row| row[0]);

    let (header, data) = read_top(document, &top, first_value)?;
    if header.is_some() && !is_in_a_list(text, first_value) {
        let table = STEPS.rows(document, header.as_ref(), data);
        rows = table.collect::<Result<_, _>>()?;
    } else {
        brackets?;
    }
    drop_the_call(&mut rows, &top);
    if let Some(header) = &header {
        for row in &mut rows {
            *row = arrange(document, header, row)?;
        }
    }
    Ok(rows)
}

/// The header above the first step, and the text below it and below any titles.
fn read_top<'t>(
    document: &mut Document<'t>,
    top: &[Vec<&'t str>],
    first_value: &'t str,
) -> Result<(Option<Header<'t>>, &'t str), Error> {
    let text = document.text;
    let above = match first_value {
        "" => text,
        _ => text::before(text, first_value).trim_end_matches(|end| end != '\n' && end != '\r'),
    };
    // A header may stand in a comment, or be the first item of a list.
    let comments = text::lines(above).filter_map(|line| Some(&line[line.find('#')?..]));
    let mut lines: Vec<&str> = comments.collect();
    if is_in_a_list(text, first_value) {
        lines.extend(top.iter().map(|record| stretch(text, record)));
    } else {
        lines.extend(text::lines(above));
    }

    // Above a row that begins with `Start`, a line like `Tokens, steps, directions` is a title.
    let fits = |header: &Header| !is_start(first_value) || begins_with_direction(header);
    let header = |document: &Document, line| Ok(read_header(document, line)?.filter(fits));
    let data = &text[above.len()..];
    STEPS.read_top(
        document,
        &lines,
        data,
        &|line| is_title(text, line),
        &header,
    )
}

fn is_in_a_list(text: &str, value: &str) -> bool {
    let before = text::before(text, value).trim_end_matches(text::is_separator);
    before.ends_with(OPENING_BRACKETS)
}

/// Drops the words of `follow_path(name)`, which may stand below `name = [`.
fn drop_the_call(rows: &mut Vec<Vec<&str>>, top: &[Vec<&str>]) {
    let names: HashSet<&str> = top.iter().map(|record| record[record.len() - 1]).collect();
    let is_value = |word| begins_a_step(word) || number(word).is_some();
    let is_name = |word| word == "follow_path" || names.contains(word) && !is_value(word);
    rows.retain(|row| !matches!(row[..], [word] if is_name(word)));
}

/// Whether a record is a step, even a faulty one.
fn looks_like_a_step(record: &[&str]) -> bool {
    let is_step = |step: &[&str]| {
        let is_move = direction(step[0]).is_some() && is_digit(step[1]);
        let is_a_start = is_start(step[0]) && place(step[1]).is_some();
        (is_move || is_a_start) && is_digit(step[2])
    };
    let has_place = record.iter().any(|word| place(word).is_some());
    let is_start_or_token = |word: &&str| is_digit(word) || is_start(word);
    match without_row_number(record) {
        _ if record.windows(3).any(is_step) => true,
        [first, second, ..] if direction(first).is_some() => number(second).is_some(),
        [first, rest @ ..] if is_start(first) => {
            has_place || rest.iter().take(3).any(|word| is_digit(word))
        }
        [_, second, third] if is_digit(second) && is_digit(third) => true,
        // A start whose values are in another order.
        [first, _, _, _] => has_place && (is_digit(first) || place(first).is_some()),
        values => has_place && values.len() <= 3 && values.iter().any(is_start_or_token),
    }
}

/// Drops the `2` from `2 North 1 3`.
pub(super) fn without_row_number<'a, 't>(row: &'a [&'t str]) -> &'a [&'t str] {
    match row {
        [first, second, _, _, ..] if number(first).is_some() && number(second).is_none() => {
            &row[1..]
        }
        _ => row,
    }
}

fn is_digit(word: &str) -> bool {
    number(word).is_some_and(|number| number <= 9)
}

/// Comments, the banner and the `name` in `name = [`, `name([` or `"name": [` are no titles.
fn is_title(text: &str, line: &str) -> bool {
    let is_code = |name: &str| {
        let rest = text::from(text, after(name));
        let rest = rest.trim_start_matches(|letter| is_quote(letter) || " :".contains(letter));
        rest.starts_with(['=', '(', '[', '{'])
    };
    match values(line)[..] {
        [] => false,
        [name] => !is_code(name),
        ref words => BANNER.lines().all(|own| values(own) != words),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Path;
    use crate::support::testing::{assert_error, fixture};

    #[test]
    fn a_title_gets_a_note() {
        for title in [
            "Path 3: start at top left",
            "Treasure hunt, directions, Ann",
            "Tokens and squares",
            "Tokens, steps, directions",
            "irány;lépés;kincs",
        ] {
            let path = Path::read(&format!("{title}\nStart Centre 1\nNorth 2 3")).unwrap();
            let expected = Path::parse("Start Centre 1\nNorth 2 3").unwrap();
            assert_eq!(path.noted("passed over as a title"), expected);
        }
    }

    #[test]
    fn code_and_the_banner_get_none() {
        let files = [
            "paths/python_list.txt",
            "paths/path.json",
            "paths/printed.txt",
        ]
        .map(fixture);
        for text in files.iter().chain([&format!("{{\"path\": {}}}", files[1])]) {
            assert_eq!(Path::read(text).unwrap().unnoted().steps().len(), 5);
        }
    }

    #[test]
    fn a_step_never_vanishes_as_a_title() {
        for (first, word) in [
            ("first we go North 2 3", "`first`"),
            ("old one: Start Top left 2", "`old`"),
        ] {
            let path = Path::parse(&format!("{first}\nStart Centre 1"));
            assert_error(path, (1, 1), word);
        }
    }

    #[test]
    fn a_broken_cell_is_no_comment() {
        let path = Path::parse("Start,Centre,1\n#REF!,2,3");
        assert_error(path, (2, 1), "`#REF!` is not a direction");
    }

    #[test]
    fn rows_may_be_numbered() {
        let expected = Path::parse("Start Top left 0\nSouth 2 3").unwrap();
        for form in [
            "1) Start, Top left, 0\n2) South, 2, 3",
            "Step 1: Start Top left 0\nStep 2: South 2 3",
            "(1) ['Start', 'Top left', 0]\n(2) ['South', 2, 3]",
            "\"Step 0\",Start,Top left,0\nMove #1 - South 2 3",
            "[('Start', 'Top left',\n 0), ('South', 2,\n 3)]",
        ] {
            assert_eq!(Path::parse(form).unwrap(), expected, "{form}");
        }
    }
}
