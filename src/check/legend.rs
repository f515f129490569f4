//! The requirements on the legend, and on the title.

mod counts;
mod layout;

use super::Report;
use super::Requirement::{
    Counts, LegendNames, LegendOrder, LegendSpace, SameEverywhere, Title, TokensDiffer, Total,
};
use super::shape::{Kind, Shape};
use super::tokens::Tokens;
use super::trial::{GRID, Trial, Trials};
use crate::drawing::{Page, Rect};
use crate::text::quoted;
use crate::treasure::TOKENS;
use layout::Layout;

const SPACE: Rect = Rect::new(700.0, -50.0, 1100.0, 750.0);

pub(super) fn judge(tokens: &Tokens, trials: &Trials, report: &mut Report) {
    let all = [LegendSpace, LegendOrder, LegendNames, Counts, Total];
    let trial = trials.typical();
    let layout = Layout::find(trial, trials, tokens);
    if layout.found().next().is_none() && !trial.shapes.iter().any(|shape| SPACE.has(shape.bounds.center())) {
        report.fail(
            LegendOrder,
            trial.finding_in(SPACE.grown(-100.0), "there is no legend to the right of the grid".to_owned()),
        );
        return report.cannot_tell(&all, "there is no legend yet");
    }
    judge_space(trial, trials, &layout, report);

    let Some(spots) = layout.all_spots() else {
        let missing = layout.spots.iter().position(Option::is_none).unwrap_or(0);
        if !tokens.are_all_compact() || report.has_failed(SameEverywhere) {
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
            trial.finding_in(SPACE.grown(-100.0), format!("the legend has no picture of token {missing}")),
        );
        return report.cannot_tell(&all[1..], "the legend must show every token first");
    };

    judge_order(trial, &spots, report);
    judge_names(trial, &layout, &spots, report);
    if report.has_failed(LegendOrder) {
        report.cannot_tell(&[Counts], "the legend must be in order first");
    }
    counts::judge(tokens, trials, &spots, report);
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
            && layout.found().filter(|&spot| shape.bounds.holds(spot)).count() > 1
    };
    let texts = layout.texts.iter().copied().filter(|text| text.bounds.center().x > GRID.max.x);
    let parts = layout.pictures.iter().copied().chain(texts).chain(trials.scenery.iter().filter(is_panel));
    let worst =
        parts.map(|shape| (shape.bounds.overhang(SPACE), shape)).max_by(|a, b| a.0.0.total_cmp(&b.0.0));
    if let Some(((pixels, side), shape)) = worst.filter(|((pixels, _), _)| *pixels > 2.0) {
        let message = format!(
            "the legend sticks out of its space by {pixels:.0} px {side}: keep x from 700 to 1100, and y from -50 to 750"
        );
        let owner = if layout.has(shape) { trial } else { trials.alone(0) };
        report.fail(LegendSpace, owner.finding_at(shape, message));
    }
}

/// The tokens may be read in rows, or in columns.
fn judge_order(trial: &Trial, spots: &[Rect; TOKENS], report: &mut Report) {
    let is_level = |a: Rect, b: Rect| (a.center().y - b.center().y).abs() < a.height().max(b.height()) / 2.0;
    let is_upright = |a: Rect, b: Rect| (a.center().x - b.center().x).abs() < a.width().max(b.width()) / 2.0;
    let in_rows = |a: Rect, b: Rect| {
        if is_level(a, b) { a.center().x < b.center().x } else { a.center().y > b.center().y }
    };
    let in_columns = |a: Rect, b: Rect| {
        if is_upright(a, b) { a.center().y > b.center().y } else { a.center().x < b.center().x }
    };

    if let Some(i) = (1..TOKENS).find(|&i| spots[i].center().distance(spots[i - 1].center()) < 10.0) {
        return report.fail(
            LegendOrder,
            trial.finding_in(
                spots[i],
                format!("tokens {} and {i} lie on top of each other in the legend", i - 1),
            ),
        );
    }
    if let Some(i) = (1..TOKENS).find(|&i| !in_rows(spots[i - 1], spots[i]))
        && !spots.windows(2).all(|pair| in_columns(pair[0], pair[1]))
    {
        let message = format!("the legend is out of order: token {i} comes before token {}", i - 1);
        report.fail(LegendOrder, trial.finding_in(spots[i].union(spots[i - 1]), message));
    }
}

/// A name is words of its own, nearer to its token than to any other.
fn judge_names(trial: &Trial, layout: &Layout, spots: &[Rect; TOKENS], report: &mut Report) {
    let letters = |shape: &Shape| {
        shape.text.iter().flat_map(|text| text.chars()).filter(|c| c.is_alphabetic()).collect::<String>()
    };
    let is_own =
        |shape: &&Shape| layout.texts.iter().filter(|other| letters(other) == letters(shape)).count() == 1;
    let names: Vec<&Shape> = layout
        .texts
        .iter()
        .copied()
        .filter(|text| !letters(text).is_empty() && !counts::is_total(text))
        .filter(is_own)
        .collect();
    let has_name = |number: usize, must_be_level: bool| {
        let spot = spots[number];
        names.iter().any(|name| {
            let is_level = (spot.min.y..spot.max.y).contains(&name.bounds.center().y);
            let is_nearest =
                spots.iter().all(|&other| name.bounds.gap(spot) <= name.bounds.gap(other) + 15.0);
            if must_be_level { is_level } else { is_nearest && (is_level || name.bounds.gap(spot) < 60.0) }
        })
    };
    // Where names stand beside their tokens, a heading above the first is not its name.
    let are_beside = (0..TOKENS).filter(|&number| has_name(number, true)).count() >= 3;
    let unnamed: Vec<usize> = (0..TOKENS).filter(|&number| !has_name(number, are_beside)).collect();
    if let Some(&number) = unnamed.first() {
        let message = match unnamed.len() {
            1 => format!("token {number} has no name of its own next to it in the legend"),
            _ => "the tokens in the legend need their names next to them".to_owned(),
        };
        report.fail(LegendNames, trial.finding_in(spots[number], message));
    }
}

pub(super) fn judge_title(trials: &Trials, report: &mut Report) {
    let trial = trials.typical();
    let title = trial.picture.title();
    let has_form = title.split_once('(').is_some_and(|(theme, rest)| {
        let names = rest.rsplit_once(')').map_or("", |(names, _)| names);
        let count = |names: &str| names.split(',').filter(|name| !name.trim().is_empty()).count();
        !theme.trim().is_empty() && (count(names) == TOKENS || count(&names.replace(" and ", ",")) == TOKENS)
    });
    if !has_form {
        let fault = if title == Page::default().title {
            "is not set".to_owned()
        } else {
            format!("is {}", quoted(title))
        };
        let message = format!(
            "the title {fault}: call `set_title` with the form \"Theme (name 0, name 1, name 2, name 3, name 4)\""
        );
        report.fail(Title, trial.finding(message));
    }
}
