//! Reads pieces that are all drawn with one mark, under or beside each other.

use super::grid::{self, CellMark, characters};
use super::labelled_pieces::is_empty_cell;
use super::pieces::{check_area, summary};
use super::titles::{has_a_real_word, is_title_of_labels};
use crate::Error;
use crate::support::guesses;
use crate::support::text::{after, quoted};
use crate::tiling::piece::parts;
use crate::tiling::{Cell, Pieces, Polyomino};

const SIDES_AND_CORNERS: [Cell; 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// What the marks of a drawing mean.
#[derive(Clone, Copy)]
struct DrawingKey<'t> {
    square: &'t str,
    /// Where `.` is empty, `0` is not, and an `O` among `#` is a ring.
    has_dots: bool,
}

impl DrawingKey<'_> {
    fn is_ring(self, mark: &str) -> bool {
        self.square == "#" && self.has_dots && matches!(mark, "o" | "O")
    }

    fn is_square(self, mark: &str) -> bool {
        mark == self.square || self.is_ring(mark)
    }

    fn explains(self, line: &str) -> bool {
        let is_empty = |mark: &str| is_empty_cell(mark) || mark == "0" && !self.has_dots;
        characters(line)
            .into_iter()
            .all(|mark| self.is_square(mark) || is_empty(mark))
    }
}

/// `None` if the pieces are not drawn with one mark.
pub(super) fn pieces(text: &str, blocks: &[Vec<&str>]) -> Result<Option<Pieces>, Error> {
    let lines = blocks.concat();
    let is_row = |line: &&&str| !has_a_real_word(line, "");
    let marks: Vec<&str> = lines
        .iter()
        .filter(is_row)
        .flat_map(|line| characters(line))
        .collect();
    let last_mark = marks
        .iter()
        .copied()
        .rfind(|&mark| !is_empty_cell(mark) && mark != "0");

    for square in ["#"].into_iter().chain(last_mark) {
        let key = DrawingKey {
            square,
            has_dots: marks.contains(&"."),
        };
        let Some((titles, rows)) = split_off_titles(blocks, key) else {
            continue;
        };
        if rows.iter().any(|row| row.contains(square)) {
            guesses::record_titles(text, &titles);
            let marks = grid::drawn(&rows).ok_or_else(grid::not_lined_up)?;
            return cut_out(text, &marks, key).map(Some);
        }
    }
    Ok(None)
}

/// The titles and names above the drawings, and the drawings with a blank line after each.
fn split_off_titles<'t>(
    blocks: &[Vec<&'t str>],
    key: DrawingKey,
) -> Option<(Vec<&'t str>, Vec<&'t str>)> {
    let last_row = *blocks.last()?.last()?;
    // Any one line is a name if most of the drawings have one.
    let has_name =
        |block: &&Vec<&str>| block.len() > 1 && !key.explains(block[0]) && key.explains(block[1]);
    let named = blocks.iter().filter(has_name).count();
    let are_named = named >= 2 && 2 * named > blocks.len();

    let (mut titles, mut rows) = (Vec::new(), Vec::new());
    for block in blocks {
        let is_title = |at: usize| {
            let (line, next) = (block[at], block.get(at + 1).unwrap_or(&""));
            let is_comment = line.starts_with('#') && has_a_real_word(line, next);
            !key.explains(line)
                && (are_named && at == 0 || is_comment || is_title_of_labels(line, next, last_row))
        };
        let (above, drawing) =
            block.split_at((0..block.len()).take_while(|&at| is_title(at)).count());
        if !drawing.iter().all(|line| key.explains(line)) {
            return None;
        }
        titles.extend(above);
        rows.extend(drawing);
        rows.push(after(last_row));
    }
    Some((titles, rows))
}

/// Pieces that are matrices of 0 and 1, or lists of drawn rows.
pub(super) fn from_matrices(text: &str, marks: &[CellMark]) -> Result<Pieces, Error> {
    let is_empty =
        |mark: &str| mark != "#" && is_empty_cell(mark) || matches!(mark, "0" | "false" | "False");
    let mut squares = marks
        .iter()
        .map(|mark| mark.text)
        .filter(|mark| !is_empty(mark));
    let square = squares.next().unwrap_or("1");
    if let Some(other) = squares.find(|&other| other != square) {
        let message = format!(
            "{} is a third value: write each piece as a matrix of 0 and 1, like [[1, 1], [1, 0]]",
            quoted(other)
        );
        return Err(Error::bad_input(message).at(text, other));
    }
    cut_out(
        text,
        marks,
        DrawingKey {
            square,
            has_dots: false,
        },
    )
}

