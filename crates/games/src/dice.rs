//! Seeded draws. A seed must give the same game in every release, so nothing here may change.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Separate streams keep one seed's targets the same however many numbers a player uses.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Targets = 0,
    Numbers = 1,
    Row = 2,
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice as they stand after `drawn` draws, so that a position need only keep a count.
    pub fn at(seed: u64, stream: Stream, drawn: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream as u64);
        generator.set_word_pos(u128::from(drawn) * 2);
        Self(generator)
    }

    /// Always takes 64 bits: with no rejection, draws can be counted. The bias is under 2^-32.
    pub fn draw(&mut self, range: RangeInclusive<u32>) -> u32 {
        let choices = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as u32
    }
}
