//! Where things are in Canvas's gradebook and in Moodle's grading worksheet.

use crate::support::text::{self, join, quoted};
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
    pub fn of(sheet: &Sheet, column: Option<&str>) -> Result<Self, String> {
        let neither = "this is neither Canvas's gradebook, which has the columns `Student` and `ID`, \
            nor Moodle's grading worksheet, whose rows start like `Participant 12`";
        let layout = canvas(sheet, column).or_else(|| moodle(sheet, column));
        layout.ok_or(neither)?
    }
}

/// An assignment's heading ends in its number, as in `Treasure hunt (812)`.
fn canvas(sheet: &Sheet, column: Option<&str>) -> Option<Result<Layout, String>> {
    let mut rows = 0..sheet.rows.len();
    let names = |row| ["Student", "LastName", "FirstName"].map(|name| sheet.find(row, name));
    let top = rows.find(|&row| names(row) != [None; 3] && sheet.find(row, "ID").is_some())?;
    let id = sheet.find(top, "ID")?;
    let own_number = |heading: &str| number(heading.strip_suffix(')')?.rsplit_once('(')?.1);
    let assignments =
        (0..sheet.width(top)).filter(|&it| own_number(&sheet.text(top, it)).is_some());
    let points = (rows.clone()).find(|&row| sheet.find(row, "Points Possible").is_some());
    // So does a grading period's total, but that has "(read only)" for its points.
    let takes_grades = |&it: &usize| points.is_none_or(|row| !sheet.text(row, it).starts_with('('));
    let assignments = assignments.filter(takes_grades);
    let student = |row| Some((row, whole_number(&sheet.text(row, id))?));
    let grade = choose(sheet, top, column, assignments.collect());
    Some(grade.map(|grade| Layout {
        platform: Platform::Canvas,
        top,
        students: rows.filter_map(student).collect(),
        id,
        names: names(top).into_iter().flatten().collect(),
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
fn moodle(sheet: &Sheet, column: Option<&str>) -> Option<Result<Layout, String>> {
    let rows = || 0..sheet.rows.len();
    let english = rows().find_map(|row| Some((row, sheet.find(row, "Identifier")?)));
    let is_wide = |&row: &usize| sheet.rows[row].iter().filter(|it| !it.is_empty()).count() >= 5;
    let (top, id) = english.or_else(|| Some((rows().find(is_wide)?, 0)))?;
    let student = |row: usize| {
        let cell = sheet.text(row, id);
        let word = Some(without_number(&cell)).filter(|word| !word.is_empty())?;
        Some((row, whole_number(&cell[word.len()..])?))
    };
    let students: Vec<_> = rows().skip(top + 1).filter_map(student).collect();
    let (first, width) = (students.first()?.0, sheet.width(top));
    let named = |heading| sheet.find(top, heading);
    if named("Scale").is_some() {
        let message = "this assignment is graded on a scale, which takes only its labels: set its grade type to Point";
        return Some(Err(message.to_owned()));
    }

    let down = |column| students.iter().map(move |it| sheet.text(it.0, column));
    let is_maximum = |&column: &usize| {
        let maximum = sheet.text(first, column);
        let has_grades = down(column - 1).all(|cell| cell.is_empty() || number(&cell).is_some());
        has_grades && number(&maximum).is_some() && down(column).all(|own| own == maximum)
    };
    let is_translated = english.is_none();
    let by_order = |column: Option<usize>| column.filter(|_| is_translated);
    let maximum = named("Maximum Grade").or(by_order((3..width).rfind(is_maximum)));
    let grade = named("Grade").or(by_order(maximum).map(|column| column - 1));
    let last = (0..width).rfind(|&column| !sheet.text(top, column).is_empty());
    let last = last.filter(|&last| Some(last) > maximum && down(last).any(|cell| cell.is_empty()));
    let grade = choose(sheet, top, column, Vec::from_iter(grade));
    Some(grade.map(|grade| Layout {
        platform: Platform::Moodle,
        top,
        id,
        names: Vec::from_iter(named("Full name").or(by_order(Some(1)))),
        groups: Vec::from_iter((3..grade).filter(|_| is_translated).chain(named("Group"))),
        grade,
        comments: named("Feedback comments").or(by_order(last)),
        can_be_changed: named("Grade can be changed"),
        maximum: maximum.map(|it| sheet.text(first, it)).unwrap_or_default(),
        is_translated,
        students,
    }))
}

/// Of the columns that hold grades, the one that the teacher named in whole or in part, or else
/// the only one.
fn choose(
    sheet: &Sheet,
    top: usize,
    wanted: Option<&str>,
    columns: Vec<usize>,
) -> Result<usize, String> {
    let words = wanted.unwrap_or_default().trim().to_lowercase();
    let heading = |column: usize| sheet.text(top, column).to_lowercase();
    let only = |fits: &dyn Fn(&str) -> bool| {
        let mut fitting = columns.iter().filter(|&&column| fits(&heading(column)));
        fitting.next().filter(|_| fitting.next().is_none()).copied()
    };
    let by_title = only(&|heading| heading.rsplit_once(" (").is_some_and(|it| it.0 == words));
    let by_part = only(&|heading| heading.contains(&words));
    let exact = wanted.and_then(|wanted| sheet.find(top, wanted));
    let found = by_title.or(by_part.filter(|_| exact.is_none_or(|it| columns.contains(&it))));
    let names = join(columns.iter().map(|&it| quoted(&sheet.text(top, it))), ", ");
    found.ok_or(match wanted.map(quoted) {
        _ if names.is_empty() => {
            "no column takes grades in points: is it graded on a scale?".into()
        }
        Some(it) => format!("{it} is not one column of grades: use --column and one of {names}"),
        None => format!("say which column takes the marks, with --column and one of {names}"),
    })
}

/// `Participant 12` without the 12.
pub fn without_number(identifier: &str) -> &str {
    identifier.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

fn whole_number(cell: &str) -> Option<String> {
    text::whole_number(cell).map(|id| id.to_string())
}
