//! Draws boards, pieces and clues on a grid of squares.

use super::colors::{Colors, text_color};
use super::outline::outline;
use crate::exercises::sketch::{INK, line, rectangle, text};
use crate::exercises::tile_board::tiling::{Cell, Puzzle, Slot};
use crate::picture::{Color, Font};
use crate::turtle::Turtle;

/// The width of the page, and of the space at each of its sides.
pub(super) const WIDTH: f64 = 1150.0;
pub(super) const MARGIN: f64 = 40.0;

/// Where rows and columns lie on the page.
pub(super) struct Grid {
    pub left: f64,
    pub top: f64,
    pub side: f64,
}

impl Grid {
    fn point(&self, (row, column): (f64, f64)) -> (f64, f64) {
        (self.left + column * self.side, self.top - row * self.side)
    }

    fn center(&self, (row, column): Cell) -> (f64, f64) {
        self.point((f64::from(row) + 0.5, f64::from(column) + 0.5))
    }

    pub fn draw_board(&self, turtle: &mut Turtle, puzzle: &Puzzle) {
        let cells = puzzle.cells();
        self.draw_shape(turtle, &cells, -0.04, Color::from("white"), INK);
        for (row, column) in cells {
            let (row, column) = (f64::from(row), f64::from(column));
            let [from, to] = [(row + 1.0, column), (row, column + 1.0)].map(|it| self.point(it));
            line(turtle, &rectangle(from, to), 1, "#b9b4aa");
        }
    }

    /// Each clue is a disc of its colour with its code, so it can be read without the colour.
    pub fn draw_clues(&self, turtle: &mut Turtle, puzzle: &Puzzle, colors: &Colors) {
        for cell in puzzle.cells() {
            if let Slot::Clue(code) = puzzle.slot(cell) {
                let color = colors.of(code);
                let discs = [(0.58, INK), (0.54, Color::WHITE), (0.44, color)];
                self.draw_discs(turtle, cell, &discs);
                self.write(turtle, self.center(cell), &code.to_string(), 0.28, color);
            }
        }
    }

    /// Draws a piece as one shape, a little smaller than its cells, so that neighbours stay apart.
    pub fn draw_piece(&self, turtle: &mut Turtle, cells: &[Cell], rings: &[Cell], color: Color) {
        let dark = color.mix("black", 0.55);
        self.draw_shape(turtle, cells, 0.05, color, dark);
        let pale = color.mix("white", 0.45);
        let discs = [
            (0.74, dark),
            (0.68, pale),
            (0.5, dark),
            (0.45, Color::WHITE),
        ];
        for &ring in rings {
            self.draw_discs(turtle, ring, &discs);
        }
    }

    /// Writes a piece's label near its middle, on a cell that is not `taken` by a ring or a clue.
    /// If all are taken, it goes in a corner.
    pub fn draw_label(
        &self,
        turtle: &mut Turtle,
        label: &str,
        cells: &[Cell],
        taken: &[Cell],
        color: Color,
    ) {
        let remoteness = |&(row, column): &Cell| {
            let squared = |other: &Cell| (row - other.0).pow(2) + (column - other.1).pow(2);
            cells.iter().map(squared).sum::<i32>()
        };
        let best = (cells.iter()).min_by_key(|cell| (taken.contains(cell), remoteness(cell)));
        let Some(&cell) = best else { return };
        let (x, y) = self.center(cell);
        if taken.contains(&cell) {
            let corner = (x - 0.32 * self.side, y + 0.32 * self.side);
            self.write(turtle, corner, label, 0.2, color);
        } else {
            self.write(turtle, (x, y), label, 0.46, color);
        }
    }

    fn draw_shape(
        &self,
        turtle: &mut Turtle,
        cells: &[Cell],
        inset: f64,
        fill: Color,
        edge: Color,
    ) {
        let loops = outline(cells, inset);
        let Some(start) = loops.first().map(|corners| self.point(corners[0])) else {
            return;
        };
        turtle.pen_up();
        turtle.go_to(start.0, start.1);
        turtle.set_pen_size((self.side / 30.0).max(1.5));
        turtle.set_pen_color(edge);
        turtle.set_fill_color(fill);
        turtle.begin_fill();
        for corners in &loops {
            for &corner in corners.iter().chain([&corners[0]]) {
                let (x, y) = self.point(corner);
                turtle.turn_towards(x, y);
                turtle.go_to(x, y);
                turtle.pen_down();
            }
            // Going back the way we came adds nothing to the fill.
            turtle.pen_up();
            turtle.go_to(start.0, start.1);
        }
        turtle.end_fill();
    }

    /// Each disc has a width, as a fraction of a square, and a colour.
    fn draw_discs(&self, turtle: &mut Turtle, cell: Cell, discs: &[(f64, Color)]) {
        let (x, y) = self.center(cell);
        turtle.pen_up();
        turtle.go_to(x, y);
        for &(width, color) in discs {
            turtle.dot(width * self.side, color);
        }
    }

    fn write(&self, turtle: &mut Turtle, at: (f64, f64), words: &str, size: f64, behind: Color) {
        let size = size * self.side;
        let font = Font::new(size).bold().shrunk_to_fit(words, 2.0 * size);
        let (start, color) = ((at.0, at.1 - 0.58 * size), text_color(behind));
        text(turtle, start, words, font.align_center(), color);
    }
}
