//! Reads a path from text.

use super::path::Path;
use super::rows::{step_rows, without_row_number};
use super::step::{Place, Step};
use super::words::{begins_a_step, direction, is_start, number, place};
use crate::support::document::{Document, Noted};
use crate::support::error::Error;
use crate::support::margin::leave_notes;
use crate::support::text::{after, closest, quoted, stretch};

const MAX_BYTES: usize = 1 << 20;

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
        leave_notes(Self::read(text))
    }

    pub(crate) fn read(text: &str) -> Result<Noted<Path>, Error> {
        if text.len() > MAX_BYTES {
            let message = "this is over the limit of 1 megabyte for a path";
            return Err(Error::bad_input(message));
        }
        Document::read(text, path)
    }
}

fn path(document: &mut Document) -> Result<Path, Error> {
    let rows = step_rows(document)?;
    let mut starts = rows.iter().filter(|row| is_start(row[0]));
    if let Some(second) = starts.nth(1) {
        let message = "this is a second start, so the file holds two paths: keep one";
        return Err(document.error(second[0], message));
    }

    let mut path = Path::empty();
    for row in &rows {
        for (values, index) in without_row_number(row).chunks(3).zip(0..) {
            if index > 0 && !begins_a_step(values[0]) {
                return Err(document.bad_word(values[0], "is one value too many: a step has three"));
            }
            let pushed = path.push(step(document, values)?);
            pushed.map_err(|error| error.at(document.text, stretch(document.text, values)))?;
        }
    }
    path.finished()
}

/// A step from its values, of which there are one to three.
fn step(document: &Document, values: &[&str]) -> Result<Step, Error> {
    let value = |index: usize, what: &str| {
        let like = "['Start', 'Centre', 4] or ['North', 2, 3]";
        let message = || format!("{what} is missing: a step is like {like}");
        let missing = || document.error(after(values[index - 1]), message());
        values.get(index).copied().ok_or_else(missing)
    };
    let whole = |index: usize, what: &str| {
        let word = value(index, what)?;
        let fault = || format!("cannot be {what}: use a small whole number, 0 or more");
        number(word).ok_or_else(|| document.bad_word(word, &fault()))
    };

    if is_start(values[0]) {
        let (name, known) = (value(1, "the place")?, Place::ALL.map(Place::name));
        let place = place(name).ok_or_else(|| unknown(document, name, "a place", known))?;
        Ok(Step::Start(place, whole(2, "the token")? as usize))
    } else if let Some(direction) = direction(values[0]) {
        let squares = whole(1, "the number of squares")?;
        Ok(Step::Move(
            direction,
            squares,
            whole(2, "the token")? as usize,
        ))
    } else if values.iter().any(|word| is_start(word)) {
        let fault = "is out of place: the order is `Start`, the place, the token";
        Err(document.bad_word(values[0], fault))
    } else {
        let known = ["Start", "North", "South", "East", "West"];
        Err(unknown(document, values[0], "a direction", known))
    }
}

fn unknown(document: &Document, word: &str, what: &str, known: [&str; 5]) -> Error {
    let message = match closest(word, known) {
        Some(choice) => format!(": did you mean `{choice}`?"),
        None => format!(" is not {what}: use one of {}", known.join(", ")),
    };
    document.error(word, quoted(word) + &message)
}

#[cfg(test)]
mod tests {
    use super::super::fixed_path;
    use super::*;
    use crate::support::direction::Direction::South;
    use crate::support::testing::{assert_error, fixture};

    #[test]
    fn every_form_gives_the_same_path() {
        let expected = [Step::Start(Place::TopLeft, 0), Step::Move(South, 2, 3)];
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
            assert_eq!(Path::parse(form).unwrap().steps(), expected, "{form}");
        }
        let center = Path::parse("start center 1").unwrap();
        assert_eq!(center.steps(), [Step::Start(Place::Centre, 1)]);
        for name in ["python_list.txt", "rows.csv", "path.json", "printed.txt"] {
            let path = Path::parse(&fixture(&format!("paths/{name}"))).unwrap();
            assert_eq!(Ok(path), fixed_path(7, 0));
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
