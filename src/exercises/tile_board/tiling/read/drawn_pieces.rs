//! Reads pieces that are all drawn with one mark, under or beside each other.

use super::grid::{self, CellMark, characters};
use super::label::is_empty_cell;
use super::titles::{has_a_real_word, is_title_of_labels};
use crate::exercises::tile_board::tiling::piece::{Cell, Pieces, Polyomino, SIDES, parts};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::text::{after, quoted};

const CORNERS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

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
        let mut marks = characters(line).into_iter();
        marks.all(|mark| self.is_square(mark) || is_empty(mark))
    }
}

/// `None` if the pieces are not drawn with one mark.
pub(super) fn pieces(
    document: &mut Document,
    blocks: &[Vec<&str>],
) -> Result<Option<Pieces>, Error> {
    let mut lines = blocks.concat();
    lines.retain(|line| !has_a_real_word(line, ""));
    let marks = grid::character_rows(&lines).concat();
    let last_mark = marks
        .iter()
        .rfind(|&&mark| !is_empty_cell(mark) && mark != "0");
    let has_dots = marks.contains(&".");

    for square in ["#"].into_iter().chain(last_mark.copied()) {
        let key = DrawingKey { square, has_dots };
        if let Some((titles, rows)) = split_off_titles(blocks, key)
            && rows.iter().any(|row| row.contains(square))
        {
            document.note_titles(&titles);
            return cut_out(document, &grid::drawn(&rows)?, key).map(Some);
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
pub(super) fn from_matrices(document: &mut Document, marks: &[CellMark]) -> Result<Pieces, Error> {
    let is_empty =
        |mark: &str| mark != "#" && is_empty_cell(mark) || matches!(mark, "0" | "false" | "False");
    let mut squares = marks.iter().filter(|mark| !is_empty(mark.text));
    let square = squares.next().map_or("1", |mark| mark.text);
    if let Some(other) = squares.find(|other| other.text != square) {
        let fault =
            "is a third value: write each piece as a matrix of 0 and 1, like [[1, 1], [1, 0]]";
        return Err(document.bad_word(other.text, fault));
    }
    let has_dots = false;
    cut_out(document, marks, DrawingKey { square, has_dots })
}

/// Makes a piece of each group of squares that touch.
fn cut_out(document: &mut Document, marks: &[CellMark], key: DrawingKey) -> Result<Pieces, Error> {
    let mut squares = marks.to_vec();
    squares.retain(|mark| key.is_square(mark.text));
    grid::check_area(document, &squares)?;
    let rings: Vec<&CellMark> = squares
        .iter()
        .filter(|mark| key.is_ring(mark.text))
        .collect();
    let shape = |cells: Vec<Cell>| {
        let rings = rings.iter().map(|ring| ring.cell);
        let own_rings = rings.filter(|ring| cells.contains(ring)).collect();
        Polyomino::new(cells, own_rings)
    };
    let shapes: Vec<Polyomino> = groups(&squares).into_iter().map(shape).collect();

    let is_label = key.square.chars().count() == 1 && key.square.starts_with(char::is_alphanumeric);
    let labels = match shapes.len() {
        1 if is_label => vec![key.square.to_owned()],
        count => (1..=count).map(|number| number.to_string()).collect(),
    };
    document.note(format!("each {} was read as a square", quoted(key.square)));
    if !rings.is_empty() {
        document.note("each `O` was read as a square with a ring");
    }
    Ok(Pieces { labels, shapes })
}

/// The cells of each piece, in reading order.
fn groups(squares: &[CellMark]) -> Vec<Vec<Cell>> {
    let cells: Vec<Cell> = squares.iter().map(|square| square.cell).collect();
    // A band is what stands between two empty rows.
    let bands = cells.chunk_by(|above, below| below.0 - above.0 <= 1);
    let touching = [SIDES, CORNERS].concat();
    let mut bands: Vec<_> = bands.map(|band| parts(band, &touching)).collect();
    // Where most bands hold one piece, a band with two is one piece in two parts.
    let single = bands.iter().filter(|groups| groups.len() == 1).count();
    if 2 * single >= bands.len() && bands.iter().all(|groups| groups.len() <= 2) {
        return bands.iter().map(|groups| groups.concat()).collect();
    }
    for groups in &mut bands {
        groups.sort_by_key(|group| group.iter().map(|cell| cell.1).min());
    }
    bands.concat()
}

#[cfg(test)]
mod tests {
    use super::Pieces;
    use crate::exercises::tile_board::tiling::samples::pieces;
    use crate::support::testing::assert_error;

    #[test]
    fn any_drawing_gives_the_same_pieces() {
        let expected = pieces("1 1 1 . 2 2 3 3\n. 1 . 2 2 . . .").value;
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
                pieces(form).noted("3 pieces, of 4 + 4 + 2 squares"),
                expected,
                "{form}"
            );
        }
    }

    #[test]
    fn rings_may_be_drawn() {
        assert_eq!(
            pieces("O#O\n..#\n\n#O").value,
            pieces("1o 1 1o\n. . 1\n2 2o .").value
        );
    }

    #[test]
    fn a_piece_in_two_parts_gets_a_note() {
        for form in ["###\n\n# ##", "##  #\n   # ", "1 1 2 . 2"] {
            let pieces = pieces(form).noted("piece 2 is in two parts");
            assert_eq!(pieces.labels(), ["1", "2"]);
        }
    }

    #[test]
    fn a_matrix_has_only_two_values() {
        let matrix = Pieces::parse("[[[0,0,1],[0,1,2]]]");
        assert_error(matrix, (1, 16), "matrix of 0 and 1");
    }
}
