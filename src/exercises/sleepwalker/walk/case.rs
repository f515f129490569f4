//! The exercise's question: how many steps until the walker falls into the hole?

use super::roof::{Roof, Tile};
use crate::support::count::Count;
use crate::support::error::Error;

/// The steps from tile (sx, sy) to the hole at (gx, gy), on the roof for `k`.
///
/// The answer is `None` if the hole is behind the walker, who then never reaches it.
/// A tile off the roof is an error.
///
/// ```
/// use turtle_trails::sleepwalker::sleepwalker;
///
/// assert_eq!(sleepwalker(2, 3, 2, 7, 2)?.unwrap(), 20);
/// assert_eq!(sleepwalker(2, 9, 6, 3, 7)?.unwrap(), 43);
/// assert_eq!(sleepwalker(3, 1, 1, 1, 27)?.unwrap(), 728);
/// assert_eq!(sleepwalker(2, 7, 2, 3, 2)?, None);
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn sleepwalker(k: u32, sx: u128, sy: u128, gx: u128, gy: u128) -> Result<Option<Count>, Error> {
    Ok(Case::new(Roof::new(k)?, Tile { x: sx, y: sy }, Tile { x: gx, y: gy })?.steps())
}

/// A roof, with a walker and a hole on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub(super) roof: Roof,
    pub(super) walker: Tile,
    pub(super) hole: Tile,
}

impl Case {
    /// Checks that both tiles are on the roof.
    pub fn new(roof: Roof, walker: Tile, hole: Tile) -> Result<Case, Error> {
        Ok(Case {
            roof,
            walker: roof.check(walker)?,
            hole: roof.check(hole)?,
        })
    }

    /// The roof.
    pub fn roof(&self) -> Roof {
        self.roof
    }

    /// Where the walker is.
    pub fn walker(&self) -> Tile {
        self.walker
    }

    /// Where the hole is.
    pub fn hole(&self) -> Tile {
        self.hole
    }

    /// The steps from the walker to the hole, or `None` if the hole is behind the walker.
    pub fn steps(&self) -> Option<Count> {
        let [walker, hole] = self.places();
        (walker <= hole).then(|| Count(hole.0 - walker.0))
    }

    /// The number of steps as text, or `never`.
    pub fn answer(&self) -> String {
        self.steps()
            .map_or("never".to_owned(), |steps| steps.to_string())
    }

    /// The places of the walker and the hole.
    pub(crate) fn places(&self) -> [Count; 2] {
        [self.walker, self.hole].map(|tile| {
            self.roof
                .place_of(tile)
                .expect("both tiles are on the roof")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(walker: Tile, hole: Tile) -> String {
        Case::new(Roof::new(1).unwrap(), walker, hole)
            .unwrap()
            .answer()
    }

    #[test]
    fn the_hole_is_ahead_underfoot_or_behind() {
        // EENNWSWN reaches the middle after six steps.
        let (corner, middle) = (Tile { x: 1, y: 1 }, Tile { x: 2, y: 2 });
        assert_eq!(answer(corner, middle), "6");
        assert_eq!(answer(middle, middle), "0");
        assert_eq!(answer(middle, corner), "never");
    }

    #[test]
    fn a_tile_off_the_roof_is_an_error() {
        assert!(sleepwalker(1, 0, 1, 1, 1).is_err());
        assert!(sleepwalker(1, 1, 1, 1, 4).is_err());
    }
}
