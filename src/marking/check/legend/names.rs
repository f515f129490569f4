//! The tokens' names, in the legend and in the title.

use super::counts::{TIE, is_total};
use super::layout::Layout;
use crate::check::Report;
use crate::check::Requirement::{LegendNames, LegendOrder, Title};
use crate::check::shape::Shape;
use crate::check::trial::{Trial, Trials};
use crate::picture::{Paper, Rect};
use crate::support::text::quoted;
use crate::treasure::TOKENS;

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// A name is words of its own, nearer to its token than to any other.
pub(super) fn judge(trial: &Trial, layout: &Layout, spots: &[Rect; TOKENS], report: &mut Report) {
    let texts: Vec<(&Shape, &str)> = layout
        .texts
        .iter()
        .filter_map(|&shape| Some((shape, shape.text.as_deref()?)))
        .collect();
    // Words that go with every count, like "x" or "found", are no part of a name.
    let goes_with_counts = |word: &String| {
        texts
            .iter()
            .filter(|(_, text)| text.contains(char::is_numeric) && words(text).contains(word))
            .count()
            >= TOKENS
    };
    let wording = |text: &str| {
        words(text)
            .into_iter()
            .filter(|word| !goes_with_counts(word))
            .collect::<Vec<_>>()
    };
    let mut names: Vec<(&Shape, Vec<String>)> = texts
        .iter()
        .map(|&(shape, text)| (shape, wording(text)))
        .collect();
    let is_unique = |name: &Vec<String>| {
        texts
            .iter()
            .filter(|(_, text)| wording(text) == *name)
            .count()
            == 1
    };
    names.retain(|(shape, name)| !name.is_empty() && !is_total(shape) && is_unique(name));

    let names_of = |number: usize, must_be_level: bool| -> Vec<&Vec<String>> {
        let spot = spots[number];
        let is_near = |name: Rect| {
            let is_level = name.is_level_with(spot);
            let is_nearest = spots
                .iter()
                .all(|&other| name.gap(spot) <= name.gap(other) + TIE);
            if must_be_level {
                is_level
            } else {
                is_nearest && (is_level || name.gap(spot) < 60.0)
            }
        };
        names
            .iter()
            .filter(|(shape, _)| is_near(shape.bounds))
            .map(|(_, name)| name)
            .collect()
    };
    // Where names stand beside their tokens, a heading above the first is not its name.
    let are_beside = (0..TOKENS)
        .filter(|&number| !names_of(number, true).is_empty())
        .count()
        >= 3;
    let unnamed: Vec<usize> = (0..TOKENS)
        .filter(|&number| names_of(number, are_beside).is_empty())
        .collect();
    if let Some(&number) = unnamed.first() {
        let message = match unnamed.len() {
            1 => format!("token {number} has no name of its own next to it in the legend"),
            _ => "the tokens in the legend need their names next to them".to_owned(),
        };
        return report.fail(LegendNames, trial.finding_in(spots[number], message));
    }

    let has_heading = names.len() > TOKENS
        || texts
            .iter()
            .any(|(shape, text)| is_total(shape) && words(text).len() > 1);
    if !has_heading {
        report.fail(
            LegendNames,
            trial.finding_in(
                spots[0],
                "the legend needs the theme's name above the tokens".to_owned(),
            ),
        );
    }

    let in_title =
        names_in_title(trial.picture.title()).filter(|_| !report.has_failed(LegendOrder));
    for (place, name) in in_title.iter().flatten().enumerate() {
        let is_named = |number: usize| names_of(number, are_beside).contains(&&words(name));
        if let Some(owner) = (0..TOKENS).find(|&number| is_named(number) && !is_named(place)) {
            let message = format!(
                "the title lists {} as token {place}, but in the legend it is token {owner}",
                quoted(name)
            );
            return report.fail(Title, trial.finding_in(spots[owner], message));
        }
    }
}

/// The five names, if the title has the form `Theme (name 0, …, name 4)`.
fn names_in_title(title: &str) -> Option<Vec<String>> {
    let (theme, rest) = title.split_once('(')?;
    let (list, _) = rest.rsplit_once(')').filter(|_| !theme.trim().is_empty())?;
    let split = |list: &str| {
        list.split(',')
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.is_empty())
            .collect::<Vec<_>>()
    };
    [split(list), split(&list.replace(" and ", ","))]
        .into_iter()
        .find(|names| names.len() == TOKENS)
}

pub(in crate::marking::check) fn judge_title(trials: &Trials, report: &mut Report) {
    let trial = trials.typical();
    let title = trial.picture.title();
    if names_in_title(title).is_none_or(|names| names[0] == "name 0") {
        let fault = if title == Paper::default().title {
            "is not set".to_owned()
        } else {
            format!("is {}", quoted(title))
        };
        let message = format!(
            "the title {fault}: give `set_title` your theme and five names, like \"Fruit (apple, pear, plum, fig, lime)\""
        );
        report.fail(Title, trial.finding(message));
    }
}
