//! Reads tiles and case files.

use super::case::Case;
use super::columns::{FIELDS, K, fields_named};
use super::roof::{EXPONENT_FAULT, Roof, Tile, has_exponent};
use super::rows::{CASES, read_top, starts_a_case, words};
use crate::support::document::{Document, Noted};
use crate::support::error::Error;
use crate::support::header::{Field, Header};
use crate::support::margin::leave_notes;
use crate::support::text::{self, after, counted, quoted, stretch, whole_number};

const MAX_CASES: usize = 1_000_000;
const MAX_LINES: usize = 5 * MAX_CASES;
const MAX_LINE: usize = 10_000;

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
        leave_notes(Self::read_all(text))
    }

    pub(crate) fn read_all(text: &str) -> Result<Noted<Vec<Case>>, Error> {
        let is_over = |&(number, line): &(usize, &str)| number > MAX_LINES || line.len() > MAX_LINE;
        if let Some((_, line)) = text::lines(text).enumerate().find(is_over) {
            let message =
                format!("this is over the limit of {MAX_LINES} lines, of {MAX_LINE} bytes each");
            return Err(Error::bad_input(message).at(text, line));
        }
        Document::read(text, cases)
    }
}

/// The text of each of a case's five numbers, as far as it has been read.
type CaseWords<'t> = [Option<&'t str>; FIELDS.len()];

fn cases(document: &mut Document) -> Result<Vec<Case>, Error> {
    let (header, data) = read_top(document)?;
    let order = header.as_ref().map_or(vec![0, 1, 2, 3, 4], Header::order);
    let rows = || CASES.rows(document, header.as_ref(), data);
    let promise = promised_count(document, &rows().take(2).collect::<Result<Vec<_>, _>>()?)?;
    let (most, limit) = match promise {
        Some((count, _)) => (count, "its first line promises"),
        None => (MAX_CASES, "the limit is"),
    };

    let (mut cases, mut values, mut end) = (Vec::new(), CaseWords::default(), data);
    for row in rows().skip(usize::from(promise.is_some())) {
        let row = row?;
        if cases.len() == most {
            let message = format!("the file goes on, but {limit} {}", counted(most, "case"));
            return Err(document.error(row[0], message));
        }
        read_row(document, &row, &order, &mut values)?;
        cases.extend(finished_case(document.text, &mut values)?);
        end = after(row[row.len() - 1]);
    }

    let cut_short = |part, why| Err(document.error(part, format!("the file is cut short: {why}")));
    match promise {
        _ if values != CaseWords::default() => {
            cut_short(end, format!("{} should follow", missing(&values)))
        }
        Some((count, word)) if cases.len() < count => {
            let promised = counted(count, "case");
            cut_short(
                word,
                format!("it promises {promised} and has {}", cases.len()),
            )
        }
        None if cases.is_empty() => Err(Error::bad_input(
            "there are no cases: a case is three lines, `k`, `x y` and `x y`",
        )),
        _ => Ok(cases),
    }
}

/// The number of cases at the top of a SPOJ file, and its text. In the olympiad's
/// form, the first number is followed by a line with a tile.
fn promised_count<'t>(
    document: &Document,
    first_rows: &[Vec<&'t str>],
) -> Result<Option<(usize, &'t str)>, Error> {
    let word = match first_rows {
        [count, next] if count.len() == 1 && starts_a_case(next) => count[0],
        [count] if count == &["0"] => count[0],
        _ => return Ok(None),
    };
    match whole_number(word) {
        Some(count) if count <= MAX_CASES as u128 => Ok(Some((count as usize, word))),
        _ => Err(document.bad_word(
            word,
            &format!("is no number of cases: use 0 to {MAX_CASES}"),
        )),
    }
}

