//! The search itself. It keeps its own stack, so that it can stop after each solution.

use super::placement::{Layout, Placement};
use super::table::{Group, State};
use super::twins::Twins;
use super::{Progress, Tiling};

/// Covers the first empty square in every way, in the order of the placements given.
pub(super) struct Search {
    /// For each square, the placements that have it as their first.
    groups: Vec<Vec<Group>>,
    stack: Vec<Frame>,
    tiling: Tiling,
    progress: Progress,
}

/// Some placements that are still to be tried in a state.
#[derive(Clone, Copy)]
struct Frame {
    state: State,
    square: u32,
    group: u32,
    untried: u64,
}

impl Search {
    pub fn new(layout: &Layout, placements: &[Placement], twins: &Twins, progress: &Progress) -> Self {
        let mut by_first_square = vec![Vec::new(); layout.cells.len()];
        let mut last_chance = vec![0; layout.placements.len()];
        for &placement in placements {
            let first = placement.squares.trailing_zeros() as usize;
            by_first_square[first].push(placement);
            last_chance[placement.piece] = last_chance[placement.piece].max(first);
        }
        let groups = by_first_square.iter().enumerate().map(|(square, placements)| {
            let overdue = (0..last_chance.len())
                .filter(|&piece| last_chance[piece] < square)
                .map(|piece| 1 << piece)
                .sum();
            placements.chunks(64).map(|chunk| Group::new(chunk, twins, overdue)).collect()
        });
        let groups: Vec<Vec<Group>> = groups.collect();
        let mut stack = Vec::new();
        if let Some(first) = groups.first() {
            push_frames(&mut stack, first, 0, State { covered: 0, unavailable: twins.waiting() });
        }
        Self { groups, stack, tiling: vec![0; last_chance.len()], progress: progress.clone() }
    }
}

#[inline(always)]
fn push_frames(stack: &mut Vec<Frame>, groups: &[Group], square: u32, state: State) {
    for (index, group) in groups.iter().enumerate().rev() {
        let untried = group.fitting(state);
        if untried != 0 {
            stack.push(Frame { state, square, group: index as u32, untried });
        }
    }
}

impl Iterator for Search {
    type Item = Tiling;

    fn next(&mut self) -> Option<Tiling> {
        let mut tries = 0;
        let found = loop {
            let Some(top) = self.stack.last_mut() else { break None };
            let Frame { state, square, group, untried } = *top;
            top.untried &= untried - 1;
            if top.untried == 0 {
                self.stack.pop();
            }

            let (placement, switches) =
                &self.groups[square as usize][group as usize].moves[untried.trailing_zeros() as usize];
            self.tiling[placement.piece] = placement.squares;
            let state = State {
                covered: state.covered | placement.squares,
                unavailable: state.unavailable ^ switches,
            };
            let empty = state.covered.trailing_ones();
            match self.groups.get(empty as usize) {
                Some(groups) => push_frames(&mut self.stack, groups, empty, state),
                None => break Some(self.tiling.clone()),
            }

            tries += 1;
            if tries == 1 << 16 {
                self.progress.add(std::mem::take(&mut tries));
            }
        };
        self.progress.add(tries);
        found
    }
}
