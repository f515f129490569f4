//! Moodle's grading worksheet and Canvas's gradebook: whose row is whose, and a filled-in copy.

mod copy;
mod layout;

pub use copy::Sent;

use super::download::{Platform, Student};
use super::sheet::{Sheet, Style, decimal_sign, number};
use crate::support::error::Error;
use crate::support::text::{join, quoted};
use layout::{Layout, without_number};
use std::cmp::Reverse;
use std::path::PathBuf;

#[derive(Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "The platform's sheet")]
pub struct GradebookOptions {
    /// Also fill in a copy of Moodle's grading worksheet or Canvas's gradebook
    #[arg(long, value_name = "FILE.csv")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for the marks, if it has several
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,

    /// Scale the marks to that column's maximum
    #[arg(long, requires = "gradebook")]
    scale_marks: bool,

    /// Enter the marks as they are, though that column has a larger maximum
    #[arg(long, requires = "gradebook", conflicts_with = "scale_marks")]
    unscaled: bool,

    /// The download from Canvas has the names of groups, which its gradebook lacks
    #[arg(long, requires = "gradebook")]
    groups: bool,
}

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    /// What the marks are out of, and what they are multiplied by.
    out_of: f64,
    factor: f64,
    /// Whether the download has names that the sheet cannot confirm.
    pub has_unknown_groups: bool,
}

impl Gradebook {
    /// The sheet that the flags name, if any. It must have room for marks that are `out_of` so many.
    pub fn read(options: &GradebookOptions, out_of: f64) -> Result<Option<Self>, Error> {
        let Some(file) = &options.gradebook else {
            return Ok(None);
        };
        let book = Self::new(Sheet::read(file)?, options, out_of).map(Some);
        book.map_err(|why| Error::bad_input(why).in_file(&file.display().to_string()))
    }

    fn new(sheet: Sheet, options: &GradebookOptions, out_of: f64) -> Result<Self, String> {
        let layout = Layout::of(&sheet, options.column.as_deref())?;
        let heading = quoted(&sheet.text(layout.top, layout.grade));
        let factor = match (number(&layout.maximum), options.scale_marks) {
            (Some(maximum), true) if maximum > 0.0 && out_of > 0.0 => Ok(maximum / out_of),
            (_, true) => Err(format!("{heading} has no maximum to scale the marks to")),
            (Some(maximum), false) if maximum < out_of => Err(format!(
                "{heading} is out of {maximum}, and has no room for marks out of {out_of}: \
                 if it is the right column, add --scale-marks"
            )),
            (Some(maximum), false) if maximum > out_of && !options.unscaled => Err(format!(
                "{heading} is out of {maximum}, and the marks are out of {out_of}: \
                 add --scale-marks to scale them, or --unscaled to enter them as they are"
            )),
            (_, false) => Ok(1.0),
        };
        if options.groups && layout.platform == Platform::Moodle {
            return Err("leave out --groups: Moodle's worksheet names the groups itself".into());
        }
        Ok(Self {
            factor: factor?,
            has_unknown_groups: options.groups,
            sheet,
            layout,
            out_of,
        })
    }

    /// How the teacher's spreadsheet wants its files, as far as this sheet shows.
    pub fn style(&self) -> Style {
        Style {
            delimiter: self.sheet.delimiter,
            has_decimal_comma: decimal_sign(&self.layout.maximum) == Some(','),
        }
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.row_of(id).is_some()
    }

    fn row_of(&self, id: &str) -> Option<usize> {
        Some(self.layout.students.iter().find(|(_, own)| own == id)?.0)
    }

    /// The ids of those who get a submission's mark: none if the sheet lacks its student. An error
    /// says what speaks against a match.
    pub fn owners(&self, student: &Student) -> Result<Vec<String>, String> {
        let members = self.members_of(&student.name)?;
        let Some(row) = self.row_of(&student.id).filter(|_| members.is_empty()) else {
            return Ok(members);
        };
        if self.has_unknown_groups || self.may_be(row, student) {
            return Ok(vec![student.id.clone()]);
        }
        let (id, own, other) = (&student.id, quoted(&student.name), quoted(&self.name(row)));
        let hint = match self.layout.platform {
            Platform::Canvas => "If the download has the names of groups, add --groups.",
            _ => "Is it this class's worksheet?",
        };
        Err(format!(
            "the names disagree: id {id} is {own} in the download, but {other} in the gradebook. {hint}"
        ))
    }

