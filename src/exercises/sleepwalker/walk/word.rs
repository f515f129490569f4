//! The walk as a word, built just as the exercise defines it.

use crate::support::direction::Direction;
use crate::support::error::Error;
use crate::support::text::quoted;

/// d(8) has 43 million letters.
const MAX_K_IN_MEMORY: u32 = 8;

/// The three ways in which the exercise swaps the letters of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Permutation {
    /// Swaps east with north, and west with south.
    A,
    /// Swaps east with south, and west with north.
    B,
    /// Swaps east with west, and north with south.
    C,
}

impl Permutation {
    /// What this permutation makes of one direction.
    pub fn apply(self, direction: Direction) -> Direction {
        use Direction::{East, North, South, West};
        let [east, west, north, south] = match self {
            Permutation::A => [North, South, East, West],
            Permutation::B => [South, North, West, East],
            Permutation::C => [West, East, South, North],
        };
        match direction {
            East => east,
            West => west,
            North => north,
            South => south,
        }
    }
}

/// The word d(k), for k up to 8. For a larger k, use [`Roof::steps`](super::Roof::steps).
///
/// ```
/// use turtle_trails::sleepwalker::path;
///
/// assert_eq!(path(0)?, "");
/// assert_eq!(path(1)?, "EENNWSWN");
/// assert_eq!(path(2)?.len(), 80);
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn path(k: u32) -> Result<String, Error> {
    if k > MAX_K_IN_MEMORY {
        return Err(Error::bad_input(format!(
            "k is {k}, but a word is only built for k from 0 to {MAX_K_IN_MEMORY}"
        )));
    }
    if k == 0 {
        return Ok(String::new());
    }
    let d = path(k - 1)?;
    let a = permutation(&d, Permutation::A)?;
    let b = permutation(&d, Permutation::B)?;
    let c = permutation(&d, Permutation::C)?;
    Ok(format!("{a}E{a}E{d}N{d}N{d}W{c}S{b}W{b}N{d}"))
}

/// Permutes each letter of a word. Small letters count as capitals.
///
/// ```
/// use turtle_trails::sleepwalker::{Permutation, permutation};
///
/// assert_eq!(permutation("SEN", Permutation::A)?, "WNE");
/// assert_eq!(permutation("SEN", Permutation::B)?, "ESW");
/// assert_eq!(permutation("SEN", Permutation::C)?, "NWS");
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn permutation(word: &str, permutation: Permutation) -> Result<String, Error> {
    respell(word, english, |direction| {
        english(permutation.apply(direction))
    })
}

pub(super) fn english(direction: Direction) -> char {
    match direction {
        Direction::North => 'N',
        Direction::South => 'S',
        Direction::East => 'E',
        Direction::West => 'W',
    }
}

/// Reads a word in the letters that `old` gives, and writes it in those that `new` gives.
pub(super) fn respell(
    word: &str,
    old: fn(Direction) -> char,
    new: impl Fn(Direction) -> char,
) -> Result<String, Error> {
    let mut result = String::with_capacity(word.len());
    for (letter, position) in word.chars().zip(1..) {
        let Some(direction) = Direction::ALL
            .into_iter()
            .find(|&d| old(d) == letter.to_ascii_uppercase())
        else {
            let [north, south, east, west] = Direction::ALL.map(old);
            let letter = quoted(&letter.to_string());
            return Err(Error::bad_input(format!(
                "letter {position}, {letter}, is no direction: use {north}, {south}, {east} or {west}"
            )));
        };
        result.push(new(direction));
    }
    Ok(result)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sleepwalker::dutch;
    use crate::support::testing::fixture;

    #[test]
    fn the_first_words_are_the_exercises() {
        for (line, k) in fixture("cases/words.txt").lines().zip(1..) {
            assert_eq!(format!("{k} {}", path(k).unwrap()), line);
            assert_eq!(
                format!("{k} {}", dutch::path(k).unwrap()),
                line.replace('E', "O").replace('S', "Z")
            );
        }
    }

    #[test]
    fn permuting_twice_gives_the_word_back() {
        for each in [Permutation::A, Permutation::B, Permutation::C] {
            let once = permutation("NEWS", each).unwrap();
            assert_ne!(once, "NEWS");
            assert_eq!(permutation(&once, each).unwrap(), "NEWS");
        }
    }
}
