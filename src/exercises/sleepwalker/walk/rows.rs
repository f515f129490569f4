//! Splits a case file into rows of words, and tells its titles from its data.

use super::columns::{FIELDS, K, fields_named, read_header};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::header::{Header, Schema};
use crate::support::text::{self, RowNumber, is_number};

pub(super) const CASES: Schema = Schema {
    fields: &FIELDS,
    usual_order: "each case was read as k, the walker's x and y, the hole's x and y",
    values: row,
};

/// Far more than a case has, even with labels or with columns of other things.
const MAX_WORDS_READ: usize = 24;

/// The values and labels on a line, without brackets, the row's number or a `#` comment.
fn row(line: &str) -> Vec<&str> {
    let Some(numbered) = RowNumber::find(line) else {
        return words(line);
    };
    // `(2)` and `2.` might be values, unless a whole case follows.
    let rest = words(numbered.rest);
    let is_alone = rest.is_empty() && line.contains(char::is_alphabetic) && !line.contains('#');
    if numbered.is_certain || is_alone || rest.len() >= 5 {
        rest
    } else {
        words(line)
    }
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text::words(line)
        .take_while(|word| !text::is_comment(word))
        .take(MAX_WORDS_READ)
    {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            words.push(word);
            continue;
        }
        let is_time = word.starts_with(char::is_numeric);
        let parts = word.split(|letter| "=()[]{}".contains(letter) || letter == ':' && !is_time);
        words.extend(parts.filter(|part| !part.is_empty()));
    }
    words
}

/// The header at the top of a file, and the text below it and below any titles.
pub(super) fn read_top<'t>(
    document: &mut Document<'t>,
) -> Result<(Option<Header<'t>>, &'t str), Error> {
    let text = document.text;
    let next_row = |line| {
        let below = text::lines(text::from(text, line)).skip(1);
        below.map(row).find(|row| !row.is_empty())
    };
    let first_case = text::lines(text).find(|line| holds_data(line, || next_row(line)));
    let data = text::from(text, first_case.unwrap_or(text::after(text)));
    let above: Vec<&str> = text::lines(text::before(text, data)).collect();
    let is_title = |line: &str| !words(line).is_empty();
    CASES.read_top(document, &above, data, &is_title, &read_header)
}

/// Whether a line is a case or a part of one, even with a slip in it.
fn holds_data<'t>(line: &str, next_row: impl FnOnce() -> Option<Vec<&'t str>>) -> bool {
    let row = row(line);
    let with_digits = row.iter().filter(|word| word.contains(char::is_numeric));
    let is_labelled = |pair: &&[&str]| fields_named(pair[0]).len() == 1 && is_number(pair[1]);
    match row[..] {
        _ if !row.iter().any(|word| word.starts_with(char::is_alphabetic)) => {
            with_digits.count() > 0
        }
        // `Level 2` is a title, unless a tile comes next.
        [name, value] if is_number(value) && !fields_named(name).is_empty() => {
            next_row().is_some_and(|next| !starts_a_case(&next))
        }
        [name, x, y] if fields_named(name).len() == 2 => is_number(x) && is_number(y),
        _ => {
            // The numbers in `a=1` are as likely to be a title's.
            let bare = text::words(line).filter(|word| is_number(word.trim_matches(['(', ')'])));
            let numbers = row.iter().filter(|word| is_number(word));
            bare.count().min(numbers.count()) >= 3
                || row.windows(2).filter(is_labelled).count() >= 2
                || with_digits.count() >= 5
        }
    }
}

/// Whether a row is a k or a whole case, and not a tile.
pub(super) fn starts_a_case(row: &[&str]) -> bool {
    row.len() == 1 || row.len() >= 5 || fields_named(row[0]) == [K]
}

#[cfg(test)]
mod tests {
    use super::super::Case;
    use crate::support::testing::fixture;

    #[test]
    fn a_title_gets_a_note() {
        for title in [
            "Level 2",
            "k = 2",
            "Test 1",
            "Test 1, 2024",
            "Hole, walker, answer",
            "k from 1 to 9",
            "Steps from start to hole",
            "Saved 2024-01-05 10:30:15",
        ] {
            let cases = Case::read_all(&format!("{title}\n2\n3 2\n7 1")).unwrap();
            let cases = cases.noted("passed over as a title");
            assert_eq!(Ok(cases), Case::parse_all("2 3 2 7 1"), "{title}");
        }
        let spoj = Case::read_all(&fixture("cases/spoj.in")).unwrap();
        assert!(!spoj.unnoted().is_empty());
    }

    #[test]
    fn with_no_header_an_empty_cell_gets_a_note() {
        let cases = |text| Case::read_all(text).unwrap();
        let with_gap = cases("1;1;1;2;2\n2;3;;2;7;1").noted("empty cell on line 2");
        assert_eq!(with_gap, cases("1;1;1;2;2;;\n2;3;2;7;1;;").unnoted());
    }

    #[test]
    fn labelled_and_numbered_cases_are_read() {
        let expected = Case::parse_all("2 3 2 7 1\n1 1 1 2 2").unwrap();
        for form in [
            "k=2 sx=3 sy=2 gx=7 gy=1\n1 1 1 2 2",
            "hole: (7, 1), start: (3, 2), level: 2\nk=1 from=(1,1) to=(2,2)",
            "k = 2\n3 2\n7 1\nk = 1\nhole 2 2\nwalker 1 1",
            "2\n{\"k\": 2, \"gx\": 7, \"gy\": 1, \"sx\": 3, \"sy\": 2}\n[1, 1, 1, 2, 2]",
            "1) 2 3 2 7 1\n2) 1 1 1 2 2",
            "1. 2 3 2 7 1\n2. 1 1 1 2 2",
            "Case #1: 2\n3 2\n7 1\nCase 2\n1\n1 1\n2 2",
            "(2) (3, 2) (7, 1)\n1.\n1. 1.\n2. 2.",
        ] {
            assert_eq!(Case::parse_all(form).unwrap(), expected, "{form}");
        }
    }

    #[test]
    fn a_case_never_vanishes_as_a_title() {
        for first in [
            "a=2 b=3 c=2 d=7 e=1",
            "#N/A,3,2,7,1",
            "k2 sx3 sy2 gx7 gy1",
            "k=2 sx=3 sy=? gx=? gy=?",
            "k=2 sx=3 sx=2 gx=7 gy=1",
            "k=2 sx=3 sy=2 gx=7",
        ] {
            assert!(
                Case::parse_all(&format!("{first}\n2 1 1 7 2")).is_err(),
                "{first}"
            );
        }
    }
}
