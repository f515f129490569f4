//! Fills in Moodle's grading worksheet or Canvas's gradebook, and keeps all else in it.

use super::reports::Row;
use super::reports::grades::{BYTE_ORDER_MARK, as_text, to_csv};
use super::reports::html::escaped;
use crate::support::text::quoted;
use crate::teacher::outcome::shortened;
use crate::{Error, cli};
use std::path::Path;

type Table = Vec<Vec<String>>;

pub struct Gradebook {
    table: Table,
    delimiter: u8,
    has_byte_order_mark: bool,
    layout: Layout,
}

/// Where things are in the table.
struct Layout {
    /// The row and the id of each student.
    students: Vec<(usize, String)>,
    grade: usize,
    comments: Option<usize>,
    /// The highest grade, as it is written there.
    maximum: String,
}

impl Gradebook {
    pub fn read(file: &Path, column: Option<&str>) -> Result<Self, Error> {
        // UTF-8 without a mark stays so. All else becomes UTF-8 with one.
        let bytes = std::fs::read(file).unwrap_or_default();
        let is_plain = str::from_utf8(&bytes).is_ok_and(|text| !text.starts_with(BYTE_ORDER_MARK));
        cli::read(file, |text| {
            let (table, delimiter) = table(text);
            let layout = canvas(&table, column).or_else(|| moodle(&table, column));
            let neither = Error::bad_input(
                "this is neither Canvas's gradebook, which has the columns `Student` and `ID`, \
                 nor Moodle's grading worksheet, whose rows start like `Participant 12`",
            );
            Ok(Self {
                layout: layout.unwrap_or(Err(neither))?,
                table,
                delimiter,
                has_byte_order_mark: !is_plain,
            })
        })
    }

    /// Fills in the marks that are settled, and says who was left out.
    pub fn fill(&mut self, rows: &[Row], out_of: f64) -> Vec<String> {
        let Layout {
            students,
            grade,
            comments,
            maximum,
        } = &self.layout;
        let point = if maximum.contains(',') { "," } else { "." };
        let (mut unmatched, mut unsettled, mut replaced) = (Vec::new(), Vec::new(), Vec::new());
        for row in rows {
            let id = &row.student.id;
            let who = shortened(&format!("{} ({id})", row.student.name), 100);
            let mut places = students.iter().filter(|(_, own)| own == id).peekable();
            if places.peek().is_none() {
                unmatched.push(who);
            } else if !row.is_settled
                || rows.iter().filter(|other| other.student.id == *id).count() > 1
            {
                unsettled.push(who);
            } else {
                for &(place, _) in places {
                    let cells = &mut self.table[place];
                    cells.resize(
                        cells.len().max(comments.unwrap_or(0).max(*grade) + 1),
                        String::new(),
                    );
                    if !cells[*grade].trim().is_empty() && number(&cells[*grade]) != Some(row.total)
                    {
                        replaced.push(format!("{who} had {}", cell(cells, *grade)));
                    }
                    cells[*grade] = row.total.to_string().replace('.', point);
                    if let Some(comments) = *comments {
                        // Moodle shows a comment as HTML.
                        let comment =
                            format!("{} of {out_of}. {}", row.total, escaped(&row.summary));
                        cells[comments] = as_text(comment.trim_end());
                    }
                }
            }
        }
        let ids = students.iter().map(|(_, id)| id.clone());
        let absent = ids
            .filter(|id| rows.iter().all(|row| row.student.id != *id))
            .collect();
        let lists = [
            ("Not found in the gradebook", unmatched),
            ("Left for you to fill in", unsettled),
            ("Earlier grades that the copy replaces", replaced),
            ("Ids in the gradebook with no submission", absent),
        ];
        let lists = lists.iter().filter(|(_, list)| !list.is_empty());
        let mut remarks: Vec<String> = lists
            .map(|(what, list)| format!("{what}: {}.", list.join(", ")))
            .collect();
        if number(maximum).is_some_and(|maximum| maximum != out_of) {
            remarks.push(format!("The gradebook is out of {maximum}, and these marks are out of {out_of}. They are not scaled: --marks changes them."));
        }
        remarks
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let start = if self.has_byte_order_mark {
            BYTE_ORDER_MARK
        } else {
            ""
        };
        to_csv(start, &self.table, self.delimiter)
    }
}

/// The cells, split by the delimiter that gives the most columns from one row to the next.
fn table(text: &str) -> (Table, u8) {
    let split = |delimiter| {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        // Valid text with rows of any length gives no errors.
        let rows = builder
            .from_reader(text.as_bytes())
            .into_records()
            .flatten();
        (
            rows.map(|row| row.iter().map(String::from).collect())
                .collect(),
            delimiter,
        )
    };
    let columns = |(table, _): &(Table, u8)| -> usize {
        let even = table
            .windows(2)
            .filter(|rows| rows[0].len() == rows[1].len());
        even.map(|rows| rows[0].len() - 1).sum()
    };
    b"\t;,"
        .map(split)
        .into_iter()
        .max_by_key(columns)
        .unwrap_or_default()
}

