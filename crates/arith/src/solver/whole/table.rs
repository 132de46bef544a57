//! The positive whole numbers that one multiset of numbers makes.

use std::sync::OnceLock;

use super::bits::LowBits;

const FILTER_BITS: u32 = 11;

#[derive(Debug)]
pub(super) struct Table {
    /// What takes all the numbers to make, in ascending order. A value that fewer of them make
    /// may be left out, since no simplest answer would use it.
    pub values: Box<[u64]>,
    /// The last of `values`, or 0.
    pub largest: u64,
    /// The low values that all of the numbers make, or any fewer.
    pub low: LowBits,
    /// A bit for the hash of each value, which answers most look-ups with a quick no.
    filter: [u64; (1 << FILTER_BITS) / 64],
    /// The low values whose last step can be `+` or `-`. A lone number has no last step.
    sums: Option<LowBits>,
    terms: OnceLock<Vec<u64>>,
    factors: OnceLock<Vec<u64>>,
}

impl Table {
    pub fn new(values: &[u64], low: LowBits, sums: Option<LowBits>) -> Self {
        let mut filter = [0; _];
        for (word, bit) in values.iter().copied().map(filter_bit) {
            filter[word] |= bit;
        }
        Self {
            values: values.into(),
            largest: values.last().copied().unwrap_or(0),
            low,
            filter,
            sums,
            terms: OnceLock::new(),
            factors: OnceLock::new(),
        }
    }

    /// The values worth adding or subtracting, when this is the smaller side of a split.
    ///
    /// A sum is not: `b + (p - q)` is also `(b + p) - q`, which a less even split finds.
    #[inline]
    pub fn terms(&self) -> &[u64] {
        self.terms
            .get_or_init(|| self.select(|value| self.is_sum(value) != Some(true)))
    }

    /// The values worth multiplying or dividing by. For the same reason, a product is not.
    #[inline]
    pub fn factors(&self) -> &[u64] {
        let is_factor = |value| value > 1 && self.is_sum(value) != Some(false);
        self.factors.get_or_init(|| self.select(is_factor))
    }

    fn is_sum(&self, value: u64) -> Option<bool> {
        let sums = self.sums.as_ref().filter(|_| value < LowBits::LIMIT)?;
        Some(sums.contains(value))
    }

    fn select(&self, keep: impl Fn(u64) -> bool) -> Vec<u64> {
        let mut values = self.values.to_vec();
        values.retain(|&value| keep(value));
        values
    }

    /// The values up to `highest`. For a few at either end, a scan beats a binary search.
    #[inline]
    pub fn up_to(&self, highest: u64) -> impl Iterator<Item = u64> {
        self.values
            .iter()
            .copied()
            .take_while(move |&value| value <= highest)
    }

    /// The values from the greatest down to `lowest`.
    #[inline]
    pub fn down_to(&self, lowest: u64) -> impl Iterator<Item = u64> {
        self.values
            .iter()
            .rev()
            .copied()
            .take_while(move |&value| value >= lowest)
    }

    #[inline]
    pub fn for_each_within(&self, lowest: u64, highest: u64, mut found: impl FnMut(u64)) {
        if lowest > self.largest {
            return;
        }
        let start = self.values.partition_point(|&value| value < lowest);
        for &value in self.values[start..]
            .iter()
            .take_while(|&&value| value <= highest)
        {
            found(value);
        }
    }

    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        let (word, bit) = filter_bit(value);
        self.filter[word] & bit != 0 && self.values.binary_search(&value).is_ok()
    }

    /// Roughly: it leaves out the short lists of terms and factors.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.values)
    }
}

fn filter_bit(value: u64) -> (usize, u64) {
    let hash = value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS);
    (hash as usize / 64, 1 << (hash % 64))
}
