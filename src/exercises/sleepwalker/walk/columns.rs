//! The names that people give to the five numbers of a case, in a header or as labels.

use crate::Error;
use crate::support::guesses;
use crate::support::text::{self, column_names};

/// One of a case's five numbers: its place in `FIELDS`.
pub(super) type Field = usize;
pub(super) const FIELDS: [&str; 5] = ["k", "sx", "sy", "gx", "gy"];
pub(super) const K: Field = 0;
const WALKER: &[Field] = &[1, 2];
const HOLE: &[Field] = &[3, 4];

const K_NAMES: [&str; 5] = ["k", "level", "order", "depth", "roof"];
const WALKER_NAMES: [&str; 9] = [
    "s",
    "w",
    "1",
    "start",
    "walker",
    "sleepwalker",
    "from",
    "source",
    "begin",
];
const HOLE_NAMES: [&str; 11] = [
    "g",
    "h",
    "e",
    "2",
    "goal",
    "hole",
    "to",
    "end",
    "target",
    "dest",
    "destination",
];

/// The fields that a name stands for: one for `hole_x`, two for `hole`, and none if it is unknown.
pub(super) fn fields_named(name: &str) -> &'static [Field] {
    if !name.starts_with(char::is_alphabetic) {
        return &[];
    }
    let name = text::plain_name(name);
    let tile = |name: &str| match name {
        _ if WALKER_NAMES.contains(&name) => Some(WALKER),
        _ if HOLE_NAMES.contains(&name) => Some(HOLE),
        _ => None,
    };
    if K_NAMES.contains(&name.as_str()) {
        &[K]
    } else if let Some((rest, axis)) = split_axis(&name)
        && let Some(tile) = tile(rest)
    {
        &tile[axis..=axis]
    } else {
        tile(&name).filter(|_| name.len() > 1).unwrap_or(&[])
    }
}

/// A name without its `x` or `y`, and 0 for x or 1 for y.
fn split_axis(name: &str) -> Option<(&str, usize)> {
    let axes = [("x", 0), ("y", 1), ("column", 0), ("col", 0), ("row", 1)];
    axes.into_iter()
        .find_map(|(word, axis)| Some((name.strip_suffix(word).or(name.strip_prefix(word))?, axis)))
}

/// What each column of a table holds. `None` is something else, such as the case's number.
pub(super) struct Columns {
    pub fields: Vec<Option<Field>>,
    /// Whether the header begins with an empty cell, which may stand above the rows' numbers.
    pub has_margin: bool,
}

impl Default for Columns {
    fn default() -> Self {
        Self {
            fields: (0..FIELDS.len()).map(Some).collect(),
            has_margin: false,
        }
    }
}

impl Columns {
    /// The columns that a header names, or `None` if the line is only a title.
    pub fn read(text: &str, line: &str) -> Result<Option<Columns>, Error> {
        let names = names(line);
        if names.iter().any(|name| text::whole_number(name).is_some()) {
            return Ok(None);
        }
        let mut fields = Vec::new();
        for name in &names {
            match fields_named(name) {
                [] => fields.push(None),
                named => fields.extend(named.iter().copied().map(Some)),
            }
        }
        let is_table = line.contains(text::DELIMITERS);
        // Of five columns, the two tiles tell which is k.
        if fields.len() == FIELDS.len()
            && !fields.contains(&Some(K))
            && (is_table || names.len() == FIELDS.len())
            && let Some(unnamed) = fields.iter_mut().find(|field| field.is_none())
        {
            *unnamed = Some(K);
        }

        let mut named: Vec<Field> = fields.iter().flatten().copied().collect();
        named.sort();
        let is_sentence = !is_table && fields.len() > FIELDS.len() + 2;
        if named == [0, 1, 2, 3, 4] && !is_sentence {
            let has_margin = line
                .trim_start_matches(text::is_quote)
                .starts_with(text::DELIMITERS);
            return Ok(Some(Columns { fields, has_margin }));
        }
        if hints_at_another_order(&names, is_table) {
            let message = "it is not clear which column is which: name them k, sx, sy (the walker), gx, gy (the hole)";
            return Err(Error::bad_input(message).at(text, line));
        }
        Ok(None)
    }

