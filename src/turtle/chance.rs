//! Random numbers, choices and colours.

use super::Turtle;
use crate::picture::Color;
use crate::support::rng::SeededRng;
use std::fmt::Debug;
use std::ops::Bound::{Excluded, Included};
use std::ops::RangeBounds;

/// Chance. The turtles of a page share one generator, and `--seed` makes its numbers the same each time.
impl Turtle {
    /// A random number in a range. It is whole if the range's ends are.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// let throw = turtle.random_number(1..=6);
    /// assert!(throw >= 1 && throw <= 6);
    /// turtle.left(turtle.random_number(-22.5..22.5));
    /// ```
    #[track_caller]
    pub fn random_number<T: Random>(&self, range: impl RangeBounds<T> + Debug) -> T {
        let fraction = self.with_rng(SeededRng::fraction);
        let number = match (range.start_bound(), range.end_bound()) {
            (Included(&low), Included(&high)) => T::between(low, high, true, fraction),
            (Included(&low), Excluded(&high)) => T::between(low, high, false, fraction),
            _ => None,
        };
        match number {
            Some(number) => number,
            None => panic!(
                "no number can be picked from {range:?}: write the smaller end first, like 1..=6"
            ),
        }
    }

    /// One of the choices, at random.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_color(turtle.random_choice(&["red", "gold", "navy"]));
    /// ```
    #[track_caller]
    pub fn random_choice<T: Clone>(&self, choices: &[T]) -> T {
        assert!(
            !choices.is_empty(),
            "there is nothing to choose from: give at least one choice"
        );
        choices[self.with_rng(|rng| rng.below(choices.len()))].clone()
    }

    /// Puts the items in a random order.
    ///
    /// ```
    /// # let turtle = turtle_trails::Turtle::new();
    /// let mut cards = vec!["jack", "queen", "king", "ace"];
    /// turtle.shuffle(&mut cards);
    /// ```
    pub fn shuffle<T>(&self, items: &mut [T]) {
        self.with_rng(|rng| rng.shuffle(items));
    }

    /// A random colour. It is never so pale or so dark that it is lost on white or black.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.dot(40, turtle.random_color());
    /// ```
    pub fn random_color(&self) -> Color {
        let [hue, pale, dark] =
            self.with_rng(|rng| [rng.fraction(), rng.fraction(), rng.fraction()]);
        Color::from_hue(360.0 * hue)
            .mix(Color::WHITE, 0.35 * pale)
            .mix(Color::BLACK, 0.3 * dark)
    }

    /// Makes all that is random from now on the same in every run, as `--seed` does.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_seed(7);
    /// let first = turtle.random_number(1..=1000);
    /// turtle.set_seed(7);
    /// assert_eq!(turtle.random_number(1..=1000), first);
    /// ```
    pub fn set_seed(&mut self, seed: u64) {
        self.page().rng = Some(SeededRng::new(seed));
    }

    fn with_rng<T>(&self, work: impl FnOnce(&mut SeededRng) -> T) -> T {
        let rng = &mut self.page().rng;
        work(rng.get_or_insert_with(|| SeededRng::new(rand::random())))
    }
}

/// A type of number that [`Turtle::random_number`] can pick. Name it to write a function for all of them.
pub trait Random: Copy {
    /// The number that lies `fraction` (at least 0, less than 1) of the way through the range.
    #[doc(hidden)]
    fn between(low: Self, high: Self, has_high: bool, fraction: f64) -> Option<Self>;
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {
        $(impl Random for $number {
            fn between(low: Self, high: Self, has_high: bool, fraction: f64) -> Option<Self> {
                let count = high as i128 - low as i128 + i128::from(has_high);
                let offset = ((fraction * count as f64) as i128).min(count - 1);
                (count > 0).then_some((low as i128 + offset) as Self)
            }
        })*
    };
}

whole_numbers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

impl Random for f64 {
    fn between(low: Self, high: Self, has_high: bool, fraction: f64) -> Option<Self> {
        let is_valid = (high - low).is_finite() && (low < high || has_high && low == high);
        let number = low + (high - low) * fraction;
        is_valid.then_some(if number < high { number } else { low })
    }
}

impl Random for f32 {
    fn between(low: Self, high: Self, has_high: bool, fraction: f64) -> Option<Self> {
        let number = f64::between(low.into(), high.into(), has_high, fraction)? as f32;
        Some(if number < high { number } else { low })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_of_a_range_comes_about_equally_often() {
        let mut turtle = Turtle::new();
        turtle.set_seed(1);
        let mut counts = [0; 8];
        for _ in 0..6000 {
            counts[turtle.random_number(1..=6)] += 1;
            assert!((-2.0..0.5).contains(&turtle.random_number(-2.0..0.5)));
            assert_eq!(turtle.random_number(-3..-2), -3);
        }
        assert!(
            counts[1..7].iter().all(|count| (900..1100).contains(count)),
            "{counts:?}"
        );
        assert_eq!(counts[0] + counts[7], 0);
    }

    /// ChaCha8's test vector starts with the number 0xd6405f892fef003e, which is 0.8369 of 2^64.
    #[test]
    fn a_seed_gives_the_same_numbers_for_good() {
        let mut turtle = Turtle::new();
        turtle.set_seed(0);
        assert_eq!(turtle.random_number(0..10_000), 8369);
    }

    /// From the test vector's first seven numbers, each as a remainder, swapping from the end.
    #[test]
    fn a_seed_gives_the_same_shuffle_for_good() {
        let (mut turtle, mut cards) = (Turtle::new(), [0, 1, 2, 3, 4, 5, 6, 7]);
        turtle.set_seed(0);
        turtle.shuffle(&mut cards);
        assert_eq!(cards, [2, 1, 3, 7, 0, 4, 5, 6]);
    }

    #[test]
    #[should_panic(expected = "no number can be picked from 5..5")]
    fn an_empty_range_is_a_mistake() {
        Turtle::new().random_number(5..5);
    }
}
