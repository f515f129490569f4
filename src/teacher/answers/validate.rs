//! Refuses a sheet whose answers could reach the wrong student.

use super::{Answers, whose};
use crate::support::files::decode;
use crate::support::table;
use crate::support::text::{self, join, quoted};
use crate::teacher::download::{Student, Submission};
use crate::teacher::scheme::Scheme;
use crate::teacher::sheet::{Sheet, from_text, number};
use std::collections::HashMap;

const MAX_NAMED: usize = 10;

/// A sheet that is whole CSV in Unicode, and the line on which each row begins.
pub fn parse(bytes: &[u8]) -> Result<(Sheet, Vec<usize>), String> {
    let text = join(text::lines(&decode(bytes)), "\n");
    let is_lost = |line: &str| line.contains(['\u{fffd}', '\0']);
    if let Some(index) = text.lines().position(is_lost)
        && (str::from_utf8(bytes).is_err() || text.contains('\0'))
    {
        return Err(format!(
            "line {} is in another encoding: save it as CSV UTF-8",
            index + 1
        ));
    }
    let headings = text.lines().find(|line| !line.is_empty());
    let delimiter = table::delimiter(headings.as_slice()).unwrap_or(b',');
    let lines = first_lines(&text, delimiter.into()).map_err(|line| {
        format!("line {line} opens a quotation mark, and does not close it at the end of that cell")
    })?;
    let sheet = Sheet::split_at(text.as_bytes(), delimiter);
    for (row, line) in lines.iter().enumerate() {
        if (sheet.width(0)..sheet.width(row)).any(|column| !sheet.text(row, column).is_empty()) {
            let sign = quoted(&char::from(delimiter).to_string());
            return Err(format!(
                "line {line} has more cells than there are headings: put quotation marks around a text that has a {sign}"
            ));
        }
    }
    Ok((sheet, lines))
}

/// The line on which each row begins, or else that of a quoted cell that does not end. The `csv`
/// crate would let such a cell swallow the rows after it.
fn first_lines(text: &str, delimiter: char) -> Result<Vec<usize>, usize> {
    let is_edge = |letter: &char| ['\n', delimiter].contains(letter);
    let (mut lines, mut line, mut previous) = (Vec::new(), 1, '\n');
    let (mut letters, mut quoted_since) = (text.chars().peekable(), None);
    while let Some(letter) = letters.next() {
        if quoted_since.is_none() && previous == '\n' && letter != '\n' {
            lines.push(line);
        }
        match (letter, quoted_since) {
            ('\n', _) => line += 1,
            ('"', None) if is_edge(&previous) => quoted_since = Some(line),
            ('"', Some(_)) if letters.next_if_eq(&'"').is_some() => {}
            ('"', Some(_)) if letters.peek().is_none_or(is_edge) => quoted_since = None,
            ('"', Some(start)) => return Err(start),
            _ => {}
        }
        previous = letter;
    }
    quoted_since.map_or(Ok(lines), Err)
}

impl Answers {
    /// Checks that in each row with an answer, `id` and `work` name the same student.
    pub fn validate(&self, class: &[Submission], scheme: &Scheme) -> Result<(), String> {
        if self.parts_by_hand() != scheme.by_hand {
            return Err("it has other parts than when the command began: run that again".into());
        }
        let class = Vec::from_iter(class.iter().map(|it| &it.student));
        let by_work = HashMap::<_, _>::from_iter(class.iter().map(|&it| (whose(it), it)));
        let mut faults = Vec::new();
        for (row, line) in self.rows.iter().zip(&self.lines) {
            let [id, name, work] =
                ["id", "name", "work"].map(|it| from_text(&row[self.column(it)]));
            let start = work.split_inclusive('-').next().unwrap_or_default();
            let owner = match by_work.get(start) {
                Some(owner) if is_row_of(owner, &id, &name) => continue,
                Some(owner) => format!("is {}'s", quoted(&owner.name)),
                // The teacher has added the row, or its student has left the class.
                None if work.is_empty() || class.iter().all(|it| it.id != id) => continue,
                None => "is nobody's".to_owned(),
            };
            let (id, name) = (quoted(&id), quoted(&name));
            faults.push(format!(
                "line {line} is for {name} with id {id}, but its `work` {owner}"
            ));
        }
        if faults.is_empty() {
            return Ok(());
        }
        Err(format!(
            "{}\nWere only some columns sorted, or was an id retyped or a cell split? Undo that, or \
             correct those rows. The sheets of earlier runs are in the folder `earlier`",
            join(faults.iter().take(MAX_NAMED), "\n")
        ))
    }
}

/// A spreadsheet takes the zeros off the front of an id, and rounds a long one, as in 1.2E+15.
fn is_row_of(student: &Student, id: &str, name: &str) -> bool {
    let is_same_number = number(id).is_some() && number(id) == number(&student.id);
    let is_rounded = number(id).is_some() && id.contains("E+") && name == student.name;
    id.is_empty() || id == student.id.trim() || is_same_number || is_rounded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_that_is_not_whole_is_refused_with_its_line() {
        for (rows, words) in [
            (&b"1,\"Nice\n2,fine"[..], "line 2 opens"),
            (b"1,\"Nice\n2,\"late, ill\"", "line 2 opens"),
            (
                b"1,\"two\r\nlines\"\r\n\r\n2,good, but late",
                "line 5 has more cells",
            ),
            (b"1,ok\n2,Dzi\xeakuj\xea", "line 3 is in another encoding"),
        ] {
            let error = parse(&[b"id,comment\n", rows].concat()).err().unwrap();
            assert!(error.starts_with(words), "{error}");
        }
    }

    #[test]
    fn what_spreadsheets_and_people_write_is_whole() {
        let (sheet, lines) =
            parse(b"id;comment\r1;\"a;\"\"b\"\", c, d, e\"\r2;6\" wide;;\r3").unwrap();
        assert_eq!(
            [1, 2, 3].map(|row| sheet.text(row, 1)),
            ["a;\"b\", c, d, e", "6\" wide", ""]
        );
        assert_eq!(lines, [1, 2, 3, 4]);
    }
}
