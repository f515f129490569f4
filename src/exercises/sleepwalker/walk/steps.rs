//! The walk, one step at a time.

use super::recurrence::{JOINS, SUB_ROOFS};
use super::roof::Roof;
use super::word::english;
use crate::support::direction::Direction;
use crate::support::error::Error;
use std::fmt::{self, Display, Write};

/// d(10) has 3.5 thousand million letters, and d(11) nine times as many.
const MAX_K_TO_PRINT: u32 = 10;

impl Roof {
    /// The steps of the walk. They are worked out as they are asked for, so this
    /// suits a roof of any size.
    ///
    /// ```
    /// use turtle_trails::Direction::{East, North};
    /// use turtle_trails::sleepwalker::Roof;
    ///
    /// let first: Vec<_> = Roof::new(80)?.steps().take(3).collect();
    /// assert_eq!(first, [North, North, East]);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn steps(self) -> impl Iterator<Item = Direction> {
        // Which sub-roof the walker is in at each level, smallest first: the digits of an odometer.
        let mut levels = vec![Level::first(Direction::ALL); self.k() as usize];
        enter_below(&mut levels);
        std::iter::from_fn(move || {
            let turning = levels
                .iter()
                .position(|level| level.sub_roof < JOINS.len())?;
            let level = &mut levels[turning];
            let step = level.directions[JOINS[level.sub_roof] as usize];
            level.sub_roof += 1;
            enter_below(&mut levels[..=turning]);
            Some(step)
        })
    }

    /// The word d(k), ready to print without holding it in memory. k can be up to 10.
    pub fn word(self) -> Result<impl Display, Error> {
        self.spelled(english)
    }

    pub(super) fn spelled(self, letter: fn(Direction) -> char) -> Result<Word, Error> {
        if self.k() > MAX_K_TO_PRINT {
            return Err(Error::bad_input(format!(
                "d({}) has {} letters, enough to fill a disk: use a k from 0 to {MAX_K_TO_PRINT}",
                self.k(),
                self.step_count()
            )));
        }
        Ok(Word { roof: self, letter })
    }
}

#[derive(Clone, Copy)]
struct Level {
    sub_roof: usize,
    /// What the permutations of all larger roofs make of `Direction::ALL`.
    directions: [Direction; 4],
}

impl Level {
    fn first(directions: [Direction; 4]) -> Self {
        Self {
            sub_roof: 0,
            directions,
        }
    }
}

/// Starts every level below the last one at its first sub-roof.
fn enter_below(levels: &mut [Level]) {
    for index in (1..levels.len()).rev() {
        let above = levels[index];
        let directions = match SUB_ROOFS[above.sub_roof].permutation {
            Some(permutation) => above.directions.map(|it| permutation.apply(it)),
            None => above.directions,
        };
        levels[index - 1] = Level::first(directions);
    }
}

pub(super) struct Word {
    roof: Roof,
    letter: fn(Direction) -> char,
}

impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.roof
            .steps()
            .try_for_each(|step| f.write_char((self.letter)(step)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_step_is_east_for_odd_k_and_north_for_even_k() {
        let first_step = |k| Roof::new(k).unwrap().steps().next();
        assert_eq!(first_step(0), None);
        assert_eq!(first_step(79), Some(Direction::East));
        assert_eq!(first_step(80), Some(Direction::North));
    }
}
