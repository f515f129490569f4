//! Lesson 8: backtracking, on a small tile board.

use turtle_trails::Turtle;

const COLUMNS: i32 = 6;
const ROWS: i32 = 4;

/// A (column, row).
type Square = (i32, i32);
type Piece = [Square; 3];

/// An L of three squares, turned in all four ways. Each is measured from its first square.
const SHAPES: [Piece; 4] = [
    [(0, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (0, 1), (-1, 1)],
    [(0, 0), (1, 0), (0, 1)],
];

fn is_free(placed: &[Piece], (column, row): Square) -> bool {
    let is_on_board = (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row);
    is_on_board && !placed.iter().any(|piece| piece.contains(&(column, row)))
}

/// Fills the rest of the board, if that can be done. It calls `show` after each try.
fn fill(placed: &mut Vec<Piece>, show: &mut impl FnMut(&[Piece])) -> bool {
    let mut squares = (0..COLUMNS * ROWS).map(|number| (number % COLUMNS, number / COLUMNS));
    let Some((column, row)) = squares.find(|&square| is_free(placed, square)) else {
        return true; // no square is left: solved
    };
    for shape in SHAPES {
        let piece = shape.map(|(right, up)| (column + right, row + up));
        if piece.iter().all(|&square| is_free(placed, square)) {
            placed.push(piece); // choose
            show(placed);
            if fill(placed, show) {
                return true;
            }
            placed.pop(); // take it back
        }
    }
    false
}

fn draw(turtle: &mut Turtle, placed: &[Piece]) {
    let colors = [
        "tomato",
        "gold",
        "sea green",
        "royal blue",
        "orchid",
        "orange",
        "turquoise",
        "sienna",
    ];
    turtle.clear();
    for (piece, color) in placed.iter().zip(colors.iter().cycle()) {
        turtle.set_pen_color(*color);
        for a in piece {
            // A thick line joins the squares that are side by side.
            for b in piece
                .iter()
                .filter(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1)
            {
                turtle.pen_up();
                turtle.go_to(a.0, a.1);
                turtle.pen_down();
                turtle.go_to(b.0, b.1);
            }
        }
    }
    turtle.wait(0.3);
}

fn main() {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(70 * (COLUMNS + 1), 70 * (ROWS + 1));
    turtle.set_world_coordinates(-1, -1, COLUMNS, ROWS);
    turtle.set_pen_size(60);
    turtle.set_animated(false);
    turtle.hide();

    let is_solved = fill(&mut Vec::new(), &mut |placed| draw(&mut turtle, placed));
    println!(
        "{}",
        if is_solved {
            "Solved."
        } else {
            "There is no solution."
        }
    );
    turtle.done();
}
