//! Seeded randomness that is the same on every platform, and can be saved.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A seeded random number generator. Uses Xoshiro, since `StdRng` and `SmallRng` are not portable or serialisable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Creates the stream `name` of a seed. Streams are independent: drawing from one never affects another.
    pub fn stream(seed: u64, name: &str) -> Self {
        // FNV-1a: `std`'s hasher may change between releases of Rust.
        let salt = name
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3));
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ salt))
    }

    /// Creates the stream `name` of this generator's present state, without drawing from this one.
    pub fn branch(&self, name: &str) -> Self {
        Self::stream(self.0.clone().random(), name)
    }

    /// Returns a random number in `range`, or its start if the range is empty.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.within(0..=99) < percent
    }

    /// Returns a random index below `len`, or `None` if `len` is 0.
    pub fn index(&mut self, len: usize) -> Option<usize> {
        // Draw 64 bits whatever the width of `usize`, so that all platforms agree.
        (len > 0).then(|| self.0.random_range(0..len as u64) as usize)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.index(choices.len())?)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1).unwrap_or(0));
        }
    }

    /// Picks one choice with a probability in proportion to its weight. `None` if all the weights are 0.
    pub fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let total: u64 = choices.clone().map(|(_, weight)| u64::from(weight)).sum();
        let mut roll = (total > 0).then(|| self.0.random_range(0..total))?;
        for (choice, weight) in choices {
            match roll.checked_sub(u64::from(weight)) {
                Some(rest) => roll = rest,
                None => return Some(choice),
            }
        }
        None
    }
}
