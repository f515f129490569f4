//! The header above a table of steps, which may name the columns in any order.

use super::parse::{is_start, number, place};
use crate::Error;
use crate::support::guesses;
use crate::support::text::{self, column_names, quoted, stretch};

const WANTED: &str = "name the columns `direction, squares, token`, and give each row those three";

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Direction,
    Squares,
    Token,
}

const USUAL_ORDER: [Column; 3] = [Column::Direction, Column::Squares, Column::Token];

pub(super) struct Header<'t> {
    line: &'t str,
    /// `None` is a column of something else, such as the steps' numbers.
    columns: Vec<Option<Column>>,
}

impl<'t> Header<'t> {
    /// `None` if the line is only a title.
    pub fn read(text: &str, line: &'t str) -> Result<Option<Self>, Error> {
        let names = column_names(line);
        let mut columns: Vec<_> = names.iter().map(|name| column(name)).collect();
        let is_table = line.contains(text::DELIMITERS);
        if names.len() < 3 || names.len() > 4 && !is_table {
            return Ok(None);
        }
        let missing: Vec<Column> = USUAL_ORDER
            .into_iter()
            .filter(|&wanted| !columns.contains(&Some(wanted)))
            .collect();
        // Of three columns, two names tell the third.
        if let ([last], 3, true) = (&missing[..], names.len(), is_table)
            && let Some(unnamed) = columns.iter_mut().find(|column| column.is_none())
        {
            *unnamed = Some(*last);
        }

        let header = Self { line, columns };
        if header.named().len() == 3 && USUAL_ORDER.iter().all(|each| header.named().contains(each))
        {
            return Ok(Some(header));
        }
        let is_at = |place: Option<&String>, name: &str| place.is_some_and(|own| own == name);
        let is_out_of_place = |name: &str, from_end: usize| {
            names.iter().any(|own| own == name) && !is_at(names.iter().nth_back(from_end), name)
        };
        if is_table && (is_out_of_place("token", 0) || is_out_of_place("squares", 1)) {
            let message = format!("it is not clear which column is which: {WANTED}");
            return Err(Error::bad_input(message).at(text, line));
        }
        Ok(None)
    }

    pub fn record(&self, text: &str) {
        let names = self.named().into_iter().map(|column| match column {
            Column::Direction => "direction",
            Column::Squares => "squares",
            Column::Token => "token",
        });
        guesses::record(format!(
            "line {} was read as a header: the columns are {}",
            text::line_number(text, self.line),
            names.collect::<Vec<_>>().join(", ")
        ));
    }

    /// The words of a row, in the usual order.
    pub fn arrange(&self, text: &'t str, words: &[&'t str]) -> Result<Vec<&'t str>, Error> {
        let mut values = with_places_joined(text, words);
        if values.len() == self.columns.len() + 1
            && number(values[0]).is_some()
            && !self.ends_in_extra(&values)
        {
            values.remove(0); // the row's number, in a column with no name
        }
        let columns = match values.len() {
            3 => self.named().into_iter().map(Some).collect(),
            count if count == self.columns.len() => self.columns.clone(),
            _ if self.named() == USUAL_ORDER => return Ok(words.to_vec()),
            _ => {
                let message = format!(
                    "this row does not fit the header {}: {WANTED}",
                    quoted(self.line)
                );
                let row = stretch(text, words[0], words[words.len() - 1]);
                return Err(Error::bad_input(message).at(text, row));
            }
        };
        let mut step = Vec::new();
        for wanted in USUAL_ORDER {
            let place = columns.iter().position(|&column| column == Some(wanted));
            step.extend(place.map(|place| values[place]));
        }
        // A start has no squares, so its place may stand in either column.
        if is_start(step[0]) && number(step[1]).is_some() && number(step[2]).is_none() {
            step.swap(1, 2);
        }
        Ok(step)
    }

    /// Whether a value too many might as well be the last one as the first.
    fn ends_in_extra(&self, values: &[&str]) -> bool {
        let direction = self
            .columns
            .iter()
            .position(|&column| column == Some(Column::Direction));
        direction.is_some_and(|place| number(values[place + 1]).is_some())
    }

    fn named(&self) -> Vec<Column> {
        self.columns.iter().flatten().copied().collect()
    }
}

fn column(name: &str) -> Option<Column> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if has(&["hunt", "map", "path"]) {
        None // a word of a title
    } else if has(&["token", "treasure", "item", "symbol"]) {
        Some(Column::Token)
    } else if has(&["dir", "heading", "compass"]) {
        Some(Column::Direction)
    } else if has(&[
        "square", "steps", "dist", "length", "place", "count", "amount",
    ]) {
        Some(Column::Squares)
    } else {
        None
    }
}

/// `Top left` is two words, but one value.
fn with_places_joined<'t>(text: &'t str, words: &[&'t str]) -> Vec<&'t str> {
    let mut values: Vec<&str> = Vec::new();
    for &word in words {
        match values.last_mut() {
            Some(last)
                if place(last).is_none()
                    && place(word).is_none()
                    && place(&format!("{last}{word}")).is_some() =>
            {
                *last = stretch(text, last, word);
            }
            _ => values.push(word),
        }
    }
    values
}

#[cfg(test)]
mod tests {
    use crate::support::testing::{assert_error, noted};
    use crate::treasure::Path;

    #[test]
    fn a_header_is_obeyed_in_any_order() {
        let expected = Path::parse("Start, Top left, 4\nSouth, 2, 3");
        for form in [
            "direction,squares,token\nStart,Top left,4\nSouth,2,3",
            "direction,token,squares\nStart,Top left,4\nSouth,3,2",
            "direction,token,squares\nStart,4,Top left\nSouth,3,2",
            "token,place,step\n4,Top left,Start\n3,2,South",
            "Week 3\nNo. of squares;Token no.;Heading\nTop left;4;Start\n2;3;South",
            "step\ttreasure\tdistance\tdir\n1\t4\tTop left\tStart\n2\t3\t2\tSouth",
            ",token,squares,direction\n0,4,Top left,Start\n1,3,2,South",
            "token,squares,direction,step\n4,Top left,Start,1\n3,2,South,2",
            "direction,squares,token,notes\nStart,Top left,4,\nSouth,2,3,ok",
            "# direction token squares\nStart 4 Top left\nSouth 3 2",
            "[['direction', 'token', 'squares'], ['Start', 4, 'Top left'], ['South', 3, 2]]",
        ] {
            assert_eq!(
                noted(|| Path::parse(form), "read as a header"),
                expected,
                "{form}"
            );
        }
    }

    #[test]
    fn a_header_that_cannot_be_obeyed_is_refused() {
        assert_error(
            Path::parse("a,token,b\nStart,Centre,4\nSouth,3,2"),
            (1, 1),
            "which column is which",
        );
        assert_error(
            Path::parse("dir,token,squares\nStart,Centre,4\nSouth,3"),
            (3, 1),
            "does not fit the header",
        );
        assert_error(
            Path::parse("token,squares,dir\n4,Centre,Start\n3,2,South,1"),
            (3, 1),
            "does not fit the header",
        );
    }
}
