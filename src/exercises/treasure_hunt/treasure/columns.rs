//! The header above a table of steps, which may name the columns in any order.

use super::records::values;
use super::words::{begins_a_step, is_start, number};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::header::{self, Field, Header, Schema};
use crate::support::table::DELIMITERS;
use crate::support::text::stretch;

pub(super) const STEPS: Schema = Schema {
    fields: &["direction", "squares", "token"],
    usual_order: "each step was read as direction, squares, token",
    values,
};

const DIRECTION: Field = 0;
const SQUARES: Field = 1;
const TOKEN: Field = 2;

fn fields_named(name: &str) -> &'static [Field] {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match name {
        _ if has(&["hunt", "map", "path"]) => &[], // a word of a title
        _ if has(&["token", "treasure", "item", "symbol"]) => &[TOKEN],
        _ if has(&["dir", "heading", "compass"]) => &[DIRECTION],
        _ if has(&["square", "steps", "dist", "length"]) => &[SQUARES],
        _ if has(&["place", "count", "amount"]) => &[SQUARES],
        _ => &[],
    }
}

/// `None` if the line is only a title.
pub(super) fn read_header<'t>(
    document: &Document,
    line: &'t str,
) -> Result<Option<Header<'t>>, Error> {
    let names = header::names(line);
    let mut header = Header::new(line, &names, fields_named);
    let names = header::filled(&names);
    if !line.contains(DELIMITERS) {
        let is_sentence = names.len() > 4;
        return Ok((header.is_complete(3) && !is_sentence).then_some(header));
    }
    for field in [&[DIRECTION], &[SQUARES], &[TOKEN]] {
        header.assume(field, 3);
    }
    if header.is_complete(3) {
        return Ok(Some(header));
    }
    let has = |name: &str| names.iter().any(|own| own == name);
    if let [.., _, second, third] = &names[..]
        && (has("squares") && second != "squares" || has("token") && third != "token")
    {
        let message = "it is not clear which column is which: name them direction, squares, token";
        return Err(document.error(line, message));
    }
    Ok(None)
}

/// Whether a row under this header may have `Start` as its first value.
pub(super) fn begins_with_direction(header: &Header) -> bool {
    matches!(header.layout()[0], None | Some(DIRECTION))
}

/// The values of a row, in the usual order.
pub(super) fn arrange<'t>(
    document: &Document,
    header: &Header,
    row: &[&'t str],
) -> Result<Vec<&'t str>, Error> {
    let order = header.order();
    let as_step = |row: &[&'t str]| {
        let values = header.wanted_values(row).unwrap_or_else(|| row.to_vec());
        let mut step = <[&str; 3]>::try_from(&values[..]).ok()?;
        for (&field, value) in order.iter().zip(values) {
            step[field] = value;
        }
        Some(step)
    };
    // The row's number may stand in front, in a column that the header leaves out.
    let is_numbered = |step: &[&str; 3]| number(row[0]).is_some() && begins_a_step(step[DIRECTION]);
    match as_step(row).or_else(|| as_step(&row[1..]).filter(is_numbered)) {
        // A start has no squares, so its place may stand in either column.
        Some([start, token, place])
            if is_start(start) && number(place).is_none() && number(token).is_some() =>
        {
            Ok(vec![start, place, token])
        }
        Some(step) => Ok(step.to_vec()),
        None if order.is_sorted() => Ok(row.to_vec()),
        None => Err(header.misfit(document, stretch(document.text, row))),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Path;
    use crate::support::testing::assert_error;

    #[test]
    fn a_header_is_obeyed_in_any_order() {
        let expected = Path::parse("Start, Top left, 4\nSouth, 2, 3").unwrap();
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
            "direction,squares,token,notes\nStart,Top left,4,East 1 2\nSouth,2,3,\"a, :)\nb\"",
            "who;token;squares;dir;why\nRed team;4;Top left;Start;by the old tree\n;3;2;South",
            "1) dir token squares n\n2)\n3) Start 4 Top left 7\n4)\n5) South 3 2 7",
            "1. dir,token,squares\n2.\n3. Start,4.,Top left\n4.\n5. South,3.,2.",
            "# direction token squares\nStart 4 Top left\nSouth 3 2",
            "[['direction', 'token', 'squares'], ['Start', 4, 'Top left'], ['South', 3, 2]]",
        ] {
            let path = Path::read(form).unwrap().noted("read as a header");
            assert_eq!(path, expected, "{form}");
        }
    }

    #[test]
    fn a_header_that_cannot_be_obeyed_is_refused() {
        for (text, line, words) in [
            ("a,token,b\nStart,Centre,4", 1, "which column is which"),
            ("dir,token,squares\nStart,Centre,4\nSouth,3", 3, "not fit"),
            ("token,dist,dir\n4,Centre,Start\n3,2,South,1", 3, "not fit"),
            ("dist,dir,token,n\n,South,3,1", 2, "squares is empty"),
            ("dir,dist,token,n\nS,2,3,\"a\nN,1,1", 2, "never closed"),
        ] {
            assert_error(Path::parse(text), (line, 1), words);
        }
    }
}
