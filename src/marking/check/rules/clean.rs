//! Whether the grid is still there, with nothing on it but tokens and a background.

use super::squares::{area, landings, name, on_path, square_at};
use super::tokens::is_begun_early;
use super::{Reading, space};
use crate::check::Requirement::CleanGrid;
use crate::check::reading::{GRID, Sighting, Trial, center};
use crate::check::{Finding, Report, words};
use crate::picture::Point;
use crate::support::text::quoted;
use crate::{Mark, MarkKind};

/// A stray mark that changes fewer pixels than this is not noticed.
const NOTICED: usize = 8;
/// The grid's lines are this long together.
const GRID_LENGTH: f64 = 16.0 * 700.0;

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    // An empty grid is clean, but earns nothing.
    report.deduct(CleanGrid, reading.share_unplaced());

    let mut trials = reading.trials.clearest_first();
    // A line between two squares shows a pen left down best.
    trials.sort_by_key(|trial| (trial.crash.is_some(), trial.path.steps().len() == 1));
    let fault = |trial: &&Trial| {
        wiped(trial)
            .or_else(|| extra_token(reading, trial))
            .or_else(|| stray(reading, trial))
    };
    if let Some(finding) = trials.iter().find_map(fault) {
        report.fail(CleanGrid, 1.0, finding);
    }
}

fn wiped(trial: &Trial) -> Option<Finding> {
    let lines = trial.marks.iter().filter(|mark| follows_grid_line(mark));
    let is_wiped = lines
        .filter(|line| line.length() > 105.0 || trial.path.steps().len() == 1)
        .map(Mark::length)
        .sum::<f64>()
        < GRID_LENGTH * 0.7;
    let message = "the grid has been wiped: `clear` and `reset` take it away with the rest";
    is_wiped.then(|| trial.finding(message).around(GRID.grown(-100.0)))
}

fn follows_grid_line(mark: &Mark) -> bool {
    let is_on_line =
        |a: f64, b: f64| (a - b).abs() < 0.5 && (a - (a / 100.0).round() * 100.0).abs() < 1.5;
    let (start, end) = (mark.start(), mark.end());
    mark.is_straight_line()
        && (is_on_line(start.x, end.x) || is_on_line(start.y, end.y))
        && GRID.grown(8.0).holds(mark.area)
}

/// A token too many. One that is only in the wrong place is another fault.
fn extra_token(reading: &Reading, trial: &Trial) -> Option<Finding> {
    let landings = landings(reading, trial);
    let is_landed_on = |spot: Point| {
        trial
            .path
            .squares()
            .iter()
            .any(|&square| center(square).apart(spot) < 50.0)
    };
    let has_all = landings.iter().all(|landing| landing.sighting.is_some());
    let is_hidden = |token| {
        reading
            .tokens
            .get(token)
            .is_none_or(|token| token.ink.is_none() || token.stays_put)
    };
    let is_pictured = |copy: &&Sighting| {
        reading
            .legend
            .found()
            .any(|(_, entry)| entry.room.has(copy.origin))
    };
    let mut copies = trial
        .sightings
        .iter()
        .filter(|copy| !is_pictured(copy) && !is_hidden(copy.token));
    let extra =
        copies.find(|copy| has_all && GRID.has(copy.origin) && !is_landed_on(copy.origin))?;
    let square = square_at(extra.origin);
    let message = format!(
        "token {} is drawn in {}, but the path does not land there",
        extra.token,
        name(square)
    );
    Some(trial.finding(message).around(area(square)))
}

