//! The search itself. It keeps its own stack, so that it can stop after each solution.

use super::placement::{Catalog, Placement, Squares, Tiling};
use super::reasons;
use super::symmetry::Symmetry;
use super::table::{Move, MoveGroup, MoveSet, State};
use super::twins::Twins;
use crate::exercises::tile_board::tiling::progress::Progress;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;

/// Covers the first empty square in every way, in the order of the placements given.
pub(super) struct Search {
    /// For each square, the placements that have it as their first.
    groups: Vec<Vec<MoveGroup>>,
    stack: Vec<Branch>,
    tiling: Tiling,
    progress: Progress,
}

/// A state that is still to be searched.
#[derive(Clone, Copy)]
struct Branch {
    state: State,
    /// The piece that was placed last, and its squares.
    piece: u8,
    squares: Squares,
    /// The first empty square, one of its groups, and the placements of that group that fit.
    square: u8,
    group: u8,
    fitting: MoveSet,
}

impl Search {
    pub fn new(
        catalog: &Catalog,
        placements: &[Placement],
        twins: &Twins,
        progress: &Progress,
    ) -> Self {
        let mut by_first_square = vec![Vec::new(); catalog.cells.len()];
        let mut last_chance = vec![0; catalog.placements.len()];
        for &placement in placements {
            let first = placement.squares.trailing_zeros() as usize;
            by_first_square[first].push(placement);
            last_chance[placement.piece] = last_chance[placement.piece].max(first);
        }
        let groups = by_first_square
            .iter()
            .enumerate()
            .map(|(square, placements)| {
                let overdue = (0..last_chance.len())
                    .filter(|&piece| last_chance[piece] < square)
                    .map(|piece| 1 << piece)
                    .sum();
                placements
                    .chunks(64)
                    .map(|chunk| MoveGroup::new(chunk, twins, overdue))
                    .collect()
            });
        let groups: Vec<Vec<MoveGroup>> = groups.collect();
        let mut stack = Vec::new();
        if let Some(first) = groups.first() {
            let state = State {
                covered: 0,
                unavailable: twins.waiting(),
            };
            push(
                &mut stack,
                first,
                Branch {
                    state,
                    piece: 0,
                    squares: 0,
                    square: 0,
                    group: 0,
                    fitting: 0,
                },
            );
        }
        let tiling = vec![0; last_chance.len()];
        Self {
            groups,
            stack,
            tiling,
            progress: progress.clone(),
        }
    }

    /// Stacks the states that follow from a branch, with the first on top.
    fn expand(&mut self, mut branch: Branch) {
        let moves = &self.groups[usize::from(branch.square)][usize::from(branch.group)].moves;
        while branch.fitting != 0 {
            let last = branch.fitting.ilog2();
            branch.fitting ^= 1 << last;
            let Move {
                placement,
                switches,
            } = moves[last as usize];
            let Placement { piece, squares, .. } = placement;
            let state = State {
                covered: branch.state.covered | squares,
                unavailable: branch.state.unavailable ^ switches,
            };
            let square = state.covered.trailing_ones() as u8;
            let next = Branch {
                state,
                piece: piece as u8,
                squares,
                square,
                group: 0,
                fitting: 0,
            };
            match self.groups.get(usize::from(square)) {
                Some(groups) => push(&mut self.stack, groups, next),
                None => self.stack.push(next), // the board is full
            }
        }
    }
}

/// Stacks a branch for each group that has a placement that fits.
#[inline(always)]
fn push(stack: &mut Vec<Branch>, groups: &[MoveGroup], branch: Branch) {
    for (index, group) in groups.iter().enumerate().rev() {
        let fitting = group.fitting(branch.state);
        // A processor cannot guess whether a branch is kept, and a wrong guess is slow.
        // Always pushing, and then taking back 0 or 1 frames, needs no guess.
        stack.push(Branch {
            group: index as u8,
            fitting,
            ..branch
        });
        stack.truncate(stack.len() - usize::from(fitting == 0));
    }
}

impl Iterator for Search {
    type Item = Tiling;

    fn next(&mut self) -> Option<Tiling> {
        let mut tries = 0;
        while let Some(branch) = self.stack.pop() {
            self.tiling[usize::from(branch.piece)] = branch.squares;
            if usize::from(branch.square) == self.groups.len() {
                self.progress.add(tries);
                return Some(self.tiling.clone());
            }
            self.expand(branch);
            tries += u64::from(branch.fitting.count_ones());
            if tries > 100_000 {
                self.progress.add(std::mem::take(&mut tries));
            }
        }
        self.progress.add(tries);
        None
    }
}

pub(super) struct Plan {
    pub catalog: Catalog,
    pub twins: Twins,
    pub symmetry: Symmetry,
    pub search: Search,
    pub is_hopeless: bool,
}

impl Plan {
    pub fn new(puzzle: &Puzzle) -> Self {
        let catalog = Catalog::new(puzzle);
        let twins = Twins::new(&catalog);
        let symmetry = Symmetry::new(puzzle, &catalog, &twins);
        let mut placements = catalog.placements.concat();
        placements.retain(|placement| symmetry.is_searched(placement));
        let is_hopeless = reasons::why_unsolvable(puzzle, &catalog).is_some();
        if is_hopeless {
            placements.clear();
        }
        let search = Search::new(&catalog, &placements, &twins, &puzzle.progress);
        Self {
            catalog,
            twins,
            symmetry,
            search,
            is_hopeless,
        }
    }
}
