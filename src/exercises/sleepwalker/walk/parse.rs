//! Reads tiles and case files.

use super::case::Case;
use super::columns::{FIELDS, K, fields_named, read_header, values, words};
use super::roof::{EXPONENT_FAULT, Roof, Tile, has_exponent};
use crate::support::error::{Error, Parsed, bad_word, fail};
use crate::support::header::Header;
use crate::support::table;
use crate::support::text::{self, after, counted, is_number, quoted, stretch, whole_number};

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
        read(text).map_err(|error| error.in_text(text))
    }
}

/// The text of each of a case's five numbers, as far as it has been read.
type Numbers<'t> = [Option<&'t str>; FIELDS.len()];

fn read(text: &str) -> Parsed<'_, Vec<Case>> {
    let mut lines = text::lines(text).enumerate();
    if let Some((_, line)) = lines.find(|(at, line)| *at > MAX_LINES || line.len() > MAX_LINE) {
        let limit = format!("{MAX_LINES} lines, of {MAX_LINE} bytes each");
        return fail(line, format!("this is over the limit of {limit}"));
    }
    let (header, data) = read_top(text)?;
    let order = header.as_ref().map_or(vec![0, 1, 2, 3, 4], Header::order);
    let rows: Box<dyn Iterator<Item = _>> = match &header {
        Some(header) => Box::new(header.rows(data)),
        None => Box::new(text::lines(data).map(|line| Ok(values(line)))),
    };
    let mut rows = rows.filter(|row| !row.as_ref().is_ok_and(Vec::is_empty));
    let mut first_rows = rows.by_ref().take(2).collect::<Parsed<Vec<_>>>()?;
    let promise = take_count(&mut first_rows)?;

    let (mut cases, mut numbers, mut end) = (Vec::new(), Numbers::default(), data);
    for row in first_rows.into_iter().map(Ok).chain(rows) {
        let row = row?;
        if cases.len() == promise.unwrap_or(MAX_CASES) {
            let limit = promise.map_or("the limit is", |_| "its first line promises");
            let count = counted(cases.len(), "case");
            return fail(row[0], format!("the file goes on, but {limit} {count}"));
        }
        read_row(text, &row, &order, &mut numbers)?;
        cases.extend(finished_case(&mut numbers)?);
        end = after(row[row.len() - 1]);
    }
    let cut_short = |part, why: String| fail(part, format!("the file is cut short: {why}"));
    if numbers != Numbers::default() {
        return cut_short(end, format!("{} should follow", missing(&numbers)));
    } else if let Some(count) = promise.filter(|&count| cases.len() < count) {
        let (promised, found) = (counted(count, "case"), cases.len());
        return cut_short(data, format!("it promises {promised} and has {found}"));
    } else if promise.is_none() && cases.is_empty() {
        let form = "a case is three lines, `k`, `x y` and `x y`";
        return fail(text, format!("there are no cases: {form}"));
    }
    Ok(cases)
}

/// The header at the top of a file, and the text below it and below any titles.
fn read_top(text: &str) -> Parsed<'_, (Option<Header<'_>>, &str)> {
    let mut header: Option<Header> = None;
    for line in text::lines(text).take(MAX_LINE) {
        let rest = text::from(text, line);
        let is_row =
            |row: Vec<&str>| row.len() == FIELDS.len() && row.iter().any(|it| is_number(it));
        let is_in_table = header.iter().any(|it| it.rows(line).flatten().any(is_row));
        if is_in_table || begins_with_data(rest) {
            return Ok((header, rest));
        }
        header = read_header(line)?.or(header);
    }
    Ok((header, after(text)))
}

/// Whether the first line is a case or a part of one, even with a mistake in it.
fn begins_with_data(text: &str) -> bool {
    let mut lines = text::lines(text);
    let line = lines.next().unwrap_or_default();
    let row = values(line);
    let with_digits = row.iter().filter(|word| word.contains(char::is_numeric));
    match row[..] {
        _ if !row.iter().any(|it| it.starts_with(char::is_alphabetic)) => with_digits.count() > 0,
        // `Level 2` is a title, unless a tile comes next.
        [name, value] if is_number(value) && !fields_named(name).is_empty() => {
            let next = lines.map(values).find(|row| !row.is_empty());
            next.is_some_and(|next| !starts_a_case(&next))
        }
        [name, x, y] if fields_named(name).len() == 2 => is_number(x) && is_number(y),
        _ => {
            let numbers = table::words(line).filter(|it| is_number(it.trim_matches(['(', ')'])));
            let labelled =
                (row.windows(2)).filter(|it| fields_named(it[0]).len() == 1 && is_number(it[1]));
            numbers.count() >= 3 || labelled.count() >= 2 || with_digits.count() >= 5
        }
    }
}

