//! Reads a board that has no colours, and is drawn with one or two symbols of any kind.

use super::{SAMPLE, puzzle};
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;
use crate::exercises::tile_board::tiling::read::grid::{self, Entry};
use crate::support::error::{Parsed, bad_word, fail};
use crate::support::text::{after, counted, quoted};
use std::collections::BTreeMap;

/// The entries of a board with no colours. Where holes have no symbol, a blank line is a row of them.
pub(super) fn drawing<'t>(lines: &[&'t str]) -> Parsed<'t, Vec<Entry<'t>>> {
    let mut entries = grid::drawn(lines)?;
    if entries.iter().any(|(_, text)| *text != entries[0].1) {
        entries = grid::drawn(&grid::filled(lines))?;
    }
    grid::close_up(&mut entries, |cell| &mut cell.0);
    Ok(entries)
}

/// People use the same symbols both ways round, so the pieces' area says which is the board.
pub(super) fn without_colors<'t>(
    top: &'t str,
    mut entries: Vec<Entry<'t>>,
    pieces: &Pieces,
) -> Parsed<'t, Puzzle> {
    let (mut counts, area) = (BTreeMap::new(), pieces.area());
    entries
        .iter()
        .for_each(|&(_, text)| *counts.entry(text).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| count);
    let square = match counts[..] {
        [] => return fail(top, "the board is empty"),
        // A lone digit such as 5 is more likely a size than a drawing of squares.
        [(only, count)] if count == area || !("2"..="9").contains(&only) => only,
        [(a, of_a), (b, of_b)] if (of_a == area) != (of_b == area) => {
            if of_a == area {
                a
            } else {
                b
            }
        }
        [(a, of_a), (b, of_b)] => {
            let (area, has) = (
                counted(area, "square"),
                format!("{of_a} of {} and {of_b} of {}", quoted(a), quoted(b)),
            );
            let fix = format!("just one must have that number, or {SAMPLE}");
            return fail(
                after(top),
                format!("the pieces cover {area}, and the board has {has}: {fix}"),
            );
        }
        [(rarest, _), _, _] => return bad_word(rarest, &format!("is a third symbol: {SAMPLE}")),
        _ => {
            return fail(top, format!("this is no board: {SAMPLE}"));
        }
    };
    entries.retain(|(_, text)| *text == square);
    grid::check_area(&entries)?;
    entries.iter_mut().for_each(|(_, text)| *text = "*");

    // Pieces of one shape get one colour, so that they can count as equal. The rings that the
    // exercise draws on some squares do not count for that.
    let forms = Vec::from_iter(
        pieces
            .shapes
            .iter()
            .map(|it| it.without_rings().standard_form()),
    );
    let usual = Puzzle::blank(pieces).colors;
    let first_alike = |form| forms.iter().position(|other| other == form).unwrap_or(0);
    puzzle(
        top,
        &entries,
        forms.iter().map(|it| usual[first_alike(it)]).collect(),
        pieces,
    )
}
