//! Reads a path from text.

use super::records::records;
use super::titles::{looks_like_a_step, read_top};
use super::{Path, Place, Step};
use crate::support::text::{after, closest, plain_name, quoted, stretch, whole_number};
use crate::{Direction, Error};
use std::collections::HashSet;

const MOST_BYTES: usize = 1 << 20;

impl Path {
    /// Reads a path in any of the forms that people paste or type: a Python list,
    /// JSON, the printed form, or bare rows, with or without a title. A header may name
    /// the columns in any order. [`cli::read`](crate::cli::read) shows a note for each of those.
    ///
    /// ```
    /// use turtle_trails::treasure::Path;
    ///
    /// let pasted = Path::parse("follow_path([['Start', 'Top left', 0], ['South', 2, 3]])")?;
    /// let typed = Path::parse("start, top left, 0\nsouth 2 3")?;
    /// assert_eq!(pasted, typed);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Path, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::bad_input(
                "this is over the limit of 1 megabyte for a path",
            ));
        }
        let records = records(text)?;
        let is_title = |record: &&Vec<&str>| !looks_like_a_step(without_numbering(record));
        let (top, rows) = records.split_at(records.iter().take_while(is_title).count());
        let header = read_top(text, top, rows.first().map_or(after(text), |row| row[0]))?;
        // The last word above the list may be the `name` in `name = [`.
        let mut names = HashSet::from(["follow_path"]);
        names.extend(top.iter().filter_map(|record| record.last()));

        let mut path = Path::empty();
        for row in rows {
            if is_only_a_name(row, &names) {
                continue; // `follow_path(name)`, below the list
            }
            let row = match &header {
                Some(header) => header.arrange(text, row)?,
                None => row.clone(),
            };
            let mut words = without_numbering(&row);
            while !words.is_empty() {
                let (step, rest) = step(text, words)?;
                let source = stretch(text, words[0], words[words.len() - rest.len() - 1]);
                path.push(step).map_err(|error| error.at(text, source))?;
                if let Some(extra) = rest
                    .first()
                    .filter(|word| direction(word).is_none() && !is_start(word))
                {
                    return Err(fault(
                        text,
                        extra,
                        "is one value too many: a step has three",
                    ));
                }
                words = rest;
            }
        }
        path.finished()
    }
}

fn is_only_a_name(words: &[&str], names: &HashSet<&str>) -> bool {
    matches!(words, [word] if names.contains(word) && direction(word).is_none() && number(word).is_none())
}

/// Drops the `2` from `2. North 1 3`.
fn without_numbering<'a, 't>(words: &'a [&'t str]) -> &'a [&'t str] {
    match words {
        [first, second, _, _, ..] if number(first).is_some() && number(second).is_none() => {
            &words[1..]
        }
        _ => words,
    }
}

/// The step at the front of `words`, and the words after it.
fn step<'a, 't>(text: &str, words: &'a [&'t str]) -> Result<(Step, &'a [&'t str]), Error> {
    let first = words[0];
    let value = |index: usize, what: &str| -> Result<i32, Error> {
        let Some(word) = words.get(index) else {
            let message = format!(
                "{what} is missing: a step is like ['Start', 'Centre', 4] or ['North', 2, 3]"
            );
            return Err(Error::bad_input(message).at(text, after(words[index - 1])));
        };
        number(word).ok_or_else(|| {
            fault(
                text,
                word,
                &format!("cannot be {what}: use a small whole number, 0 or more"),
            )
        })
    };

    if is_start(first) {
        let length = words[1..]
            .iter()
            .take(2)
            .take_while(|word| word.starts_with(char::is_alphabetic))
            .count();
        let length = if length == 2 && place(words[1]).is_some() {
            1
        } else {
            length
        };
        if length == 0 {
            let message = "the place is missing: a start is like ['Start', 'Centre', 4]";
            return Err(Error::bad_input(message).at(text, words.get(1).unwrap_or(&after(first))));
        }
        let name = stretch(text, words[1], words[length]);
        let place = place(name)
            .ok_or_else(|| unknown(text, name, "a place", &Place::ALL.map(Place::name)))?;
        let token = value(length + 1, "the token")? as usize;
        return Ok((Step::Start(place, token), &words[length + 2..]));
    }
    if direction(first).is_none() && words.iter().take(4).any(|word| is_start(word)) {
        return Err(fault(
            text,
            first,
            "is out of place: the order is `Start`, the place, the token",
        ));
    }
    let known = ["Start", "North", "South", "East", "West"];
    let direction = direction(first).ok_or_else(|| unknown(text, first, "a direction", &known))?;
    let squares = value(1, "the number of squares")?;
    let token = value(2, "the token")? as usize;
    Ok((Step::Move(direction, squares, token), &words[3..]))
}

pub(super) fn is_start(word: &str) -> bool {
    word.eq_ignore_ascii_case("start")
}

pub(super) fn direction(word: &str) -> Option<Direction> {
    let is_named =
        |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    Direction::ALL
        .into_iter()
        .find(|direction| is_named(direction.name()))
}

