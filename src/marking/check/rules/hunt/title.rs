//! Whether the window's title names the theme and the five tokens, in any order and punctuation.

use super::theme;
use crate::exercises::treasure_hunt::treasure::TOKENS;
use crate::marking::check::Requirement::Title;
use crate::marking::check::reading::Reading;
use crate::marking::check::{Report, words};
use crate::picture::Picture;
use crate::support::text::quoted;

const ADVICE: &str =
    "give `set_title` your theme and five names, like \"Fruit (apple, pear, plum, fig, lime)\"";

pub(crate) fn judge(reading: &Reading, report: &mut Report) {
    let trial = reading.typical();
    let title = trial.picture.title();
    if title == Picture::default().title() {
        return report.fail(
            Title,
            1.0,
            trial.finding(format!("the title is not set: {ADVICE}")),
        );
    }
    let headings = theme::headings(reading).filter(|label| label.is_legible);
    let heading: Vec<String> = headings
        .flat_map(|label| words::split(&label.text))
        .collect();
    let (cost, fault) = match read(title, &reading.names.texts(), &heading) {
        Contents::Complete => return,
        Contents::OtherNames => {
            return report.cannot_tell(Title, "most of its names are not those of the legend");
        }
        Contents::NoTheme => (0.5, "which lacks the theme"),
        Contents::TooFewNames => (0.5, "which does not name all five tokens"),
        Contents::Empty => (1.0, "which names no theme and no token"),
    };
    report.fail(
        Title,
        cost,
        trial.finding(format!("the title is {}, {fault}: {ADVICE}", quoted(title))),
    );
}

#[derive(Debug, PartialEq)]
enum Contents {
    Complete,
    /// It lists five names, but most are not the legend's.
    OtherNames,
    NoTheme,
    TooFewNames,
    Empty,
}

/// `names` and the words of the `heading` are what the legend says, as far as it does.
fn read(title: &str, names: &[String], heading: &[String]) -> Contents {
    let name_words = words::split(&names.join(" "));
    let is_name = |word: &String| words::is_among(word, &name_words);
    let is_theme = |word: &String| {
        let is_heading = words::is_among(word, heading)
            && (word.starts_with("treasure") || !words::is_filler(word));
        !words::is_numeral(word) && (is_heading || !is_name(word) && !words::is_filler(word))
    };
    let has_theme = words::split(title).iter().any(is_theme);

    let pieces = pieces(title);
    // The theme may run into the first name, with nothing between them.
    let first = words::split(pieces.first().map_or("", String::as_str));
    let is_run_together = first.first().is_some_and(is_theme) && first.iter().any(is_name);
    let lists_six = pieces.len() + usize::from(is_run_together) > TOKENS;

    let recognised =
        (names.iter()).filter(|name| is_named(name, names, title) || is_hinted_at(name, title));
    match names
        .iter()
        .filter(|name| is_named(name, names, title))
        .count()
    {
        TOKENS if has_theme || lists_six => Contents::Complete,
        TOKENS => Contents::NoTheme,
        _ if lists_six && names.len() == TOKENS && 2 * recognised.count() < TOKENS => {
            Contents::OtherNames
        }
        // Some tokens go by other names in the title.
        _ if lists_six => Contents::Complete,
        _ if pieces.is_empty() => Contents::Empty,
        _ => Contents::TooFewNames,
    }
}

/// Whether the title has a word of this name that the other names lack, or else the whole name.
fn is_named(name: &str, names: &[String], title: &str) -> bool {
    let (said, mut own) = (words::split(title), words::split(name));
    if own.is_empty() {
        return title.contains(name);
    }
    let owners = |word: &String| {
        names
            .iter()
            .filter(|name| words::split(name).contains(word))
            .count()
    };
    // A word that every label has, like "found", is no part of the name, unless it is all there is.
    if own
        .iter()
        .any(|word| owners(word) < names.len() && !words::is_numeral(word))
    {
        own.retain(|word| owners(word) < names.len() && !words::is_numeral(word));
    }
    let is_said = |word: &String| words::is_among(word, &said);
    let is_telling = |word: &&String| owners(word) == 1 && !words::is_filler(word);
    let is_said_as_one_word = own.concat().len() > 4 && said.concat().contains(&own.concat());
    own.iter().filter(is_telling).any(is_said) || own.iter().all(is_said) || is_said_as_one_word
}

/// Whether the title has a word that begins like the name, as "Spidey" does like "Spider-Man".
fn is_hinted_at(name: &str, title: &str) -> bool {
    let beginning = |word: &str| word.chars().take(3).collect::<String>();
    let own = beginning(&name.to_lowercase());
    words::telling(title)
        .iter()
        .any(|word| beginning(word) == own)
}

/// The things that a title lists, with its theme.
fn pieces(title: &str) -> Vec<String> {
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
    pieces.filter(says_something).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::Contents::*;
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
            "Avengers logos Hulk, Thor, Cap, Iron Man, Spiderman",
            "Avengers Iron Man Spiderman Hulk Hammer Captain America",
        ] {
            assert_eq!(
                read(title, &NAMES.map(String::from), &[]),
                Complete,
                "{title}"
            );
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
            ("Avengers (Hulk, pear, plum, fig, lime)", OtherNames),
            ("Avengers (Hulk, Iron Man, plum, fig, lime)", OtherNames),
            ("Fruit (apple, pear, plum, fig, lime)", OtherNames),
        ] {
            assert_eq!(
                read(title, &NAMES.map(String::from), &[]),
                reading,
                "{title}"
            );
        }
    }
}
