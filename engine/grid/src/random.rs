//! Seeded randomness that is the same on every platform, and can be saved.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// `StdRng` and `SmallRng` are neither portable nor serialisable, hence this generator by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of a seed's independent streams. Drawing from one never shifts another.
    pub fn stream(seed: u64, name: &str) -> Self {
        // FNV-1a: `std`'s hasher may change between releases of Rust.
        let salt = name
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3));
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ salt))
    }

    /// An empty range gives its start.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.within(0..=99) < percent
    }

    /// An index into `len` things, if there are any.
    pub fn index(&mut self, len: usize) -> Option<usize> {
        // Drawn as 64 bits whatever the width of `usize`.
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

    /// One choice, as likely as its weight; none if the weights add up to nothing.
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
