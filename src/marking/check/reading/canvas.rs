//! Finds the canvas that a starter draws: it is what is there in every case.

use super::form::{KeyCounts, with_color};
use super::trial::{Role, Trial};
use crate::marking::check::assignment::{ExpectedPlace, Purpose};
use std::collections::BTreeSet;

/// Gives each mark its role. Marks are counted, as a token may have one just like the canvas's.
pub(super) fn find(trials: &mut [Trial]) {
    let mostly_finish =
        2 * trials.iter().filter(|trial| trial.crash.is_none()).count() >= trials.len();
    let tells =
        |trial: &&Trial| !trial.marks.is_empty() && (trial.crash.is_none() || !mostly_finish);
    let in_all = |keys: fn(&Trial) -> Vec<u64>| {
        let counts = trials
            .iter()
            .filter(tells)
            .map(|trial| counted(keys(trial)));
        counts.reduce(fewer).unwrap_or_default()
    };
    let (shared, in_color) = (in_all(|trial| trial.keys.clone()), in_all(colored_keys));
    trials
        .iter_mut()
        .for_each(|trial| give_roles(trial, &shared, &in_color));

    // If every case fills one place, what all tokens have is in every case too.
    let is_always_filled = |place: &&ExpectedPlace| {
        let fills = |trial: &Trial| {
            trial
                .case
                .placements
                .iter()
                .any(|other| other.area == place.area)
        };
        trials.iter().filter(tells).all(fills)
    };
    let mut without_tokens = shared.clone();
    for trial in trials
        .iter()
        .filter(|trial| matches!(trial.case.purpose, Purpose::Alone(_)))
    {
        let sides = trial
            .case
            .placements
            .iter()
            .filter(is_always_filled)
            .map(|place| place.area.longer_side());
        let parts = sides
            .reduce(f64::max)
            .map(|side| shared_parts(trial, 1.15 * side));
        for (key, count) in counted(parts.into_iter().flatten().map(|index| trial.keys[index])) {
            without_tokens.insert(key, without_tokens[&key].min(shared[&key] - count));
        }
    }
    if without_tokens != shared {
        trials
            .iter_mut()
            .for_each(|trial| give_roles(trial, &without_tokens, &in_color));
    }
}

/// Of marks that are alike, the canvas's are the first ones, unless others keep their colour.
fn give_roles(trial: &mut Trial, shared: &KeyCounts, in_color: &KeyCounts) {
    let keys = colored_keys(trial);
    let (kept, changed): (Vec<usize>, Vec<usize>) =
        (0..keys.len()).partition(|&index| in_color.contains_key(&keys[index]));
    let mut left = shared.clone();
    for index in kept.into_iter().chain(changed) {
        let mark = &trial.marks[index];
        let is_legend = |spot| trial.assignment.is_on_legend_side(spot);
        trial.roles[index] = match left.get_mut(&trial.keys[index]) {
            None | Some(0) => Role::Moving,
            Some(count) => {
                *count -= 1;
                match is_legend(mark.area.center())
                    || mark.text().is_some() && is_legend(mark.start())
                {
                    true => Role::Steady,
                    false => Role::Canvas,
                }
            }
        };
    }
}

/// The canvas's marks that are drawn in one go with a moving one, and within `side` pixels with it.
fn shared_parts(trial: &Trial, side: f64) -> BTreeSet<usize> {
    let moving = (0..trial.marks.len()).filter(|&index| trial.roles[index] == Role::Moving);
    let run = |index| {
        trial.drawn_with(&[index], |other, area| {
            trial.is_canvas(other) && area.longer_side() <= side
        })
    };
    moving.flat_map(run).collect()
}

fn colored_keys(trial: &Trial) -> Vec<u64> {
    let pairs = trial.keys.iter().zip(&trial.marks);
    pairs.map(|(&key, mark)| with_color(key, mark)).collect()
}

fn counted(keys: impl IntoIterator<Item = u64>) -> KeyCounts {
    let mut counts = KeyCounts::default();
    keys.into_iter()
        .for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

fn fewer(mut counts: KeyCounts, others: KeyCounts) -> KeyCounts {
    counts.retain(|key, count| {
        *count = others.get(key).map_or(0, |other| *other.min(count));
        *count > 0
    });
    counts
}
