//! The same words in Dutch letters, where east is O (oost) and south is Z (zuid).

use super::roof::Roof;
use super::word::{Permutation, english, respell};
use crate::support::direction::Direction;
use crate::support::error::Error;
use std::fmt::Display;

/// Like [`path`](super::path), in Dutch letters.
///
/// ```
/// assert_eq!(turtle_trails::sleepwalker::dutch::path(1)?, "OONNWZWN");
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn path(k: u32) -> Result<String, Error> {
    respell(&super::path(k)?, english, dutch)
}

/// Like [`permutation`](super::permutation), in Dutch letters.
///
/// ```
/// use turtle_trails::sleepwalker::{Permutation, dutch};
///
/// assert_eq!(dutch::permutation("ZON", Permutation::A)?, "WNO");
/// assert_eq!(dutch::permutation("ZON", Permutation::B)?, "OZW");
/// assert_eq!(dutch::permutation("ZON", Permutation::C)?, "NWZ");
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn permutation(word: &str, permutation: Permutation) -> Result<String, Error> {
    respell(word, dutch, |direction| dutch(permutation.apply(direction)))
}

impl Roof {
    /// Like [`word`](Self::word), in Dutch letters.
    pub fn dutch_word(self) -> Result<impl Display, Error> {
        self.spelled(dutch)
    }
}

fn dutch(direction: Direction) -> char {
    match direction {
        Direction::East => 'O',
        Direction::South => 'Z',
        other => english(other),
    }
}
