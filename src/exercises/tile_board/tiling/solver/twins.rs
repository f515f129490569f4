//! Pieces that can lie in just the same places, and so can swap places in any solution.
//!
//! The search places such twins in one order only: each becomes available when the one
//! before it is placed. Otherwise, ten dominoes would make it 3,628,800 times as long.

use super::placement::{Catalog, Tiling};
use num_bigint::BigUint;
use std::sync::Arc;

pub(super) struct Twins {
    /// Every piece is in one family, perhaps alone.
    families: Vec<Vec<usize>>,
    /// The families of two or more pieces.
    of_twins: Arc<[Vec<usize>]>,
}

impl Twins {
    pub fn new(catalog: &Catalog) -> Self {
        let squares = |piece: usize| {
            catalog.placements[piece]
                .iter()
                .map(|placement| placement.squares)
        };
        let families = sort_into_kinds(catalog.placements.len(), |a, b| squares(a).eq(squares(b)));
        let of_twins = families
            .iter()
            .filter(|family| family.len() > 1)
            .cloned()
            .collect();
        Self { families, of_twins }
    }

    pub fn families(&self) -> &[Vec<usize>] {
        &self.families
    }

    pub fn has_twin(&self, piece: usize) -> bool {
        self.of_twins.iter().any(|family| family.contains(&piece))
    }

    /// The pieces that are not available at the start.
    pub fn waiting(&self) -> u128 {
        self.of_twins
            .iter()
            .flat_map(|family| &family[1..])
            .map(|piece| 1 << piece)
            .sum()
    }

    /// The pieces whose availability changes when `piece` is placed: itself, and its next twin.
    pub fn switches(&self, piece: usize) -> u128 {
        let pair = self
            .of_twins
            .iter()
            .flat_map(|family| family.windows(2))
            .find(|pair| pair[0] == piece);
        1 << piece | pair.map_or(0, |pair| 1 << pair[1])
    }

    /// The tiling with its twins swapped in every way.
    pub fn orders(&self, mut first: Tiling) -> impl Iterator<Item = Tiling> + use<> {
        let families = self.of_twins.clone();
        for family in families.iter() {
            sort(&mut first, family);
        }
        std::iter::successors(Some(first), move |tiling| {
            let mut next = (!families.is_empty()).then(|| tiling.clone())?;
            families
                .iter()
                .any(|family| next_order(&mut next, family))
                .then_some(next)
        })
    }
}

/// Sorts the pieces below `count` into lists of those that are alike.
pub(super) fn sort_into_kinds(
    count: usize,
    are_alike: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<usize>> {
    let mut kinds: Vec<Vec<usize>> = Vec::new();
    for piece in 0..count {
        match kinds.iter_mut().find(|kind| are_alike(kind[0], piece)) {
            Some(kind) => kind.push(piece),
            None => kinds.push(vec![piece]),
        }
    }
    kinds
}

/// In how many ways pieces can swap places with others of their kind.
pub(super) fn order_count(kinds: &[Vec<usize>]) -> BigUint {
    kinds
        .iter()
        .flat_map(|kind| 1..=kind.len())
        .map(BigUint::from)
        .product()
}

fn sort(tiling: &mut Tiling, pieces: &[usize]) {
    let mut squares: Vec<_> = pieces.iter().map(|&piece| tiling[piece]).collect();
    squares.sort();
    pieces
        .iter()
        .zip(squares)
        .for_each(|(&piece, squares)| tiling[piece] = squares);
}

/// Puts a family in its next order, as a dictionary would list them. After the last
/// order it goes back to the first, and returns `false`.
fn next_order(tiling: &mut Tiling, family: &[usize]) -> bool {
    let rise = family
        .windows(2)
        .rposition(|pair| tiling[pair[0]] < tiling[pair[1]]);
    if let Some(rise) = rise
        && let Some(&larger) = family
            .iter()
            .rfind(|&&piece| tiling[piece] > tiling[family[rise]])
    {
        tiling.swap(family[rise], larger);
    }
    sort(tiling, &family[rise.map_or(0, |rise| rise + 1)..]);
    rise.is_some()
}

#[cfg(test)]
mod tests {
    use crate::tiling::{Pieces, Puzzle};

    #[test]
    fn the_largest_board_and_many_equal_pieces_are_no_trouble() {
        let numbered = |count: usize, each: usize| {
            (0..count * each)
                .map(|i| format!("{} ", i / each + 1))
                .collect::<String>()
        };
        let dominoes = Puzzle::blank(&Pieces::parse(&numbered(16, 2)).unwrap());
        assert_eq!(dominoes.count(), 2245 * (1..=16).product::<u128>()); // 2,245 domino tilings of 4 x 8

        for (count, each) in [(128, 1), (32, 4)] {
            let puzzle = Puzzle::blank(&Pieces::parse(&numbered(count, each)).unwrap());
            assert_eq!(puzzle.size(), (8, 16));
            assert_eq!(
                puzzle
                    .solutions()
                    .take(50)
                    .filter(|s| puzzle.check(&s.to_string()).is_ok())
                    .count(),
                50
            );
        }
    }
}
