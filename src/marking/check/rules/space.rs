//! Whether the legend keeps to its space.

use super::faults;
use crate::marking::check::Requirement::LegendSpace;
use crate::marking::check::reading::Reading;
use crate::marking::check::{Report, words};
use crate::picture::{Mark, MarkKind, Point, Rect};

/// How far the legend may reach out of its space, as a thick border on the grid's edge does.
const LEEWAY: f64 = 4.0;
/// How far a panel may reach beyond the pictures, and how far on the side of their names.
const PANEL_MARGINS: (f64, f64) = (120.0, 320.0);

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if !reading.has_legend() {
        return report.fail(LegendSpace, 1.0, faults::no_legend_yet(reading));
    }
    let (trial, assignment) = (reading.typical(), &reading.assignment);
    let overhang = |part: &(Rect, _)| part.0.overhang(assignment.legend).0;
    let furthest = parts(reading).max_by(|a, b| overhang(a).total_cmp(&overhang(b)));
    if let Some((area, mark)) = furthest.filter(|part| overhang(part) > LEEWAY) {
        let (pixels, side) = area.overhang(assignment.legend);
        let result = if area.overhang(assignment.page).0 > pixels - 1e-6 {
            ", and is cut off".to_owned()
        } else if assignment.is_hunt || area.overlaps(assignment.board) {
            format!(", and lies on the {}", assignment.terms().grid)
        } else {
            String::new()
        };
        let message = format!(
            "the legend leaves its space by {} {}{result}",
            words::pixels(pixels),
            words::side(side)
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
    if let Some(index) =
        reminder.filter(|&index| assignment.is_hunt && reading.visibility.can_read(trial, index))
    {
        let remark =
            trial.finding("\"Put your legend here\" still shows: leave out `mark_legend_space`");
        report.remark(LegendSpace, remark.around(trial.marks[index].area));
    }
}

/// The boxes that must lie in the space, each with its mark if it is a single one.
fn parts(reading: &Reading) -> impl Iterator<Item = (Rect, Option<&Mark>)> {
    let (trial, assignment) = (reading.typical(), &reading.assignment);
    let (board, side) = (assignment.board, assignment.legend_side());
    let pictures = reading.legend.found().map(|(_, entry)| (entry.area, None));

    // A heading above the board, or a total below it, is not in the way of a legend beside it.
    let is_over_or_under = move |area: Rect| area.max.y < board.min.y || area.min.y > board.max.y;
    let is_in_margin = move |area: Rect| {
        !side.contains_rect(area)
            && is_over_or_under(area)
            && !is_over_or_under(assignment.legend.inflate(-1.0))
            && area.min.x < board.max.x
            && area.max.x > board.min.x
    };
    let labels = (reading.labels.iter()).filter(|label| label.is_legible || label.is_off_page);
    // The words of Part B may stand anywhere.
    let labels = labels.filter(|label| {
        assignment.is_hunt || trial.is_steady(label.mark) || reading.names.has(label)
    });
    let texts = labels.map(|label| &trial.marks[label.mark]);
    let texts = texts.filter(move |mark| is_part(reading, mark) && !is_in_margin(mark.area));

    // A panel may run off the page, but not over the board.
    let crosses_edge = move |area: Rect| {
        !side.contains_rect(area)
            && side.inflate(-50.0).overlaps(area)
            && (assignment.is_hunt || area.overlaps(board))
    };
    let loose = trial.loose().into_iter().map(|index| &trial.marks[index]);
    let panels = loose.filter(move |mark| {
        mark.area.longer_side() > 200.0 && crosses_edge(mark.area) && is_part(reading, mark)
    });

    pictures
        .chain(texts.map(|mark| (mark.area, Some(mark))))
        .chain(panels.map(|mark| (mark.area.clamp(assignment.page), Some(mark))))
}

/// Whether a mark is the legend's panel or border, or lies within the legend.
pub(super) fn is_part(reading: &Reading, mark: &Mark) -> bool {
    let Some(core) = core(reading) else {
        return false;
    };
    let (side, (margin, for_names)) = (reading.assignment.legend_side(), PANEL_MARGINS);
    let space = side.union(core);
    let room = match side.inflate(50.0).contains(core.center()) {
        true => space.inflate(margin),
        false => Rect {
            max: core.max + Point::new(for_names, margin),
            ..core.inflate(margin)
        },
    };
    let is_slanted = mark.area.shorter_side() > mark.width + 1.0;
    let is_trail = mark.is_straight_line() && is_slanted && mark.length() > 150.0;
    let is_near = room.contains_rect(mark.area) && space.inflate(margin / 2.0).overlaps(mark.area);
    let is_label = mark.kind == MarkKind::Text && space.overlaps(mark.area);
    is_near && !is_trail && (is_label || reading.typical().has_steady(mark))
}

/// The box around the legend's pictures, or its labels if it has none.
fn core(reading: &Reading) -> Option<Rect> {
    let pictures = reading.legend.found().map(|(_, entry)| entry.room);
    let labels = reading.legible_labels().map(|label| label.area);
    let labels = labels.filter(|&area| reading.assignment.legend_side().overlaps(area));
    pictures
        .reduce(Rect::union)
        .or_else(|| labels.reduce(Rect::union))
}
