//! A board that was saved from a spreadsheet. Its empty cells may be gaps, or free squares.
//! The pieces' area tells which.

use super::colored_board::Board;
use super::grid::{self, TextRow};
use crate::Error;
use crate::support::guesses;
use crate::support::text::{DELIMITERS, counted};
use crate::tiling::{Puzzle, Slot};

/// `None` if the lines are no table, or it takes no empty cells to read them.
pub(super) fn puzzle(
    board: &Board,
    color_line: &str,
    lines: &[&str],
) -> Result<Option<Puzzle>, Error> {
    let is_row = |line: &&str| line.contains(DELIMITERS) || !grid::is_blank(line);
    let lines: Vec<&str> = lines.iter().copied().filter(is_row).collect();
    let Some(mut rows) = grid::table(&lines) else {
        return Ok(None);
    };
    drop_spacers(&mut rows, color_line);
    let filled: Vec<TextRow> = rows
        .iter()
        .filter(|row| row.iter().any(|cell| !cell.is_empty()))
        .cloned()
        .collect();
    let mut marks = grid::listed(&filled);
    let size = grid::to_corner(&mut marks);
    let (area, wanted) = (board.area(&marks)?, board.pieces.area());
    let has_empty_cells = marks.len() < size.0 * size.1;

    if area == wanted {
        if has_empty_cells && board.colors.contains(&'#') {
            return Ok(None);
        }
        if has_empty_cells {
            guesses::record("empty cells were read as not part of the board");
        }
        if grid::to_corner(&mut grid::listed(&rows)).0 > size.0 {
            guesses::record(
                "empty rows were passed over: write `#` in a row that is not part of the board",
            );
        }
        return board.puzzle(&marks, size, Slot::Gap).map(Some);
    }

    let in_place = grid::listed(&rows);
    let cells_wanted = wanted + marks.len() - area;
    let (height, widest) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    // Rows may be too wide by a delimiter at their ends, or because the line of colours is.
    let width = cells_wanted / height;
    let is_width_right = width <= widest && (widest - width <= 1 || widest == board.colors.len());
    let has_a_slip = rows.iter().flatten().all(|cell| !cell.is_empty());
    if is_width_right
        && height * width == cells_wanted
        && !has_a_slip
        && in_place.iter().all(|mark| (mark.cell.1 as usize) < width)
    {
        let rows = counted(height, "row");
        guesses::record(format!(
            "empty cells were read as free squares, so the board has {rows} of {width}"
        ));
        return board
            .puzzle(&in_place, (height, width), Slot::Free)
            .map(Some);
    }
    if has_a_slip || !has_empty_cells {
        return Ok(None);
    }
    Err(Error::bad_input(format!(
        "the pieces cover {}, but the board has {area} without its empty cells and {} with them: \
         write `*` for a free square, and `#` for one that is not part of the board",
        counted(wanted, "square"),
        height * widest + area - marks.len()
    )))
}

/// A column that is empty even between the colours only keeps cells apart.
fn drop_spacers(rows: &mut [TextRow], color_line: &str) {
    let colors = grid::fields(color_line).unwrap_or_default();
    let last_color = colors
        .iter()
        .rposition(|cell| !cell.is_empty())
        .unwrap_or(0);
    let is_empty =
        |row: &TextRow, column: usize| row.get(column).is_none_or(|cell| cell.is_empty());
    let mut is_spacer: Vec<bool> = colors[..last_color]
        .iter()
        .map(|cell| cell.is_empty())
        .collect();
    for row in rows.iter() {
        for (column, is_spacer) in is_spacer.iter_mut().enumerate().take(row.len()) {
            *is_spacer &= is_empty(row, column);
        }
    }
    for row in rows {
        let mut spacers = is_spacer.iter();
        row.retain(|_| spacers.next() != Some(&true));
    }
}

#[cfg(test)]
mod tests {
    use crate::support::testing::{fixture, noted, unnoted};
    use crate::tiling::samples::parse;
    use crate::tiling::{Pieces, Puzzle};

    #[test]
    fn empty_cells_are_gaps_if_the_rest_is_large_enough() {
        let drawn = "r r b b g g y y\n# * * * * * * * *\n* * * * r * * * #\n* * * # * * * * *\n* * * * * * * * #";
        for delimiter in [",", ";", "\t"] {
            let saved = drawn.replace(' ', delimiter).replace('#', "");
            assert_eq!(
                noted(|| parse(&saved), "not part of the board"),
                parse(drawn)
            );
        }
    }

    #[test]
    fn empty_cells_are_free_if_it_is_not() {
        for clean in ["be.txt", "boards/unique.txt", "boards/empty.txt"].map(fixture) {
            let saved = clean.replace(' ', ",").replace('*', "");
            assert_eq!(noted(|| parse(&saved), "free squares"), parse(&clean));
        }
        // Twelve colours make every row twelve cells wide.
        let saved = format!(
            "r,r,r,r,r,r,b,b,b,b,b,b\n,b,,,,,,,,,,{}",
            "\n,,,,,,,,,,,".repeat(5)
        );
        assert_eq!(
            Puzzle::parse(&saved, &Pieces::pentominoes())
                .unwrap()
                .size(),
            (6, 10)
        );
    }

    #[test]
    fn margins_and_spacers_are_neither() {
        let clean = fixture("be.txt");
        let with_margin = format!(",{}", clean.replace(' ', ",").replace('\n', ",,\n,"));
        for saved in [with_margin, clean.replace(' ', "\t\t")] {
            assert_eq!(unnoted(|| parse(&saved)), parse(&clean), "{saved}");
        }
    }

    #[test]
    fn empty_cells_that_fit_neither_way_are_refused() {
        let error = parse("r,r,b,b,g,g,y,y\nr,,,,,,,\n,,,,,,,b").unwrap_err();
        assert!(
            error
                .to_string()
                .contains("2 without its empty cells and 16 with them")
        );
    }
}