/// A mark on the grid that can be seen, and is no part of a token, the background or the legend.
fn stray(reading: &Reading, trial: &Trial) -> Option<Finding> {
    let loose: Vec<usize> = trial
        .loose()
        .into_iter()
        .filter(|&index| is_on_grid(&trial.marks[index]))
        .collect();
    let first_token = on_path(trial)
        .next()
        .map_or(usize::MAX, |copy| copy.marks[0]);
    let is_scenery = |&index: &usize| {
        index < first_token && trial.is_steady(index) && !leads_to_legend(&trial.marks[index])
    };
    let scenery: Vec<usize> = loose.iter().copied().filter(is_scenery).collect();
    let has_background = is_background(trial, &scenery);
    // Where tokens are missing, loose marks may be those tokens, too changed to be known.
    let has_all_tokens = landings(reading, trial)
        .iter()
        .all(|landing| landing.sighting.is_some());

    let mut strays = loose;
    strays.retain(|index| {
        let mark = &trial.marks[*index];
        let is_allowed = has_background && is_scenery(index)
            || trial.is_steady(*index) && follows_grid_line(mark)
            || space::is_part(reading, mark)
            || !has_all_tokens && !trial.is_steady(*index) && !is_trail(reading, mark);
        !is_allowed
    });
    let seen = |marks: &[usize]| {
        reading
            .visibility
            .seen(trial, marks, trial.area_of(marks).within(GRID))
            .pixels
    };
    if strays.is_empty() || seen(&strays) < NOTICED {
        return None;
    }
    // A line between squares is the clearest to point at.
    let mut clearest = strays.clone();
    clearest.sort_by_key(|&index| !GRID.grown(-10.0).holds(trial.marks[index].area));
    let clearest = clearest
        .into_iter()
        .take(20)
        .find(|&index| seen(&[index]) >= NOTICED);
    Some(describe(trial, &trial.marks[clearest.unwrap_or(strays[0])]))
}

fn is_on_grid(mark: &Mark) -> bool {
    // A line along the grid's edge is on the grid, unless it is the edge of the legend.
    let margin = if mark.kind == MarkKind::Line {
        0.1
    } else {
        2.0
    };
    mark.area.min.x < GRID.max.x - 4.0 && GRID.grown(-margin).touches(mark.area)
}

/// A few marks that are the same for every path are a slip. A background is spread out.
fn is_background(trial: &Trial, scenery: &[usize]) -> bool {
    let area = trial.area_of(scenery).within(GRID);
    let has_shapes = scenery.len() > 2 || trial.get(scenery).any(|mark| !mark.is_straight_line());
    !scenery.is_empty() && has_shapes && area.longer_side() > 300.0
}

fn leads_to_legend(mark: &Mark) -> bool {
    let is_home = |point: Point| point.distance(GRID.min) < 0.5;
    let is_slanted = mark.area.shorter_side() > mark.width + 1.0;
    mark.is_straight_line()
        && is_slanted
        && (is_home(mark.start()) || is_home(mark.end()))
        && mark.area.max.x > GRID.max.x + 10.0
}

/// Whether a mark is a long line that no token has.
fn is_trail(reading: &Reading, mark: &Mark) -> bool {
    let is_like =
        |usual: &Mark| usual.kind == MarkKind::Line && (usual.length() - mark.length()).abs() < 0.1;
    mark.is_straight_line()
        && mark.length() > 99.0
        && (mark.length() > 150.0
            || !reading
                .tokens
                .drawn()
                .flat_map(|token| &token.marks)
                .any(is_like))
}

fn describe(trial: &Trial, mark: &Mark) -> Finding {
    let around = words::spot(mark.area.center());
    let message = if let Some(text) = mark.text() {
        format!(
            "the text {} is on the grid, and belongs to no token",
            quoted(text)
        )
    } else if mark.is_straight_line() && mark.length() > 20.0 {
        format!(
            "a stray line from {} to {}: was the pen down?",
            words::spot(mark.start()),
            words::spot(mark.end())
        )
    } else if trial
        .path
        .squares()
        .iter()
        .any(|&square| is_begun_early(mark, area(square)))
    {
        format!(
            "a fill reaches across the grid from {}: does `begin_fill` come before the move to the square?",
            words::spot(mark.start())
        )
    } else if mark.area.shorter_side() > 300.0 {
        format!("a shape around {around} covers the tokens: a background must be drawn first")
    } else {
        format!("a shape around {around} belongs to no token")
    };
    trial.finding(message).at(mark)
}
