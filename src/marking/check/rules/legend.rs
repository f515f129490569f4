//! Whether the legend shows the tokens, in order.

use super::faults;
use crate::marking::check::Requirement::LegendOrder;
use crate::marking::check::reading::{LegendPicture, Reading, Sighting, Trial, area_of};
use crate::marking::check::{Finding, Report};
use crate::picture::{Mark, MarkKind, Rect};

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if !reading.has_legend() {
        return report.fail(LegendOrder, 1.0, faults::no_legend_yet(reading));
    }
    let (typical, one_token) = (reading.typical(), reading.assignment.one_token());
    let absent: Vec<usize> = (reading.assignment.main_tokens.iter().copied())
        .filter(|&token| reading.legend.entries[token].is_none())
        .collect();
    if let Some(finding) = about(reading, typical, &absent, "") {
        report.fail(LegendOrder, one_token * absent.len() as f64, finding);
    }

    let unseen = tokens_where(reading, |_, entry| is_unseen(reading, entry));
    let why = " that can be seen: it is covered, or has the colour of what lies behind it";
    if let Some(finding) = about(reading, typical, &unseen, why) {
        report.fail(LegendOrder, one_token * unseen.len() as f64, finding);
    }

    let advice = if reading.assignment.is_hunt {
        ": always show all five, found or not"
    } else {
        ": always show them all"
    };
    let left_out = reading
        .trials
        .finished()
        .filter(|trial| trial.crash.is_none())
        .find_map(|trial| {
            let tokens = tokens_where(reading, |token, entry| !is_shown(trial, token, entry));
            about(reading, trial, &tokens, advice)
        });
    if let Some(finding) = left_out {
        report.fail(LegendOrder, 0.5, finding);
    }
    judge_order(reading, report);
}

fn tokens_where(reading: &Reading, is_so: impl Fn(usize, &LegendPicture) -> bool) -> Vec<usize> {
    let found = reading
        .legend
        .found()
        .filter(|&(token, entry)| is_so(token, entry));
    found.map(|(token, _)| token).collect()
}

/// A finding that the pictures of some tokens are lacking, if there are any.
fn about(reading: &Reading, trial: &Trial, tokens: &[usize], why: &str) -> Option<Finding> {
    let room =
        reading.legend.rooms()[*tokens.first()?].unwrap_or(faults::middle_of_legend(reading));
    let likeness = if reading.assignment.is_hunt {
        "picture"
    } else {
        "copy"
    };
    let message = format!(
        "the legend has no {likeness} of {}{why}",
        reading.name(tokens)
    );
    Some(trial.finding(message).around(room))
}

/// Whether next to nothing shows of a picture. One that is off the page is another fault.
fn is_unseen(reading: &Reading, entry: &LegendPicture) -> bool {
    let (trial, marks) = (reading.typical(), &entry.marks);
    let seen = reading
        .visibility
        .seen(trial, &trial.with_twins(marks), entry.area);
    let by_itself = reading
        .visibility
        .seen_among(trial, marks, marks.iter().copied(), entry.area);
    trial.assignment.page.contains(entry.area.center())
        && seen.pixels < (by_itself.pixels / 20).clamp(20, 200)
}

/// Whether a picture of the typical legend is in this one too.
fn is_shown(trial: &Trial, token: usize, entry: &LegendPicture) -> bool {
    let is_it = |copy: &Sighting| {
        entry.room.contains(copy.origin)
            || copy.token == token && trial.assignment.is_on_legend_side(copy.origin)
    };
    if trial.sightings.iter().any(is_it) {
        return true;
    }
    // It may be small or dimmed, so anything of its size will do, but for a stroke or a cross.
    let loose = trial.loose();
    let is_in_place = |mark: &&Mark| {
        mark.kind != MarkKind::Text && entry.area.inflate(6.0).contains_rect(mark.area)
    };
    let marks: Vec<&Mark> = trial.get(&loose).filter(is_in_place).collect();
    let is_picture = marks.len() > 2 || marks.iter().any(|mark| !mark.is_straight_line());
    is_picture && area_of(marks).longer_side() > entry.area.longer_side() / 2.0
}

/// The pictures may be read row by row, or column by column.
fn judge_order(reading: &Reading, report: &mut Report) {
    let found: Vec<(usize, Rect)> = reading
        .legend
        .found()
        .filter(|(number, _)| reading.assignment.main_tokens.contains(number))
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
            true => format!(
                "in the legend, {} comes before {}",
                reading.name(&[later]),
                reading.name(&[earlier])
            ),
            false => format!(
                "in the legend, {} lie on each other",
                reading.name(&[earlier, later])
            ),
        };
        report.fail(
            LegendOrder,
            0.5,
            reading.typical().finding(message).around(a.union(b)),
        );
    }
}
