//! `answers.csv`: the sheet in which the teacher settles doubts, and gives marks by hand.
//!
//! A run writes the questions into it, and leaves every cell that the teacher has filled in.

use super::download::{Files, Student};
use super::remarks::Remarks;
use super::scheme::{Scheme, SchemePart};
use super::sheet::{Sheet, as_text, number};
use super::writing::fingerprint;
use crate::support::error::Error;
use crate::support::number::hundredths;
use crate::support::text::quoted;
use std::collections::BTreeSet;
use std::path::Path;

pub const FILE: &str = "answers.csv";

const HEADINGS: [&str; 9] = [
    "id",
    "name",
    "question",
    "file",
    "mark",
    "out_of",
    "gradebook_ids",
    "comment",
    "work",
];
/// The columns that a run fills in.
const OURS: [&str; 5] = ["id", "name", "question", "out_of", "work"];

/// What the teacher says about one submission.
#[derive(Default)]
pub struct Answer {
    /// Which program counts.
    pub file: Option<String>,
    /// In place of all the marks that the machine gives.
    pub mark: Option<f64>,
    /// Who gets the mark. It may be nobody.
    pub ids: Option<Vec<String>>,
    /// For each part that is marked by hand.
    pub by_hand: Vec<Option<f64>>,
    pub comment: String,
    /// Why something that the teacher wrote is not used.
    pub faults: Vec<String>,
}

/// A submission, as the sheet shows it.
pub struct Asked<'a> {
    pub student: &'a Student,
    pub work: &'a str,
    pub question: String,
}

/// The first row has the headings.
pub struct Answers {
    /// The file as it was, if there was one.
    pub as_read: Option<Vec<u8>>,
    sheet: Sheet,
    /// The parts that only a person marks. Each has a column with a heading like `quality of 4`.
    by_hand: Vec<(usize, SchemePart)>,
}

/// A name for one student's files as they are now. Its first half stays when they change.
/// It survives a spreadsheet, which may take the zeros off an id and the accents off a name.
pub fn work(student: &Student, files: &Files) -> String {
    let content = fingerprint(&(&files.texts, &files.images, &files.others, &files.problems));
    format!("{}{}", whose(student), &content[..8])
}

fn whose(student: &Student) -> String {
    format!("w{}-", &fingerprint(&student.id)[..10])
}

impl Answers {
    /// Reads the sheet, or begins one. `by_hand` are parts to give a column if they have none.
    pub fn open(file: &Path, by_hand: &[(String, f64)]) -> Result<Self, Error> {
        let as_read = std::fs::read(file).ok();
        let read = match file.exists() {
            true => Sheet::read(file)?,
            false => Sheet::new([]),
        };
        if !read.rows.is_empty() && read.find(0, "id").or(read.find(0, "work")).is_none() {
            let message = "its first row lacks the headings, such as `id` and `work`: put them back, or move the file away";
            return Err(Error::bad_input(message).in_file(&file.display().to_string()));
        }
        let width = (0..read.rows.len())
            .map(|row| read.width(row))
            .max()
            .unwrap_or(0);
        let texts = |row| (0..width).map(|column| read.text(row, column)).collect();
        let mut sheet = Sheet::new((0..read.rows.len().max(1)).map(texts));
        sheet.delimiter = read.delimiter;
        let mut answers = Self {
            as_read,
            sheet,
            by_hand: Vec::new(),
        };
        HEADINGS
            .iter()
            .for_each(|heading| answers.add_column(heading));
        for (name, out_of) in by_hand {
            let heading = format!("{name} of {out_of}");
            let has_name = |&column: &usize| {
                let part = part(&answers.sheet.text(0, column));
                part.is_some_and(|part| part.name.to_lowercase() == name.to_lowercase())
            };
            match (0..width).find(has_name) {
                Some(column) => answers.sheet.set(0, column, heading),
                None => answers.add_column(&heading),
            }
        }
        let columns = 0..answers.sheet.width(0);
        answers.by_hand = columns
            .filter_map(|column| Some((column, part(&answers.sheet.text(0, column))?)))
            .collect();
        Ok(answers)
    }

