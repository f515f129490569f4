//! Numbers the board's squares, and lists every place where each piece may lie.

use crate::exercises::tile_board::tiling::piece::Cell;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;

/// A set of squares: bit n stands for square n.
pub(super) type Squares = u128;

/// The squares of each piece in a solution.
pub(super) type Tiling = Vec<Squares>;

/// The numbers of the bits that are set.
pub(super) fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement {
    pub piece: usize,
    pub squares: Squares,
    pub rings: Squares,
}

pub(super) struct Catalog {
    /// The cell of each square. They are numbered along the board's short side, so that
    /// the search has a short front, and meets dead ends early.
    pub cells: Vec<Cell>,
    /// The number of each cell, by row and column.
    numbers: Vec<Vec<Option<u8>>>,
    /// For each piece, its placements in order. No two cover the same squares.
    pub placements: Vec<Vec<Placement>>,
}

impl Catalog {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (rows, columns) = puzzle.size();
        let mut cells = puzzle.cells();
        if columns > rows {
            cells.sort_by_key(|&(row, column)| (column, row));
        }
        let mut numbers = vec![vec![None; columns]; rows];
        for (number, &(row, column)) in cells.iter().enumerate() {
            numbers[row as usize][column as usize] = Some(number as u8);
        }
        let mut catalog = Self {
            cells,
            numbers,
            placements: Vec::new(),
        };
        catalog.placements = (0..puzzle.colors.len())
            .map(|piece| catalog.placements_of(puzzle, piece))
            .collect();
        catalog
    }

    fn placements_of(&self, puzzle: &Puzzle, piece: usize) -> Vec<Placement> {
        let mut placements = Vec::new();
        for shape in puzzle.pieces.shapes[piece].orientations() {
            let lead = shape.cells[0];
            for target in &self.cells {
                let moved = |part: &Cell| (part.0 - lead.0 + target.0, part.1 - lead.1 + target.1);
                if shape
                    .cells
                    .iter()
                    .all(|part| puzzle.allows(piece, shape.rings.contains(part), moved(part)))
                    && let Some(squares) = self.squares(shape.cells.iter().map(moved))
                    && let Some(rings) = self.squares(shape.rings.iter().map(moved))
                {
                    placements.push(Placement {
                        piece,
                        squares,
                        rings,
                    });
                }
            }
        }
        placements.sort();
        placements.dedup_by_key(|placement| placement.squares);
        placements
    }

    pub fn number(&self, (row, column): Cell) -> Option<u8> {
        *self.numbers.get(row as usize)?.get(column as usize)?
    }

    /// `None` if one of the cells is not on the board.
    pub fn squares(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Squares> {
        cells
            .into_iter()
            .try_fold(0, |squares, cell| Some(squares | 1 << self.number(cell)?))
    }

    pub fn cells_in(&self, squares: Squares) -> impl Iterator<Item = Cell> {
        bits(squares).map(|number| self.cells[number])
    }

    /// Where a piece's rings are when it covers these squares.
    pub fn rings(&self, piece: usize, squares: Squares) -> Squares {
        let placement = self.placements[piece]
            .iter()
            .find(|placement| placement.squares == squares);
        placement.map_or(0, |placement| placement.rings)
    }
}
