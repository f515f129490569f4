//! Where things are in Canvas's gradebook and in Moodle's grading worksheet.

use crate::support::error::Error;
use crate::support::text::{self, quoted};
use crate::teacher::download::Platform;
use crate::teacher::sheet::{Sheet, number};

/// All but `top` and `students` are columns.
pub struct Layout {
    pub platform: Platform,
    /// The row of the headings.
    pub top: usize,
    /// The row and the id of each student.
    pub students: Vec<(usize, String)>,
    pub id: usize,
    /// Those that make a student's name together. Blind marking has none.
    pub names: Vec<usize>,
    /// Those that may name a student's group.
    pub groups: Vec<usize>,
    pub grade: usize,
    pub comments: Option<usize>,
    pub can_be_changed: Option<usize>,
    /// The highest grade, as it is written there.
    pub maximum: String,
    /// Whether columns had to be known by their order.
    pub is_translated: bool,
}

impl Layout {
    /// `column` is what the teacher calls the one for the grades.
    pub fn of(sheet: &Sheet, column: Option<&str>) -> Result<Self, Error> {
        canvas(sheet, column)
            .or_else(|| moodle(sheet, column))
            .unwrap_or_else(|| {
                Err(Error::bad_input(
                    "this is neither Canvas's gradebook, which has the columns `Student` and `ID`, \
                 nor Moodle's grading worksheet, whose rows start like `Participant 12`",
                ))
            })
    }
}

/// An assignment's heading ends in its number, as in `Treasure hunt (812)`.
fn canvas(sheet: &Sheet, column: Option<&str>) -> Option<Result<Layout, Error>> {
    let mut rows = 0..sheet.rows.len();
    let names = |row| {
        ["Student", "LastName", "FirstName"]
            .into_iter()
            .filter_map(move |name| sheet.find(row, name))
    };
    let (top, id) =
        rows.find_map(|row| names(row).next().and(Some((row, sheet.find(row, "ID")?))))?;
    let is_assignment = |&column: &usize| {
        let heading = sheet.text(top, column);
        let id = heading
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        id.is_some_and(|(_, id)| number(id).is_some())
    };
    let assignments = (0..sheet.width(top)).filter(is_assignment).collect();
    let points = rows
        .clone()
        .find(|&row| sheet.find(row, "Points Possible").is_some());
    let student = |row| Some((row, whole_number(&sheet.text(row, id))?));
    Some(choose(sheet, top, column, assignments).map(|grade| Layout {
        platform: Platform::Canvas,
        top,
        students: rows.filter_map(student).collect(),
        id,
        names: names(top).collect(),
        groups: Vec::new(),
        grade,
        comments: None,
        can_be_changed: None,
        maximum: points.map(|row| sheet.text(row, grade)).unwrap_or_default(),
        is_translated: false,
    }))
}

/// The headings may be in any language. Then the grade is the column before the maximum, which
/// is one number all the way down, and the comments are the last column if it has empty cells.
fn moodle(sheet: &Sheet, column: Option<&str>) -> Option<Result<Layout, Error>> {
    let rows = 0..sheet.rows.len();
    let english = rows
        .clone()
        .find_map(|row| Some((row, sheet.find(row, "Identifier")?)));
    let is_wide = |&row: &usize| {
        sheet.rows[row]
            .iter()
            .filter(|cell| !cell.is_empty())
            .count()
            >= 5
    };
    let (top, id) = english.or_else(|| Some((rows.clone().find(is_wide)?, 0)))?;
    let student = |row: usize| {
        let cell = sheet.text(row, id);
        let word = without_number(&cell);
        Some((
            row,
            whole_number(&cell[word.len()..]).filter(|_| !word.is_empty())?,
        ))
    };
    let students: Vec<_> = rows.skip(top + 1).filter_map(student).collect();
    let (first, width) = (students.first()?.0, sheet.width(top));
    if sheet.find(top, "Scale").is_some() {
        return Some(Err(Error::bad_input(
            "this assignment is graded on a scale, which takes only its labels: set its grade type to Point",
        )));
    }

    let down = |column| {
        students
            .iter()
            .map(move |&(row, _)| sheet.text(row, column))
    };
    let is_maximum = |&column: &usize| {
        let maximum = sheet.text(first, column);
        let is_grade = |cell: String| cell.is_empty() || number(&cell).is_some();
        number(&maximum).is_some()
            && down(column).all(|own| own == maximum)
            && down(column - 1).all(is_grade)
    };
    let is_translated = english.is_none();
    let by_order = |column: Option<usize>| column.filter(|_| is_translated);
    let maximum = sheet
        .find(top, "Maximum Grade")
        .or(by_order((3..width).rfind(is_maximum)));
    let grade = sheet
        .find(top, "Grade")
        .or(by_order(maximum).map(|column| column - 1));
    let last = (0..width).rfind(|&column| !sheet.text(top, column).is_empty());
    let last = last.filter(|&last| Some(last) > maximum && down(last).any(|cell| cell.is_empty()));
    Some(
        choose(sheet, top, column, Vec::from_iter(grade)).map(|grade| Layout {
            platform: Platform::Moodle,
            top,
            id,
            names: Vec::from_iter(sheet.find(top, "Full name").or(by_order(Some(1)))),
            groups: match is_translated {
                true => (3..grade).collect(),
                false => Vec::from_iter(sheet.find(top, "Group")),
            },
            grade,
            comments: sheet.find(top, "Feedback comments").or(by_order(last)),
            can_be_changed: sheet.find(top, "Grade can be changed"),
            maximum: maximum
                .map(|column| sheet.text(first, column))
                .unwrap_or_default(),
            is_translated,
            students,
        }),
    )
}

/// Of the columns that hold grades, the one that the teacher named in whole or in part, or else
/// the only one.
fn choose(
    sheet: &Sheet,
    top: usize,
    wanted: Option<&str>,
    columns: Vec<usize>,
) -> Result<usize, Error> {
    let words = wanted.unwrap_or_default().trim().to_lowercase();
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        let mut fitting = columns
            .iter()
            .filter(|&&column| fits(&sheet.text(top, column).to_lowercase()));
        fitting.next().filter(|_| fitting.next().is_none()).copied()
    };
    let is_title = |heading: &str| {
        heading
            .rsplit_once(" (")
            .is_some_and(|(title, _)| title == words)
    };
    let has_other_column = wanted
        .and_then(|wanted| sheet.find(top, wanted))
        .is_some_and(|column| !columns.contains(&column));
    let found = fitting(&is_title)
        .or(fitting(&|heading| heading.contains(&words)).filter(|_| !has_other_column));
    found.ok_or_else(|| {
        let names: Vec<String> = columns
            .iter()
            .map(|&column| quoted(&sheet.text(top, column)))
            .collect();
        Error::bad_input(match (wanted, names.join(", ")) {
            _ if names.is_empty() => {
                "no column takes grades in points. Is the assignment graded on a scale?".to_owned()
            }
            (Some(wanted), names) => format!(
                "{} is not one column of grades: use --column and one of {names}",
                quoted(wanted)
            ),
            (None, names) => {
                format!("say which column takes the marks, with --column and one of {names}")
            }
        })
    })
}

/// `Participant 12` without the 12.
pub fn without_number(identifier: &str) -> &str {
    identifier.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

fn whole_number(cell: &str) -> Option<String> {
    text::whole_number(cell).map(|id| id.to_string())
}
