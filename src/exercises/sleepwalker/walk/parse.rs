//! Reads tiles and case files.

use super::columns::{Columns, FIELDS, K, fields_named};
use super::rows::{read_top, row, starts_a_case, words};
use super::{Case, Roof, Tile};
use crate::Error;
use crate::support::text::{self, after, counted, quoted, stretch, whole_number};

const MOST_CASES: usize = 1_000_000;
const MOST_LINES: usize = 5 * MOST_CASES;
const LONGEST_LINE: usize = 10_000;

impl Roof {
    /// A tile of this roof that somebody typed, like `7,2`.
    pub fn parse_tile(self, text: &str) -> Result<Tile, Error> {
        match words(text)[..] {
            [x, y] => Ok(Tile {
                x: self.coordinate(x)?,
                y: self.coordinate(y)?,
            }),
            _ => Err(Error::bad_input(format!(
                "{} is not a tile: write X,Y, like 7,2",
                quoted(text)
            ))),
        }
    }
}

impl Case {
    /// Reads a case file. A case is three lines: `k`, the walker's `x y` and the hole's
    /// `x y`. The olympiad's files hold just that. SPOJ's start with the number of cases.
    /// A case may also be one row of a table, or have labels: `k=2 start=(3,2) hole=(7,2)`.
    /// [`cli::read`](crate::cli::read) shows a note for a title or a header.
    ///
    /// ```
    /// use turtle_trails::sleepwalker::Case;
    ///
    /// let olympiad = Case::parse_all("2\n3 2\n7 2")?;
    /// let spoj = Case::parse_all("1\n2\n3 2\n7 2")?;
    /// assert_eq!(olympiad, spoj);
    /// assert_eq!(spoj[0].answer(), "20");
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn parse_all(text: &str) -> Result<Vec<Case>, Error> {
        check_size(text)?;
        let (columns, data) = read_top(text)?;
        let mut rows = text::lines(data).map(row).filter(|row| !row.is_empty());
        let promise = promised_count(text, rows.clone())?;
        if promise.is_some() {
            rows.next();
        }

        let mut cases = Vec::new();
        while let Some(row) = rows.next() {
            let most = promise.map_or(MOST_CASES, |(count, _)| count);
            if cases.len() == most {
                let who = if promise.is_some() {
                    "its first line promises"
                } else {
                    "the limit is"
                };
                return Err(Error::bad_input(format!(
                    "the file goes on, but {who} {}",
                    counted(most, "case")
                ))
                .at(text, row[0]));
            }
            cases.push(case(text, row, &mut rows, &columns)?);
        }
        match promise {
            Some((count, word)) if cases.len() < count => {
                let message = format!(
                    "the file is cut short: it promises {} and has {}",
                    counted(count, "case"),
                    cases.len()
                );
                Err(Error::bad_input(message).at(text, word))
            }
            None if cases.is_empty() => Err(Error::bad_input(
                "there are no cases: a case is three lines, `k`, `x y` and `x y`",
            )),
            _ => Ok(cases),
        }
    }
}

fn check_size(text: &str) -> Result<(), Error> {
    for (number, line) in text::lines(text).enumerate() {
        if number > MOST_LINES || line.len() > LONGEST_LINE {
            let message = format!(
                "this is over the limit of {MOST_LINES} lines, of {LONGEST_LINE} bytes each"
            );
            return Err(Error::bad_input(message).at(text, line));
        }
    }
    Ok(())
}

/// The number of cases at the top of a SPOJ file, and its text. In the olympiad's
/// form, the first number is followed by a line with a tile.
fn promised_count<'a>(
    text: &str,
    mut rows: impl Iterator<Item = Vec<&'a str>>,
) -> Result<Option<(usize, &'a str)>, Error> {
    let (first, second) = (rows.next(), rows.next());
    let word = match (first.as_deref(), second.map(|row| starts_a_case(&row))) {
        (Some(&[word]), Some(true)) | (Some(&[word @ "0"]), None) => word,
        _ => return Ok(None),
    };
    match whole_number(word) {
        Some(count) if count <= MOST_CASES as u128 => Ok(Some((count as usize, word))),
        _ => Err(Error::bad_input(format!(
            "the number of cases is {}: use 0 to {MOST_CASES}",
            quoted(word)
        ))
        .at(text, word)),
    }
}

/// The text of each of a case's five numbers, as far as it has been read.
type Values<'a> = [Option<&'a str>; FIELDS.len()];

/// The case that starts with `row`.
fn case<'a>(
    text: &str,
    mut row: Vec<&'a str>,
    rows: &mut impl Iterator<Item = Vec<&'a str>>,
    columns: &Columns,
) -> Result<Case, Error> {
    let mut values = Values::default();
    let [k, sx, sy, gx, gy] = loop {
        if row
            .iter()
            .take(2)
            .any(|word| !fields_named(word).is_empty())
        {
            read_labelled(text, &row, &mut values)?;
        } else {
            read_plain(text, &row, columns, &mut values)?;
        }
        if let [Some(k), Some(sx), Some(sy), Some(gx), Some(gy)] = values {
            break [k, sx, sy, gx, gy];
        }
        if let Some(k) = values[K] {
            Roof::parse(k).map_err(|error| error.at(text, k))?;
        }
        let end = after(row[row.len() - 1]);
        row = rows.next().ok_or_else(|| {
            let message = format!("the file is cut short: {} should follow", missing(&values));
            Error::bad_input(message).at(text, end)
        })?;
    };
    let roof = Roof::parse(k).map_err(|error| error.at(text, k))?;
    let number = |word| roof.coordinate(word).map_err(|error| error.at(text, word));
    let tile = |x, y| {
        Ok(Tile {
            x: number(x)?,
            y: number(y)?,
        })
    };
    Ok(Case {
        roof,
        walker: tile(sx, sy)?,
        hole: tile(gx, gy)?,
    })
}

