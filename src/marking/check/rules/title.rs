//! Whether the window's title names the theme and the five tokens, in any order and punctuation.

use super::names::Names;
use super::{Work, words};
use crate::Picture;
use crate::check::Report;
use crate::check::Requirement::Title;
use crate::support::text::quoted;
use crate::treasure::TOKENS;

const ADVICE: &str =
    "give `set_title` your theme and five names, like \"Fruit (apple, pear, plum, fig, lime)\"";

pub(super) fn judge(work: &Work, names: &Names, report: &mut Report) {
    let trial = work.typical();
    let title = trial.picture.title();
    if title == Picture::default().title() {
        return report.fail(
            Title,
            1.0,
            trial.finding(format!("the title is not set: {ADVICE}")),
        );
    }
    let legend_names: Vec<&str> = names
        .tokens
        .iter()
        .flatten()
        .map(|(name, _)| name.as_str())
        .collect();
    let (cost, fault) = match read(title, &legend_names, &names.heading) {
        Reading::Complete => return,
        Reading::OtherNames => {
            return report.cannot_tell(Title, "its names are not those of the legend");
        }
        Reading::NoTheme => (0.5, "which lacks the theme"),
        Reading::TooFewNames => (0.5, "which does not name all five tokens"),
        Reading::Empty => (1.0, "which names no theme and no token"),
    };
    report.fail(
        Title,
        cost,
        trial.finding(format!("the title is {}, {fault}: {ADVICE}", quoted(title))),
    );
}

#[derive(Debug, PartialEq)]
enum Reading {
    Complete,
    /// It lists five names, but most are not in the legend.
    OtherNames,
    NoTheme,
    TooFewNames,
    Empty,
}

/// `names` and `heading` are what the legend says, as far as it does.
fn read(title: &str, names: &[&str], heading: &[String]) -> Reading {
    let said = words::split(title);
    let named = names
        .iter()
        .filter(|name| is_named(name, names, title))
        .count();
    let name_words: Vec<String> = names.iter().flat_map(|name| words::split(name)).collect();
    let is_in =
        |word: &String, list: &[String]| list.iter().any(|other| words::is_same(word, other));
    let is_theme = |word: &String| {
        is_in(word, heading) && word.len() > 3 && word != "legend" && word != "found"
            || !is_in(word, &name_words) && !words::is_filler(word) && !words::is_numeral(word)
    };

    let pieces = pieces(title);
    match named {
        TOKENS if said.iter().any(is_theme) || pieces > TOKENS => Reading::Complete,
        TOKENS => Reading::NoTheme,
        _ if pieces == 0 => Reading::Empty,
        _ if pieces <= TOKENS => Reading::TooFewNames,
        0 | 1 if names.len() == TOKENS => Reading::OtherNames,
        _ => Reading::Complete,
    }
}

/// Whether the title has a word of this name that the other names lack, or the whole name.
fn is_named(name: &str, names: &[&str], title: &str) -> bool {
    let (said, own) = (words::split(title), words::split(name));
    let others: Vec<String> = names
        .iter()
        .filter(|other| **other != name)
        .flat_map(|other| words::split(other))
        .collect();
    let is_said = |word: &String| said.iter().any(|other| words::is_same(word, other));
    let is_shared = |word: &String| names.iter().all(|other| words::split(other).contains(word));
    let telling: Vec<&String> = own
        .iter()
        .filter(|word| !others.contains(word) && (!words::is_numeral(word) || word.len() > 1))
        .collect();
    let without_spaces = own
        .iter()
        .filter(|word| !is_shared(word) && !words::is_numeral(word))
        .cloned()
        .collect::<String>();
    if own.is_empty() {
        return title.contains(name);
    }
    match telling.iter().any(|word| !words::is_filler(word)) {
        true => {
            telling
                .iter()
                .any(|word| !words::is_filler(word) && is_said(word))
                || without_spaces.len() > 4 && said.concat().contains(&without_spaces)
        }
        false => {
            own.iter()
                .filter(|word| !is_shared(word) && !words::is_numeral(word))
                .all(is_said)
                && own.iter().any(is_said)
        }
    }
}

/// How many things a title lists, with its theme.
fn pieces(title: &str) -> usize {
    let mut text = title.to_lowercase();
    for joint in [" - ", "- ", " and ", " featuring ", " with ", " including "] {
        text = text.replace(joint, ",");
    }
    let pieces = text.split(|letter| ",;:()[]{}<>|/&–—•·!=".contains(letter));
    // One word alone may be a name like "key", but "name 0" and "Treasure Map" are none.
    let says_something = |piece: &&str| match &words::split(piece)[..] {
        [] => !piece.is_ascii(),
        [word] => !["theme", "tokens", "title", "legend", "found"].contains(&word.as_str()),
        _ => !words::telling(piece).is_empty(),
    };
    pieces.filter(says_something).count()
}

#[cfg(test)]
mod tests {
    use super::Reading::*;
    use super::*;

    const NAMES: [&str; 5] = [
        "Iron Man",
        "Spider-Man",
        "Hulk",
        "Thor's hammer",
        "Captain America",
    ];

    #[test]
    fn any_order_and_punctuation_will_do() {
        for title in [
            "Avengers (Iron Man, Spider-Man, Hulk, Thor's hammer, Captain America)",
            "hulk/ironman/spiderman/captain america/thors hammer -- THE AVENGERS",
            "Treasure Map - Avengers: Cap, Hulk, Iron Man, Spidey & Mjolnir",
            "Avengers Iron Man Spiderman Hulk Hammer Captain America",
        ] {
            assert_eq!(read(title, &NAMES, &[]), Complete, "{title}");
        }
    }

    #[test]
    fn the_theme_and_all_five_names_are_needed() {
        for (title, reading) in [
            ("Avengers", TooFewNames),
            ("Treasure Map: The Avengers, by me", TooFewNames),
            (
                "Avengers (Iron Man, Spider-Man, Hulk and Captain America)",
                TooFewNames,
            ),
            (
                "Iron Man, Spider-Man, Hulk, Thor's hammer, Captain America",
                NoTheme,
            ),
            ("Theme (name 0, name 1, name 2, name 3, name 4)", Empty),
            ("Fruit (apple, pear, plum, fig, lime)", OtherNames),
        ] {
            assert_eq!(read(title, &NAMES, &[]), reading, "{title}");
        }
    }
}