    /// Moodle names a group's folder after the group, without some of its punctuation.
    fn members_of(&self, group: &str) -> Result<Vec<String>, String> {
        let (wanted, mut members, mut spellings) = (letters(group), Vec::new(), Vec::new());
        // An id that stands for a name could be anything in a column that we do not know.
        let is_name =
            !(wanted.is_empty() || self.layout.is_translated && number(&wanted).is_some());
        for (row, id) in self.layout.students.iter().filter(|_| is_name) {
            if let Some(spelling) = self.groups(*row).find(|cell| letters(cell) == wanted) {
                members.push(id.clone());
                spellings.push(quoted(&spelling));
            }
        }
        match spellings.iter().find(|&other| *other != spellings[0]) {
            Some(other) => Err(format!(
                "it may be the work of {} or of {other}",
                spellings[0]
            )),
            None => Ok(members),
        }
    }

    /// Whether nothing in a row speaks against its being this student's.
    fn may_be(&self, row: usize, student: &Student) -> bool {
        let (name, id) = (self.name(row), self.sheet.text(row, self.layout.id));
        let is_blind = name.is_empty() || letters(without_number(&id)) == letters(&student.name);
        // Older Moodles put the group's name before each member's.
        let mut groups = self.groups(row).chain([String::new()]);
        let has_name = groups.any(|group| is_made_of(&student.name, &format!("{group} {name}")));
        is_blind || has_name || student.name == student.id
    }

    fn name(&self, row: usize) -> String {
        let cells = self.layout.names.iter().map(|&it| self.sheet.text(row, it));
        join(cells, " ").trim().to_owned()
    }

    fn groups(&self, row: usize) -> impl Iterator<Item = String> {
        (self.layout.groups.iter()).map(move |&column| self.sheet.text(row, column))
    }
}

/// Without accents, capitals, spaces and punctuation.
fn letters(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    plain.replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// Whether a name has just the words of another, in any order. Canvas runs them together.
fn is_made_of(name: &str, other: &str) -> bool {
    let mut words: Vec<String> = other.split([' ', ',']).map(letters).collect();
    words.retain(|word| !word.is_empty());
    words.sort_by_key(|word| Reverse(word.len()));
    let name = letters(name);
    let mut rest = &name[..];
    while let Some(next) = words.iter().position(|word| rest.starts_with(word)) {
        rest = &rest[words.remove(next).len()..];
    }
    words.is_empty() && rest.is_empty() || name == letters(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owners(sheet: &str, name: &str, id: &str) -> Result<String, String> {
        let options = GradebookOptions::default();
        let gradebook = Gradebook::new(Sheet::split(sheet.as_bytes()), &options, 21.0).unwrap();
        let student = Student {
            id: id.into(),
            name: name.into(),
            is_late: None,
        };
        gradebook.owners(&student).map(|ids| ids.join(" "))
    }

    #[test]
    fn names_agree_whatever_their_order_and_punctuation() {
        for (download, sheet) in [
            ("oneillmary", "O’Neill, Mary"),
            ("müllerzoë", "Zoe\u{308} Müller"),
            ("delacruzjoseluis", "de la Cruz, José-Luis"),
            ("lilin", "Lin Li"),
            ("linan", "Li Nan"),
            ("王小明", "王, 小明"),
        ] {
            assert!(is_made_of(download, sheet), "{download}");
        }
        for (download, sheet) in [
            ("Student A", "Student X"),
            ("studenta", "Student T"),
            ("Ann Lee", "Ann"),
            ("student12", "Student 21"),
        ] {
            assert!(!is_made_of(download, sheet), "{download}");
        }
    }

    #[test]
    fn a_group_is_found_by_its_name_and_not_by_its_number() {
        let rows = "P 11,Al Ek,-,Owls & Co.,,21\nP 12,Bo Li,-,Team 1.1,,21\nP 13,Cy Wu,-,Owls & Co.,,21\nP 14,Di Om,-,Team 11,,21";
        for headings in [
            "Identifier,Full name,Status,Group,Grade,Maximum Grade",
            "ID,Name,Status,Gruppe,Bewertung,Bestwertung",
        ] {
            let sheet = format!("{headings}\n{rows}");
            assert_eq!(owners(&sheet, "Owls  Co", "12").unwrap(), "11 13");
            assert_eq!(owners(&sheet, "Owls  Co.-Cy Wu", "13").unwrap(), "13");
            let doubt = |name, id| owners(&sheet, name, id).unwrap_err();
            assert!(doubt("Team 11", "7").contains("`Team 1.1` or of `Team 11`"));
            assert!(doubt("Team 9", "12").contains("names disagree"));
            assert_eq!(owners(&sheet, "Team 9", "99").unwrap(), "");
        }
    }

    #[test]
    fn blind_marking_has_no_names_to_disagree() {
        let sheet = "ID,Status,Bewertung,Bestwertung,Kann\nTeilnehmer/in 11,Abgegeben,,21,Ja";
        assert_eq!(owners(sheet, "Teilnehmerin", "11").unwrap(), "11");
    }
}
