//! Whether the legend keeps to its space.

use super::Reading;
use crate::check::Requirement::LegendSpace;
use crate::check::reading::{GRID, PAGE};
use crate::check::{Report, words};
use crate::picture::Rect;
use crate::{Mark, MarkKind};

/// The page to the right of the grid.
pub(super) const SPACE: Rect = Rect::new(GRID.max.x, PAGE.min.y, PAGE.max.x, PAGE.max.y);
/// How far the legend may reach out of its space, as a thick border on the grid's edge does.
const LEEWAY: f64 = 4.0;
/// How far a panel may reach beyond the pictures, and how far on the side of their names.
const PANEL_MARGINS: (f64, f64) = (120.0, 320.0);

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if !reading.has_legend() {
        return report.fail(LegendSpace, 1.0, reading.no_legend_yet());
    }
    let trial = reading.typical();
    let overhang = |part: &(Rect, _)| part.0.overhang(SPACE).0;
    let furthest = parts(reading).max_by(|a, b| overhang(a).total_cmp(&overhang(b)));
    if let Some((area, mark)) = furthest.filter(|part| overhang(part) > LEEWAY) {
        let (pixels, side) = area.overhang(SPACE);
        let result = if side == "on the left" {
            "lies on the grid"
        } else {
            "is cut off"
        };
        let message = format!(
            "the legend leaves its space by {} {side}, and {result}",
            words::pixels(pixels)
        );
        report.fail(
            LegendSpace,
            1.0,
            trial.finding(message).around(area).drawn_by(mark),
        );
    }

    let is_reminder = |mark: &Mark| {
        mark.text()
            .is_some_and(|text| text.ends_with("your legend here"))
    };
    let reminder = trial.marks.iter().position(is_reminder);
    if let Some(index) = reminder.filter(|&index| reading.visibility.can_read(trial, index)) {
        let remark =
            trial.finding("\"Put your legend here\" still shows: leave out `mark_legend_space`");
        report.remark(LegendSpace, remark.around(trial.marks[index].area));
    }
}

/// The boxes that must lie in the space, each with its mark if it is a single one.
fn parts(reading: &Reading) -> impl Iterator<Item = (Rect, Option<&Mark>)> {
    let trial = reading.typical();
    let pictures = reading.legend.found().map(|(_, entry)| (entry.area, None));

    // A heading above the grid, or a total below it, is not in the way.
    let is_in_margin = |area: Rect| {
        area.min.x < GRID.max.x && (area.max.y < GRID.min.y || area.min.y > GRID.max.y)
    };
    let labels = (reading.labels.iter()).filter(|label| label.is_legible || label.is_off_page());
    let texts = labels.map(|label| &trial.marks[label.mark]);
    let texts = texts.filter(move |mark| is_part(reading, mark) && !is_in_margin(mark.area));

    // A panel may run off the page, but not over the grid.
    let crosses_edge = |area: Rect| area.min.x < GRID.max.x && area.max.x > GRID.max.x + 50.0;
    let loose = trial.loose().into_iter().map(|index| &trial.marks[index]);
    let panels = loose.filter(move |mark| {
        mark.area.longer_side() > 200.0 && crosses_edge(mark.area) && is_part(reading, mark)
    });

    pictures
        .chain(texts.map(|mark| (mark.area, Some(mark))))
        .chain(panels.map(|mark| (mark.area.within(PAGE), Some(mark))))
}

/// Whether a mark is the legend's panel or border, or lies within the legend.
pub(super) fn is_part(reading: &Reading, mark: &Mark) -> bool {
    let Some(core) = core(reading) else {
        return false;
    };
    let (left, (margin, for_names)) = (core.min.x.min(GRID.max.x), PANEL_MARGINS);
    let room = if core.center().x > GRID.max.x - 50.0 {
        Rect::new(left - margin, f64::MIN, f64::MAX, f64::MAX)
    } else {
        Rect::new(
            left - margin,
            core.min.y - margin,
            core.max.x + for_names,
            core.max.y + margin,
        )
    };
    let is_slanted = mark.area.shorter_side() > mark.width + 1.0;
    let is_trail = mark.is_straight_line() && is_slanted && mark.length() > 150.0;
    let is_near = room.holds(mark.area) && mark.area.max.x > left - margin / 2.0;
    let is_label = mark.kind == MarkKind::Text && mark.area.max.x > left;
    is_near && !is_trail && (is_label || reading.typical().has_steady(mark))
}

/// The box around the legend's pictures, or its labels if it has none.
fn core(reading: &Reading) -> Option<Rect> {
    let pictures = reading.legend.found().map(|(_, entry)| entry.room);
    let labels = reading.legible_labels().map(|label| label.area);
    let labels = labels.filter(|area| area.max.x > GRID.max.x);
    pictures
        .reduce(Rect::union)
        .or_else(|| labels.reduce(Rect::union))
}
