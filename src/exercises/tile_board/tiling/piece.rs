//! Pieces, and the ways to turn and flip them.

use std::collections::BTreeSet;

/// A (row, column), counted from 0 at the top left.
pub(crate) type Cell = (i32, i32);

/// One way to lay a piece. Its cells are in reading order, and touch row 0 and column 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Polyomino {
    pub cells: Vec<Cell>,
    pub rings: Vec<Cell>,
}

impl Polyomino {
    /// Moves the cells to the top left, and sorts them.
    pub fn new(cells: Vec<Cell>, rings: Vec<Cell>) -> Self {
        let top = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        let tidy = |mut cells: Vec<Cell>| {
            cells
                .iter_mut()
                .for_each(|cell| *cell = (cell.0 - top, cell.1 - left));
            cells.sort();
            cells
        };
        Self {
            cells: tidy(cells),
            rings: tidy(rings),
        }
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> (i32, i32) {
        self.cells.iter().fold((0, 0), |(rows, columns), cell| {
            (rows.max(cell.0 + 1), columns.max(cell.1 + 1))
        })
    }

    pub fn without_rings(&self) -> Self {
        Self::new(self.cells.clone(), Vec::new())
    }

    /// One of its orientations, which is the same however it lies.
    pub fn standard_form(&self) -> Self {
        self.orientations().into_iter().fold(self.clone(), Ord::min)
    }

    /// The different ways to turn and flip this shape: up to eight, itself first.
    pub fn orientations(&self) -> Vec<Polyomino> {
        let mut shapes = Vec::new();
        for turn in TURNS_AND_FLIPS {
            let turned = |cells: &[Cell]| cells.iter().map(|&cell| turn(cell)).collect();
            let shape = Polyomino::new(turned(&self.cells), turned(&self.rings));
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes
    }
}

/// The four steps to the cells that share a side with a cell.
pub(super) const SIDES: [Cell; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// Sorts cells into the parts that hang together by these steps.
pub(super) fn parts(cells: &[Cell], steps: &[Cell]) -> Vec<Vec<Cell>> {
    let mut unseen: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut parts = Vec::new();
    while let Some(first) = unseen.pop_first() {
        let (mut part, mut to_visit) = (Vec::new(), vec![first]);
        while let Some(cell) = to_visit.pop() {
            part.push(cell);
            for step in steps {
                to_visit.extend(unseen.take(&(cell.0 + step.0, cell.1 + step.1)));
            }
        }
        parts.push(part);
    }
    parts
}

pub(super) const TURNS_AND_FLIPS: [fn(Cell) -> Cell; 8] = [
    |(row, column)| (row, column),
    |(row, column)| (column, -row),
    |(row, column)| (-row, -column),
    |(row, column)| (-column, row),
    |(row, column)| (row, -column),
    |(row, column)| (column, row),
    |(row, column)| (-row, column),
    |(row, column)| (-column, -row),
];

/// A set of pieces, each with a label.
///
/// The default is the eight pieces of the puzzle IQ Twist, which fill a board of 4 × 8.
/// That the original problem used these is an inference, and the numbering is ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub(crate) labels: Vec<String>,
    pub(crate) shapes: Vec<Polyomino>,
}

impl Default for Pieces {
    fn default() -> Self {
        Self::parse(include_str!("pieces.txt")).expect("the built-in pieces are valid")
    }
}

impl Pieces {
    /// The twelve pentominoes F, I, L, N, P, T, U, V, W, X, Y and Z, labelled 1 to 12.
    pub fn pentominoes() -> Self {
        Self::parse(include_str!("pentominoes.txt")).expect("the built-in pieces are valid")
    }

    /// The labels, in the order of the pieces.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The number of squares that the pieces cover together.
    pub fn area(&self) -> usize {
        self.shapes.iter().map(|shape| shape.cells.len()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pentominoes_have_their_known_numbers_of_orientations() {
        let counts: Vec<usize> = Pieces::pentominoes()
            .shapes
            .iter()
            .map(|shape| shape.orientations().len())
            .collect();
        assert_eq!(counts, [8, 2, 8, 8, 8, 4, 4, 4, 4, 1, 8, 4]);
    }

    #[test]
    fn a_ring_tells_orientations_apart() {
        let domino = |rings| Polyomino::new(vec![(0, 0), (0, 1)], rings).orientations();
        assert_eq!([domino(vec![]).len(), domino(vec![(0, 0)]).len()], [2, 4]);
    }
}
