//! The panel below the board, with every piece.

use super::colors::Colors;
use super::grid::{Grid, MARGIN, WIDTH};
use crate::exercises::sketch::{INK, panel, text};
use crate::exercises::tile_board::tiling::{Polyomino, Puzzle};
use crate::picture::Font;
use crate::turtle::Turtle;

const BOTTOM: f64 = 22.0;
const PADDING: f64 = 12.0;
const INNER_WIDTH: f64 = WIDTH - 2.0 * (MARGIN + PADDING);

/// The pieces stand in rows of equal boxes.
struct Boxes {
    in_a_row: usize,
    width: f64,
    height: f64,
    /// The height of the name below each piece.
    caption: f64,
    /// The largest side of a square at which every piece fits its box.
    side: f64,
}

/// The pieces, each lying on its long side.
fn lying_shapes(puzzle: &Puzzle) -> Vec<Polyomino> {
    let lowest = |it: &Polyomino| it.orientations().into_iter().min_by_key(|it| it.size().0);
    puzzle.pieces.shapes.iter().filter_map(lowest).collect()
}

fn best_boxes(shapes: &[Polyomino], top: f64) -> Boxes {
    let rows = f64::from(shapes.iter().map(|shape| shape.size().0).max().unwrap_or(1));
    let columns = f64::from(shapes.iter().map(|shape| shape.size().1).max().unwrap_or(1));
    let boxes = |in_a_row: usize| {
        let width = INNER_WIDTH / in_a_row as f64;
        let height = (top - BOTTOM - 2.0 * PADDING) / shapes.len().div_ceil(in_a_row) as f64;
        let caption = (height / 4.0).min(26.0);
        Boxes {
            in_a_row,
            width,
            height,
            caption,
            side: (0.94 * width / columns).min((height - caption) / rows),
        }
    };
    (1..=shapes.len())
        .map(|rows| boxes(shapes.len().div_ceil(rows)))
        .max_by(|a, b| a.side.total_cmp(&b.side))
        .expect("there is always a piece")
}

pub(super) fn largest_side(puzzle: &Puzzle, top: f64) -> f64 {
    best_boxes(&lying_shapes(puzzle), top).side
}

pub(super) fn draw_legend(
    turtle: &mut Turtle,
    puzzle: &Puzzle,
    colors: &Colors,
    top: f64,
    largest_side: f64,
) {
    let (left, right) = (MARGIN as i32, (WIDTH - MARGIN) as i32);
    panel(turtle, (left, BOTTOM as i32), (right, top as i32));
    let shapes = lying_shapes(puzzle);
    let boxes = best_boxes(&shapes, top);
    let side = boxes.side.min(largest_side);
    let tallest = side * f64::from(shapes.iter().map(|shape| shape.size().0).max().unwrap_or(1));
    for (piece, shape) in shapes.iter().enumerate() {
        let x = MARGIN + PADDING + ((piece % boxes.in_a_row) as f64 + 0.5) * boxes.width;
        let y = top - PADDING - ((piece / boxes.in_a_row) as f64 + 0.5) * boxes.height;
        let [height, width] = [shape.size().0, shape.size().1].map(|it| f64::from(it) * side);
        let grid = Grid {
            left: x - width / 2.0,
            top: y + (height + boxes.caption) / 2.0,
            side,
        };
        let (label, code) = (&puzzle.pieces.labels[piece], puzzle.colors[piece]);
        let rings = puzzle.rings_that_count(&shape.rings);
        grid.draw_piece(turtle, &shape.cells, rings, colors.of(code));

        let name = format!("{label}: {}", colors.name(code));
        let font = Font::new(boxes.caption * 0.65).shrunk_to_fit(&name, boxes.width * 0.94);
        let below = y - tallest / 2.0 - boxes.caption * 0.4;
        text(turtle, (x, below), name, font.align_center(), INK);
        grid.draw_label(turtle, label, &shape.cells, rings, colors.of(code));
    }
}
