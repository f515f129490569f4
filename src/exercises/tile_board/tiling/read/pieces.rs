//! Reads a piece file: matrices, drawings with one symbol, or a grid of labels.

use super::grid::{self, Entry, characters};
use super::labels::{self, is_empty_cell};
use super::{matrices, titles::without_titles};
use crate::exercises::tile_board::tiling::piece::{Cell, Pieces, Polyomino, SIDES, parts};
use crate::support::error::{Error, Parsed, bad_word, fail};
use crate::support::text::after;

const NO_PIECES: &str = "these are no pieces: write a label on each square, like `1 1` above `1 2`";
const CORNERS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Pieces {
    /// Reads a piece file: a grid of labels, in which each label's squares are its shape.
    /// An `o` after a label marks a ring, and `.` or a space is empty. The pieces are in the
    /// order of their labels. Any solution file is a piece file too.
    ///
    /// Pieces may also be drawn with one symbol, under or beside each other. They are then numbered.
    ///
    /// ```
    /// use turtle_trails::tiling::Pieces;
    ///
    /// let drawn = Pieces::parse("###  ##\n #")?;
    /// assert_eq!(drawn, Pieces::parse("1 1 1 2 2\n. 1 . . .")?);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Pieces, Error> {
        read(text).map_err(|error| error.in_text(text))
    }
}

fn read(text: &str) -> Parsed<'_, Pieces> {
    let blocks = without_titles(grid::blocks(&grid::lines(text)?));
    // Coordinates such as `0,0 0,1` would be read as a table, with its 0 and 1 in many parts.
    let is_pair = |word: &&str| word.trim_matches(['(', ')', ',']).split(',').count() == 2;
    if let Some(line) = blocks
        .concat()
        .iter()
        .find(|it| it.split(' ').filter(is_pair).count() > 1)
        && !text.contains('[')
    {
        return fail(line, NO_PIECES);
    }
    let pieces = if let Some(mut entries) = matrices::entries(text)? {
        entries.retain(|it| {
            it.1 == "#" || !is_empty_cell(it.1) && !matches!(it.1, "0" | "false" | "False")
        });
        if let Some((_, other)) = entries.iter().find(|(_, text)| *text != entries[0].1) {
            return bad_word(
                other,
                "is a third value: write each piece as a matrix of 0 and 1, like [[1, 1], [1, 0]]",
            );
        }
        cut_out(&entries, entries.first().map_or("", |it| it.1))?
    } else if let Some((square, lines)) = drawings(&blocks) {
        let mut entries = grid::drawn(&lines)?;
        entries.retain(|&(_, text)| text == square || matches!(text, "o" | "O"));
        cut_out(&entries, square)?
    } else {
        labels::pieces(&blocks)?
    };
    if pieces.labels.is_empty() {
        return fail(text, NO_PIECES);
    }
    Ok(pieces)
}

/// The symbol that all pieces are drawn with, if there is one, and their lines without any names.
fn drawings<'t>(blocks: &[Vec<&'t str>]) -> Option<(&'t str, Vec<&'t str>)> {
    let all = grid::character_rows(&blocks.concat()).concat();
    let last = all.iter().rfind(|&&it| !is_empty_cell(it) && it != "0");
    // Where `.` is empty, `0` is not, and an `O` among `#` is a ring.
    let has_dots = all.contains(&".");
    ["#"].iter().chain(last).find_map(|&square| {
        let other: &[&str] = if !has_dots {
            &["0"]
        } else if square == "#" {
            &["o", "O"]
        } else {
            &[]
        };
        let is_known = |it: &&str| *it == square || is_empty_cell(it) || other.contains(it);
        let is_drawn = |line: &&str| characters(line).iter().all(is_known);
        // Any first line is a name if most of the drawings have one.
        let has_name = |block: &Vec<&str>| block.len() > 1 && !is_drawn(&block[0]);
        let name_count = blocks.iter().filter(|block| has_name(block)).count();
        let are_named = name_count >= 2 && 2 * name_count > blocks.len();
        let mut lines = Vec::new();
        for block in blocks {
            lines.extend(&block[usize::from(are_named && has_name(block))..]);
            lines.push(after(block[0]));
        }
        (lines.iter().all(is_drawn) && lines.concat().contains(square)).then_some((square, lines))
    })
}

