//! Spots marks that the model answer drew, by the lines of the library that it draws with.

use crate::exercises::treasure_hunt::tokens::TREASURE;
use crate::exercises::treasure_hunt::treasure::fixed_path;
use crate::follow_path::{draw_trail, follow_path};
use crate::marking::check::Report;
use crate::marking::check::Requirement::{self, *};
use crate::marking::check::assignment::hunt::HUNT;
use crate::marking::check::reading::{Reading, Trial};
use crate::marking::check::runner::on_canvas;
use crate::picture::{Mark, Picture};
use std::collections::HashSet;

/// Lines of the library, with their files named from the folder of its canvas.
struct Lines(HashSet<(String, u32)>);

impl Lines {
    /// The lines that draw a picture of ours, which begins with the canvas.
    fn of(picture: Picture) -> Lines {
        let marks = picture.marks();
        let folder = folder_of(&marks[0]);
        let lines = marks.iter().filter_map(Mark::source);
        Lines(
            lines
                .map(|(file, line)| (file.strip_prefix(folder).unwrap_or(file).to_owned(), line))
                .collect(),
        )
    }

    fn drew(&self, mark: &Mark, folder: &str) -> bool {
        let line = mark
            .source()
            .and_then(|(file, line)| Some((file.strip_prefix(folder)?.to_owned(), line)));
        line.is_some_and(|line| self.0.contains(&line))
    }
}

/// The folder of the file that drew a mark. The student's library may lie elsewhere than ours.
fn folder_of(mark: &Mark) -> &str {
    let (file, _) = mark.source().unwrap_or_default();
    &file[..file.rfind(['/', '\\']).map_or(0, |slash| slash + 1)]
}

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    let trial = reading.typical();
    let token_lines = Lines::of(on_canvas(&HUNT, |turtle| {
        (TREASURE.tokens().iter()).for_each(|token| token.draw_at(turtle, 50, 50))
    }));
    let all_lines = Lines::of(on_canvas(&HUNT, |turtle| {
        let path = fixed_path(7, 0).expect("the fixed path exists");
        follow_path(turtle, &path, &TREASURE);
        draw_trail(turtle, &path);
    }));
    let own_canvas = on_canvas(&HUNT, |_| {}).marks();
    let canvas =
        (0..trial.marks.len()).find(|&index| reading.assignment.is_hunt && trial.is_canvas(index));
    let folder = folder_of(canvas.map_or(&own_canvas[0], |index| &trial.marks[index]));

    let is_token = |mark: &Mark| token_lines.drew(mark, folder);
    let borrowed = reading
        .tokens
        .drawn()
        .filter(|token| token.marks.iter().any(is_token))
        .count();
    let token = first_mark(trial, is_token);
    let other = first_mark(trial, |mark| {
        all_lines.drew(mark, folder) && !is_token(mark)
    });
    let (mark, what) = match (token, other) {
        (Some(mark), Some(_)) => (mark, "model tokens and its `follow_path`"),
        (Some(mark), None) => (mark, "model tokens"),
        (None, Some(mark)) => (mark, "`follow_path`"),
        (None, None) => return,
    };
    let message = format!("some marks are drawn by the library's {what}: write your own");
    report.fail(OwnWork, 1.0, trial.finding(message).at(mark));
    for requirement in Requirement::every() {
        report.ruling_mut(requirement).borrowed = match requirement {
            TokenSize | TokenShapes | TokensDiffer => {
                reading.assignment.one_token() * borrowed as f64
            }
            _ => f64::from(other.is_some()),
        };
    }
}

fn first_mark(trial: &Trial, is_wanted: impl Fn(&Mark) -> bool) -> Option<&Mark> {
    trial
        .own()
        .map(|index| &trial.marks[index])
        .find(|mark| is_wanted(mark))
}