/// Whether a row is a k or a whole case, and not a tile.
fn starts_a_case(row: &[&str]) -> bool {
    row.len() == 1 || row.len() >= 5 || fields_named(row[0]) == [K]
}

/// Takes off the number of cases at the top of a SPOJ file. In the olympiad's form, the first
/// number is followed by a line with a tile.
fn take_count<'t>(first_rows: &mut Vec<Vec<&'t str>>) -> Parsed<'t, Option<usize>> {
    let word = match &first_rows[..] {
        [count, next] if count.len() == 1 && starts_a_case(next) => count[0],
        [count] if count == &["0"] => count[0],
        _ => return Ok(None),
    };
    first_rows.remove(0);
    match whole_number(word) {
        Some(count) if count <= MAX_CASES as u128 => Ok(Some(count as usize)),
        _ => bad_word(
            word,
            &format!("is no number of cases: use 0 to {MAX_CASES}"),
        ),
    }
}

/// The case, once all its numbers are there. They are then cleared for the next.
fn finished_case<'t>(numbers: &mut Numbers<'t>) -> Parsed<'t, Option<Case>> {
    let roof = numbers[K].map(|k| Roof::parse(k).or_else(|error| fail(k, error)));
    let (Some(roof), [_, Some(sx), Some(sy), Some(gx), Some(gy)]) = (roof.transpose()?, *numbers)
    else {
        return Ok(None);
    };
    *numbers = Numbers::default();
    let number = |word| roof.coordinate(word).or_else(|error| fail(word, error));
    let tile = |x, y| number(x).and_then(|x| Ok(Tile { x, y: number(y)? }));
    let (walker, hole) = (tile(sx, sy)?, tile(gx, gy)?);
    Ok(Some(Case { roof, walker, hole }))
}

fn missing(numbers: &Numbers) -> &'static str {
    match numbers.iter().position(Option::is_none) {
        Some(K) => "k",
        Some(1 | 2) => "the walker's x and y",
        _ => "the hole's x and y",
    }
}

/// Reads a whole case, or else its k or its next tile.
fn read_row<'t>(
    text: &'t str,
    row: &[&'t str],
    order: &[usize],
    numbers: &mut Numbers<'t>,
) -> Parsed<'t, ()> {
    if row.iter().take(2).any(|it| !fields_named(it).is_empty()) {
        return read_labelled(row, numbers);
    }
    let (whole, mut open) = (stretch(text, row), order.to_vec());
    open.retain(|&field| numbers[field].is_none());
    let is_tile = row.len() == 2 && open.iter().take_while(|&&field| field != K).count() >= 2;
    if row.len() == open.len() && open == order || row.len() == 1 && open[0] == K || is_tile {
        open.iter()
            .zip(row)
            .for_each(|(&field, word)| numbers[field] = Some(word));
        Ok(())
    } else if let Some(word) = row.iter().find(|word| has_exponent(word)) {
        bad_word(word, EXPONENT_FAULT) // with a decimal comma, `1,5E+12` is one value too many
    } else if open == order {
        let fix = "write k alone on its line, or all five numbers, like `2 3 2 7 2`";
        fail(whole, format!("this cannot begin a case: {fix}"))
    } else {
        let missing = missing(numbers);
        fail(
            whole,
            format!("this line should have two numbers: {missing}"),
        )
    }
}

