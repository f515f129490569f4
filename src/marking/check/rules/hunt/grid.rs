//! Whether the hunt's grid is still there.

use crate::marking::check::Finding;
use crate::marking::check::assignment::hunt::HUNT;
use crate::marking::check::reading::Trial;
use crate::picture::Mark;

/// The grid's lines are this long together.
const GRID_LENGTH: f64 = 16.0 * 700.0;

pub(crate) fn wiped(trial: &Trial) -> Option<Finding> {
    let lines = trial.marks.iter().filter(|mark| follows_grid_line(mark));
    let is_wiped = lines
        .filter(|line| line.length() > 105.0 || trial.case.placements.len() == 1)
        .map(Mark::length)
        .sum::<f64>()
        < GRID_LENGTH * 0.7;
    let message = "the grid has been wiped: `clear` and `reset` take it away with the rest";
    is_wiped.then(|| trial.finding(message).around(HUNT.board.inflate(-100.0)))
}

pub(crate) fn follows_grid_line(mark: &Mark) -> bool {
    let is_on_line =
        |a: f64, b: f64| (a - b).abs() < 0.5 && (a - (a / 100.0).round() * 100.0).abs() < 1.5;
    let (start, end) = (mark.start(), mark.end());
    mark.is_straight_line()
        && (is_on_line(start.x, end.x) || is_on_line(start.y, end.y))
        && HUNT.board.inflate(8.0).contains_rect(mark.area)
}
