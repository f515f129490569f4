//! Tells a path's steps from what stands above them: titles, a header, or code like `name = [`.

use super::columns::{DIRECTION, STEPS, arrange, read_header};
use super::path::BANNER;
use super::records::{records, values};
use super::words::{begins_a_step, direction, is_start, number, place};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::header::Header;
use crate::support::text::{self, after, is_quote, stretch};
use std::collections::HashSet;

/// The rows that hold the steps, each with its values in the usual order.
pub(super) fn step_rows<'t>(document: &mut Document<'t>) -> Result<Vec<Vec<&'t str>>, Error> {
    let text = document.text;
    let (mut top, brackets) = records(text);
    let first_step = top.iter().position(|record| looks_like_a_step(record));
    let mut rows = top.split_off(first_step.unwrap_or(top.len()));
    let above = &text[..text::offset(text, rows.first().map_or(after(text), |row| row[0]))];
    let is_list = above
        .trim_end_matches(text::is_separator)
        .ends_with(['[', '(', '{']);

    // A header may stand in a comment, or be the first item of a list.
    let is_above = |line: &&str| rows.is_empty() || text::offset(text, after(line)) < above.len();
    let lines: Vec<&str> = text::lines(text).take_while(is_above).collect();
    let data = text::from(
        text,
        text::lines(text).nth(lines.len()).unwrap_or(after(text)),
    );
    let comments = lines
        .iter()
        .filter_map(|line| Some(&line[line.find('#')?..]));
    let mut candidates: Vec<&str> = comments.collect();
    match is_list {
        true => candidates.extend(top.iter().map(|record| stretch(text, record))),
        false => candidates.extend(lines),
    }
    // Above a row that begins with `Start`, a line like `Tokens, steps, directions` is a title.
    let is_start_first = rows.first().is_some_and(|row| is_start(row[0]));
    let fits =
        |header: &Header| !is_start_first || matches!(header.layout()[0], None | Some(DIRECTION));
    let header = |document: &Document, line| Ok(read_header(document, line)?.filter(fits));
    let is_title = |line: &str| is_title(text, line);
    let (header, data) = STEPS.read_top(document, candidates, data, is_title, header)?;

    if header.is_some() && !is_list {
        rows = STEPS
            .rows(document, header.as_ref(), data)
            .collect::<Result<_, _>>()?;
    } else {
        brackets?;
    }
    // `follow_path(name)` may stand below `name = [`.
    let names: HashSet<&str> = top.iter().map(|record| record[record.len() - 1]).collect();
    let is_name = |word: &str| word == "follow_path" || names.contains(word);
    rows.retain(|row| !matches!(row[..], [word] if is_name(word) && !begins_a_step(word) && number(word).is_none()));
    match &header {
        Some(header) => rows
            .iter()
            .map(|row| arrange(document, header, row))
            .collect(),
        None => Ok(rows),
    }
}

/// Whether a record is a step, even a faulty one.
fn looks_like_a_step(record: &[&str]) -> bool {
    let is_step = |step: &[&str]| {
        let is_move = direction(step[0]).is_some() && is_digit(step[1]);
        (is_move || is_start(step[0]) && place(step[1]).is_some()) && is_digit(step[2])
    };
    let has_place = record.iter().any(|word| place(word).is_some());
    let is_of_a_start = |word: &&str| is_digit(word) || is_start(word);
    match without_row_number(record) {
        _ if record.windows(3).any(is_step) => true,
        [first, second, ..] if direction(first).is_some() => number(second).is_some(),
        [first, rest @ ..] if is_start(first) => {
            has_place || rest.iter().take(3).any(|word| is_digit(word))
        }
        [_, second, third] if is_digit(second) && is_digit(third) => true,
        // A start whose values are in another order.
        [first, _, _, _] => has_place && (is_digit(first) || place(first).is_some()),
        values => has_place && values.len() <= 3 && values.iter().any(is_of_a_start),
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
