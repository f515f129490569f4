//! Words for findings, and the words that students write.

use super::assignment::Assignment;
use crate::picture::Point;
use crate::support::text::listed;

/// Words that any legend or title may have, and that name no theme and no token.
const PLAIN: &str = " a all altogether amount an and are assignment by collected count counts \
    discovered find finds for found have here hunt icon icons in is item items key legend list map \
    my name no none not number objects of on path picture pictures put quantity score seen squares \
    steps summary symbol symbols the theme there things time times title token tokens total trails \
    treasures turtle type visited was were with x you your ";

#[rustfmt::skip]
const NUMBERS: [&str; 21] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
];

/// "16 px", or "0.4 px".
pub(super) fn pixels(length: f64) -> String {
    let steps = if length < 10.0 { 10.0 } else { 1.0 };
    format!("{} px", (length * steps).round() / steps)
}

/// "6 px too far right and one square too low".
pub(super) fn too_far(offset: Point, assignment: &Assignment) -> String {
    let across = if offset.x > 0.0 { "right" } else { "left" };
    let upright = if offset.y > 0.0 { "high" } else { "low" };
    let parts = [(offset.x, "far ", across), (offset.y, "", upright)];
    let mut words = Vec::new();
    for (length, far, way) in parts.map(|(length, far, way)| (length.abs(), far, way)) {
        match assignment.square.map(|side| (length / side * 20.0).round()) {
            _ if length <= offset.max_norm() / 10.0 => {}
            Some(10.0) => words.push(format!("half a square too {far}{way}")),
            Some(20.0) => words.push(format!("one square too {far}{way}")),
            _ => words.push(format!("{} too {far}{way}", pixels(length))),
        }
    }
    listed(words)
}

/// The words and the numerals of a text, in lower case. "Sun x3" has "sun", "x" and "3".
pub(super) fn split(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let letters: Vec<char> = text.chars().collect();
    let class = |letter: &char| (letter.is_alphanumeric(), letter.is_ascii_digit());
    let runs = letters.chunk_by(|a, b| class(a) == class(b));
    let words = runs.filter(|run| run[0].is_alphanumeric());
    words.map(String::from_iter).collect()
}

/// Whether a word may name a theme or a token. So may a long number, such as 007.
pub(super) fn is_telling(word: &str) -> bool {
    let is_count = word.len() < 3 && word.parse::<u8>().is_ok();
    !is_count && !PLAIN.contains(&format!(" {word} "))
}

/// The words of a heading or a title that may name a theme.
pub(super) fn about_theme(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("treasure hunt", "");
    let mut words = split(&text.replace("treasure map", ""));
    words.retain(|word| is_telling(word));
    words
}

/// The number that a word is, in figures or in English.
pub(super) fn number(word: &str) -> Option<usize> {
    match word {
        "no" | "none" | "nil" => Some(0),
        "once" => Some(1),
        "twice" => Some(2),
        _ => (word.parse().ok()).or_else(|| NUMBERS.iter().position(|&own| own == word)),
    }
}

pub(super) fn is_among(word: &str, words: &[String]) -> bool {
    words.iter().any(|other| is_same(word, other))
}

/// Whether two words are the same, but for a plural or a mistake in spelling.
pub(super) fn is_same(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    if short.len() < 3 || long.len() > 40 || a.chars().next() != b.chars().next() {
        return a == b;
    }
    let stems = ["s", "es", "ies", "ves"].map(|ending| long.strip_suffix(ending));
    let mistakes_allowed = (short.chars().count() - 1).min(8) / 4;
    stems.contains(&Some(short))
        || stems.contains(&Some(short.trim_end_matches(['y', 'f'])))
        || strsim::osa_distance(a, b) <= mistakes_allowed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_misspellings_are_the_same_word() {
        assert_eq!(split("Thor's hammer (x12)"), ["thors", "hammer", "x", "12"]);
        assert!(is_same("fig", "figs") && is_same("leaf", "leaves"));
        assert!(is_same("pikachu", "pickachu") && !is_same("pear", "peas"));
    }
}
