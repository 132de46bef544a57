//! A range of targets, and the record of which have been made.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use super::Error;

/// Every whole number from one target to another. It is written `100-999`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    lowest: i64,
    highest: i64,
}

impl Targets {
    /// The most targets in a range.
    pub const MAX_COUNT: usize = 1_000_000;

    /// The targets from `lowest` to `highest`, both included.
    ///
    /// # Errors
    /// If the range runs backwards or has more than [`Self::MAX_COUNT`] targets.
    pub fn new(lowest: i64, highest: i64) -> Result<Self, Error> {
        if lowest > highest {
            return Err(Error::BackwardRange);
        }
        if highest.abs_diff(lowest) >= Self::MAX_COUNT as u64 {
            return Err(Error::RangeTooWide);
        }
        Ok(Self { lowest, highest })
    }

    /// Each target, in ascending order.
    pub fn values(self) -> RangeInclusive<i64> {
        self.lowest..=self.highest
    }

    /// How many targets there are.
    pub fn count(self) -> usize {
        (self.highest - self.lowest) as usize + 1
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.lowest, self.highest)
    }
}

impl FromStr for Targets {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let end = |text: &str| text.trim().parse().ok();
        // A hyphen may also be a minus sign, so try each in turn.
        let (lowest, highest) = text
            .match_indices(['-', '–'])
            .find_map(|(at, dash)| end(&text[..at]).zip(end(&text[at + dash.len()..])))
            .ok_or_else(|| Error::NotARange(text.to_owned()))?;
        Self::new(lowest, highest)
    }
}

/// The targets of a range that have not been made yet, as a bit for each.
#[derive(Clone, Debug)]
pub(super) struct Missing {
    pub targets: Targets,
    words: Vec<u64>,
    /// From the first word that is not empty to the last.
    live: Range<usize>,
}

impl Missing {
    pub fn all(targets: Targets) -> Self {
        let count = targets.count();
        let mut words = vec![u64::MAX; count.div_ceil(64)];
        words[(count - 1) / 64] >>= count.next_multiple_of(64) - count;
        let live = 0..words.len();
        Self {
            targets,
            words,
            live,
        }
    }

    /// Crosses off a value, which need not be in the range.
    #[inline]
    pub fn cross_off(&mut self, value: i64) {
        let bit = value.wrapping_sub(self.targets.lowest) as u64;
        if bit < self.targets.count() as u64 {
            let word = &mut self.words[bit as usize / 64];
            let before = *word;
            *word &= !(1 << (bit % 64));
            if *word == 0 && before != 0 {
                self.trim();
            }
        }
    }

    /// Crosses off the positive values in a bitmap that starts at 0.
    pub fn cross_off_bitmap(&mut self, bitmap: &[u64]) {
        let word_at = |index: i64| match index {
            ..0 => 0,
            0 => bitmap[0] & !1,
            _ => bitmap.get(index as usize).copied().unwrap_or(0),
        };
        for index in self.live.clone() {
            let first = self.target(index, 0);
            let pair =
                u128::from(word_at((first >> 6) + 1)) << 64 | u128::from(word_at(first >> 6));
            self.words[index] &= !((pair >> (first & 63)) as u64);
        }
        self.trim();
    }

    fn trim(&mut self) {
        while self.words[self.live.clone()].first() == Some(&0) {
            self.live.start += 1;
        }
        while self.words[self.live.clone()].last() == Some(&0) {
            self.live.end -= 1;
        }
    }

    /// The lowest and the highest.
    pub fn span(&self) -> Option<(i64, i64)> {
        let (first, last) = (self.live.clone().next()?, self.live.end - 1);
        let lowest = self.target(first, self.words[first].trailing_zeros());
        Some((lowest, self.target(last, self.words[last].ilog2())))
    }

    pub fn count(&self) -> usize {
        let counts = self.words.iter().map(|word| word.count_ones() as usize);
        counts.sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = i64> {
        self.words
            .iter()
            .enumerate()
            .flat_map(move |(index, &word)| {
                let remaining = |word: u64| (word != 0).then_some(word);
                std::iter::successors(remaining(word), move |word| remaining(word & (word - 1)))
                    .map(move |word| self.target(index, word.trailing_zeros()))
            })
    }

    fn target(&self, word: usize, bit: u32) -> i64 {
        self.targets.lowest + (word as i64 * 64 + i64::from(bit))
    }
}
