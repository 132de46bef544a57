//! The positive whole numbers that one multiset of numbers makes.

/// Values below this are also kept as bits, to be tested and shifted many at a time.
pub(super) const LOW_LIMIT: u64 = 2048;
const LOW_WORDS: usize = LOW_LIMIT as usize / 64;
/// Values below this are put in order with a bitmap, which is far quicker than a sort.
const BITMAP_LIMIT: u64 = 1 << 17;

pub(super) type LowBits = [u64; LOW_WORDS];

#[derive(Debug)]
pub(super) struct Table {
    /// What takes all the numbers to make, in ascending order. A value that fewer of them make
    /// may be left out, since no simplest answer would use it.
    pub values: Box<[u64]>,
    /// What all of the numbers make, or any fewer of them.
    pub low: LowBits,
}

impl Table {
    pub fn within(&self, lowest: u64, highest: u64) -> impl Iterator<Item = u64> {
        let start = self.values.partition_point(|&value| value < lowest);
        let rest = self.values[start..].iter().copied();
        rest.take_while(move |&value| value <= highest)
    }

    /// True for every value that takes all the numbers, and for some that take fewer.
    pub fn may_make(&self, value: u64) -> bool {
        match self.low.get((value / 64).min(LOW_LIMIT) as usize) {
            Some(word) => word >> (value % 64) & 1 == 1,
            None => self.values.binary_search(&value).is_ok(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.values)
    }
}

/// Gathers the values of one table after another.
#[derive(Debug)]
pub(super) struct Builder {
    bitmap: Box<[u64; BITMAP_LIMIT as usize / 64]>,
    beyond: Vec<u64>,
    /// No value added is above this.
    ceiling: u64,
    inherited: LowBits,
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
        for (low, word) in low.iter_mut().zip(self.bitmap.iter_mut()) {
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
        Table {
            values: self.sorted.as_slice().into(),
            low,
        }
    }
}
