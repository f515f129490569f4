//! Reads tiles and case files.

use super::{Case, Roof, Tile};
use crate::Error;
use crate::support::text::{self, after, counted, quoted, stretch, whole_number};

const MOST_CASES: usize = 1_000_000;
const MOST_LINES: usize = 5 * MOST_CASES;
const LONGEST_LINE: usize = 10_000;
/// A whole case on one line has five numbers, so six are always too many.
const MOST_WORDS_READ: usize = 6;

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
        let mut rows = text::lines(text)
            .map(words)
            .filter(|row| !row.is_empty())
            .peekable();
        while let Some(title) = rows.next_if(|row| is_title(row)) {
            check_header(text, &title)?;
        }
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
            cases.push(case(text, row, &mut rows)?);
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

/// The first few values on a line, without brackets or a `#` comment.
fn words(line: &str) -> Vec<&str> {
    let words = text::words(line).take_while(|word| !word.starts_with('#'));
    words
        .map(|word| word.trim_matches(['(', ')']))
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS_READ)
        .collect()
}

/// A line with words is a title, unless it has enough numbers to be a case with a slip in it.
fn is_title(row: &[&str]) -> bool {
    let numbers = row
        .iter()
        .filter(|word| whole_number(word).is_some())
        .count();
    numbers < 3 && row.iter().any(|word| word.starts_with(char::is_alphabetic))
        || !row.concat().contains(char::is_numeric)
}

/// Refuses a header that names a case's five numbers in another order than ours.
fn check_header(text: &str, row: &[&str]) -> Result<(), Error> {
    let names = row.join(" ").to_lowercase();
    if row.len() == 5 && names.split(' ').any(|name| name == "k") && names != "k sx sy gx gy" {
        return Err(Error::bad_input(
            "the columns must be k, sx, sy, gx, gy: the walker, then the hole",
        )
        .at(text, row[0]));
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
    let word = match (first.as_deref(), second.map(|row| row.len())) {
        (Some(&[word]), Some(1 | 5)) | (Some(&[word @ "0"]), None) => word,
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

/// The case that starts with `row`.
fn case<'a>(
    text: &str,
    mut row: Vec<&'a str>,
    rows: &mut impl Iterator<Item = Vec<&'a str>>,
) -> Result<Case, Error> {
    let whole = |row: &[&str]| stretch(text, row[0], row[row.len() - 1]);
    if row.len() != 5 {
        if row.len() != 1 {
            return Err(Error::bad_input(
                "a case starts with k, alone on its line, or has all five numbers on one line",
            )
            .at(text, whole(&row)));
        }
        Roof::parse(row[0]).map_err(|error| error.at(text, row[0]))?;
        for whose in ["walker's", "hole's"] {
            let Some(tile) = rows.next() else {
                let message = format!("the file is cut short: the {whose} x and y should follow");
                return Err(Error::bad_input(message).at(text, after(row[row.len() - 1])));
            };
            if tile.len() != 2 {
                let message = format!("this line should have two numbers: the {whose} x and y");
                return Err(Error::bad_input(message).at(text, whole(&tile)));
            }
            row.extend(tile);
        }
    }
    let roof = Roof::parse(row[0]).map_err(|error| error.at(text, row[0]))?;
    let number = |index: usize| {
        roof.coordinate(row[index])
            .map_err(|error| error.at(text, row[index]))
    };
    Ok(Case {
        roof,
        walker: Tile {
            x: number(1)?,
            y: number(2)?,
        },
        hole: Tile {
            x: number(3)?,
            y: number(4)?,
        },
    })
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
            ("k,gx,gy,sx,sy\n2,7,2,3,2", (1, 1), "the columns must be"),
            (&"[".repeat(1_000_000), (1, 1), "of 10000 bytes each"),
            ("60\n4.2E+28 1\n1 1", (2, 1), "not a whole number"),
            ("99999999999\n2\n1 1\n1 1", (1, 1), "0 to 1000000"),
        ] {
            assert_error(Case::parse_all(text), place, words);
        }
    }
}
