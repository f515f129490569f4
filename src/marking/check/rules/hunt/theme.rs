//! Finds the name of the theme in the legend.

use crate::exercises::treasure_hunt::treasure::TOKENS;
use crate::marking::check::reading::{Label, Reading};
use crate::marking::check::{Finding, words};
use crate::picture::Rect;
use crate::support::text::quoted;

pub(crate) fn no_theme(reading: &Reading) -> Finding {
    let trial = reading.typical();
    if let Some(hidden) = headings(reading).next() {
        let message = format!("the theme's name cannot be seen: {}", hidden.why_unseen());
        return trial.finding(message).at(&trial.marks[hidden.mark]);
    }
    match others(reading)
        .filter(|label| is_above_names(reading, label))
        .max_by(|a, b| a.anchor.y.total_cmp(&b.anchor.y))
    {
        Some(top) => {
            let message = format!(
                "the legend needs the theme's name, and {} is not that",
                quoted(&top.text)
            );
            trial.finding(message).at(&trial.marks[top.mark])
        }
        None => trial.finding("the legend needs the theme's name as its heading"),
    }
}

/// The labels that are no token's name.
fn others(reading: &Reading) -> impl Iterator<Item = &Label> {
    reading
        .labels
        .iter()
        .filter(|label| !reading.names.has(label))
}

/// The labels that may name the theme, whether or not they can be read.
pub(crate) fn headings(reading: &Reading) -> impl Iterator<Item = &Label> {
    others(reading).filter(|label| names_theme(reading, label))
}

fn names_theme(reading: &Reading, label: &Label) -> bool {
    let title = reading.typical().picture.title();
    let (said, in_title) = (words::split(&label.text), words::split(title));
    let names = words::split(&reading.names.texts().join(" "));
    let is_new = |word: &String| !words::is_among(word, &names);
    let mut telling = words::telling(&label.text);
    // "Legends" or "Ledgend" is no better than "Legend", unless the title makes it the theme.
    let plain = ["legend", "key", "map"].map(String::from);
    telling.retain(|word| !words::is_among(word, &plain) || in_title.contains(word));

    // On the typical path, a 1 is a token's count, as in a table.
    if is_above_names(reading, label) && !said.contains(&"1".to_owned()) {
        // A theme may be called just "Treasure", if the title has no other.
        let is_treasure =
            |word: &String| word.starts_with("treasure") && words::is_among(word, &in_title);
        return !telling.is_empty()
            || said.iter().any(is_treasure) && !words::telling(title).iter().any(is_new);
    }
    // Lower down, "5 fruits found" names the theme, but "5 in the bag" does not.
    telling.retain(is_new);
    let has_number = said.iter().any(|word| words::number(word).is_some());
    let stands_apart = !label
        .area
        .is_level_with(area_of_names(reading).inflate(25.0));
    telling.iter().any(|word| words::is_among(word, &in_title))
        || !telling.is_empty() && !has_number && stands_apart
}

fn area_of_names(reading: &Reading) -> Rect {
    (0..TOKENS)
        .filter_map(|token| reading.names.area(token))
        .fold(Rect::EMPTY, Rect::union)
}

fn is_above_names(reading: &Reading, label: &Label) -> bool {
    label.area.center().y > area_of_names(reading).max.y
}
