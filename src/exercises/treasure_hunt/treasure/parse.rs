//! Reads a path from text.

use super::path::Path;
use super::rows::step_rows;
use super::step::{Place, Step};
use super::words::{begins_a_step, direction, is_start, number, place};
use crate::support::error::{Error, Parsed, bad_word, fail};
use crate::support::text::{after, closest, quoted, stretch};

const MAX_BYTES: usize = 1 << 20;

impl Path {
    /// Reads a path in any of the forms that people paste or type: a Python list,
    /// JSON, the printed form, or bare rows, with or without a title. A header may name
    /// the columns in any order.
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
        if text.len() > MAX_BYTES {
            return Err(Error::bad_input(
                "this is over the limit of 1 megabyte for a path",
            ));
        }
        read(text).map_err(|error| error.in_text(text))?.finished()
    }
}

fn read(text: &str) -> Parsed<'_, Path> {
    let (mut path, rows) = (Path::empty(), step_rows(text)?);
    if let Some(second) = rows.iter().filter(|row| is_start(row[0])).nth(1) {
        return fail(
            second[0],
            "this is a second start, so the file holds two paths: keep one",
        );
    }
    for row in &rows {
        for (values, index) in row.chunks(3).zip(0..) {
            if index > 0 && !begins_a_step(values[0]) {
                return bad_word(values[0], "is one value too many: a step has three");
            }
            path.push(step(values)?)
                .or_else(|error| fail(stretch(text, values), error))?;
        }
    }
    Ok(path)
}

/// A step from its values, of which there are one to three.
fn step<'t>(values: &[&'t str]) -> Parsed<'t, Step> {
    let value = |index: usize, what: &str| match values.get(index) {
        Some(&word) => Ok(word),
        None => {
            let like = "['Start', 'Centre', 4] or ['North', 2, 3]";
            fail(
                after(values[index - 1]),
                format!("{what} is missing: a step is like {like}"),
            )
        }
    };
    let whole = |index: usize, what: &str| {
        let word = value(index, what)?;
        let fault = || {
            bad_word(
                word,
                &format!("cannot be {what}: use a small whole number, 0 or more"),
            )
        };
        number(word).map_or_else(fault, Ok)
    };
    if is_start(values[0]) {
        let name = value(1, "the place")?;
        let Some(place) = place(name) else {
            return unknown(name, "a place", Place::ALL.map(Place::name));
        };
        Ok(Step::Start(place, whole(2, "the token")? as usize))
    } else if let Some(direction) = direction(values[0]) {
        let squares = whole(1, "the number of squares")?;
        Ok(Step::Move(
            direction,
            squares,
            whole(2, "the token")? as usize,
        ))
    } else if values.iter().any(|word| is_start(word)) {
        bad_word(
            values[0],
            "is out of place: the order is `Start`, the place, the token",
        )
    } else {
        unknown(
            values[0],
            "a direction",
            ["Start", "North", "South", "East", "West"],
        )
    }
}

