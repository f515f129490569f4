//! Words for findings, and the words that students write.

use crate::picture::Point;
use crate::support::direction::Direction;
use std::ops::Range;

/// Words that any legend or title may have, and that name no theme and no token.
const FILLERS: &str = "a all altogether amount an and are assignment been by canvas collected count \
    counted counts discovered find finds for found grand has have here hunt icon icons in is item \
    items key legend list map my name names no none not number of on overall path picture pictures \
    moves objects put qty quantity squares steps things visited score so far summary symbol symbols tally the theme there this time times \
    title token tokens total totals trails treasure treasures turtle type types was were with x \
    you your";

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// "token 3", or "tokens 0, 2 and 3".
pub(super) fn listed(noun: &str, numbers: &[usize]) -> String {
    let names: Vec<String> = numbers.iter().map(usize::to_string).collect();
    match &names[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{noun}s {} and {last}", first.join(", "))
        }
        _ => format!("{noun} {}", names.concat()),
    }
}

/// "(350, 50)".
pub(super) fn spot(point: Point) -> String {
    // Adding 0 turns -0 into 0.
    format!("({}, {})", point.x.round() + 0.0, point.y.round() + 0.0)
}

/// "6 px", or "0.4 px".
pub(super) fn pixels(length: f64) -> String {
    format!("{} px", rounded(length))
}

/// A length as it is shown.
pub(super) fn rounded(length: f64) -> f64 {
    let steps = if length < 0.095 {
        100.0
    } else if length < 10.0 {
        10.0
    } else {
        1.0
    };
    (length * steps).round() / steps
}

pub(super) fn side(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "at the top",
        Direction::South => "at the bottom",
        Direction::East => "on the right",
        Direction::West => "on the left",
    }
}

/// "6 px too far right and one square too low". Only the hunt has squares.
pub(super) fn too_far(offset: Point, has_squares: bool) -> String {
    let distance = |length: f64| match length.round() {
        50.0 if has_squares => "half a square".to_owned(),
        100.0 if has_squares => "one square".to_owned(),
        _ => pixels(length),
    };
    let across = if offset.x > 0.0 {
        "too far right"
    } else {
        "too far left"
    };
    let upright = if offset.y > 0.0 {
        "too high"
    } else {
        "too low"
    };
    let least = offset.x.abs().max(offset.y.abs()) / 20.0;
    let parts = [(offset.x.abs(), across), (offset.y.abs(), upright)]
        .into_iter()
        .filter(|part| part.0 > least);
    let parts: Vec<String> = parts
        .map(|(length, way)| format!("{} {way}", distance(length)))
        .collect();
    parts.join(" and ")
}

/// The words and the numerals of a text, in lower case. "Sun x3" has "sun", "x" and "3".
pub(super) fn split(text: &str) -> Vec<String> {
    let letters: Vec<char> = text
        .to_lowercase()
        .chars()
        .filter(|letter| !"'’".contains(*letter))
        .collect();
    let class = |letter: &char| (letter.is_alphanumeric(), letter.is_ascii_digit());
    let runs = letters.chunk_by(|a, b| class(a) == class(b));
    runs.filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .collect()
}

/// Where a phrase stands among some words, in any letter case and punctuation.
pub(super) fn find(phrase: &str, words: &[String]) -> Option<Range<usize>> {
    let wanted = split(phrase);
    let start = words
        .windows(wanted.len().max(1))
        .position(|run| run == wanted)?;
    Some(start..start + wanted.len())
}

pub(super) fn is_numeral(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_digit())
}

pub(super) fn is_filler(word: &str) -> bool {
    FILLERS.split_whitespace().any(|filler| filler == word)
}

/// The words of a text that say something about a theme.
pub(super) fn telling(text: &str) -> Vec<String> {
    let mut words = split(text);
    words.retain(|word| !is_filler(word) && !is_numeral(word));
    words
}

/// The number that a word is, in figures or in English.
pub(super) fn number(word: &str) -> Option<usize> {
    match word {
        "no" | "none" | "nil" => Some(0),
        "once" => Some(1),
        "twice" => Some(2),
        _ if is_numeral(word) => word.parse().ok(),
        _ => NUMBERS.split_whitespace().position(|number| number == word),
    }
}

pub(super) fn is_among(word: &str, words: &[String]) -> bool {
    words.iter().any(|other| is_same(word, other))
}

/// Whether two words are the same, but for a plural or a slip in spelling.
fn is_same(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let slips = match short.chars().count() {
        0..=2 => return a == b,
        3..=4 => 0,
        5..=7 => 1,
        _ => 2,
    };
    let is_plural = |ending: &str| {
        long.strip_suffix(ending)
            .is_some_and(|stem| short.trim_end_matches(['y', 'f']) == stem || short == stem)
    };
    ["s", "es", "ies", "ves"].into_iter().any(is_plural)
        || long.len() <= 40 && strsim::osa_distance(a, b) <= slips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_name_every_token() {
        assert_eq!(listed("token", &[3]), "token 3");
        assert_eq!(listed("token", &[0, 2, 3]), "tokens 0, 2 and 3");
    }

    #[test]
    fn offsets_are_told_in_squares_where_they_can_be() {
        assert_eq!(too_far(Point::new(0.4, 0.0), true), "0.4 px too far right");
        assert_eq!(
            too_far(Point::new(-50.0, 100.0), true),
            "half a square too far left and one square too high"
        );
    }

    #[test]
    fn texts_fall_into_words_and_numerals() {
        assert_eq!(split("Thor's hammer (x12)"), ["thors", "hammer", "x", "12"]);
        assert_eq!(telling("Legend: 5 fruits found"), ["fruits"]);
    }

    #[test]
    fn plurals_and_slips_are_the_same_word() {
        for (a, b) in [
            ("fig", "figs"),
            ("galaxy", "galaxies"),
            ("pikachu", "pickachu"),
            ("leaf", "leaves"),
        ] {
            assert!(is_same(a, b), "{a}");
        }
        assert!(!is_same("pear", "peas") && !is_same("a", "as"));
    }
}