/// Makes a piece of each group of squares that touch.
fn cut_out(text: &str, marks: &[CellMark], key: DrawingKey) -> Result<Pieces, Error> {
    let squares: Vec<CellMark> = marks
        .iter()
        .copied()
        .filter(|mark| key.is_square(mark.text))
        .collect();
    check_area(text, &squares)?;
    let cells: Vec<Cell> = squares.iter().map(|square| square.cell).collect();
    let rings: Vec<Cell> = squares
        .iter()
        .filter(|square| key.is_ring(square.text))
        .map(|ring| ring.cell)
        .collect();

    // A band is what stands between two empty rows.
    let bands = cells.chunk_by(|above, below| below.0 - above.0 <= 1);
    let mut bands: Vec<Vec<Vec<Cell>>> =
        bands.map(|band| parts(band, &SIDES_AND_CORNERS)).collect();
    // Where most bands hold one piece, a band with two is one piece in two parts.
    let single = bands.iter().filter(|groups| groups.len() == 1).count();
    let is_one_a_band = 2 * single >= bands.len() && bands.iter().all(|groups| groups.len() <= 2);
    for groups in &mut bands {
        if is_one_a_band {
            *groups = vec![groups.concat()];
        }
        groups.sort_by_key(|group| group.iter().map(|cell| cell.1).min());
    }

    let shape = |cells: Vec<Cell>| {
        let own_rings = rings
            .iter()
            .copied()
            .filter(|ring| cells.contains(ring))
            .collect();
        Polyomino::new(cells, own_rings)
    };
    let shapes: Vec<Polyomino> = bands.concat().into_iter().map(shape).collect();
    let is_label = shapes.len() == 1
        && key.square.chars().count() == 1
        && key.square.starts_with(char::is_alphanumeric);
    let labels = match is_label {
        true => vec![key.square.to_owned()],
        false => (1..=shapes.len())
            .map(|number| number.to_string())
            .collect(),
    };
    let pieces = Pieces { labels, shapes };
    if !cells.is_empty() {
        let ring = if rings.is_empty() {
            ""
        } else {
            " and each `O` as one with a ring"
        };
        guesses::record(format!(
            "each {} was read as a square{ring}, which makes {}",
            quoted(key.square),
            summary(&pieces)
        ));
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::testing::{assert_error, noted};

    #[test]
    fn any_drawing_gives_the_same_pieces() {
        let expected = Pieces::parse("1 1 1 . 2 2 3 3\n. 1 . 2 2 . . .");
        for form in [
            "###\n #\n\n ##\n##\n\n##",
            "xxx\n.x.\n\n\n.xx\nxx.\n\nxx\n",
            "* * *\n  *\n\n  * *\n* *\n\n* *",
            "ooo   oo  oo\n o   oo",
            "███..██.██\n.█..██....\n..........",
            "1,1,1\n0,1,0\n,,\n0,1,1\n1,1,0\n,,\n1,1,0",
            "1110\n0100\n0000\n\n0110\n1100\n0000\n\n0000\n1100\n0000",
            "My pieces\n=========\n\nT\n###\n-#-\n\nS\n-##\n##-\n\nI2\n##",
            "0:\n###\n.#.\n\n1:\n.##\n##.\n\n2:\n##",
            "# the first of 3 in a row\n@@@\n @\n---\n @@\n@@\n---\n@@",
            "[[[1,1,1],[0,1,0]], [[0,1,1],[1,1,0]], [[1,1]]]",
            "{\"T\": [\"###\", \".#.\"], \"S\": [\" ##\", \"##\"], \"I\": [\"##\"]}",
        ] {
            assert_eq!(
                noted(|| Pieces::parse(form), "3 pieces, of 4 + 4 + 2 squares"),
                expected,
                "{form}"
            );
        }
    }

    #[test]
    fn rings_may_be_drawn() {
        assert_eq!(
            Pieces::parse("O#O\n..#\n\n#O"),
            Pieces::parse("1o 1 1o\n. . 1\n2 2o .")
        );
    }

    #[test]
    fn a_piece_in_two_parts_gets_a_note() {
        for form in ["###\n\n# ##", "##  #\n   # ", "1 1 2 . 2"] {
            let pieces = noted(|| Pieces::parse(form), "piece 2 is in two parts");
            assert_eq!(pieces.unwrap().labels(), ["1", "2"]);
        }
    }

    #[test]
    fn lists_of_coordinates_are_refused() {
        assert_error(
            Pieces::parse("[[[0,0],[0,1],[0,2]]]"),
            (1, 18),
            "matrix of 0 and 1",
        );
    }
}