    fn add_column(&mut self, heading: &str) {
        if self.sheet.find(0, heading).is_none() {
            self.sheet.set(0, self.sheet.width(0), heading);
        }
    }

    pub fn parts_by_hand(&self) -> Vec<SchemePart> {
        self.by_hand.iter().map(|(_, part)| part.clone()).collect()
    }

    fn column(&self, heading: &str) -> usize {
        self.sheet
            .find(0, heading)
            .expect("every heading was added")
    }

    fn cell(&self, row: usize, heading: &str) -> String {
        self.sheet.text(row, self.column(heading))
    }

    /// The rows in which the teacher has written something.
    pub fn filled_in(&self) -> Filled<'_> {
        let ours = OURS.map(|heading| self.column(heading));
        let is_filled = |&row: &usize| {
            (0..self.sheet.width(row))
                .any(|column| !ours.contains(&column) && !self.sheet.bytes(row, column).is_empty())
        };
        let rows = (1..self.sheet.rows.len()).filter(is_filled);
        Filled {
            answers: self,
            rows: rows
                .map(|row| (row, self.cell(row, "work"), self.cell(row, "id")))
                .collect(),
        }
    }

    fn read_row(&self, row: usize, scheme: &Scheme) -> Answer {
        let given = |heading| Some(self.cell(row, heading)).filter(|cell| !cell.is_empty());
        let mut faults = Vec::new();
        let mut marks = |column: usize, out_of: f64| {
            let cell = Some(self.sheet.text(row, column)).filter(|cell| !cell.is_empty())?;
            let marks = number(&cell).filter(|marks| (0.0..=out_of).contains(marks));
            if marks.is_none() {
                let (cell, heading) = (quoted(&cell), quoted(&self.sheet.text(0, column)));
                faults.push(format!(
                    "{cell} under {heading} is not a number from 0 to {out_of}"
                ));
            }
            marks.map(|marks| hundredths(marks.abs()))
        };
        let by_hand = self
            .by_hand
            .iter()
            .map(|(column, part)| marks(*column, part.out_of))
            .collect();
        let mut mark = marks(self.column("mark"), scheme.out_of());
        if let Some(then) =
            given("out_of").filter(|then| mark.is_some() && number(then) != Some(scheme.out_of()))
        {
            mark = None;
            faults.push(format!("your mark is out of {then}, but the work is now out of {}: change `mark` and `out_of`", scheme.out_of()));
        }
        let ids = |cell: String| {
            let ids = cell
                .split([' ', ',', ';'])
                .filter(|id| !id.is_empty() && !id.eq_ignore_ascii_case("none"));
            ids.map(String::from).collect()
        };
        Answer {
            file: given("file"),
            mark,
            ids: given("gradebook_ids").map(ids),
            by_hand,
            comment: self.cell(row, "comment"),
            faults,
        }
    }

    /// The sheet with a row for each submission, in this order, and then those that fit none.
    pub fn updated(&self, asked: &[Asked], out_of: f64, remarks: &mut Remarks) -> Sheet {
        let (filled, mut sheet) = (self.filled_in(), self.sheet.clone());
        let set = |sheet: &mut Sheet, row, heading, text: &str| {
            sheet.set(row, self.column(heading), as_text(text))
        };
        let mut order = vec![0];
        for Asked {
            student,
            work,
            question,
        } in asked
        {
            let (mut current, earlier) = filled.rows_of(student, work);
            if current.is_empty() {
                current.push(sheet.rows.len());
                sheet.rows.push(vec![Vec::new(); sheet.width(0)]);
            }
            for &row in &current {
                for (heading, text) in [
                    ("id", &*student.id),
                    ("name", &student.name),
                    ("question", question),
                    ("work", work),
                ] {
                    set(&mut sheet, row, heading, text);
                }
                // A mark keeps the maximum that it was given out of.
                if ["mark", "out_of"]
                    .iter()
                    .any(|heading| sheet.bytes(row, self.column(heading)).is_empty())
                {
                    set(&mut sheet, row, "out_of", &out_of.to_string());
                }
            }
            for &row in &earlier {
                set(
                    &mut sheet,
                    row,
                    "question",
                    "Not used: this answer was for earlier work.",
                );
            }
            order.extend(current.into_iter().chain(earlier));
        }
        for (row, _, id) in &filled.rows {
            if !order.contains(row) {
                set(
                    &mut sheet,
                    *row,
                    "question",
                    "Not used: the download has no such submission.",
                );
                remarks.list(
                    "Answers that fit no submission",
                    format!("{} ({id})", self.cell(*row, "name")),
                );
                order.push(*row);
            }
        }
        self.remark_on_columns(remarks);
        let mut seen = BTreeSet::new();
        order.retain(|&row| seen.insert(row));
        sheet.rows = order.iter().map(|&row| sheet.rows[row].clone()).collect();
        sheet
    }

    fn remark_on_columns(&self, remarks: &mut Remarks) {
        for column in 0..self.sheet.width(0) {
            let heading = self.sheet.text(0, column);
            let is_known = HEADINGS.contains(&&*heading.to_lowercase()) || part(&heading).is_some();
            if !is_known
                && (1..self.sheet.rows.len())
                    .any(|row| number(&self.sheet.text(row, column)).is_some())
            {
                remarks.say(format!("The column {} of {FILE} does not count. For marks, give it a heading like `quality of 4`.", quoted(&heading)));
            }
        }
    }
}

