//! Tells words from rows of squares. Both are made of letters: `Pieces`, but `AABBC`.

use super::grid::{self, characters};
use crate::exercises::tile_board::tiling::color_names::is_color_letter;
use crate::support::table::words;
use std::collections::BTreeSet;

/// Whether a line has a word of three letters or more that is neither drawn nor colour codes.
pub(super) fn has_a_word(line: &str, next: &str) -> bool {
    let is_code = |letter| is_color_letter(letter) || "*#".contains(letter);
    words(line).any(|word| is_long(word) && !word.chars().all(is_code)) && !looks_drawn(line, next)
}

/// A board's title has a word or is not all letters, and is not mostly the symbols of the rows.
pub(super) fn is_title_of_board(line: &str, below: &[&str]) -> bool {
    let (own, mut below) = (characters(line), grid::filled(below));
    below.retain(|line| !has_a_word(line, ""));
    let symbols = BTreeSet::from_iter(grid::character_rows(&below).concat());
    let shared = own.iter().filter(|&symbol| symbols.contains(symbol));
    let is_row = own
        .concat()
        .chars()
        .all(|it| it.is_alphabetic() || it == '*');
    let is_foreign = 2 * shared.count() <= own.len();
    let has_word = has_a_word(line, "");
    !below.is_empty() && (has_word && !line.contains('*') || is_foreign && (has_word || !is_row))
}

/// Drops the titles at the top of each block of pieces, and a letter that names each block.
pub(super) fn without_titles(mut blocks: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    // Such a letter may look like a square, so one of them must have no such square below it.
    let is_initial =
        |line: &&str| line.chars().count() == 1 && line.contains(char::is_alphanumeric);
    let named = blocks.iter().filter(|block| block.len() > 1);
    let names = BTreeSet::from_iter(named.map(|block| block[0].trim()).filter(is_initial));
    let is_apart = |block: &Vec<&str>| !block[1].starts_with(block[0].trim_end());
    if blocks.len() > 1 && names.len() == blocks.len() && blocks.iter().any(is_apart) {
        blocks.iter_mut().for_each(|block| _ = block.remove(0));
    }
    let has_squares = |line: &&str| characters(line).iter().any(|it| !".-_".contains(it));
    let last = blocks
        .concat()
        .into_iter()
        .rfind(has_squares)
        .unwrap_or_default();
    for block in &mut blocks {
        while let [line, rest @ ..] = &block[..]
            && !std::ptr::eq(*line, last)
            && is_title_of_pieces(line, rest.first().unwrap_or(&""), last)
        {
            block.remove(0);
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

fn is_title_of_pieces(line: &str, next: &str, last_row: &str) -> bool {
    let capitals = line.matches(char::is_uppercase).count();
    let is_name = capitals == 1 && line.find(char::is_alphabetic) == line.find(char::is_uppercase); // `Tees`
    let has_letters = last_row.contains(|letter: char| letter.is_alphabetic() && letter != 'o');
    // `ABCD` is a row above `EEEE`.
    let (count, last_count) = (words(line).count(), words(last_row).count());
    let is_as_wide =
        count == last_count && (count > 1 || characters(line).len() == characters(last_row).len());
    let is_row =
        has_letters && looks_drawn(line, next) || is_as_wide && words(last_row).any(is_long);
    // `one 1 2 2` must get an error, and not vanish.
    let labels = words(line)
        .filter(|word| !is_long(word) && word.contains(char::is_alphanumeric))
        .count();
    let has_mistake = labels >= 3 && labels + 1 >= last_count && !line.starts_with('#');
    line.trim_end().ends_with(':')
        || words(line).any(is_long) && (is_name || !is_row) && !has_mistake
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
