//! `answers.csv`: the sheet in which the teacher settles doubts, and gives marks by hand.
//!
//! A run writes the questions into it, and leaves every cell that the teacher has filled in.

mod validate;

use super::download::{Files, Student};
use super::remarks::Remarks;
use super::reports::Row;
use super::scheme::{Part, Scheme};
use super::sheet::{Sheet, Style, as_text, from_text, number};
use super::writing::fingerprint;
use crate::support::error::Error;
use crate::support::files::read_bytes;
use crate::support::number::hundredths;
use crate::support::text::{join, quoted};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;

pub const FILE: &str = "answers.csv";

const HEADINGS: &str = "id name question file mark out_of gradebook_ids comment work parts strike";
/// The columns that a run fills in.
const OURS: [&str; 5] = ["id", "name", "question", "out_of", "work"];

/// Texts by their columns. That of `quality of 4` is called `by hand quality`.
pub type Cells = BTreeMap<String, String>;

/// What the teacher says about one submission.
#[derive(Default, PartialEq, Serialize)]
pub struct Answer {
    /// Which program counts.
    pub file: Option<String>,
    /// In place of all the marks that the machine gives.
    pub mark: Option<f64>,
    /// In place of the machine's marks for some parts, by their names.
    pub parts: BTreeMap<String, f64>,
    /// The ids of the findings that do not count.
    pub struck: Vec<String>,
    /// Who gets the mark. It may be nobody.
    pub ids: Option<Vec<String>>,
    /// For each part that is marked by hand.
    pub by_hand: Vec<Option<f64>>,
    pub comment: String,
    /// Why something that the teacher wrote is not used.
    pub faults: Vec<String>,
}

impl Answer {
    /// To change a part or to strike out a finding is to settle the mark, too.
    pub fn gives_a_mark(&self) -> bool {
        self.mark.is_some() || !self.parts.is_empty() || !self.struck.is_empty()
    }
}

pub struct Answers {
    /// The file as it was, if there was one.
    pub as_read: Option<Vec<u8>>,
    delimiter: u8,
    headings: Vec<String>,
    /// The rows in which the teacher has written something. Each has a cell for every heading.
    rows: Vec<Vec<String>>,
    /// Where each of them began in the file.
    lines: Vec<usize>,
}

/// A name for one student's files as they are now. Its first half stays when they change.
/// It survives a spreadsheet, which may take the zeros off an id and the accents off a name.
pub fn work(student: &Student, files: &Files) -> String {
    let content = fingerprint(&(&files.texts, &files.assets, &files.others, &files.problems));
    format!("{}{}", whose(student), &content[..8])
}

fn whose(student: &Student) -> String {
    format!("w{}-", &fingerprint(&student.id)[..10])
}

pub fn refusal(file: &Path) -> impl Fn(String) -> Error {
    let name = file.display();
    move |why| Error::bad_input(format!("no mark is changed, because of {name}:\n{why}"))
}

impl Answers {
    /// Reads the sheet, or begins one. Each part that is marked `by_hand` gets a column.
    pub fn open(file: &Path, by_hand: &[Part]) -> Result<Self, Error> {
        let as_read = file.exists().then(|| read_bytes(file)).transpose()?;
        let parsed = validate::parse(as_read.as_deref().unwrap_or_default());
        let (sheet, lines) = parsed.map_err(refusal(file))?;
        if !sheet.rows.is_empty() && sheet.find(0, "id").or(sheet.find(0, "work")).is_none() {
            let message = "its first row lacks the headings, such as `id` and `work`: put them back, or move the file away";
            return Err(refusal(file)(message.to_owned()));
        }
        let mut headings = sheet.texts(0, sheet.width(0));
        for (column, heading) in headings.iter().enumerate() {
            if !heading.is_empty() && sheet.find(0, heading) != Some(column) {
                let message = format!("it has two columns {}", quoted(heading));
                return Err(refusal(file)(message));
            }
        }
        for heading in HEADINGS.split(' ').filter(|it| sheet.find(0, it).is_none()) {
            headings.push(heading.to_owned());
        }
        for (name, out_of) in by_hand {
            let has_name = |own: Part| own.0.to_lowercase() == name.to_lowercase();
            let new = format!("{name} of {out_of}");
            let mut columns = headings.iter_mut();
            match columns.find(|it| part(it).is_some_and(has_name)) {
                Some(heading) => *heading = new,
                None => headings.push(new),
            }
        }
        let is_answer = |(heading, cell): (&String, &String)| {
            !cell.is_empty() && !OURS.contains(&&*heading.to_lowercase())
        };
        let rows = (1..sheet.rows.len()).map(|row| (sheet.texts(row, headings.len()), lines[row]));
        let (rows, lines) = rows
            .filter(|(row, _)| headings.iter().zip(row).any(is_answer))
            .unzip();
        Ok(Self {
            as_read,
            delimiter: sheet.delimiter,
            rows,
            lines,
            headings,
        })
    }