/// The teacher's rows, each with its `work` and its `id`.
pub struct Filled<'a> {
    answers: &'a Answers,
    rows: Vec<(usize, String, String)>,
}

impl Filled<'_> {
    /// Those for this very work, and those for the student's earlier work. A row that the teacher
    /// has added needs only the id.
    fn rows_of(&self, student: &Student, work: &str) -> (Vec<usize>, Vec<usize>) {
        let (whose, mut current, mut earlier) = (whose(student), Vec::new(), Vec::new());
        for (row, own, id) in &self.rows {
            if own == work || own.is_empty() && *id == student.id {
                current.push(*row);
            } else if own.starts_with(&whose) {
                earlier.push(*row);
            }
        }
        (current, earlier)
    }

    pub fn has(&self, student: &Student) -> bool {
        self.rows_of(student, "?") != Default::default()
    }

    pub fn answer(&self, student: &Student, work: &str, scheme: &Scheme) -> Answer {
        let (current, earlier) = self.rows_of(student, work);
        let fault = match (&current[..], earlier.is_empty()) {
            ([], true) => return Answer::default(),
            ([row], _) => return self.answers.read_row(*row, scheme),
            ([], false) => {
                "the work has changed since you answered: answer again in its new row, or delete the old row"
            }
            _ => "there are several answers for this work: keep one row",
        };
        Answer {
            faults: vec![fault.to_owned()],
            ..Answer::default()
        }
    }
}

/// The part that a heading such as `quality of 4` or `Style (out of 2.5)` stands for.
fn part(heading: &str) -> Option<SchemePart> {
    let heading = heading.replace(['(', ')'], "");
    let plain = heading.to_ascii_lowercase();
    let (name, out_of) = plain.rsplit_once(" of ")?;
    let name = &heading[..name.strip_suffix(" out").unwrap_or(name).len()];
    Some(SchemePart {
        name: name.trim().to_owned(),
        out_of: hundredths(number(out_of).filter(|out_of| (0.0..=1000.0).contains(out_of))?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_names_a_part_in_any_letter_case() {
        for (heading, name, out_of) in [
            ("quality of 4", "quality", 4.0),
            ("QUALITY OF 4", "QUALITY", 4.0),
            ("Style (Out Of 2.5)", "Style", 2.5),
            ("Use of Löops out of 3", "Use of Löops", 3.0),
        ] {
            let part = part(heading).unwrap();
            assert_eq!((&*part.name, part.out_of), (name, out_of));
        }
        assert!(part("out_of").is_none() && part("date of birth").is_none());
    }

    #[test]
    fn the_flag_finds_its_column_in_any_letter_case() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE);
        std::fs::write(&file, "ID,WORK,Quality Of 4\nann,,3\n").unwrap();
        let answers = Answers::open(&file, &[("quality".to_owned(), 5.0)]).unwrap();
        let [(column, part)] = &answers.by_hand[..] else {
            panic!("there is one part");
        };
        assert_eq!((*column, part.out_of), (2, 5.0));
    }
}
