//! Reads a path from text.

use super::records::records;
use super::{Path, Place, Step};
use crate::support::text::{after, closest, quoted, stretch, whole_number};
use crate::{Direction, Error};
use std::collections::HashSet;

const MOST_BYTES: usize = 1 << 20;

impl Path {
    /// Reads a path in any of the forms that people paste or type: a Python list,
    /// JSON, the printed form, or bare rows, with or without a title or header.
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
        let mut path = Path::empty();
        let mut names = HashSet::from(["follow_path"]);
        for record in records(text)? {
            let mut words = without_numbering(&record);
            if path.steps().is_empty() && !looks_like_a_step(words) {
                names.extend(words.last()); // a title, a header, or the `name` in `name = [`
                continue;
            }
            if !path.steps().is_empty() && is_only_a_name(words, &names) {
                continue; // `follow_path(name)`, below the list
            }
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

/// Tells a first step, even a faulty one, from a title above it.
fn looks_like_a_step(words: &[&str]) -> bool {
    let is_digit = |word: &str| number(word).is_some_and(|number| number <= 9);
    let words = &words[..words.len().min(8)];
    let has_place = words.iter().any(|word| place(word).is_some())
        || words.windows(2).any(|pair| place(&pair.concat()).is_some());
    match words {
        [first, second, ..] if direction(first).is_some() => number(second).is_some(),
        [first, rest @ ..] if is_start(first) => {
            has_place || rest.iter().take(3).any(|word| is_digit(word))
        }
        [_, second, third] if is_digit(second) && is_digit(third) => true,
        _ => {
            has_place
                && words.len() <= 4
                && words.iter().any(|word| is_digit(word) || is_start(word))
        }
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

fn is_start(word: &str) -> bool {
    word.eq_ignore_ascii_case("start")
}

fn direction(word: &str) -> Option<Direction> {
    let is_named =
        |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    Direction::ALL
        .into_iter()
        .find(|direction| is_named(direction.name()))
}

fn place(name: &str) -> Option<Place> {
    let plain = |name: &str| {
        name.to_lowercase()
            .replace(|letter: char| !letter.is_alphanumeric(), "")
    };
    let name = plain(name).replace("center", "centre");
    Place::ALL
        .into_iter()
        .find(|place| plain(place.name()) == name)
}

fn number(word: &str) -> Option<i32> {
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