    /// The parts that only a person marks. Each has a column with a heading like `quality of 4`.
    pub fn parts_by_hand(&self) -> Vec<Part> {
        self.headings.iter().filter_map(|it| part(it)).collect()
    }

    /// Whether the teacher has written anything.
    pub fn has_decisions(&self) -> bool {
        !self.rows.is_empty()
    }

    fn column(&self, heading: &str) -> usize {
        let column = (self.headings.iter()).position(|own| own.eq_ignore_ascii_case(heading));
        column.expect("every heading was added")
    }

    /// The rows for this very work, and those for the student's earlier work. A row that the
    /// teacher has added needs only the id.
    fn rows_of(&self, student: &Student, work: &str) -> (Vec<&Vec<String>>, Vec<&Vec<String>>) {
        let (whose, id, own) = (whose(student), self.column("id"), self.column("work"));
        let is_theirs = |row: &&Vec<String>| {
            row[own].starts_with(&whose) || row[own].is_empty() && row[id] == student.id
        };
        let rows = self.rows.iter().filter(is_theirs);
        rows.partition(|row| row[own] == work || row[own].is_empty())
    }

    pub fn answer(&self, student: &Student, work: &str, scheme: &Scheme) -> Answer {
        let (current, earlier) = self.rows_of(student, work);
        let fault = match current[..] {
            [] if earlier.is_empty() => None,
            [row] => return self.read_row(row, scheme),
            [] => Some(
                "the work has changed since you answered: answer again in its new row, or delete the old row",
            ),
            _ => Some("there are several answers for this work: keep one row"),
        };
        Answer {
            faults: Vec::from_iter(fault.map(String::from)),
            by_hand: vec![None; scheme.by_hand.len()],
            ..Answer::default()
        }
    }

    fn read_row(&self, row: &[String], scheme: &Scheme) -> Answer {
        let cell = |heading| from_text(&row[self.column(heading)]);
        let given = |heading| Some(cell(heading)).filter(|cell| !cell.is_empty());
        let (mut answer, out_of) = (Answer::default(), scheme.out_of());
        let mut marks = |heading: &str, cell: &str, out_of: f64| {
            let marks = number(cell).filter(|marks| (0.0..=out_of).contains(marks));
            if marks.is_none() && !cell.is_empty() {
                let (cell, heading) = (quoted(cell), quoted(heading));
                let fault = format!("{cell} under {heading} is not a number from 0 to {out_of}");
                answer.faults.push(fault);
            }
            marks.map(|marks| hundredths(marks.abs()))
        };
        for (heading, cell) in self.headings.iter().zip(row) {
            (answer.by_hand).extend(part(heading).map(|part| marks(heading, cell, part.1)));
        }
        answer.mark = marks("mark", &cell("mark"), out_of);
        let (parts, mut unknown) = (&mut answer.parts, Vec::new());
        for entry in cell("parts").split(';').filter(|it| !it.trim().is_empty()) {
            let (name, mark) = entry.split_once('=').unwrap_or_default();
            match (scheme.parts.iter()).find(|it| it.0.eq_ignore_ascii_case(name.trim())) {
                Some((name, max)) => parts.extend(Some(name.clone()).zip(marks(name, mark, *max))),
                None => unknown.push(format!("{} is not like `PART=1`", quoted(entry))),
            }
        }
        answer.faults.extend(unknown);
        if let Some(then) = given("out_of").filter(|then| number(then) != Some(out_of))
            && (answer.mark.is_some() || !answer.parts.is_empty())
        {
            (answer.mark, answer.parts) = Default::default();
            answer.faults.push(format!("your mark is out of {then}, but the work is now out of {out_of}: change `mark` and `out_of`"));
        }
        answer.ids = given("gradebook_ids").map(|cell| ids_in(&cell));
        answer.struck = ids_in(&cell("strike"));
        (answer.file, answer.comment) = (given("file"), cell("comment"));
        answer
    }

    /// Writes these cells, by their headings, into the one row that this work then has.
    pub fn set(&mut self, student: &Student, work: &str, cells: &Cells) {
        let old = Vec::from_iter(self.rows_of(student, work).0.into_iter().cloned());
        self.rows.retain(|row| !old.contains(row));
        let mut row = (old.into_iter().next()).unwrap_or(vec![String::new(); self.headings.len()]);
        row[self.column("work")] = work.to_owned();
        row[self.column("out_of")].clear();
        for (column, heading) in self.headings.iter().enumerate() {
            let name =
                part(heading).map_or(heading.to_lowercase(), |it| format!("by hand {}", it.0));
            if let Some(text) = cells.get(&name) {
                row[column] = join(text.trim().lines().map(as_text), "\n");
            }
        }
        self.rows.push(row);
    }

