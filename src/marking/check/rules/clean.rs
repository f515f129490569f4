//! Whether the board has nothing on it but the canvas, the tokens and a background.

use super::faults::{self, about, place_name, square_at};
use super::hunt::grid;
use super::space;
use super::tokens::is_begun_early;
use crate::marking::check::Requirement::{CleanGrid, Counts, Says};
use crate::marking::check::assignment::{Assignment, ExpectedPlace, Terms, hunt};
use crate::marking::check::reading::{Reading, Sighting, Trial};
use crate::marking::check::{Finding, Report, words};
use crate::picture::{Mark, MarkKind, Point, Rect};
use crate::support::text::quoted;

/// A stray mark that changes fewer pixels than this is not noticed.
const NOTICED: usize = 8;

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    // An empty grid is clean, but earns nothing.
    report.deduct(CleanGrid, faults::share_unplaced(reading));

    let mut trials = reading.trials.clearest_first();
    // A line between two squares shows a pen left down best.
    trials.sort_by_key(|trial| (trial.crash.is_some(), trial.case.placements.len() == 1));
    let fault = |trial: &&Trial| {
        reading
            .assignment
            .is_hunt
            .then(|| grid::wiped(trial))
            .flatten()
            .or_else(|| extra_token(reading, trial))
            .or_else(|| stray(reading, trial))
    };
    if let Some(finding) = trials.iter().find_map(fault) {
        report.fail(CleanGrid, 1.0, finding);
    }
}

fn has_all_tokens(reading: &Reading, trial: &Trial) -> bool {
    (trial.landings(&reading.tokens, false).iter()).all(|landing| landing.sighting.is_some())
}

/// A token too many. One that is only in the wrong place is another fault.
fn extra_token(reading: &Reading, trial: &Trial) -> Option<Finding> {
    let is_hunt = reading.assignment.is_hunt;
    let is_asked_for = |copy: &Sighting| {
        let is_its_place = |place: &ExpectedPlace| match copy.origin.apart(place.area.center()) {
            gap if is_hunt || place.is_part_b => gap < place.area.shorter_side() / 2.0,
            // In a stack, the next place may be very near.
            gap => {
                gap < place.area.shorter_side()
                    && trial
                        .sighting_in(place)
                        .is_some_and(|own| own.token == copy.token && copy.is_at(own.origin))
            }
        };
        trial.case.placements.iter().any(is_its_place)
    };
    let is_judged = |copy: &Sighting| {
        let token = reading.tokens.get(copy.token);
        reading.assignment.board.contains(copy.origin)
            && token.is_some_and(|token| token.ink.is_some() && !token.stays_put)
            && !reading
                .legend
                .found()
                .any(|(_, entry)| entry.room.contains(copy.origin))
    };
    let is_seen = |copy: &Sighting| {
        copy.is_in_legend || !trial.looks_right(&reading.tokens, copy.room(), &trial.part_b_areas())
    };
    let mut copies = trial
        .sightings
        .iter()
        .filter(|copy| is_judged(copy) && !is_asked_for(copy))
        .peekable();
    copies.peek().filter(|_| has_all_tokens(reading, trial))?;
    let part_b = trial.landings(&reading.tokens, true);
    let is_missed = |copy: &Sighting| {
        part_b
            .iter()
            .any(|one| one.sighting.is_none() && one.placement.token == copy.token)
    };
    let extra = copies.find(|copy| !is_missed(copy) && is_seen(copy))?;
    let (area, why) = match is_hunt {
        true => (
            Rect::centered(hunt::center(square_at(extra.origin)), extra.size),
            "the path does not land there",
        ),
        false => (extra.room(), "the data does not put it there"),
    };
    let (token, place) = (reading.name(&[extra.token]), place_name(reading, area));
    Some(
        about(
            trial,
            extra,
            trial.finding(format!("{token} is drawn in {place}, but {why}")),
        )
        .around(area),
    )
}