/// The case, once all its numbers are there. They are then cleared for the next.
fn finished_case(text: &str, values: &mut CaseWords) -> Result<Option<Case>, Error> {
    let roof = values[K].map(|k| Roof::parse(k).map_err(|error| error.at(text, k)));
    let (Some(roof), [_, Some(sx), Some(sy), Some(gx), Some(gy)]) = (roof.transpose()?, *values)
    else {
        return Ok(None);
    };
    *values = CaseWords::default();
    let number = |word| roof.coordinate(word).map_err(|error| error.at(text, word));
    let tile = |x, y| number(x).and_then(|x| Ok(Tile { x, y: number(y)? }));
    Case::new(roof, tile(sx, sy)?, tile(gx, gy)?).map(Some)
}

fn missing(values: &CaseWords) -> &'static str {
    match values.iter().position(Option::is_none) {
        Some(K) => "k",
        Some(1 | 2) => "the walker's x and y",
        _ => "the hole's x and y",
    }
}

/// Reads a whole case, or else its k or its next tile.
fn read_row<'t>(
    document: &Document,
    row: &[&'t str],
    order: &[Field],
    values: &mut CaseWords<'t>,
) -> Result<(), Error> {
    let is_call = |words: &[&str]| {
        let has_numbers = words[1..].iter().all(|word| text::is_number(word));
        has_numbers && text::from(document.text, after(words[0])).starts_with('(')
    };
    if let Some(call) = row.windows(6).find(|words| is_call(words)) {
        let message = "this looks like a call: write only its five numbers, like `2 3 2 7 2`";
        return Err(document.error(call[0], message));
    }
    let is_label = |word: &&str| !fields_named(word).is_empty();
    if row.iter().take(2).any(is_label) {
        return read_labelled(document, row, values);
    }

    let mut open = order.to_vec();
    open.retain(|&field| values[field].is_none());
    let is_tile = row.len() == 2 && open.iter().take_while(|&&field| field != K).count() >= 2;
    if row.len() == open.len() && open == order || row.len() == 1 && open[0] == K || is_tile {
        for (&field, &word) in open.iter().zip(row) {
            values[field] = Some(word);
        }
        return Ok(());
    }
    // A decimal comma, as in `1,5E+12`, makes one value too many.
    if let Some(word) = row.iter().find(|word| has_exponent(word)) {
        return Err(document.bad_word(word, EXPONENT_FAULT));
    }
    let fault = match open == order {
        true => "a case starts with k, alone on its line, or has all five numbers on one line",
        false => &format!("this line should have two numbers: {}", missing(values)),
    };
    Err(document.error(stretch(document.text, row), fault))
}

/// Reads values that follow their names, as in `k=2 hole=(7,2)`. Only k may go without one.
fn read_labelled<'t>(
    document: &Document,
    row: &[&'t str],
    values: &mut CaseWords<'t>,
) -> Result<(), Error> {
    let mut fields: &[Field] = match fields_named(row[0]) {
        [] => &[K],
        _ => &[],
    };
    for &word in row {
        match (fields, fields_named(word)) {
            ([], named @ [_, ..]) => fields = named,
            (&[field, ref rest @ ..], []) if values[field].is_none() => {
                values[field] = Some(word);
                fields = rest;
            }
            _ => {
                let fault =
                    "is out of place: give each number once, as in `k=2 sx=3 sy=2 gx=7 gy=2`";
                return Err(document.bad_word(word, fault));
            }
        }
    }
    if let Some(&field) = fields.first() {
        let message = format!("the number for {} is missing", FIELDS[field]);
        return Err(document.error(after(row[row.len() - 1]), message));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture};

    #[test]
    fn case_files_in_every_form() {
        let expected = Case::parse_all(&fixture("cases/olympiad.in")).unwrap();
        let (walker, hole) = (Tile { x: 3, y: 2 }, Tile { x: 7, y: 2 });
        let roof = Roof::new(2).unwrap();
        assert_eq!(expected, [Case { roof, walker, hole }]);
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
            ("60\n4.2E+28 1\n1 1", (2, 1), "has an exponent"),
            ("40;1;1;4,2E+15;1", (1, 10), "has an exponent"),
            ("2\n1.5 1\n1 1", (2, 1), "not a whole number"),
            ("99999999999\n2\n1 1\n1 1", (1, 1), "0 to 1000000"),
        ] {
            assert_error(Case::parse_all(text), place, words);
        }
    }
}
