//! The filled-in copy. Uploading it changes only the grades and comments that are filled in.

use super::Gradebook;
use crate::support::number::hundredths;
use crate::support::text::quoted;
use crate::teacher::download::Platform;
use crate::teacher::remarks::Remarks;
use crate::teacher::sheet::{Sheet, as_text, number};
use std::collections::{BTreeMap, BTreeSet};

/// The columns that tell Canvas who a student is.
const CANVAS_KEYS: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];
const NEW_LINE: &str = "<br>";

/// One submission's part in the copy.
pub struct GradeToFill<'a> {
    pub who: String,
    pub ids: &'a [String],
    /// `None` if the mark is not final.
    pub mark: Option<f64>,
    pub comment: &'a str,
}

/// The comments that any run has put into a copy, for each id. Whatever else a cell has is a tutor's.
pub type Sent = BTreeMap<String, BTreeSet<String>>;

impl Gradebook {
    pub fn filled(&self, entries: &[GradeToFill], sent: &mut Sent, remarks: &mut Remarks) -> Sheet {
        let (layout, mut copy) = (&self.layout, self.sheet.clone());
        let mut changed = BTreeSet::new();
        for GradeToFill {
            who,
            ids,
            mark,
            comment,
        } in entries
        {
            let Some(mark) = *mark else {
                remarks.list("Left for you to fill in", who);
                continue;
            };
            if ids.is_empty() {
                remarks.list("Not found in the gradebook", who);
            }
            for (id, row) in ids
                .iter()
                .flat_map(|id| self.rows_of(id).map(move |row| (id, row)))
            {
                let (old, new) = (
                    self.sheet.text(row, layout.grade),
                    hundredths(mark * self.factor),
                );
                if old == "EX"
                    || layout
                        .can_be_changed
                        .is_some_and(|column| self.sheet.text(row, column) == "No")
                {
                    remarks.list("Excused or locked, and left as they are", who);
                    continue;
                }
                if number(&old) != Some(new) {
                    let point = if layout.maximum.contains(',') {
                        ","
                    } else {
                        "."
                    };
                    copy.set(row, layout.grade, new.to_string().replace('.', point));
                    changed.insert(row);
                    if !old.is_empty() {
                        remarks.list(
                            "Earlier grades that the copy replaces",
                            format!("{who} had {old}"),
                        );
                    }
                }
                if let Some(column) = layout.comments {
                    let own = self.as_html(&format!("{mark} of {}. {comment}", self.out_of));
                    let sent = sent.entry(id.clone()).or_default();
                    copy.set(
                        row,
                        column,
                        with_comment(self.sheet.bytes(row, column), &own, sent),
                    );
                    sent.insert(own);
                }
            }
        }
        self.remark_on_sheet(entries, remarks);
        if layout.platform == Platform::Canvas {
            self.cut_down(&mut copy, &changed);
        }
        copy
    }

    /// Canvas takes every cell for a change, so a whole copy would undo what was graded since.
    fn cut_down(&self, copy: &mut Sheet, changed: &BTreeSet<usize>) {
        let (top, grade) = (self.layout.top, self.layout.grade);
        let keys = CANVAS_KEYS
            .iter()
            .filter_map(|heading| copy.find(top, heading));
        let columns: BTreeSet<usize> = keys.chain([grade]).collect();
        let cells = |&row: &usize| {
            columns
                .iter()
                .map(|&column| copy.bytes(row, column).into())
                .collect()
        };
        copy.rows = [&top].into_iter().chain(changed).map(cells).collect();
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

    fn remark_on_sheet(&self, entries: &[GradeToFill], remarks: &mut Remarks) {
        let (layout, out_of) = (&self.layout, self.out_of);
        let heading = |column| quoted(&self.sheet.text(layout.top, column));
        for (_, id) in &layout.students {
            if entries.iter().all(|entry| !entry.ids.contains(id)) {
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
                "The gradebook is out of {maximum}, and these marks are out of {out_of}. They are not scaled: --scale-marks does that."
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
            assert_eq!(
                with_comment(cell.as_bytes(), "9 of 21.", &sent),
                filled.as_bytes(),
                "{cell}"
            );
        }
    }
}