pub(super) fn place(name: &str) -> Option<Place> {
    let name = plain_name(name).replace("center", "centre");
    Place::ALL
        .into_iter()
        .find(|place| plain_name(place.name()) == name)
}

pub(super) fn number(word: &str) -> Option<i32> {
    whole_number(word)?.try_into().ok()
}

fn unknown(text: &str, word: &str, what: &str, choices: &[&str]) -> Error {
    match closest(word, choices.iter().copied()) {
        Some(choice) => {
            Error::bad_input(format!("{}: did you mean `{choice}`?", quoted(word))).at(text, word)
        }
        None => fault(
            text,
            word,
            &format!("is not {what}: use one of {}", choices.join(", ")),
        ),
    }
}

fn fault(text: &str, word: &str, what: &str) -> Error {
    Error::bad_input(format!("{} {what}", quoted(word))).at(text, word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, fixture};
    use crate::treasure::fixed_path;

    #[test]
    fn every_form_gives_the_same_path() {
        let expected = Path::new(&[
            Step::Start(Place::TopLeft, 0),
            Step::Move(crate::Direction::South, 2, 3),
        ]);
        for form in [
            "[['Start', 'Top left', 0], ['South', 2, 3]]",
            "path_1 = [['Start', 'Top left', 0],  # it's [here]\n   ['South', 2, 3],\n]\nfollow_path(path_1)",
            "follow_path([(\"Start\", \"Top left\", 0), (\"South\", 2, 3)])",
            "north = \\\n  [[‘Start’, ‘Top left’, 0], \\\n [“South”, 2, 3]].",
            "{\"path\": [\n [\n  \"Start\",\n  \"Top left\",\n  0\n ],\n [\n  \"South\",\n  2,\n  3\n ]\n]}",
            "Welcome to the Treasure Hunt!\nHere are the steps you must follow...\n['Start', 'Top left', 0]\n['South', 2, 3]\n",
            "Start, Top left, 0\r\n\r\nsouth 2 3.\r\n",
            "START;TOP-LEFT;0.0;;\r;;;;\rSOUTH;2.0;3;;",
            "Start here (week 3)\nStart or direction\tPlace or squares\tToken\n\"Start\"\t\"Top\u{a0}left\"\t0\nS\t2\t3",
            "1. Start topleft 0\n2. South 2 3",
            "Start, Top left, 0, South, 2, 3",
        ] {
            assert_eq!(Path::parse(form), expected, "{form}");
        }
        assert_eq!(Path::parse("start center 1"), Path::parse("Start Centre 1"));
        for name in ["python_list.txt", "rows.csv", "path.json", "printed.txt"] {
            assert_eq!(
                Path::parse(&fixture(&format!("paths/{name}"))),
                fixed_path(7, 0)
            );
        }
    }

    #[test]
    fn errors_name_the_place_and_the_mend() {
        let off_grid = "start centre 0\nnorth 1 0\neast 2 0\n  east 4 0";
        for (text, place, words) in [
            (
                off_grid,
                (4, 3),
                "step 3 goes 4 squares East from column 5, off the grid: there is room for 1",
            ),
            (
                "[[‘Start’, ‘Centre’, 0],\r [‘Nroth’, 2, 3]]",
                (2, 4),
                "`Nroth`: did you mean `North`?",
            ),
            (
                "Strat, Top left, 0\nSouth 1 1",
                (1, 1),
                "did you mean `Start`?",
            ),
            ("Start, Top lfet, 0", (1, 8), "did you mean `Top left`?"),
            ("Start, Middle, 0", (1, 8), "`Middle` is not a place"),
            (
                "4,Centre,Start",
                (1, 1),
                "the order is `Start`, the place, the token",
            ),
            ("North 2 3", (1, 1), "must be a start"),
            (
                "start centre 5",
                (1, 1),
                "finds token 5, but the tokens are 0 to 4",
            ),
            ("start centre 0\nwest 0 1", (2, 1), "goes 0 squares"),
            (
                "start centre 0\nwest -1 1",
                (2, 6),
                "`-1` cannot be the number of squares",
            ),
            ("start centre 0\nwest 1.5 1", (2, 6), "`1.5` cannot be"),
            ("start centre 0\nwest 2147483647 1", (2, 1), "off the grid"),
            ("start centre 0\nwest 1", (2, 7), "the token is missing"),
            ("start centre 0\nwest 1 1 1", (2, 10), "one value too many"),
            ("start centre 0\nstart centre 0", (2, 1), "second start"),
            (
                "[['Start', 'Centre', 0], ['West', 1, 1]",
                (1, 1),
                "never closed",
            ),
            ("[['Start', 'Centre', 0)]", (1, 23), "does not match"),
            (&"[".repeat(1_000_000), (1, 17), "nested over 16 deep"),
            (
                &format!("start centre 0\n{}", "e 1 0\nw 1 0\n".repeat(5001)),
                (10_002, 1),
                "limit of 10000 steps",
            ),
        ] {
            assert_error(Path::parse(text), place, words);
        }
        assert!(
            Path::parse("# nothing")
                .unwrap_err()
                .to_string()
                .contains("no steps")
        );
    }
}
