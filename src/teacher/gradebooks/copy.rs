//! The filled-in copy. Uploading it changes only the grades and comments that are filled in.

use super::Gradebook;
use crate::support::number::hundredths;
use crate::support::text::quoted;
use crate::teacher::download::Platform;
use crate::teacher::remarks::Remarks;
use crate::teacher::reports::Row;
use crate::teacher::sheet::{Sheet, as_text, number};
use std::collections::{BTreeMap, BTreeSet};

/// The columns that tell Canvas who a student is.
const CANVAS_KEYS: &str =
    "Student,LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section";
const NEW_LINE: &str = "<br>";

/// The comments that any run has put into a copy, for each id. Whatever else a cell has is a tutor's.
pub type Sent = BTreeMap<String, BTreeSet<String>>;

impl Gradebook {
    pub fn filled(&self, class: &[Row], sent: &mut Sent, remarks: &mut Remarks) -> Sheet {
        let (mut copy, mut marks) = (self.sheet.clone(), Vec::new());
        for Row {
            student,
            grade,
            owners,
            ..
        } in class
        {
            let who = format!("{} ({})", student.name, student.id);
            if owners.doubt.is_some() {
                remarks.list("Not filled in, since it is not sure whose they are", who);
            } else if !grade.is_final() && !owners.are_nobody() {
                remarks.list("Left for you to fill in", who);
            } else if owners.ids.is_empty() && !owners.are_given {
                remarks.list("Not found in the gradebook", who);
            } else {
                let rows = (self.layout.students.iter()).filter(|(_, id)| owners.ids.contains(id));
                marks.extend(rows.map(|(row, id)| (*row, id, who.clone(), grade)));
            }
        }
        if let Some(doubt) = class.iter().find_map(|row| row.owners.doubt.as_ref()) {
            remarks.say(format!("For the first whose owner is not sure, {doubt}"));
        }
        for (row, id, who, grade) in marks {
            if self.is_locked(row) {
                remarks.list("Excused, locked or not assigned, and left as they are", who);
                continue;
            }
            let old = self.sheet.text(row, self.layout.grade);
            let new = hundredths(grade.total * self.factor);
            if number(&old) != Some(new) {
                copy.set(row, self.layout.grade, self.style().number(new));
                if !old.is_empty() {
                    let heading = "Earlier grades that the copy replaces";
                    remarks.list(heading, format!("{who} had {old}"));
                }
            }
            if let Some(column) = self.layout.comments {
                let comment = format!("{} of {}. {}", grade.total, grade.out_of, grade.summary);
                let (own, sent) = (self.as_html(&comment), sent.entry(id.clone()).or_default());
                let cell = with_comment(self.sheet.bytes(row, column), &own, sent);
                copy.set(row, column, cell);
                sent.insert(own);
            }
        }
        self.remark_on_sheet(class, remarks);
        if self.layout.platform == Platform::Canvas {
            self.cut_down(&mut copy);
        }
        copy
    }

    fn is_locked(&self, row: usize) -> bool {
        let cell = |column| self.sheet.text(row, column);
        ["EX", "N/A"].contains(&&*cell(self.layout.grade))
            || self
                .layout
                .can_be_changed
                .is_some_and(|it| cell(it) == "No")
    }

    /// Canvas takes every cell for a change, so a whole copy would undo what was graded since.
    fn cut_down(&self, copy: &mut Sheet) {
        let (top, grade) = (self.layout.top, self.layout.grade);
        let keys = CANVAS_KEYS.split(',').filter_map(|it| copy.find(top, it));
        let columns: BTreeSet<usize> = keys.chain([grade]).collect();
        let is_kept = |&row: &usize| row == top || copy.rows[row] != self.sheet.rows[row];
        let cells = |row| Vec::from_iter(columns.iter().map(|&it| copy.bytes(row, it).into()));
        copy.rows = (top..copy.rows.len()).filter(is_kept).map(cells).collect();
        if copy.delimiter == b'\t' {
            copy.delimiter = b',';
        }
    }