/// An assignment's heading ends in its number, as in `Treasure hunt (812)`.
fn canvas(table: &Table, column: Option<&str>) -> Option<Result<Layout, Error>> {
    let top = table.iter().position(|row| {
        find(row, "ID").is_some() && find(row, "Student").or(find(row, "LastName")).is_some()
    })?;
    let (headings, id) = (&table[top], find(&table[top], "ID")?);
    let is_assignment = |heading: &str| {
        heading
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('))
            .is_some_and(|(_, id)| number(id).is_some())
    };
    let assignments = (0..headings.len()).filter(|&index| is_assignment(cell(headings, index)));
    let points = table
        .iter()
        .find(|row| find(row, "Points Possible").is_some());
    let student = |row: usize| Some((row, whole_number(cell(&table[row], id))?));
    Some(
        choose(headings, column, assignments.collect()).map(|grade| Layout {
            students: (top + 1..table.len()).filter_map(student).collect(),
            grade,
            comments: None,
            maximum: points.map_or("", |row| cell(row, grade)).to_owned(),
        }),
    )
}

/// The headings may be in any language. Then the grade is the column before the maximum, which
/// is one number all the way down, and the comments are the last column if it has empty cells.
fn moodle(table: &Table, column: Option<&str>) -> Option<Result<Layout, Error>> {
    let named = table
        .iter()
        .enumerate()
        .find_map(|(top, row)| Some((top, find(row, "Identifier")?)));
    let is_wide =
        |row: &Vec<String>| row.iter().filter(|cell| !cell.trim().is_empty()).count() >= 5;
    let (top, identifier) = named.or_else(|| Some((table.iter().position(is_wide)?, 0)))?;
    let student = |row: usize| {
        let cell = cell(&table[row], identifier);
        let words = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Some((
            row,
            whole_number(&cell[words.len()..]).filter(|_| !words.is_empty())?,
        ))
    };
    let students: Vec<_> = (top + 1..table.len()).filter_map(student).collect();
    let (headings, first) = (&table[top], &table[students.first()?.0]);
    let down = |index| {
        students
            .iter()
            .map(move |&(row, _)| cell(&table[row], index))
    };
    let is_maximum = |&index: &usize| {
        number(cell(first, index)).is_some() && down(index).all(|own| own == cell(first, index))
    };
    let maximum = find(headings, "Maximum Grade").or_else(|| (1..headings.len()).rfind(is_maximum));
    let grade = find(headings, "Grade").or(maximum.and_then(|index| index.checked_sub(1)));
    let last = headings
        .iter()
        .rposition(|heading| !heading.trim().is_empty())?;
    let is_foreign = named.is_none() && down(last).any(str::is_empty);
    let comments = find(headings, "Feedback comments").or(is_foreign.then_some(last));
    let maximum = maximum.map_or("", |index| cell(first, index)).to_owned();
    Some(
        choose(headings, column, Vec::from_iter(grade)).map(|grade| Layout {
            students,
            grade,
            comments: comments.filter(|&comments| comments != grade),
            maximum,
        }),
    )
}

/// The column that the teacher named, in whole or in part, or else the only likely one.
fn choose(headings: &[String], column: Option<&str>, likely: Vec<usize>) -> Result<usize, Error> {
    let wanted = column.unwrap_or_default().to_lowercase();
    let fitting = likely
        .iter()
        .filter(|&&index| headings[index].to_lowercase().contains(&wanted));
    match (
        column.and_then(|column| find(headings, column)),
        &fitting.collect::<Vec<_>>()[..],
    ) {
        (Some(index), _) | (None, &[&index]) => Ok(index),
        _ => {
            let shown =
                (0..headings.len()).filter(|index| likely.is_empty() || likely.contains(index));
            let names: Vec<String> = shown.map(|index| quoted(&headings[index])).collect();
            Err(Error::bad_input(format!(
                "say which column takes the marks, with --column and one of {}",
                names.join(", ")
            )))
        }
    }
}

fn find(row: &[String], heading: &str) -> Option<usize> {
    row.iter()
        .position(|own| own.trim().to_lowercase() == heading.to_lowercase())
}

fn cell(row: &[String], index: usize) -> &str {
    row.get(index).map_or("", |cell| cell.trim())
}

fn number(cell: &str) -> Option<f64> {
    cell.trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

fn whole_number(cell: &str) -> Option<String> {
    crate::support::text::whole_number(cell).map(|id| id.to_string())
}
