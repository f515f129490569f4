//! Draws the tile board.
//!
//! ```
//! use turtle_trails::{Turtle, board, tiling::Puzzle};
//!
//! let puzzle = Puzzle::default();
//! let mut turtle = Turtle::new();
//! board::draw_solution(&mut turtle, &puzzle, &puzzle.solve()?);
//! assert_eq!(turtle.picture().title(), "The tile board");
//! # Ok::<(), turtle_trails::Error>(())
//! ```

mod colors;
mod grid;
mod legend;
mod outline;

use super::tiling::{Puzzle, Slot, Solution};
use crate::exercises::sketch::{INK, text};
use crate::picture::Font;
use crate::turtle::Turtle;
use colors::Colors;
use grid::{Grid, MARGIN, WIDTH};

const BOARD_TOP: f64 = 712.0;

/// Draws the board and lays the pieces of `solution` on it, one by one.
/// The clues are marked, and under the ring rule so are the rings.
#[track_caller]
pub fn draw_solution(turtle: &mut Turtle, puzzle: &Puzzle, solution: &Solution) {
    turtle.name_caller();
    const LEGEND_TOP: f64 = 240.0;
    let colors = Colors::new(puzzle);
    let grid = board_grid(puzzle, LEGEND_TOP, 108.0);
    let was_animated = turtle.is_animated();
    draw_scenery(turtle, puzzle, &colors, &grid, "#e9e6df");
    legend::draw_legend(turtle, puzzle, &colors, LEGEND_TOP, grid.side.min(32.0));
    turtle.set_animated(was_animated);

    turtle.set_speed(24);
    let mut clues = puzzle.cells();
    clues.retain(|&cell| puzzle.slot(cell) != Slot::Free);
    for (piece, rings) in puzzle.rings_in(solution).iter().enumerate() {
        let (cells, color) = (solution.cells_of(piece), colors.of(puzzle.colors[piece]));
        let (label, rings) = (&puzzle.pieces.labels[piece], puzzle.rings_that_count(rings));
        grid.draw_piece(turtle, &cells, rings, color);
        grid.draw_label(turtle, label, &cells, &[rings, &clues].concat(), color);
    }
    grid.draw_clues(turtle, puzzle, &colors);
    turtle.hide();
}

/// Draws a worksheet: the unsolved puzzle, and its pieces at the same size, to be cut out.
#[track_caller]
pub fn draw_puzzle(turtle: &mut Turtle, puzzle: &Puzzle) {
    turtle.name_caller();
    const LEGEND_TOP: f64 = 440.0;
    let grid = board_grid(puzzle, LEGEND_TOP, legend::largest_side(puzzle, LEGEND_TOP));
    let colors = Colors::new(puzzle);
    let was_animated = turtle.is_animated();
    draw_scenery(turtle, puzzle, &colors, &grid, "white");
    turtle.set_animated(was_animated);

    turtle.set_speed(24);
    legend::draw_legend(turtle, puzzle, &colors, LEGEND_TOP, grid.side);
    turtle.hide();
}

/// The board's squares, as large as will fit between the heading and the legend.
fn board_grid(puzzle: &Puzzle, legend_top: f64, largest_side: f64) -> Grid {
    let (rows, columns) = (puzzle.size().0 as f64, puzzle.size().1 as f64);
    let height = BOARD_TOP - legend_top - 28.0;
    let side = (height / rows)
        .min((WIDTH - 2.0 * MARGIN) / columns)
        .min(largest_side)
        .floor()
        .max(1.0);
    Grid {
        left: ((WIDTH - side * columns) / 2.0).round(),
        top: (BOARD_TOP - (height - side * rows) / 2.0).round(),
        side,
    }
}

/// Switches animation off, and draws the heading and the empty board.
fn draw_scenery(
    turtle: &mut Turtle,
    puzzle: &Puzzle,
    colors: &Colors,
    grid: &Grid,
    background: &str,
) {
    turtle.set_animated(false);
    turtle.set_title("The tile board");
    turtle.set_size(WIDTH, 800);
    turtle.set_world_coordinates(0, 0, WIDTH, 800);
    turtle.set_background_color(background);
    let cover = if puzzle.has_ring_rule {
        "a ring"
    } else {
        "a piece"
    };
    let rule = format!(
        "Use each piece once, turned or flipped as you like. A marked square needs {cover} of its colour."
    );
    let (middle, heading) = (WIDTH / 2.0, Font::new(28).bold().align_center());
    text(turtle, (middle, 754.0), "The tile board", heading, INK);
    let font = Font::new(17).align_center();
    text(turtle, (middle, 730.0), rule, font, INK);
    grid.draw_board(turtle, puzzle);
    grid.draw_clues(turtle, puzzle, colors);
}
