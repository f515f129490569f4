//! Where the legend is, and whether it shows the five tokens in order.

use super::{ONE_TOKEN, Work};
use crate::check::Requirement::{LegendOrder, LegendSpace};
use crate::check::reading::{GRID, PAGE, Sighting, Trial, area_of, shorter_side};
use crate::check::{Finding, Report, words};
use crate::marking::ring::within;
use crate::picture::Rect;
use crate::treasure::TOKENS;
use crate::{Mark, MarkKind};

/// The page to the right of the grid.
pub(super) const SPACE: Rect = Rect::new(GRID.max.x, PAGE.min.y, PAGE.max.x, PAGE.max.y);
/// How far the legend may reach out of its space, as a thick border on the grid's edge does.
const LEEWAY: f64 = 4.0;

pub(super) fn judge(work: &Work, report: &mut Report) {
    if !work.has_legend() {
        report.fail(LegendSpace, 1.0, work.no_legend_yet());
        return report.fail(LegendOrder, 1.0, work.no_legend_yet());
    }
    judge_space(work, report);
    judge_pictures(work, report);
    judge_order(work, report);

    let trial = work.typical();
    let is_reminder = |&index: &usize| {
        trial.marks[index]
            .text()
            .is_some_and(|text| text.ends_with("your legend here"))
    };
    if let Some(index) = (0..trial.marks.len())
        .find(is_reminder)
        .filter(|&index| work.sight.can_read(trial, index))
    {
        let remark =
            trial.finding("\"Put your legend here\" still shows: leave out `mark_legend_space`");
        report.remark(LegendSpace, remark.around(trial.marks[index].area));
    }
}

/// The box around the legend's pictures, or its labels if it has none.
fn core(work: &Work) -> Rect {
    let pictures = work.legend.found().map(|(_, entry)| entry.room);
    let labels = work
        .labels
        .iter()
        .filter(|label| label.is_legible)
        .map(|label| label.area)
        .filter(|area| area.max.x > GRID.max.x);
    pictures
        .reduce(Rect::union)
        .or(labels.reduce(Rect::union))
        .unwrap_or(Rect::EMPTY)
}

/// Whether a mark is the legend's panel or border, or lies within the legend.
pub(super) fn is_part(work: &Work, mark: &Mark) -> bool {
    let core = core(work);
    if core == Rect::EMPTY {
        return false;
    }
    let is_upright = shorter_side(mark.area) < mark.width + 1.0;
    let is_trail = mark.is_straight_line() && !is_upright && mark.length() > 150.0;
    let room = if core.center().x > GRID.max.x - 50.0 {
        Rect::new(core.min.x.min(GRID.max.x) - 120.0, -1e4, 1e4, 1e4)
    } else {
        Rect::new(
            core.min.x - 60.0,
            core.min.y - 120.0,
            core.max.x + 320.0,
            core.max.y + 120.0,
        )
    };
    let reaches_legend = mark.area.max.x > core.min.x.min(GRID.max.x) - 60.0;
    let is_label = mark.kind == MarkKind::Text && mark.area.max.x > core.min.x.min(GRID.max.x);
    !is_trail
        && room.holds(mark.area)
        && reaches_legend
        && (is_label || work.typical().has_steady(mark))
}

fn judge_space(work: &Work, report: &mut Report) {
    let trial = work.typical();
    let mut parts: Vec<(Rect, Option<&Mark>)> = work
        .legend
        .found()
        .map(|(_, entry)| (entry.area, None))
        .collect();
    let texts = work
        .labels
        .iter()
        .filter(|label| label.is_legible)
        .map(|label| &trial.marks[label.mark])
        .filter(|mark| is_part(work, mark));
    // A heading above the grid, or a total below it, is not in the way.
    let is_level_with_grid = |mark: &&Mark| {
        mark.area.max.y > 0.0 && mark.area.min.y < 700.0 || mark.area.min.x > GRID.max.x
    };
    parts.extend(
        texts
            .filter(is_level_with_grid)
            .map(|mark| (mark.area, Some(mark))),
    );
    // A panel may run off the page, but not over the grid.
    let loose = trial.loose();
    let is_panel = |mark: &&Mark| {
        mark.area.longer_side() > 200.0
            && mark.area.max.x > GRID.max.x + 50.0
            && is_part(work, mark)
    };
    let panels = trial
        .get(&loose)
        .filter(is_panel)
        .filter(|mark| mark.area.min.x < GRID.max.x);
    parts.extend(panels.map(|mark| (within(mark.area, PAGE), Some(mark))));

    let furthest = parts
        .into_iter()
        .max_by(|a, b| a.0.overhang(SPACE).0.total_cmp(&b.0.overhang(SPACE).0));
    if let Some((area, mark)) = furthest {
        let (pixels, side) = area.overhang(SPACE);
        if pixels > LEEWAY {
            let result = if side == "on the left" {
                "and lies on the grid"
            } else {
                "and is cut off"
            };
            let message = format!(
                "the legend leaves its space by {} {side}, {result}",
                words::pixels(pixels)
            );
            report.fail(
                LegendSpace,
                1.0,
                trial.finding(message).around(area).drawn_by(mark),
            );
        }
    }
}