/// Makes a piece of each group of entries that touch. Those that are not `square` have rings.
fn cut_out<'t>(entries: &[Entry<'t>], square: &str) -> Parsed<'t, Pieces> {
    grid::check_area(entries)?;
    let cells = Vec::from_iter(entries.iter().map(|entry| entry.0));
    // A band is what stands between two empty rows.
    let bands = cells.chunk_by(|above, below| below.0 - above.0 <= 1);
    let mut bands = Vec::from_iter(bands.map(|band| parts(band, &[SIDES, CORNERS].concat())));
    // Where most bands hold one piece, a band with two is one piece in two parts.
    let single = bands.iter().filter(|groups| groups.len() == 1).count();
    if 2 * single >= bands.len() && bands.iter().all(|groups| groups.len() <= 2) {
        bands = bands.iter().map(|groups| vec![groups.concat()]).collect();
    }
    let (mut labels, mut shapes) = (Vec::new(), Vec::new());
    for mut groups in bands {
        groups.sort_by_key(|group| group.iter().map(|cell| cell.1).min());
        for cells in groups {
            let rings = entries
                .iter()
                .filter(|it| it.1 != square && cells.contains(&it.0));
            shapes.push(Polyomino::new(
                cells.clone(),
                rings.map(|it| it.0).collect(),
            ));
            labels.push(shapes.len().to_string());
        }
    }
    if shapes.len() == 1 && square.chars().count() == 1 && square.starts_with(char::is_alphanumeric)
    {
        labels = vec![square.to_owned()];
    }
    Ok(Pieces { labels, shapes })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::assert_error;

    #[test]
    fn every_form_gives_the_same_pieces() {
        let t_s_i = "1 1 1 . 2 2 3 3\n. 1 . 2 2 . . .";
        #[rustfmt::skip]
        let rows = [
            ("* * *\n  *\n\n  * *\n* *\n\n* *", t_s_i),
            ("ooo   oo  oo\n o   oo", t_s_i),
            ("███..██.██\n.█..██....\n..........", t_s_i),
            ("1,1,1\n0,1,0\n,,\n0,1,1\n1,1,0\n,,\n1,1,0", t_s_i),
            ("My pieces\n=========\n\nT\n###\n-#-\n\nS\n-##\n##-\n\nI2\n##", t_s_i),
            ("# the first of 3 in a row\n@@@\n @\n---\n @@\n@@\n---\n@@", t_s_i),
            ("[[[1,1,1],[0,1,0]], [[0,1,1],[1,1,0]], [[1,1]]]", t_s_i),
            ("{\"T\": [\"###\", \".#.\"], \"S\": [\" ##\", \"##\"], \"I\": [\"##\"]}", t_s_i),
            ("Set 2\n111.2233\n.1.22...", t_s_i),
            ("1 1 1   2 2 3 3\n  1   2 2", t_s_i),
            ("O#O\n..#\n\n#O", "1o 1 1o\n. . 1\n2 2o ."),
            ("###\n\n# ##", "1 1 1 .\n2 . 2 2"),
            (",1,,\n,1,1,\n,,2,", "1 .\n1 1\n. 2"),
            ("Zed\nAA\n AA\n\nTee\nBBB\n B", "A A . B B B\n. A A . B ."),
            ("S\n.SS\nSS.\n\nI\nIII", ". S S\nS S .\nI I I"),
            ("9 9\n  9\n\n10 10\n   10", "9 9 10 10\n. 9 . 10"),
            ("11 22\n1   2", "1 1 2 2\n1 . . 2"),
            ("AA\nA\nBB", "A A\nA .\nB B"),
            ("1 1 2\n 1 2 2", "1 1 2\n1 2 2"),
            ("1 1 0 2\n1 0 0 2", "1 1 2\n1 . 2"),
        ];
        for (form, plain) in rows {
            assert_eq!(
                Pieces::parse(form).expect(form),
                Pieces::parse(plain).unwrap(),
                "{form}"
            );
        }
    }

    #[test]
    fn labels_may_be_long_or_zero_and_are_in_order() {
        for (text, labels) in [
            (" 9  9 10\n11 10 10", "9 10 11"),
            ("AA AA B\nAA B B", "AA B"),
            ("9\n10\n10", "9 10"),
            ("0 0 1\n2 2 1", "0 1 2"),
            ("ABCD\nEEEE", "A B C D E"),
        ] {
            assert_eq!(Pieces::parse(text).unwrap().labels().join(" "), labels);
        }
    }

    #[test]
    fn errors_name_the_place_and_the_fix() {
        for (text, place, words) in [
            ("1 1 2\n1 ? 2", (2, 3), "`?` is not a piece's label"),
            ("one,1,2,2\n1,1,2,2", (1, 1), "`one` is not"),
            ("1 1 2\n1 2\n3 3 3", (2, 4), "row 2 has 2 squares"),
            ("[[[0,0,1],[0,1,2]]]", (1, 16), "matrix of 0 and 1"),
        ] {
            assert_error(Pieces::parse(text), place, words);
        }
    }
}