fn missing(values: &Values) -> &'static str {
    match values.iter().position(Option::is_none) {
        Some(K) => "k",
        Some(1 | 2) => "the walker's x and y",
        _ => "the hole's x and y",
    }
}

/// Reads a whole case, or else its k or its next tile.
fn read_plain<'a>(
    text: &str,
    row: &[&'a str],
    columns: &Columns,
    values: &mut Values<'a>,
) -> Result<(), Error> {
    let is_first = *values == Values::default();
    let margin = usize::from(columns.has_margin && row.len() > columns.fields.len());
    if is_first && row.len() - margin == columns.fields.len() {
        for (field, &word) in columns.fields.iter().zip(&row[margin..]) {
            if let Some(field) = *field {
                values[field] = Some(word);
            }
        }
        return Ok(());
    }

    let open: Vec<usize> = columns
        .fields
        .iter()
        .flatten()
        .copied()
        .filter(|&field| values[field].is_none())
        .collect();
    let fault = match (row, &open[..]) {
        (&[k], [K, ..]) => {
            values[K] = Some(k);
            return Ok(());
        }
        (&[a, b], &[first, second, ..]) if first != K && second != K && !is_first => {
            (values[first], values[second]) = (Some(a), Some(b));
            return Ok(());
        }
        _ if !is_first => format!("this line should have two numbers: {}", missing(values)),
        _ if columns.fields.len() > FIELDS.len() => format!(
            "this row does not have the header's {} values",
            columns.fields.len()
        ),
        _ => "a case starts with k, alone on its line, or has all five numbers on one line"
            .to_owned(),
    };
    Err(Error::bad_input(fault).at(text, stretch(text, row[0], row[row.len() - 1])))
}

/// Reads values that follow their names, as in `k=2 hole=(7,2)`. Only k may go without one.
fn read_labelled<'a>(text: &str, row: &[&'a str], values: &mut Values<'a>) -> Result<(), Error> {
    let mut fields: &[usize] = if fields_named(row[0]).is_empty() {
        &[K]
    } else {
        &[]
    };
    for &word in row {
        match (fields, fields_named(word)) {
            ([], named @ [_, ..]) => fields = named,
            (&[field, ref rest @ ..], []) if values[field].is_none() => {
                values[field] = Some(word);
                fields = rest;
            }
            _ => {
                let message = format!(
                    "{} is out of place: give each number once, as in `k=2 sx=3 sy=2 gx=7 gy=2`",
                    quoted(word)
                );
                return Err(Error::bad_input(message).at(text, word));
            }
        }
    }
    match fields.first() {
        Some(&field) => Err(Error::bad_input(format!(
            "the number for {} is missing",
            FIELDS[field]
        ))
        .at(text, after(row[row.len() - 1]))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture};

    #[test]
    fn case_files_in_every_form() {
        let expected = Case::parse_all(&fixture("cases/olympiad.in")).unwrap();
        assert_eq!(
            expected,
            [Case::new(
                Roof::new(2).unwrap(),
                Tile { x: 3, y: 2 },
                Tile { x: 7, y: 2 }
            )
            .unwrap()]
        );
        for form in [
            "1\n\n2\n3 2\n7 2\n\n",
            "Test 1\r\n2;\r\n;\r\n3;2\r\n7;2",
            "2 # k\r(3, 2)\r\"7.0\"\t2",
            "2 3 2 7 2",
            "1\n2,3,2,7,2",
        ] {
            assert_eq!(Case::parse_all(form).unwrap(), expected, "{form}");
        }
        for (text, place, words) in [
            ("2\n3 2\n", (2, 4), "cut short: the hole's x and y"),
            ("1\n2\n3 2\n7", (4, 1), "two numbers: the hole's"),
            ("3\n2\n3 2\n7 2\n", (1, 1), "promises 3 cases and has 1"),
            ("1\n2\n3 2\n7 2\n2\n3 2\n7 2", (5, 1), "promises 1 case"),
            (
                "2\n3 10\n7 2",
                (2, 3),
                "`10` is off the roof: for k = 2, x and y go from 1 to 9",
            ),
            (
                "-1\n1 1\n1 1",
                (1, 1),
                "`-1`: use a whole number from 0 to 80",
            ),
            ("n/a,3,2,7,2\n2,9,6,3,7", (1, 1), "k is `n/a`"),
            (&"[".repeat(1_000_000), (1, 1), "of 10000 bytes each"),
            ("60\n4.2E+28 1\n1 1", (2, 1), "not a whole number"),
            ("99999999999\n2\n1 1\n1 1", (1, 1), "0 to 1000000"),
        ] {
            assert_error(Case::parse_all(text), place, words);
        }
    }
}
