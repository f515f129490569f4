//! Tells words from rows of squares. Both are made of letters: `Pieces`, but `AABBC`.

use super::grid::characters;
use super::label_rows::packed;
use crate::exercises::tile_board::tiling::color_names::is_color_letter;
use crate::support::text::words;

/// Whether a line has a word of three letters or more that is neither drawn nor colour codes.
pub(super) fn has_a_real_word(line: &str, next: &str) -> bool {
    let is_code = |letter| is_color_letter(letter) || "*#".contains(letter);
    let is_real = |word: &str| is_long(word) && !word.chars().all(is_code);
    words(line).any(is_real) && !looks_drawn(line, next)
}

/// Whether a line above a grid of labels is a title. `next` is the line below it.
pub(super) fn is_title_of_labels(line: &str, next: &str, last_row: &str) -> bool {
    let is_name = line.trim_end().ends_with(':');
    let has_letter_labels =
        last_row.contains(|letter: char| letter.is_alphabetic() && letter != 'o');
    let is_like_the_rest =
        has_letter_labels && looks_drawn(line, next) || is_packed_like(line, last_row);
    let is_row = is_like_the_rest && !has_one_capital(line) || is_row_with_a_slip(line, last_row);
    is_name || words(line).any(is_long) && !is_row
}

/// Whether a line above a board is a title, and not the line of colours.
pub(super) fn is_title_of_board(line: &str, next: &str, piece_count: usize) -> bool {
    let (marks, next_marks) = (characters(line), characters(next));
    let is_one_mark = marks
        .iter()
        .chain(&next_marks)
        .all(|mark| *mark == marks[0]);
    let is_one_list = words(line).count() == 1 || marks.len() == piece_count;
    let colors = line.to_lowercase();
    let is_clue = |mark: &&str| *mark == "#" || colors.contains(&mark.to_lowercase());
    let is_colors = is_single_letters(line) || is_one_list && next_marks.iter().all(is_clue);
    !is_one_mark && !is_colors && !is_row_with_stars(next)
}

/// As in `r r b b`.
pub(super) fn is_single_letters(line: &str) -> bool {
    words(line).all(|word| word.chars().count() == 1) && line.contains(char::is_alphanumeric)
}

/// As in `r***b`, but not in `*** Puzzle 1 ***`.
fn is_row_with_stars(line: &str) -> bool {
    let is_word =
        |word: &str| word.contains(char::is_alphabetic) && !word.contains('*') && word.len() > 2;
    line.contains('*') && !words(line).any(is_word)
}

/// Too long for a label, which has at most two letters and an `o`.
fn is_long(word: &str) -> bool {
    let label = word.trim_end_matches(['o', 'O']);
    label.matches(char::is_alphabetic).count() >= 3
}

/// A piece hangs together, so most letters of a drawing have the same letter beside or below them.
fn looks_drawn(line: &str, next: &str) -> bool {
    let [line, next] = [line, next].map(|line| line.chars().collect::<Vec<_>>());
    let has_twin = |&at: &usize| {
        [line.get(at.wrapping_sub(1)), line.get(at + 1), next.get(at)].contains(&Some(&line[at]))
    };
    let letters = (0..line.len()).filter(|&at| line[at].is_alphabetic());
    2 * letters.clone().filter(has_twin).count() > letters.count()
}

/// As `ABCD` is above `EEEE`.
fn is_packed_like(line: &str, last_row: &str) -> bool {
    let is_as_wide = words(line).count() == words(last_row).count()
        && (words(line).count() > 1 || packed(line).len() == packed(last_row).len());
    is_as_wide && words(last_row).any(is_long)
}

/// As in `Tees`.
pub(super) fn has_one_capital(line: &str) -> bool {
    let mut letters = line.chars().filter(|letter| letter.is_alphabetic());
    letters.next().is_some_and(char::is_uppercase) && !letters.any(char::is_uppercase)
}

/// A row like `one 1 2 2` must get an error, and not vanish. `-- My pieces --` is no such row.
fn is_row_with_a_slip(line: &str, last_row: &str) -> bool {
    let is_ornament = |word: &str| word.chars().all(|letter| "-=*~#_/".contains(letter));
    let is_framed = words(line)
        .take(1)
        .chain(words(line).last())
        .all(is_ornament);
    let count = words(line).filter(|word| !is_long(word)).count();
    count >= 3 && count + 1 >= words(last_row).count() && !is_framed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_titles() {
        for line in [
            "Pieces",
            "Tees",
            "IQ Twist, set 2",
            "ALL MY PIECES",
            "F:",
            "- My set -",
        ] {
            assert!(is_title_of_labels(line, "TTTe", "sTee"), "{line}");
        }
    }

    #[test]
    fn rows_are_not() {
        for (line, next) in [
            ("AAA", "A"),
            ("FFF III", " F"),
            ("ABC", "ABCC"),
            ("ABCD", "EEEE"),
            ("one 1 2 2", "1 1 2 2"),
        ] {
            assert!(!is_title_of_labels(line, next, next), "{line}");
        }
    }
}