    /// The sheet with a row for each submission, in this order, and then those that fit none.
    pub fn updated(
        &self,
        class: &[&Row],
        out_of: f64,
        style: Style,
        remarks: &mut Remarks,
    ) -> Sheet {
        let [id, name, question, maximum, work] = OURS.map(|heading| self.column(heading));
        let not_used = |cells: &Vec<String>, why: &str| {
            let mut cells = cells.clone();
            cells[question] = format!("Not used: {why}.");
            cells
        };
        let (mut rows, mut left) = (vec![self.headings.clone()], Vec::from_iter(&self.rows));
        let empty = vec![String::new(); self.headings.len()];
        for row in class {
            let (mut current, earlier) = self.rows_of(&row.student, &row.work);
            left.retain(|it| !current.contains(it) && !earlier.contains(it));
            current.extend(current.is_empty().then_some(&empty));
            for mut cells in current.into_iter().cloned() {
                cells[id] = as_text(&row.student.id);
                cells[name] = as_text(&row.student.name);
                cells[question] = as_text(&row.grade.asked());
                cells[work] = row.work.clone();
                // A mark keeps the maximum that it was given out of.
                let has_mark = |heading| !cells[self.column(heading)].is_empty();
                if !has_mark("mark") && !has_mark("parts") || cells[maximum].is_empty() {
                    cells[maximum] = style.number(out_of);
                }
                for (heading, cell) in self.headings.iter().zip(&mut cells) {
                    if style.has_decimal_comma && (heading == "mark" || part(heading).is_some()) {
                        *cell = number(cell).map_or(cell.clone(), |it| style.number(it));
                    }
                }
                rows.push(cells);
            }
            let why = "this answer was for earlier work";
            rows.extend(earlier.into_iter().map(|cells| not_used(cells, why)));
        }
        for cells in left {
            let who = format!("{} ({})", cells[name], cells[id]);
            remarks.list("Answers that fit no submission", who);
            rows.push(not_used(cells, "the download has no such submission"));
        }
        self.remark_on_columns(remarks);
        // A comma may be only our own choice, in an earlier run.
        let is_chosen = self.delimiter != b',';
        Sheet::new(
            rows,
            if is_chosen {
                self.delimiter
            } else {
                style.delimiter
            },
        )
    }

    fn remark_on_columns(&self, remarks: &mut Remarks) {
        for (column, heading) in self.headings.iter().enumerate() {
            let is_known = HEADINGS.split(' ').any(|it| it == heading.to_lowercase());
            let has_numbers = self.rows.iter().any(|row| number(&row[column]).is_some());
            if has_numbers && !is_known && part(heading).is_none() {
                remarks.say(format!("The column {} of {FILE} does not count. For marks, give it a heading like `quality of 4`.", quoted(heading)));
            }
        }
    }
}

fn ids_in(cell: &str) -> Vec<String> {
    let is_id = |word: &&str| !word.is_empty() && !word.eq_ignore_ascii_case("none");
    let ids = cell.split([' ', ',', ';']).filter(is_id);
    ids.map(String::from).collect()
}

/// The part that a heading such as `quality of 4` or `Style (out of 2.5)` stands for.
fn part(heading: &str) -> Option<Part> {
    let heading = heading.replace(['(', ')'], "");
    let plain = heading.to_ascii_lowercase();
    let (name, out_of) = plain.rsplit_once(" of ")?;
    let name = &heading[..name.strip_suffix(" out").unwrap_or(name).len()];
    let out_of = number(out_of).filter(|out_of| (0.0..=1000.0).contains(out_of))?;
    Some((name.trim().to_owned(), hundredths(out_of)))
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
            assert_eq!(part(heading), Some((name.to_owned(), out_of)));
        }
        assert!(part("out_of").is_none() && part("date of birth").is_none());
    }

    #[test]
    fn the_flag_finds_its_column_in_any_letter_case() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE);
        std::fs::write(&file, "ID,WORK,Quality Of 4\nann,,3\n").unwrap();
        let answers = Answers::open(&file, &[("quality".to_owned(), 5.0)]).unwrap();
        assert_eq!(answers.parts_by_hand(), [("quality".to_owned(), 5.0)]);
        assert_eq!(answers.rows[0][answers.column("quality of 5")], "3");
    }
}
