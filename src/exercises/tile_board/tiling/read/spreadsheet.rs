//! A board that was saved from a spreadsheet. Its empty cells may be gaps, or free squares.
//! The pieces' area tells which.

use super::colors::ColoredPieces;
use super::grid::{self, CellMark, TextRow};
use super::titles::has_a_real_word;
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::table::{self, DELIMITERS};
use crate::support::text::{self, counted};

/// The marks of a board, whose filled cells have this `area`.
/// `None` if the lines are no table, or it takes no empty cells to read them.
pub(super) fn marks<'t>(
    document: &mut Document,
    colored: &ColoredPieces,
    color_line: &str,
    lines: &[&'t str],
    area: usize,
) -> Result<Option<Vec<CellMark<'t>>>, Error> {
    let mut lines = lines.to_vec();
    lines.retain(|line| line.contains(DELIMITERS) || !grid::is_blank(line));
    let Some(mut rows) = grid::table(&lines) else {
        return Ok(None);
    };
    drop_spacers(&mut rows, color_line);
    let mut filled_rows = rows.clone();
    filled_rows.retain(|row| !row.concat().is_empty());
    let marks = grid::listed(&filled_rows);
    let (height, width) = grid::size(&marks);
    let has_holes = marks.len() < height * width;

    let wanted = colored.pieces.area();
    if area == wanted {
        if has_holes && colored.colors.contains(&'#') {
            return Ok(None);
        } else if has_holes {
            document.note("empty cells were read as not part of the board");
        }
        if grid::size(&grid::listed(&rows)).0 > height {
            document.note(
                "empty rows were passed over: write `#` in a row that is not part of the board",
            );
        }
        return Ok(Some(marks));
    }

    let gaps = marks.len() - area;
    if let Some(free) = with_free_squares(&rows, wanted + gaps, colored.colors.len()) {
        document.note("empty cells were read as free squares");
        return Ok(Some(free));
    } else if !has_holes || !has_empty_cells(&rows) {
        return Ok(None);
    }
    Err(Error::bad_input(format!(
        "the pieces cover {}, but the board has {area} without its empty cells and {} with them: \
         write `*` for a free square, and `#` for one that is not part of the board",
        counted(wanted, "square"),
        rows.len() * widest(&rows) - gaps
    )))
}

/// The marks with a `*` in each empty cell, if the table has this number of cells.
fn with_free_squares<'t>(
    rows: &[TextRow<'t>],
    cell_count: usize,
    color_count: usize,
) -> Option<Vec<CellMark<'t>>> {
    let (width, widest) = (cell_count / rows.len(), widest(rows));
    // The rows may be too long by a delimiter at their ends, or because the line of colours is.
    // A board that is just as wide as its colours may have any empty columns beside it.
    let is_width_likely = widest <= width + 1 || widest == color_count || width == color_count;
    let fits = width <= widest && rows.len() * width == cell_count;
    let is_inside = |mark: &CellMark| (mark.cell.1 as usize) < width;
    let holds_all_marks = grid::listed(rows).iter().all(is_inside);
    if !(is_width_likely && fits && holds_all_marks && has_empty_cells(rows)) {
        return None;
    }
    let mut rows = rows.to_vec();
    for row in &mut rows {
        row.resize(width, "");
        for cell in row.iter_mut().filter(|cell| cell.is_empty()) {
            *cell = "*";
        }
    }
    Some(grid::listed(&rows))
}

fn has_empty_cells(rows: &[TextRow]) -> bool {
    rows.iter().any(|row| row.contains(&""))
}

fn widest(rows: &[TextRow]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// A column that is empty even between the colours only keeps cells apart.
fn drop_spacers(rows: &mut [TextRow], color_line: &str) {
    let colors = grid::table(&[color_line]).unwrap_or_default().concat();
    let last_color = colors.iter().rposition(|cell| !cell.is_empty());
    let mut from_first = colors.iter().skip_while(|cell| cell.is_empty());
    // If the colours are spaced out, so is a board that is wider than they are.
    let end = match (from_first.nth(1), from_first.next()) {
        (Some(&""), Some(third)) if !third.is_empty() => widest(rows),
        _ => last_color.unwrap_or(0),
    };
    let is_empty =
        |row: &TextRow, column: usize| row.get(column).is_none_or(|cell| cell.is_empty());
    for column in (0..end).rev() {
        if is_empty(&colors, column) && rows.iter().all(|row| is_empty(row, column)) {
            for row in rows.iter_mut().filter(|row| column < row.len()) {
                row.remove(column);
            }
        }
    }
}

/// The column where words begin to the right of the marks, and the lines up to that column.
pub(super) fn without_remarks<'t>(lines: &[&'t str]) -> Option<(usize, Vec<&'t str>)> {
    let rows = table::cells(lines)?;
    let is_mark = |cell: &&str| grid::characters(cell).len() == 1;
    let is_long = |cell: &&str| !cell.is_empty() && !is_mark(cell);
    let remark_in = |row: &TextRow| {
        let at = row.iter().position(is_long)?;
        (at > 0 && has_a_real_word(row[at], "")).then_some(at)
    };
    let column = rows.iter().filter_map(remark_in).min()?;
    if rows.iter().any(|row| row.iter().skip(column).any(is_mark)) {
        return None;
    }
    let cut = |(&line, row): (&&'t str, &TextRow)| match row.get(column) {
        Some(remark) => text::before(line, remark),
        None => line,
    };
    Some((column, lines.iter().zip(&rows).map(cut).collect()))
}

#[cfg(test)]
mod tests {
    use crate::exercises::tile_board::tiling::samples::{board, parse};
    use crate::exercises::tile_board::tiling::{Pieces, Puzzle};
    use crate::support::testing::fixture;

    #[test]
    fn empty_cells_are_gaps_if_the_rest_is_large_enough() {
        let drawn = "r r b b g g y y\n# * * * * * * * *\n* * * * r * * * #\n* * * # * * * * *\n* * * * * * * * #";
        for delimiter in [",", ";", "\t"] {
            let saved = drawn.replace(' ', delimiter).replace('#', "");
            assert_eq!(
                board(&saved).noted("not part of the board"),
                board(drawn).value
            );
        }
    }

    #[test]
    fn empty_cells_are_free_if_it_is_not() {
        for clean in ["be.txt", "boards/unique.txt", "boards/empty.txt"].map(fixture) {
            let saved = clean.replace(' ', ",").replace('*', "");
            assert_eq!(board(&saved).noted("free squares"), board(&clean).value);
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
            assert_eq!(board(&saved).unnoted(), board(&clean).value, "{saved}");
        }
        let pieces = Pieces::parse("1 1 2\n1 2 2").unwrap();
        let wide = Puzzle::parse("r\t\tb\n*\t\t*\t\t*\nr\t\t*\t\tb", &pieces).unwrap();
        assert_eq!(wide.to_string(), "r b\n* * *\nr * b");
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
