//! The names that people give to the five numbers of a case, in a header or as labels.

use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::header::{self, Field, Header};
use crate::support::table::DELIMITERS;
use crate::support::text;

pub(super) const FIELDS: [&str; 5] = ["k", "sx", "sy", "gx", "gy"];
pub(super) const K: Field = 0;
const WALKER: &[Field] = &[1, 2];
const HOLE: &[Field] = &[3, 4];

/// The fields that a name stands for: one for `hole_x`, two for `hole`, and none if it is unknown.
pub(super) fn fields_named(name: &str) -> &'static [Field] {
    if !name.starts_with(char::is_alphabetic) {
        return &[];
    }
    let name = text::plain_name(name);
    if let Some((rest, axis)) = split_axis(&name)
        && let Some(tile) = tile_named(rest)
    {
        return &tile[axis..=axis];
    }
    match name.as_str() {
        "k" | "level" | "order" | "depth" | "roof" => &[K],
        _ => tile_named(&name).filter(|_| name.len() > 1).unwrap_or(&[]),
    }
}

fn tile_named(name: &str) -> Option<&'static [Field]> {
    match name {
        "s" | "w" | "1" | "start" | "walker" | "sleepwalker" => Some(WALKER),
        "from" | "source" | "begin" => Some(WALKER),
        "g" | "h" | "e" | "2" | "goal" | "hole" | "end" => Some(HOLE),
        "to" | "target" | "dest" | "destination" => Some(HOLE),
        _ => None,
    }
}

/// A name without its `x` or `y`, and 0 for x or 1 for y.
fn split_axis(name: &str) -> Option<(&str, usize)> {
    let axes = [("x", 0), ("y", 1), ("column", 0), ("col", 0), ("row", 1)];
    axes.into_iter()
        .find_map(|(word, axis)| Some((name.strip_suffix(word).or(name.strip_prefix(word))?, axis)))
}

/// `None` if the line is only a title.
pub(super) fn read_header<'t>(
    document: &Document,
    line: &'t str,
) -> Result<Option<Header<'t>>, Error> {
    let names = names(line);
    let mut header = Header::new(line, &names, fields_named);
    let names = header::filled(&names);
    let is_table = line.contains(DELIMITERS);
    let is_sentence = !is_table && header.layout().len() > FIELDS.len() + 2;
    if is_sentence || names.iter().any(|name| text::is_number(name)) {
        return Ok(None);
    }
    // Any other name may stand for k.
    if (is_table || names.len() == FIELDS.len()) && !names.iter().any(|name| name == "answer") {
        header.assume(&[K], FIELDS.len());
    }
    if header.is_complete(FIELDS.len()) {
        return Ok(Some(header));
    }
    let known = names.iter().filter(|name| fields_named(name).len() == 1);
    if (is_table || known.count() >= 2) && hints_at_another_order(&names) {
        let message = "it is not clear which column is which: name them k, sx, sy (the walker), gx, gy (the hole)";
        return Err(document.error(line, message));
    }
    Ok(None)
}

/// The names in a header, with `hole x` as one name, and `x0`, `x1` renamed `x1`, `x2`.
fn names(line: &str) -> Vec<String> {
    let names = header::names(line);
    let counts_from_0 = names.iter().any(|name| name == "x0");
    let is_one_name = |tile: &String, axis: &String| {
        matches!(axis.as_str(), "x" | "y") && fields_named(tile).len() == 2
    };
    let name = |words: &[String]| match counts_from_0 {
        true => words.concat().replace('1', "2").replace('0', "1"),
        false => words.concat(),
    };
    names.chunk_by(is_one_name).map(name).collect()
}

/// Whether names that are only partly known speak against k, sx, sy, gx, gy.
fn hints_at_another_order(names: &[String]) -> bool {
    let axis = |name| split_axis(name).map(|(_, axis)| axis);
    let is_misplaced = |at: usize| matches!(*fields_named(&names[at]), [field] if field != at);
    match names {
        [_, second, _] => fields_named(second) == HOLE,
        [first, second, third, _, _] => {
            let is_y_first = (axis(second), axis(third)) == (Some(1), Some(0));
            first == "k" || is_y_first || (0..5).any(is_misplaced)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::Case;
    use crate::support::testing::assert_error;

    #[test]
    fn a_header_is_obeyed_in_any_order() {
        for form in [
            "k,sx,sy,gx,gy\n2,3,2,7,1",
            "k,gx,gy,sx,sy\n2,7,1,3,2",
            "level,hole_x,hole_y,start_x,start_y\n2,7,1,3,2",
            "Week 3\nWalker Y;Walker X;Goal Y;Goal X;Size\n2;3;1;7;2",
            "id\tk\tto\tfrom\tanswer\n1\t2\t(7, 1)\t(3, 2)\t13",
            ",x2,y2,x1,y1,k\n0,7,1,3,2,2",
            "name,k,sx,sy,gx,gy,answer\nGroup 2,2,3,2,7,1,",
            "name;k;sx;sy;gx;gy\nRed team #1;2;3;2;7;1",
            "k; gx,gy; sx,sy\n2; 7,1; 3,2",
            "k,sx,sy,gx,gy # mine\n2,3,2,7,1 # the first",
            "(k,sx,sy,gx,gy)\n(2,3,2,7,1)",
            "n,x0,y0,x1,y1\n2,3,2,7,1",
            "# k hole x hole y start x start y\n2 7 1 3 2",
            "k hole walker\n1\n2\n7 1\n3 2",
        ] {
            let cases = Case::read_all(form).unwrap().noted("read as a header");
            assert_eq!(Ok(cases), Case::parse_all("2 3 2 7 1"), "{form}");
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
    fn no_value_moves_to_another_column() {
        for (row, place, words) in [
            ("1,2,3,,7,1,13", (2, 7), "the cell for sy is empty"),
            ("1,2,3,2,7", (2, 1), "does not fit the header"),
            ("Group 2,2,3,2,7", (2, 1), "all five numbers"),
        ] {
            let cases = Case::parse_all(&format!("id,k,sx,sy,gx,gy,answer\n{row}"));
            assert_error(cases, place, words);
        }
    }

    #[test]
    fn under_an_unknown_header_a_note_gives_the_order() {
        let cases = Case::read_all("a,b,c,d,e\n2,3,2,7,1").unwrap();
        let cases = cases.noted("k, the walker's x and y, the hole's");
        assert_eq!(Ok(cases), Case::parse_all("2 3 2 7 1"));
    }
}
