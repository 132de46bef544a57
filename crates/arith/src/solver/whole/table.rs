//! The positive whole numbers that one multiset of numbers makes.

use super::bits::LowBits;

const FILTER_BITS: u32 = 11;

#[derive(Debug)]
pub(super) struct Table {
    /// What takes all the numbers to make, in ascending order. A value that fewer of them make
    /// may be left out, since no simplest answer would use it.
    pub values: Box<[u64]>,
    /// The values worth adding or subtracting, when this is the smaller side of a split.
    /// A sum is not: `b + (p - q)` is also `(b + p) - q`, which a less even split finds.
    pub terms: Box<[u64]>,
    /// The values worth multiplying or dividing by. For the same reason, a product is not.
    pub factors: Box<[u64]>,
    /// The last of `values`, or 0.
    pub largest: u64,
    /// The low values that all of the numbers make, or any fewer.
    pub low: LowBits,
    /// A bit for the hash of each value, which answers most look-ups with a quick no.
    filter: [u64; (1 << FILTER_BITS) / 64],
}

impl Table {
    /// `sums` has the low values whose last step can be `+` or `-`. A lone number has no last step.
    pub fn new(values: &[u64], low: LowBits, sums: Option<&LowBits>) -> Self {
        let mut filter = [0; _];
        for (word, bit) in values.iter().copied().map(filter_bit) {
            filter[word] |= bit;
        }
        let operands = |wanted: bool| {
            let is_wanted = move |value: &u64| {
                let known = sums.filter(|_| *value < LowBits::LIMIT);
                known.is_none_or(|sums| sums.contains(*value) == wanted)
            };
            values.iter().copied().filter(is_wanted)
        };
        Self {
            values: values.into(),
            terms: operands(false).collect(),
            factors: operands(true).filter(|&value| value > 1).collect(),
            largest: values.last().copied().unwrap_or(0),
            low,
            filter,
        }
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

    pub fn bytes(&self) -> usize {
        let lists = [&self.values, &self.terms, &self.factors];
        size_of::<Self>() + lists.map(|list| size_of_val(&**list)).iter().sum::<usize>()
    }
}

fn filter_bit(value: u64) -> (usize, u64) {
    let hash = value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS);
    (hash as usize / 64, 1 << (hash % 64))
}