    pub fn record(&self, text: &str, line: &str) {
        let names = self
            .fields
            .iter()
            .map(|field| field.map_or("(unused)", |field| FIELDS[field]));
        guesses::record(format!(
            "line {} was read as a header: the columns are {} (s is the walker, and g the hole)",
            text::line_number(text, line),
            names.collect::<Vec<_>>().join(", ")
        ));
    }
}

/// The names in a header, with `hole x` as one name, and `x0`, `x1` renamed `x1`, `x2`.
fn names(line: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for name in column_names(line) {
        match names.last_mut() {
            Some(last) if matches!(name.as_str(), "x" | "y") && fields_named(last).len() == 2 => {
                *last += &name
            }
            _ => names.push(name),
        }
    }
    if names.iter().any(|name| name == "x0") {
        names = names
            .iter()
            .map(|name| name.replace('1', "2").replace('0', "1"))
            .collect();
    }
    names
}

/// Whether names that are only partly known speak against k, sx, sy, gx, gy.
fn hints_at_another_order(names: &[String], is_table: bool) -> bool {
    let axis = |place: usize| split_axis(&names[place]).map(|(_, axis)| axis);
    let is_misplaced =
        |(place, name): (usize, &String)| matches!(*fields_named(name), [field] if field != place);
    match names.len() {
        3 => is_table && fields_named(&names[1]) == HOLE,
        5 if !is_table
            && names
                .iter()
                .filter(|name| fields_named(name).len() == 1)
                .count()
                < 2 =>
        {
            false
        }
        5 => {
            names[0] == "k"
                || names.iter().enumerate().any(is_misplaced)
                || (axis(1), axis(2)) == (Some(1), Some(0))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::sleepwalker::Case;
    use crate::support::testing::{assert_error, noted};

    #[test]
    fn a_header_is_obeyed_in_any_order() {
        for form in [
            "k,sx,sy,gx,gy\n2,3,2,7,1",
            "k,gx,gy,sx,sy\n2,7,1,3,2",
            "level,hole_x,hole_y,start_x,start_y\n2,7,1,3,2",
            "Week 3\nWalker Y;Walker X;Goal Y;Goal X;Size\n2;3;1;7;2",
            "id\tk\tto\tfrom\tanswer\n1\t2\t(7, 1)\t(3, 2)\t13",
            ",x2,y2,x1,y1,k\n0,7,1,3,2,2",
            "n,x0,y0,x1,y1\n2,3,2,7,1",
            "# k hole x hole y start x start y\n2 7 1 3 2",
            "k hole walker\n1\n2\n7 1\n3 2",
        ] {
            let cases = noted(|| Case::parse_all(form), "read as a header");
            assert_eq!(cases, Case::parse_all("2 3 2 7 1"), "{form}");
        }
    }

    #[test]
    fn a_header_that_is_only_partly_known_is_refused() {
        for header in [
            "k,a,b,c,d",
            "szint,lyuk_x,lyuk_y,start_x,start_y",
            "n,a_y,a_x,b_y,b_x",
            "n,hole,me",
        ] {
            let cases = Case::parse_all(&format!("{header}\n2,7,1,3,2"));
            assert_error(cases, (1, 1), "which column is which");
        }
    }

    #[test]
    fn under_an_unknown_header_a_note_gives_the_order() {
        let cases = noted(
            || Case::parse_all("a,b,c,d,e\n2,3,2,7,1"),
            "k, the walker's x and y, the hole's",
        );
        assert_eq!(cases, Case::parse_all("2 3 2 7 1"));
    }
}
