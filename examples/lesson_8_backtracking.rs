//! Lesson 8: backtracking, on a small tile board.

use std::process::ExitCode;
use turtle_trails::{Color, Turtle};

const COLUMNS: i32 = 6;
const ROWS: i32 = 4;

/// Three squares, each a (column, row). The corner of the L is the second.
type Piece = [(i32, i32); 3];

/// An L, turned in all four ways. (0, 0) is the leftmost square of its lowest row.
const SHAPES: [Piece; 4] = [
    [(1, 0), (0, 0), (0, 1)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (0, 1), (1, 1)],
    [(0, 0), (0, 1), (-1, 1)],
];

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(70 * (COLUMNS + 1), 70 * (ROWS + 1));
    turtle.set_world_coordinates(-1, -1, COLUMNS, ROWS);
    turtle.set_pen_size(60);
    turtle.set_animated(false);
    turtle.hide();

    let mut placed = Vec::new();
    if fill(&mut turtle, &mut placed) {
        println!("Solved.");
    } else {
        println!("There is no solution.");
    }
    turtle.done()
}

/// Fills the rest of the board. If that cannot be done, it leaves `placed` as it was.
fn fill(turtle: &mut Turtle, placed: &mut Vec<Piece>) -> bool {
    let (column, row) = match first_free_square(placed) {
        Some(square) => square,
        None => return true, // the board is full
    };
    for shape in SHAPES {
        let piece = moved(shape, column, row);
        if fits(placed, piece) {
            placed.push(piece); // try it
            show(turtle, placed);
            if fill(turtle, placed) {
                return true;
            }
            show_dead_end(turtle, piece);
            placed.pop(); // take it back
            show(turtle, placed);
        }
    }
    false
}

/// Looks along each row, from the bottom up.
fn first_free_square(placed: &[Piece]) -> Option<(i32, i32)> {
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            if is_free(placed, column, row) {
                return Some((column, row));
            }
        }
    }
    None
}

fn is_free(placed: &[Piece], column: i32, row: i32) -> bool {
    for piece in placed {
        if piece.contains(&(column, row)) {
            return false;
        }
    }
    (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row)
}

fn fits(placed: &[Piece], piece: Piece) -> bool {
    for (column, row) in piece {
        if !is_free(placed, column, row) {
            return false;
        }
    }
    true
}

fn moved(shape: Piece, right: i32, up: i32) -> Piece {
    let mut piece = shape;
    for i in 0..3 {
        let (column, row) = shape[i];
        piece[i] = (column + right, row + up);
    }
    piece
}

/// Draws the board afresh, and leaves time to look at it.
fn show(turtle: &mut Turtle, placed: &[Piece]) {
    turtle.clear();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            turtle.teleport(column, row);
            turtle.dot(12, "light grey");
        }
    }
    let mut hue = 0;
    for &piece in placed {
        turtle.set_pen_color(Color::from_hue(hue).mix("white", 0.3));
        draw_piece(turtle, piece);
        hue += 47;
    }
    turtle.wait(0.4);
}

fn show_dead_end(turtle: &mut Turtle, piece: Piece) {
    turtle.set_pen_color("black");
    draw_piece(turtle, piece);
    turtle.wait(0.4);
}

/// A piece is one thick line through its three squares.
fn draw_piece(turtle: &mut Turtle, piece: Piece) {
    turtle.pen_up();
    for (column, row) in piece {
        turtle.go_to(column, row);
        turtle.pen_down();
    }
}
