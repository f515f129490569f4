//! From a tile to its place in the walk and back, without walking.

use super::recurrence::SUB_ROOFS;
use super::roof::{Roof, Tile};
use crate::support::count::Count;
use crate::support::error::Error;
use num_bigint::BigUint;

impl Roof {
    /// How many steps the walk takes from (1, 1) to `tile`.
    ///
    /// # How it works
    ///
    /// The walker finishes each of the nine sub-roofs before entering the next.
    /// So if the tile is in sub-roof number 6, counting from 0, then six whole
    /// sub-roofs come before it. Written in base 9, its place starts with the digit 6.
    ///
    /// The walk inside that sub-roof is the walk of a smaller roof, perhaps mirrored or
    /// turned round. Mirror or turn the tile in the same way, and we have the same
    /// question for a smaller roof. That gives the next digit, and after k rounds we
    /// have them all.
    ///
    /// For tile (7, 2) with k = 2: it is in sub-roof 2, which is not mirrored. There it
    /// is tile (1, 2), which is number 7 of the nine. Its place is 2 × 9 + 7 = 25.
    ///
    /// ```
    /// use turtle_trails::sleepwalker::{Roof, Tile};
    ///
    /// assert_eq!(Roof::new(2)?.place_of(Tile { x: 7, y: 2 })?, 25);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn place_of(self, tile: Tile) -> Result<Count, Error> {
        let tile = self.check(tile)?;
        let (mut x, mut y) = (tile.x - 1, tile.y - 1);
        let mut digits = Vec::with_capacity(self.k() as usize);
        for &side in SIDES[..self.k() as usize].iter().rev() {
            let third = |at: u128| u8::from(at >= side) + u8::from(at >= 2 * side);
            let (column, row) = (third(x), third(y));
            let number = NUMBERS[usize::from(row)][usize::from(column)];
            let inside = (x - u128::from(column) * side, y - u128::from(row) * side);
            (x, y) = SUB_ROOFS[usize::from(number)].flip(inside, side);
            digits.push(number);
        }
        Ok(Count(
            BigUint::from_radix_be(&digits, 9).expect("every digit is below 9"),
        ))
    }

    /// The tile that the walk reaches after `place` steps.
    ///
    /// This runs [`place_of`](Self::place_of) backwards. The last digit in base 9 says
    /// where the tile is in a 3 × 3 roof. Each digit before it puts that roof, mirrored or
    /// turned, into a roof three times as wide.
    ///
    /// ```
    /// use turtle_trails::sleepwalker::{Roof, Tile};
    ///
    /// assert_eq!(Roof::new(2)?.tile_at(&25.into())?, Tile { x: 7, y: 2 });
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    pub fn tile_at(self, place: &Count) -> Result<Tile, Error> {
        let last = self.step_count();
        if *place > last {
            return Err(Error::bad_input(format!(
                "there is no place {place}: for k = {} they go from 0 to {last}",
                self.k()
            )));
        }
        let mut digits = place.0.to_radix_le(9);
        digits.resize(self.k() as usize, 0);
        let (mut x, mut y) = (0, 0);
        for (number, side) in digits.into_iter().zip(SIDES) {
            let sub_roof = &SUB_ROOFS[usize::from(number)];
            let inside = sub_roof.flip((x, y), side);
            (x, y) = (
                inside.0 + u128::from(sub_roof.column) * side,
                inside.1 + u128::from(sub_roof.row) * side,
            );
        }
        Ok(Tile { x: x + 1, y: y + 1 })
    }
}

/// The number of the sub-roof in each row and column, from the south-west.
const NUMBERS: [[u8; 3]; 3] = [[0, 1, 2], [7, 6, 3], [8, 5, 4]];

/// 1, 3, 9, 27 and so on.
const SIDES: [u128; 80] = {
    let mut sides = [1; 80];
    let mut k = 1;
    while k < sides.len() {
        sides[k] = sides[k - 1] * 3;
        k += 1;
    }
    sides
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sleepwalker::path;

    #[test]
    fn steps_places_and_tiles_follow_the_recurrence_on_every_tile() {
        for k in 0..=5 {
            let roof = Roof::new(k).unwrap();
            let word = path(k).unwrap();
            assert_eq!(roof.word().unwrap().to_string(), word);
            let mut tile = Tile { x: 1, y: 1 };
            for (letter, place) in word.chars().chain(['.']).zip(0..) {
                assert_eq!(roof.place_of(tile).unwrap(), place);
                assert_eq!(roof.tile_at(&place.into()).unwrap(), tile);
                match letter {
                    'N' => tile.y += 1,
                    'S' => tile.y -= 1,
                    'E' => tile.x += 1,
                    'W' => tile.x -= 1,
                    _ => assert_eq!((tile.x, tile.y), (1, 3_u128.pow(k))),
                }
            }
        }
    }
}
