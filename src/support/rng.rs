//! Random numbers that a seed fixes for good.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// `rand` may change its sampling and seeding methods in any release, but ChaCha8's
/// stream of numbers is a standard. So the steps to and from it are our own.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        // The bias of a remainder is about `count` in 2^64: far too small to matter.
        (self.0.next_u64() % count as u64) as usize
    }

    /// A number that is at least 0, and less than 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_chacha8_test_vector() {
        let bytes = SeededRng::new(0).0.next_u64().to_le_bytes();
        assert_eq!(bytes, [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    }
}