    /// Moodle shows a comment as HTML. In a sheet that is not UTF-8, only ASCII is safe.
    fn as_html(&self, text: &str) -> String {
        let is_plain = text.is_ascii() || self.sheet.is_utf8();
        let escaped = |letter: char| match letter {
            '&' => "&amp;".to_owned(),
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            '\n' => NEW_LINE.to_owned(),
            _ if is_plain || letter.is_ascii() => letter.to_string(),
            _ => format!("&#{};", u32::from(letter)),
        };
        as_text(&text.trim_end().chars().map(escaped).collect::<String>())
    }

    fn remark_on_sheet(&self, class: &[Row], remarks: &mut Remarks) {
        let (layout, out_of) = (&self.layout, self.out_of);
        let heading = |column| quoted(&self.sheet.text(layout.top, column));
        for (_, id) in &layout.students {
            if class.iter().all(|row| !row.owners.ids.contains(id)) {
                remarks.list("Ids in the gradebook with no submission", id);
            }
        }
        if self.has_unknown_groups {
            remarks.say("Canvas names one member of each group, and the others need the mark too: list them all under gradebook_ids in answers.csv.");
        }
        if layout.is_translated {
            let comments = layout.comments.map_or("no column".to_owned(), heading);
            remarks.say(format!(
                "By their places, {} is taken for the grades, and {comments} for the comments.",
                heading(layout.grade)
            ));
        }
        let maximum = &layout.maximum;
        match number(maximum) {
            None => remarks.say(format!("The gradebook gives no maximum for {}: check that it has room for {out_of}.", heading(layout.grade))),
            Some(_) if self.factor != 1.0 => remarks.say(format!("The marks in the gradebook are scaled from {out_of} to {maximum}.")),
            Some(highest) if highest != out_of => remarks.say(format!(
                "The gradebook is out of {maximum}, and these marks are out of {out_of}. They are entered as they are."
            )),
            Some(_) => {}
        }
    }
}

/// A cell with our comment after the tutor's, and without those that we have `sent` before.
fn with_comment(cell: &[u8], own: &str, sent: &BTreeSet<String>) -> Vec<u8> {
    let mut tutors = cell.to_vec();
    let mut ours: Vec<&str> = sent.iter().map(String::as_str).chain([own]).collect();
    ours.sort_by_key(|comment| std::cmp::Reverse(comment.len()));
    for comment in ours {
        // "1 of 21." is also the end of a tutor's "11 of 21."
        let starts = |at: &usize| {
            tutors[*at..].starts_with(comment.as_bytes()) && (*at == 0 || tutors[at - 1] == b'>')
        };
        if let Some(at) = (0..tutors.len()).find(starts) {
            tutors.drain(at..at + comment.len());
        }
    }
    match tutors.strip_suffix(NEW_LINE.as_bytes()).unwrap_or(&tutors) {
        tutors if tutors.trim_ascii().is_empty() => own.into(),
        tutors => [tutors, NEW_LINE.as_bytes(), own.as_bytes()].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tutors_words_stay_and_our_earlier_ones_go() {
        let sent = ["1 of 21.".to_owned(), "1 of 21. No legend".to_owned()].into();
        for (cell, filled) in [
            ("", "9 of 21."),
            ("9 of 21.", "9 of 21."),
            ("See me.", "See me.<br>9 of 21."),
            ("See me.<br>1 of 21. No legend", "See me.<br>9 of 21."),
            ("1 of 21. See me.", " See me.<br>9 of 21."),
            ("11 of 21. See me.", "11 of 21. See me.<br>9 of 21."),
        ] {
            let found = with_comment(cell.as_bytes(), "9 of 21.", &sent);
            assert_eq!(found, filled.as_bytes(), "{cell}");
        }
    }
}