fn unknown<'t>(word: &'t str, what: &str, known: [&str; 5]) -> Parsed<'t, Step> {
    match closest(word, known) {
        Some(choice) => fail(word, format!("{}: did you mean `{choice}`?", quoted(word))),
        None => bad_word(
            word,
            &format!("is not {what}: use one of {}", known.join(", ")),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::direction::Direction::South;
    use crate::support::testing::assert_error;

    #[test]
    fn every_form_gives_the_same_path() {
        let expected = [Step::Start(Place::TopLeft, 4), Step::Move(South, 2, 3)];
        for form in [
            "path_1 = [['Start', 'Top left', 4],  # it's [here]\n   ['South', 2, 3],\n]\nfollow_path(path_1)",
            "follow_path([(\"Start\", \"Top left\", 4), (\"South\", 2,\n 3)])",
            "north = \\\n  [[‘Start’, ‘Top left’, 4], \\\n [“South”, 2, 3]].",
            "{\"path\": [\n [\n  \"Start\",\n  \"Top left\",\n  4\n ],\n [\n  \"South\",\n  2,\n  3\n ]\n]}",
            "START;TOP-LEFT;4.0;;\r;;;;\rSOUTH;2.0;3;;",
            "Start here (week 3)\nStart or direction\tPlace or squares\tToken\n\"Start\"\t\"Top\u{a0}left\"\t4\nS\t2\t3",
            "Path 3: start at top left\nStart, Top left, 4, South, 2, 3",
            "Tokens, steps, directions\nStart topleft 4\nsouth 2 3.",
            "(1) ['Start', 'Top left', 4]\n(2) ['South', 2, 3]",
            "\"Step 0\",Start,Top left,4\nMove #1 - South 2 3",
            "direction,token,squares\nStart,Top left,4\nSouth,3,2",
            "Week 3\nNo. of squares;Token no.;Heading\nTop left;4;Start\n2;3;South",
            ",token,squares,direction\n0,4,Top left,Start\n1,3,2,South",
            "direction,squares,token,notes\nStart,Top left,4,East 1 2\nSouth,2,3,\"a, :)\nb\"",
            "who;token;squares;dir;why\nRed team;4;Top left;Start;by the old tree\n;3;2;South",
            "1) dir token squares n\n2)\n3) Start 4 Top left 7\n4)\n5) South 3 2 7",
            "# direction token squares\nStart 4 Top left\nSouth 3 2",
            "[['direction', 'token', 'squares'], ['Start', 4, 'Top left'], ['South', 3, 2]]",
        ] {
            assert_eq!(Path::parse(form).expect(form).steps(), expected, "{form}");
        }
    }

    #[test]
    fn errors_name_the_place_and_the_fix() {
        let too_long = format!("start center 0\n{}", "e 1 0\nw 1 0\n".repeat(5001));
        #[rustfmt::skip]
        let rows = [
            ("start centre 0\neast 2 0\n  east 4 0", (3, 3), "step 2 goes 4 squares East from column 5, off the grid"),
            ("[[‘Start’, ‘Centre’, 0],\r [‘Nroth’, 2, 3]]", (2, 4), "`Nroth`: did you mean `North`?"),
            ("Strat, Top left, 0\nSouth 1 1", (1, 1), "did you mean `Start`?"),
            ("Start, Top lfet, 0", (1, 8), "did you mean `Top left`?"),
            ("4,Centre,Start", (1, 1), "the order is `Start`, the place, the token"),
            ("North 2 3", (1, 1), "must be a start"),
            ("start centre 5", (1, 1), "finds token 5, but the tokens are 0 to 4"),
            ("start centre 0\nwest 0 1", (2, 1), "goes 0 squares"),
            ("start centre 0\nwest 1.5 1", (2, 6), "`1.5` cannot be the number of squares"),
            ("start centre 0\nwest 2147483647 1", (2, 1), "off the grid"),
            ("start centre 0\nwest 1", (2, 7), "the token is missing"),
            ("start centre 0\nwest 1 1 1", (2, 10), "one value too many"),
            ("start centre 0\nstart centre 0", (2, 1), "second start"),
            ("[['Start', 'Centre', 0], ['West', 1, 1]", (1, 1), "has no partner"),
            ("first we go North 2 3\nStart Centre 1", (1, 1), "`first`"),
            ("Start,Centre,1\n#REF!,2,3", (2, 1), "`#REF!` is not a direction"),
            ("a,token,b\nStart,Centre,4", (1, 1), "which column is which"),
            ("dir,token,squares\nStart,Centre,4\nSouth,3", (3, 1), "not fit"),
            ("dist,dir,token,n\n,South,3,1", (2, 1), "squares is empty"),
            ("dir,dist,token,n\nS,2,3,\"a\nN,1,1", (2, 1), "never closed"),
            (&too_long, (10_002, 1), "limit of 10000 steps"),
        ];
        for (text, place, words) in rows {
            assert_error(Path::parse(text), place, words);
        }
        assert!(Path::parse(&"[".repeat(1_000_000)).is_err());
    }
}
