//! Finds each token's marks. A token is what moves when a path of one step starts elsewhere.
//! The other ways are for programs that do not follow their paths yet.

use super::copies::find_copies;
use super::form::Keys;
use super::legend::groups;
use super::{Fit, GRID, LearntToken, LearntTokens, Trial, Trials, center, square_around};
use crate::check::paths::Purpose;
use crate::treasure::TOKENS;
use crate::{Mark, MarkKind};
use std::collections::HashSet;

/// No line of a token that fits its square reaches further than this, across or upright.
const LONGEST_LINE: f64 = 115.0;
/// Marks that are thinner than this together are not taken for a token without proof.
const THINNEST: f64 = 25.0;

/// The marks that are there when the token is alone in the centre, but not when it is in a corner.
pub(super) fn what_moves(trials: &Trials, number: usize) -> Option<LearntToken> {
    let (alone, in_corner) = (
        trials.get(Purpose::Alone(number)),
        trials.get(Purpose::InCorner(number)),
    );
    // A line that the pen drew on its way to or from the token has another form in the corner.
    let forms: Keys = only_in(in_corner, alone)
        .map(|index| in_corner.forms[index])
        .collect();
    let is_part = |&index: &usize| {
        let mark = &alone.marks[index];
        mark.area.min.x < GRID.max.x && (!is_long_line(mark) || forms.contains(&alone.forms[index]))
    };
    let marks: Vec<usize> = only_in(alone, in_corner).filter(is_part).collect();
    LearntToken::new(number, alone, &marks, GRID.center())
}

/// The marks that only this token's path has, for a token that ignores where the path starts.
pub(super) fn what_stays(trials: &Trials, number: usize) -> Option<LearntToken> {
    let alone = trials.get(Purpose::Alone(number));
    let others = (0..TOKENS).map(|other| trials.get(Purpose::Alone(other)));
    let mut marks: Vec<usize> = others.flat_map(|other| only_in(alone, other)).collect();
    marks.sort();
    marks.dedup();
    marks.retain(|&index| {
        let mark = &alone.marks[index];
        GRID.grown(1.0).has(mark.area.center()) && !is_long_line(mark)
    });
    if alone.crash.is_some() || alone.get(&marks).all(|mark| mark.kind == MarkKind::Text) {
        return None;
    }
    let marks = with_shared_parts(alone, marks);
    LearntToken::new(number, alone, &marks, GRID.center()).map(LearntToken::staying_put)
}

/// Adds what all tokens have, such as a disc: the marks that are drawn in one go with the token's
/// own, and keep to the size of a square with them.
fn with_shared_parts(trial: &Trial, mut marks: Vec<usize>) -> Vec<usize> {
    let (first, mut area) = (marks[0], trial.area_of(&marks));
    let mut fits = |index: &usize| {
        let larger = area.union(trial.marks[*index].area);
        let fits = !trial.is_canvas(*index) && larger.longer_side() <= LONGEST_LINE;
        area = if fits { larger } else { area };
        fits
    };
    marks.extend((0..first).rev().take_while(&mut fits));
    marks.extend((first..trial.marks.len()).take_while(&mut fits));
    marks.sort();
    marks.dedup();
    marks
}

/// The marks in the token's square, for a program that leaves out the first or the last token.
pub(super) fn in_its_square(
    trial: &Trial,
    known: &LearntTokens,
    number: usize,
) -> Option<LearntToken> {
    let step = trial
        .path
        .steps()
        .iter()
        .position(|step| step.token() == number)?;
    let origin = center(trial.path.squares()[step]);
    let copies = find_copies(trial, known).into_iter();
    let taken: HashSet<usize> = copies
        .filter(|copy| copy.fit != Fit::Partial)
        .flat_map(|copy| copy.marks)
        .collect();
    let is_inside = |&index: &usize| {
        let (area, square) = (trial.marks[index].area, square_around(origin));
        square.grown(15.0).holds(area) && square.grown(1.0).has(area.center())
    };
    let free = trial
        .own()
        .filter(|index| !taken.contains(index) && !trial.is_steady(*index));
    let marks: Vec<usize> = free.filter(is_inside).collect();
    LearntToken::new(number, trial, &marks, origin)
        .filter(|token| token.area().shorter_side() > THINNEST)
}

/// The first five pictures, for a program that shows its tokens but follows no path.
pub(super) fn on_display(trial: &Trial) -> [Option<LearntToken>; TOKENS] {
    let is_shape = |&index: &usize| trial.marks[index].kind != MarkKind::Text;
    let shapes: Vec<usize> = trial.own().filter(is_shape).collect();
    let groups = groups(trial, &shapes, 112.0).into_iter();
    let mut pictures = groups.filter(|group| trial.area_of(group).shorter_side() > THINNEST);
    std::array::from_fn(|number| {
        let marks = pictures.next()?;
        LearntToken::new(number, trial, &marks, trial.area_of(&marks).center())
            .map(LearntToken::staying_put)
    })
}

/// The student's marks in one trial that another does not have.
fn only_in<'a>(trial: &'a Trial, other: &Trial) -> impl Iterator<Item = usize> + use<'a> {
    let keys = other.key_set();
    trial
        .own()
        .filter(move |&index| !keys.contains(&trial.keys[index]))
}

fn is_long_line(mark: &Mark) -> bool {
    mark.kind == MarkKind::Line && mark.area.longer_side() > LONGEST_LINE
}
