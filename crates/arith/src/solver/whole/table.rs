//! The positive whole numbers that one multiset of numbers makes.

use crate::solver::targets::Missing;

/// Values below this are also kept as bits, to be tested and shifted many at a time.
pub(super) const LOW_LIMIT: u64 = 2048;
const LOW_WORDS: usize = LOW_LIMIT as usize / 64;
/// Values below this are put in order with a bitmap, which is far quicker than a sort.
const BITMAP_LIMIT: u64 = 1 << 17;
const FILTER_WORDS: usize = 32;

#[derive(Debug)]
pub(super) struct Table {
    /// What takes all the numbers to make, in ascending order. A value that fewer of them make
    /// may be left out, since no simplest answer would use it.
    pub values: Box<[u64]>,
    largest: u64,
    /// The low values that all of the numbers make, or any fewer, between two empty words.
    low: [u64; LOW_WORDS + 2],
    /// A bit for the remainder of each of `values`, which answers most look-ups with a quick no.
    filter: [u64; FILTER_WORDS],
}

impl Table {
    #[inline]
    pub fn for_each_within(&self, lowest: u64, highest: u64, mut found: impl FnMut(u64)) {
        if lowest > self.largest {
            return;
        }
        let start = if lowest <= 16 { 0 } else { self.values.partition_point(|&value| value < lowest) };
        for &value in &self.values[start..] {
            if value > highest {
                break;
            }
            if value >= lowest {
                found(value);
            }
        }
    }

    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        let (word, bit) = filter_bit(value);
        self.filter[word] & bit != 0 && self.values.binary_search(&value).is_ok()
    }

    /// Crosses off `value + shift` for every low value of these numbers, or of any fewer.
    pub fn cross_off_low(&self, shift: i64, missing: &mut Missing) {
        missing.cross_off_bits(&self.low, shift - 64);
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.values)
    }
}

fn filter_bit(value: u64) -> (usize, u64) {
    let hash = value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 53;
    (hash as usize / 64, 1 << (hash % 64))
}

/// Gathers the values of one table after another.
#[derive(Debug)]
pub(super) struct Builder {
    bitmap: Box<[u64; BITMAP_LIMIT as usize / 64]>,
    beyond: Vec<u64>,
    /// No value added is above this.
    ceiling: u64,
    inherited: [u64; LOW_WORDS + 2],
    sorted: Vec<u64>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            bitmap: Box::new([0; _]),
            beyond: Vec::new(),
            ceiling: 0,
            inherited: [0; _],
            sorted: Vec::new(),
        }
    }
}

impl Builder {
    pub fn add_number(&mut self, number: u64) {
        self.ceiling = self.ceiling.max(number);
        self.add(number);
    }

    /// Adds every step between a value of one side of a split and a value of the other.
    pub fn add_split(&mut self, small: &Table, large: &Table) {
        for (word, low) in self.inherited.iter_mut().zip(&large.low) {
            *word |= low;
        }
        for (word, low) in self.inherited.iter_mut().zip(&small.low) {
            *word |= low;
        }
        if let (Some(a), Some(b)) = (small.values.last(), large.values.last()) {
            self.ceiling = self.ceiling.max(a + b).max(a * b);
        }
        for &a in &small.values {
            for &b in &large.values {
                let (lower, higher) = (a.min(b), a.max(b));
                self.add(higher + lower);
                self.add(higher - lower);
                self.add(higher * lower);
                self.add(if higher % lower == 0 {
                    higher / lower
                } else {
                    0
                });
            }
        }
    }

    /// Takes 0 for a step that has no value, which saves a branch that is hard to predict.
    #[inline]
    fn add(&mut self, value: u64) {
        if value < BITMAP_LIMIT {
            self.bitmap[value as usize / 64] |= 1 << (value % 64);
        } else {
            self.beyond.push(value);
        }
    }

    pub fn finish(&mut self) -> Table {
        self.bitmap[0] &= !1;
        let mut low = std::mem::replace(&mut self.inherited, [0; _]);
        for (low, word) in low[1..=LOW_WORDS].iter_mut().zip(self.bitmap.iter_mut()) {
            *word &= !*low;
            *low |= *word;
        }
        let last_word = std::mem::take(&mut self.ceiling).min(BITMAP_LIMIT - 1) as usize / 64;
        self.sorted.clear();
        for (index, word) in self.bitmap[..=last_word].iter_mut().enumerate() {
            while *word != 0 {
                let bit = word.trailing_zeros();
                self.sorted.push(index as u64 * 64 + u64::from(bit));
                *word &= *word - 1;
            }
        }
        self.beyond.sort_unstable();
        self.beyond.dedup();
        self.sorted.append(&mut self.beyond);
        let mut filter = [0; _];
        for (word, bit) in self.sorted.iter().copied().map(filter_bit) {
            filter[word] |= bit;
        }
        Table {
            largest: self.sorted.last().copied().unwrap_or(0),
            filter,
            values: self.sorted.as_slice().into(),
            low,
        }
    }
}
