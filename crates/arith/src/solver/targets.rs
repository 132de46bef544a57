//! A range of targets, and the record of which have been made.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::Error;

/// Every whole number from one target to another. It is written `100-999`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    pub(super) lowest: i64,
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
    /// The words outside this are known to be empty.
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
    pub fn cross_off(&mut self, value: i64) {
        let bit = value.wrapping_sub(self.targets.lowest) as u64;
        if bit < self.targets.count() as u64 {
            self.words[bit as usize / 64] &= !(1 << (bit % 64));
        }
    }

    /// Crosses off `first + i` for each bit `i` that is set, 64 at a time.
    ///
    /// The first and last words of `bits` must be empty.
    pub fn cross_off_bits(&mut self, bits: &[u64], first: i64) {
        let offset = self.target(self.live.start, 0) - first;
        let (skip, shift) = (offset >> 6, offset & 63);
        let live = &mut self.words[self.live.clone()];
        let words = live.get_mut((-skip).max(0) as usize..).unwrap_or_default();
        let bits = bits.get(skip.max(0) as usize..).unwrap_or_default();
        for (word, [low, high]) in words.iter_mut().zip(bits.array_windows()) {
            *word &= !(low >> shift | (high << 1) << (63 - shift));
        }
    }

    /// Brings [`span`](Self::span) up to date.
    pub fn trim(&mut self) {
        while self.words[self.live.clone()].first() == Some(&0) {
            self.live.start += 1;
        }
        while self.words[self.live.clone()].last() == Some(&0) {
            self.live.end -= 1;
        }
    }

    /// The lowest and the highest. Call [`trim`](Self::trim) after crossing any off.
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
