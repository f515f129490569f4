//! Roofs and their tiles.

use crate::support::count::Count;
use crate::support::error::Error;
use crate::support::text::{quoted, whole_number};
use num_bigint::BigUint;
use std::fmt;

/// The side of a larger roof does not fit in a `u128`.
const MAX_K: u32 = 80;
pub(super) const EXPONENT_FAULT: &str =
    "has an exponent, so a spreadsheet may have rounded it: write all its digits";

/// A roof of 3<sup>k</sup> × 3<sup>k</sup> tiles, for k from 0 to 80.
///
/// ```
/// use turtle_trails::sleepwalker::Roof;
///
/// let roof = Roof::new(4)?;
/// assert_eq!(roof.side(), 81);
/// assert_eq!(roof.step_count(), 6560);
/// # Ok::<(), turtle_trails::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roof {
    k: u32,
}

/// A tile, counted from (1, 1) in the south-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Grows eastwards.
    pub x: u128,
    /// Grows northwards.
    pub y: u128,
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl Roof {
    /// The roof for this k.
    pub fn new(k: u32) -> Result<Roof, Error> {
        if k <= MAX_K {
            Ok(Roof { k })
        } else {
            Err(bad_k(&k.to_string()))
        }
    }

    /// The roof for a k that somebody typed.
    pub fn parse(k: &str) -> Result<Roof, Error> {
        let number = whole_number(k.trim()).and_then(|number| number.try_into().ok());
        Roof::new(number.ok_or_else(|| bad_k(k))?)
    }

    /// How many times the roof divides into nine.
    pub fn k(self) -> u32 {
        self.k
    }

    /// The number of tiles along a side.
    pub fn side(self) -> u128 {
        3_u128.pow(self.k)
    }

    /// The number of steps in the whole walk: one less than the number of tiles.
    pub fn step_count(self) -> Count {
        Count(BigUint::from(9_u8).pow(self.k) - 1_u8)
    }

    pub(super) fn check(self, tile: Tile) -> Result<Tile, Error> {
        let range = 1..=self.side();
        if range.contains(&tile.x) && range.contains(&tile.y) {
            return Ok(tile);
        }
        Err(Error::bad_input(format!(
            "tile {tile} is off the roof: {}",
            self.range()
        )))
    }

    /// An x or a y that somebody typed.
    pub(super) fn coordinate(self, word: &str) -> Result<u128, Error> {
        let number = whole_number(word).filter(|number| (1..=self.side()).contains(number));
        number.ok_or_else(|| {
            let is_digits = word
                .trim_start_matches('-')
                .bytes()
                .all(|byte| byte.is_ascii_digit());
            let fault = match word {
                _ if is_digits => format!("is off the roof: {}", self.range()),
                _ if has_exponent(word) => EXPONENT_FAULT.to_owned(),
                _ => format!("is not a whole number: {}", self.range()),
            };
            Error::bad_input(format!("{} {fault}", quoted(word)))
        })
    }

    fn range(self) -> String {
        format!("for k = {}, x and y go from 1 to {}", self.k, self.side())
    }
}

/// As in `1.5E+12`.
pub(super) fn has_exponent(word: &str) -> bool {
    word.contains(['e', 'E']) && word.parse::<f64>().is_ok()
}

fn bad_k(k: &str) -> Error {
    Error::bad_input(format!(
        "k is {}: use a whole number from 0 to {MAX_K}",
        quoted(k)
    ))
}