/// A mark on the board that can be seen, and is no part of a token, the background or the legend.
fn stray(reading: &Reading, trial: &Trial) -> Option<Finding> {
    let (assignment, board) = (&*reading.assignment, reading.assignment.board);
    let mut loose = trial.loose();
    loose.retain(|&index| is_on_board(&trial.marks[index], assignment));
    let first_token = trial
        .placed()
        .next()
        .map_or(usize::MAX, |copy| copy.marks[0]);
    let is_scenery = |&index: &usize| {
        index < first_token
            && trial.is_steady(index)
            && !leads_to_legend(&trial.marks[index], assignment)
    };
    let scenery: Vec<usize> = loose.iter().copied().filter(is_scenery).collect();
    let has_background = is_background(trial, &scenery);
    // Where tokens are missing, loose marks may be those tokens, too changed to be known.
    let has_all_tokens = has_all_tokens(reading, trial);
    let may_write = !assignment.is_hunt
        && [Counts, Says]
            .iter()
            .any(|one| assignment.requirements.contains(one));
    let part_b = trial.part_b_areas();

    let mut strays = loose;
    strays.retain(|index| {
        let mark = &trial.marks[*index];
        let is_allowed = has_background && is_scenery(index)
            || trial.is_steady(*index) && (!assignment.is_hunt || grid::follows_grid_line(mark))
            || space::is_part(reading, mark)
            || !has_all_tokens && !trial.is_steady(*index) && !is_trail(reading, mark)
            || may_write && mark.kind == MarkKind::Text
            || part_b
                .iter()
                .any(|area| area.inflate(3.0).contains_rect(mark.area));
        !is_allowed
    });
    let seen = |marks: &[usize]| {
        reading
            .visibility
            .seen(trial, marks, trial.area_of(marks).clamp(board))
            .pixels
    };
    if strays.is_empty()
        || seen(&strays) < NOTICED
        || trial.looks_right(
            &reading.tokens,
            trial.area_of(&strays).clamp(board).inflate(2.0),
            &part_b,
        )
    {
        return None;
    }
    // A line between squares is the clearest to point at.
    let mut clearest = strays.clone();
    clearest.sort_by_key(|&index| !board.inflate(-10.0).contains_rect(trial.marks[index].area));
    let clearest = clearest
        .into_iter()
        .take(20)
        .find(|&index| seen(&[index]) >= NOTICED);
    Some(describe(trial, &trial.marks[clearest.unwrap_or(strays[0])]))
}

fn is_on_board(mark: &Mark, assignment: &Assignment) -> bool {
    // A line along the board's edge is on the board, unless it is the edge of the legend.
    let margin = if mark.kind == MarkKind::Line {
        0.1
    } else {
        2.0
    };
    !assignment
        .legend_side()
        .inflate(4.0)
        .contains_rect(mark.area)
        && assignment.board.inflate(-margin).overlaps(mark.area)
}

/// A few marks that are the same in every case are a slip. A background is spread out.
fn is_background(trial: &Trial, scenery: &[usize]) -> bool {
    let area = trial.area_of(scenery).clamp(trial.assignment.board);
    let has_shapes = scenery.len() > 2 || trial.get(scenery).any(|mark| !mark.is_straight_line());
    !scenery.is_empty() && has_shapes && area.longer_side() > 300.0
}

fn leads_to_legend(mark: &Mark, assignment: &Assignment) -> bool {
    let is_home = |point: Point| point.distance(Point::default()) < 0.5;
    let is_slanted = mark.area.shorter_side() > mark.width + 1.0;
    mark.is_straight_line()
        && is_slanted
        && (is_home(mark.start()) || is_home(mark.end()))
        && assignment.legend_side().inflate(-10.0).overlaps(mark.area)
}

/// Whether a mark is a long line that no token has.
fn is_trail(reading: &Reading, mark: &Mark) -> bool {
    let is_like =
        |usual: &Mark| usual.kind == MarkKind::Line && (usual.length() - mark.length()).abs() < 0.1;
    let longest = reading
        .tokens
        .drawn()
        .map(|token| token.room().longer_side());
    let side = longest.reduce(f64::max).unwrap_or(100.0);
    let mut usual = reading.tokens.drawn().flat_map(|token| &token.marks);
    mark.is_straight_line()
        && mark.length() > side - 1.0
        && (mark.length() > 1.5 * side || !usual.any(is_like))
}

fn describe(trial: &Trial, mark: &Mark) -> Finding {
    let Terms {
        token,
        square,
        grid,
        ..
    } = trial.assignment.terms();
    let [start, end, around] = [mark.start(), mark.end(), mark.area.center()].map(words::spot);
    let message = if let Some(text) = mark.text() {
        format!(
            "the text {} is on the {grid}, and belongs to no {token}",
            quoted(text)
        )
    } else if mark.is_straight_line() && mark.length() > 20.0 {
        format!("a stray line from {start} to {end}: was the pen down?")
    } else if trial
        .case
        .placements
        .iter()
        .any(|place| is_begun_early(mark, place.area))
    {
        format!(
            "a fill reaches across the {grid} from {start}: does `begin_fill` come before the move to the {square}?"
        )
    } else if trial.assignment.is_hunt && mark.area.shorter_side() > 300.0 {
        format!("a shape around {around} covers the tokens: a background must be drawn first")
    } else {
        format!("a shape around {around} belongs to no {token}")
    };
    trial.finding(message).at(mark)
}