/// Reads values that follow their names, as in `k=2 hole=(7,2)`. Only k may go without one.
fn read_labelled<'t>(row: &[&'t str], numbers: &mut Numbers<'t>) -> Parsed<'t, ()> {
    let sample = "`k=2 sx=3 sy=2 gx=7 gy=2`";
    let mut fields: &[usize] = if fields_named(row[0]).is_empty() {
        &[K]
    } else {
        &[]
    };
    for &word in row {
        match (fields, fields_named(word)) {
            ([], named @ [_, ..]) => fields = named,
            (&[field, ref rest @ ..], []) if numbers[field].is_none() => {
                (numbers[field], fields) = (Some(word), rest);
            }
            _ => {
                return bad_word(
                    word,
                    &format!("is out of place: write a case like {sample}"),
                );
            }
        }
    }
    match fields.first() {
        Some(&field) => fail(
            after(row[row.len() - 1]),
            format!("{} has no number", FIELDS[field]),
        ),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::assert_error;

    #[test]
    fn every_form_gives_the_same_case() {
        let (walker, hole) = (Tile { x: 3, y: 2 }, Tile { x: 7, y: 1 });
        let roof = Roof::new(2).unwrap();
        for form in [
            "1\n\n2\n3 2\n7 1\n\n",
            "Test 1\r\n2;\r\n;\r\n3;2\r\n7;1",
            "2 # k\r(3, 2)\r\"7.0\"\t1",
            "Level 2\nk from 1 to 9\nSaved 2024-01-05 10:30:15\n1\n2,3,2,7,1",
            "a,b,c,d,e\n1) 2,3,2,7,1",
            "Case #1: 2\n3 2\n7 1",
            "hole: (7, 1), start: (3, 2), level: 2",
            "k = 2\nhole 7 1\nwalker 3 2",
            "{\"k\": 2, \"gx\": 7, \"gy\": 1, \"sx\": 3, \"sy\": 2}",
            "Week 3\nWalker Y;Walker X;Goal Y;Goal X;Size\n2;3;1;7;2",
            "id\tk\tto\tfrom\tanswer\n1\t2\t(7, 1)\t(3, 2)\t13",
            ",x2,y2,x1,y1,k\n0,7,1,3,2,2",
            "name;k;sx;sy;gx;gy\nRed team #1;2;3;2;7;1",
            "n,x0,y0,x1,y1\n2,3,2,7,1",
            "# k hole x hole y start x start y\n2 7 1 3 2",
            "k hole walker\n1\n2\n7 1\n3 2",
        ] {
            let cases = Case::parse_all(form).expect(form);
            assert_eq!(cases, [Case { roof, walker, hole }], "{form}");
        }
    }

    #[test]
    fn errors_name_the_place_and_the_fix() {
        #[rustfmt::skip]
        let rows = [
            ("2\n3 2\n", (2, 4), "cut short: the hole's x and y"),
            ("1\n2\n3 2\n7", (4, 1), "two numbers: the hole's"),
            ("3\n2\n3 2\n7 2\n", (1, 1), "promises 3 cases and has 1"),
            ("1\n2\n3 2\n7 2\n2\n3 2\n7 2", (5, 1), "promises 1 case"),
            ("2\n3 10\n7 2", (2, 3), "`10` is off the roof: for k = 2, x and y go from 1 to 9"),
            ("#N/A,3,2,7,2\n2,9,6,3,7", (1, 1), "k is `#N/A`"),
            ("a=2 b=3 c=2 d=7 e=1\n2 1 1 7 2", (1, 1), "cannot begin a case"),
            ("k=2 sx=3 sx=2 gx=7 gy=1", (1, 13), "out of place"),
            (&"[".repeat(1_000_000), (1, 1), "of 10000 bytes each"),
            ("60\n4.2E+28 1\n1 1", (2, 1), "has an exponent"),
            ("40;1;1;4,2E+15;1", (1, 10), "has an exponent"),
            ("99999999999\n2\n1 1\n1 1", (1, 1), "0 to 1000000"),
            ("k,a,b,c,d\n2,7,1,3,2", (1, 1), "which column is which"),
            ("n,a_y,a_x,b_y,b_x\n2,7,1,3,2", (1, 1), "which column is which"),
            ("id,k,sx,sy,gx,gy,answer\n1,2,3,,7,1,13", (2, 7), "the cell for sy is empty"),
            ("id,k,sx,sy,gx,gy,answer\n1,2,3,2,7", (2, 1), "does not fit the header"),
        ];
        for (text, place, words) in rows {
            assert_error(Case::parse_all(text), place, words);
        }
    }
}
