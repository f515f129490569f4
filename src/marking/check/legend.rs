//! The requirements on the legend.

mod counts;
mod layout;
mod names;

pub(super) use names::judge_title;

use super::Report;
use super::Requirement::{
    Counts, LegendNames, LegendOrder, LegendSpace, SameEverywhere, Squares, TokensDiffer, Total,
};
use super::shape::{Kind, Shape, furthest_out};
use super::tokens::Tokens;
use super::trial::{GRID, Trial, Trials};
use crate::picture::Rect;
use crate::treasure::TOKENS;
use layout::Layout;

const SPACE: Rect = Rect::new(700.0, -50.0, 1100.0, 750.0);

pub(super) fn judge(tokens: &Tokens, trials: &Trials, report: &mut Report) {
    let all = [LegendSpace, LegendOrder, LegendNames, Counts, Total];
    let trial = trials.typical();
    let is_grid_faulty = report.has_failed(Squares) || report.has_failed(SameEverywhere);
    let layout = Layout::find(trial, trials, tokens, is_grid_faulty);
    if layout.found().next().is_none()
        && !trial
            .shapes
            .iter()
            .any(|shape| SPACE.has(shape.bounds.center()))
    {
        report.fail(
            LegendOrder,
            trial.finding_in(
                SPACE.grown(-100.0),
                "there is no legend to the right of the grid".to_owned(),
            ),
        );
        return report.cannot_tell(&all, "there is no legend yet");
    }
    judge_space(trial, trials, &layout, report);

    let Some(spots) = layout.all_spots() else {
        let missing = layout.missing().unwrap_or(0);
        if !tokens.are_all_compact() || is_grid_faulty {
            return report.cannot_tell(&all[1..], "the tokens must be right first");
        } else if layout.has_unknown_pictures {
            return report.cannot_tell(
                &all[1..],
                &format!(
                    "no picture in the legend is drawn like token {missing}: use the same function for both"
                ),
            );
        }
        report.fail(
            LegendOrder,
            trial.finding_in(
                SPACE.grown(-100.0),
                format!("the legend has no picture of token {missing}"),
            ),
        );
        return report.cannot_tell(&all[1..], "the legend must show every token first");
    };

    judge_order(trial, &spots, report);
    names::judge(trial, &layout, &spots, report);
    let layouts: Vec<Layout> = trials
        .tests()
        .iter()
        .map(|trial| Layout::find(trial, trials, tokens, is_grid_faulty))
        .collect();
    for (trial, layout) in trials
        .tests()
        .iter()
        .zip(&layouts)
        .filter(|(_, layout)| !layout.has_unknown_pictures)
    {
        if let Some(missing) = layout.missing()
            && !is_grid_faulty
            && !report.has_failed(LegendOrder)
        {
            let message = format!(
                "on this path the legend has no picture of token {missing}: always show all five"
            );
            report.fail(LegendOrder, trial.finding_in(spots[missing], message));
        }
    }
    if report.has_failed(LegendOrder) {
        report.cannot_tell(&[Counts], "the legend must show all five in order first");
    }
    counts::judge(tokens, trials, &layouts, &spots, report);
    if report.has_failed(TokensDiffer) {
        [LegendOrder, Counts]
            .into_iter()
            .for_each(|requirement| report.doubt(requirement, "the tokens must differ first"));
    }
}

fn judge_space(trial: &Trial, trials: &Trials, layout: &Layout, report: &mut Report) {
    let is_panel = |shape: &&Shape| {
        let is_backdrop = shape.bounds.width() > 600.0 || shape.bounds.grown(10.0).holds(SPACE);
        shape.kind != Kind::Line
            && !is_backdrop
            && layout
                .found()
                .filter(|&spot| shape.bounds.holds(spot))
                .count()
                > 1
    };
    let texts = layout
        .texts
        .iter()
        .copied()
        .filter(|text| text.bounds.center().x > GRID.max.x);
    let parts = layout
        .pictures
        .iter()
        .copied()
        .chain(texts)
        .chain(trials.scenery.iter().filter(is_panel));
    if let Some(((pixels, side), shape)) =
        furthest_out(parts, SPACE).filter(|((pixels, _), _)| *pixels > 2.0)
    {
        let message = format!(
            "the legend sticks out of its space by {pixels:.0} px {side}: keep x from 700 to 1100, and y from -50 to 750"
        );
        let owner = if layout.has(shape) {
            trial
        } else {
            trials.alone(0)
        };
        report.fail(LegendSpace, owner.finding_at(shape, message));
    }
}

/// The tokens may be read in rows, or in columns.
fn judge_order(trial: &Trial, spots: &[Rect; TOKENS], report: &mut Report) {
    let is_level =
        |a: Rect, b: Rect| (a.center().y - b.center().y).abs() < a.height().max(b.height()) / 2.0;
    let is_upright =
        |a: Rect, b: Rect| (a.center().x - b.center().x).abs() < a.width().max(b.width()) / 2.0;
    let in_rows = |a: Rect, b: Rect| {
        if is_level(a, b) {
            a.center().x < b.center().x
        } else {
            a.center().y > b.center().y
        }
    };
    let in_columns = |a: Rect, b: Rect| {
        if is_upright(a, b) {
            a.center().y > b.center().y
        } else {
            a.center().x < b.center().x
        }
    };

    if let Some(i) = (1..TOKENS).find(|&i| spots[i].center().distance(spots[i - 1].center()) < 10.0)
    {
        return report.fail(
            LegendOrder,
            trial.finding_in(
                spots[i],
                format!(
                    "tokens {} and {i} lie on top of each other in the legend",
                    i - 1
                ),
            ),
        );
    }
    if let Some(i) = (1..TOKENS).find(|&i| !in_rows(spots[i - 1], spots[i]))
        && !spots.windows(2).all(|pair| in_columns(pair[0], pair[1]))
    {
        let message = format!(
            "the legend is out of order: token {i} comes before token {} (or does the grid mix them up?)",
            i - 1
        );
        report.fail(
            LegendOrder,
            trial.finding_in(spots[i].union(spots[i - 1]), message),
        );
    }
}
