//! Splits the lines of a user's file into words, or into the cells of a table.
//! Each is a slice of the file's text, so that an error can point at it.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// What stands between the cells of a table.
pub(crate) const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// Straight and curly quotation marks, and what stands for them in another encoding.
const QUOTES: &str = "'\"‘’“”„`´\u{fffd}";

/// What people and spreadsheets put between values, quotation marks included.
pub(crate) fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (letter.is_whitespace() || DELIMITERS.contains(&letter) || QUOTES.contains(letter))
}

/// The values on a line, without their separators.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// A line without its `#` comment. `#N/A` and `#REF!` are a spreadsheet's broken values.
pub(crate) fn without_comment(line: &str) -> &str {
    const BROKEN: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    let start = hashes.find(|&at| !BROKEN.iter().any(|value| line[at + 1..].starts_with(value)));
    &line[..start.unwrap_or(line.len())]
}

/// Splits off the number in front of a row: `1)`, `(1)`, `1.`, `1:`, `Step 1` or `Case #1:`.
pub(crate) fn row_number(line: &str) -> Option<(u128, &str)> {
    const NAMES: [&str; 6] = ["step", "move", "case", "test", "row", "line"];
    let line = line.trim_start_matches(is_separator);
    let (name, rest) = split_while(line, |letter| letter.is_ascii_alphabetic());
    let is_named = NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let (_, rest) = split_while(rest, |it| it == '(' || is_named && " #".contains(it));
    let (digits, rest) = split_while(rest, |letter| letter.is_ascii_digit());
    let (closing, rest) = split_while(rest, |letter| ").:".contains(letter));

    // `1.5` and `10:30` are not the numbers of rows.
    let is_ended = rest.is_empty() || rest.starts_with(is_separator);
    let is_number = match closing {
        _ if !is_named && !name.is_empty() => false,
        "" => is_named && is_ended,
        "." => is_ended,
        ":" => is_named || !rest.starts_with(char::is_numeric),
        _ => closing.len() <= 2,
    };
    Some((digits.parse().ok().filter(|_| is_number)?, rest))
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
}

/// The delimiter that these lines have most of. Tabs beside another one only line things up.
pub(crate) fn delimiter(lines: &[&str]) -> Option<u8> {
    let count_in = |line: &str, delimiter: char| match delimiter {
        '\t' => (line
            .split(&DELIMITERS[1..])
            .flat_map(|part| part.trim().matches('\t')))
        .count(),
        _ => line.matches(delimiter).count(),
    };
    let used = (DELIMITERS.into_iter()).filter(|&it| lines.iter().any(|line| line.contains(it)));
    let commonest =
        used.max_by_key(|&it| lines.iter().map(|line| count_in(line, it)).sum::<usize>());
    commonest.map(|delimiter| delimiter as u8)
}

pub(crate) fn reader(delimiter: u8) -> Reader {
    ReaderBuilder::new().delimiter(delimiter).build()
}

/// The first row of a text, and its cells. In quotes, a cell may hold delimiters and line ends.
pub(crate) fn first_row<'t>(reader: &mut Reader, text: &'t str) -> (&'t str, Vec<&'t str>) {
    let (mut cells, mut start, mut end) = (Vec::new(), 0, 0);
    reader.reset();
    loop {
        let (result, length, _) = reader.read_field(&text.as_bytes()[end..], &mut [0; 64]);
        end += length;
        match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::Field { record_end: false } => {
                cells.push(unquoted(&text[start..end - 1]));
                start = end;
            }
            ReadFieldResult::Field { record_end: true } | ReadFieldResult::End => {
                cells.push(unquoted(&text[start..end]));
                return (&text[..end], cells);
            }
        }
    }
}

/// The cells of each line, if the lines have a delimiter.
pub(crate) fn cells<'t>(lines: &[&'t str]) -> Option<Vec<Vec<&'t str>>> {
    let (mut reader, mut rows) = (reader(delimiter(lines)?), Vec::new());
    for line in lines {
        let (_, mut cells) = first_row(&mut reader, line);
        // People mix delimiters, and a spreadsheet quotes a whole row that it took for one cell.
        let is_any_quoted = (line.split('"').skip(1).step_by(2)).any(|it| it.contains(DELIMITERS));
        if cells.len() == 1 || !is_any_quoted && cells.iter().any(|it| it.contains(DELIMITERS)) {
            // Between a spreadsheet's empty columns, tabs are inside one cell.
            let has_margin = line.trim_matches(&DELIMITERS[1..]) != *line;
            cells = line
                .split(&DELIMITERS[has_margin.into()..])
                .map(unquoted)
                .collect();
        }
        rows.push(cells);
    }
    Some(rows)
}

fn unquoted(cell: &str) -> &str {
    cell.trim_matches(|end: char| end.is_whitespace() || QUOTES.contains(end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_may_be_empty_or_quoted_and_delimiters_may_be_mixed() {
        for line in ["A b,, 2,\"é, \"", "A b\t\t'2'\t\"é, \""] {
            assert_eq!(cells(&[line]).unwrap(), [["A b", "", "2", "é,"]]);
        }
        assert_eq!(
            cells(&["\"a,b\"", "c;d"]).unwrap(),
            [["a", "b"], ["c", "d"]]
        );
        assert_eq!(cells(&["a\t|\tb"]).unwrap(), [["a", "b"]]);
        assert_eq!(cells(&["a b"]), None);
    }

    #[test]
    fn a_rows_number_is_told_from_its_values() {
        for line in ["7) a", " (7) a", "7. a", "7: a", "Step 7 a", "CASE #7: a"] {
            assert_eq!(row_number(line), Some((7, " a")), "{line}");
        }
        for line in ["7 a", "7.5 a", "7:30", "(7, 2)", "North 7: a", "Step a"] {
            assert_eq!(row_number(line), None, "{line}");
        }
    }
}
