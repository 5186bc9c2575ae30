//! Seeded random numbers.

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A fast, repeatable stream of random numbers. A game never owns one: it is lent one to sample a draw.
///
/// ```
/// # use engine::Stream;
/// assert_eq!(Stream::new(7).roll(6), Stream::new(7).roll(6));
/// ```
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Stream number `index` of a family. Neighbouring seeds share no streams.
    pub fn numbered(seed: u64, index: u64) -> Stream {
        Stream::new(Stream::new(seed).bits() ^ Stream::new(!index).bits().rotate_left(17))
    }

    /// A stream that starts from this one and then goes its own way.
    pub fn fork(&mut self) -> Stream {
        Stream::new(self.bits())
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `0..count`, or 0 when `count` is 0.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        // Multiply and shift: the bias is below count / 2^64, and the mapping is ours to keep stable.
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// One of `1..=faces`.
    #[inline]
    pub fn roll(&mut self, faces: u8) -> u8 {
        self.below(usize::from(faces)) as u8 + 1
    }

    /// Uniform from 0 up to 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        self.0.random()
    }

    #[inline]
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Normal, with mean 0 and standard deviation 1.
    pub fn normal(&mut self) -> f64 {
        libm::sqrt(-2.0 * libm::log(1.0 - self.unit())) * libm::cos(std::f64::consts::TAU * self.unit())
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_die_of_numbered_streams_is_fair() {
        let mut counts = [0.0_f64; 6];
        for index in 0..60_000 {
            counts[usize::from(Stream::numbered(1, index).roll(6)) - 1] += 1.0;
        }
        let chi_squared: f64 = counts.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
        assert!(chi_squared < 20.5, "{counts:?}");
    }

    #[test]
    fn swapping_seed_and_index_gives_another_stream() {
        assert_ne!(Stream::numbered(1, 2).bits(), Stream::numbered(2, 1).bits());
    }
}