fn judge_pictures(work: &Work, report: &mut Report) {
    let trial = work.typical();
    let absent: Vec<usize> = (0..TOKENS)
        .filter(|&number| work.legend.entries[number].is_none())
        .collect();
    if !absent.is_empty() {
        let finding = trial.finding(format!(
            "the legend has no picture of {}",
            words::tokens(&absent)
        ));
        let area = work.legend.rooms()[absent[0]].unwrap_or(SPACE.grown(-80.0));
        report.fail(
            LegendOrder,
            ONE_TOKEN * absent.len() as f64,
            finding.around(area),
        );
    }

    let is_unseen = |marks: &[usize], area: Rect| {
        let seen = work
            .sight
            .seen(trial, &trial.with_twins(marks), area)
            .pixels;
        let alone = work
            .sight
            .seen_among(trial, marks, marks.iter().copied(), area)
            .pixels;
        PAGE.has(area.center()) && (seen < 20 || seen * 20 < alone && seen < 200)
    };
    let unseen = work
        .legend
        .found()
        .filter(|(_, entry)| is_unseen(&entry.marks, entry.area));
    let (unseen, areas): (Vec<usize>, Vec<Rect>) =
        unseen.map(|(number, entry)| (number, entry.area)).unzip();
    if let Some(&area) = areas.first() {
        let message = format!(
            "in the legend, {} cannot be seen: covered, or in the colour of what lies behind",
            words::tokens(&unseen)
        );
        report.fail(
            LegendOrder,
            ONE_TOKEN * unseen.len() as f64,
            trial.finding(message).around(area),
        );
    }

    let mut trials = work
        .trials
        .clearest_first()
        .into_iter()
        .filter(|trial| trial.crash.is_none());
    if let Some(finding) = trials.find_map(|trial| left_out(work, trial)) {
        report.fail(LegendOrder, 0.5, finding);
    }
}

/// The pictures that the typical legend has, but this one has not.
fn left_out(work: &Work, trial: &Trial) -> Option<Finding> {
    let loose = trial.loose();
    let is_shown = |number: usize, area: Rect| {
        // It may be dimmed or struck through, so anything of its size will do.
        let in_place = trial
            .get(&loose)
            .filter(|mark| mark.kind != MarkKind::Text && area.grown(6.0).holds(mark.area));
        let is_elsewhere = |copy: &Sighting| !copy.is_in_legend && copy.origin.x % 100.0 == 50.0;
        let is_copy = |copy: &Sighting| {
            area.has(copy.origin)
                || copy.token == number && copy.origin.x > GRID.max.x && !is_elsewhere(copy)
        };
        let is_drawn =
            in_place.clone().any(|mark| !mark.is_straight_line()) || in_place.clone().count() > 2;
        trial.sightings.iter().any(is_copy)
            || is_drawn && area_of(in_place).longer_side() > area.longer_side() / 2.0
    };
    let absent = work
        .legend
        .found()
        .filter(|&(number, entry)| !is_shown(number, entry.area));
    let (absent, areas): (Vec<usize>, Vec<Rect>) =
        absent.map(|(number, entry)| (number, entry.area)).unzip();
    let area = *areas.first()?;
    let message = format!(
        "the legend has no picture of {}: always show all five, found or not",
        words::tokens(&absent)
    );
    Some(trial.finding(message).around(area))
}

/// The pictures may be read row by row, or column by column.
fn judge_order(work: &Work, report: &mut Report) {
    let found: Vec<(usize, Rect)> = work
        .legend
        .found()
        .map(|(number, entry)| (number, entry.room))
        .collect();
    let is_above = |a: Rect, b: Rect| a.center().y - b.center().y > a.height() * 0.45;
    let is_left = |a: Rect, b: Rect| b.center().x - a.center().x > a.width() * 0.45;
    let by_rows = |a: Rect, b: Rect| is_above(a, b) || !is_above(b, a) && is_left(a, b);
    let by_columns = |a: Rect, b: Rect| is_left(a, b) || !is_left(b, a) && is_above(a, b);
    let first_fault = |comes_before: &dyn Fn(Rect, Rect) -> bool| {
        found
            .windows(2)
            .find(|pair| !comes_before(pair[0].1, pair[1].1))
    };
    if let (Some(&[(earlier, a), (later, b)]), Some(_)) =
        (first_fault(&by_rows), first_fault(&by_columns))
    {
        let message = match by_rows(b, a) {
            true => format!("in the legend, token {later} comes before token {earlier}"),
            false => format!("in the legend, tokens {earlier} and {later} lie on each other"),
        };
        report.fail(
            LegendOrder,
            0.5,
            work.typical().finding(message).around(a.union(b)),
        );
    }
}
