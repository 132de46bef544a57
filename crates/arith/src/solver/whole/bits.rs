//! Sets of small values as bits, which can be added to 64 at a time.

/// The values below 64 times `WORDS`.
#[derive(Clone, Debug)]
pub(super) struct Bits<const WORDS: usize>(pub [u64; WORDS]);

/// Room for every target of up to three digits.
pub(super) type TargetBits = Bits<16>;
/// What a table keeps: enough to take one such target from and leave another.
pub(super) type LowBits = Bits<32>;
/// All that is kept of a part one short of its hand: enough to divide by 10 and leave a target.
pub(super) type Outline = Bits<160>;

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Every value is below this.
    pub const LIMIT: u64 = WORDS as u64 * 64;

    /// Every value but those from `lowest` to `highest`.
    pub fn outside(lowest: u64, highest: u64) -> Self {
        Self(std::array::from_fn(|index| {
            let from =
                |value: u64| u64::MAX.unbounded_shl(value.saturating_sub(index as u64 * 64) as u32);
            !from(lowest) | from(highest + 1)
        }))
    }

    /// Adds as many values as fit from a bitmap of any length.
    pub fn add_all(&mut self, words: &[u64]) {
        for (own, word) in self.0.iter_mut().zip(words) {
            *own |= word;
        }
    }

    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        value < Self::LIMIT && self.0[value as usize / 64] >> (value % 64) & 1 == 1
    }

    /// Adds a value, if it fits.
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.add_if(value, true);
    }

    /// Quicker than an `if` when the condition is hard to predict.
    #[inline]
    pub fn add_if(&mut self, value: u64, condition: bool) {
        if value < Self::LIMIT {
            self.0[value as usize / 64] |= u64::from(condition) << (value % 64);
        }
    }

    /// The least and the greatest value that it lacks.
    #[inline]
    pub fn gaps(&self) -> Option<(u64, u64)> {
        let first = self.0.iter().position(|&word| word != u64::MAX)?;
        let last = self.0.iter().rposition(|&word| word != u64::MAX)?;
        let value = |word: usize, bit: u32| word as u64 * 64 + u64::from(bit);
        Some((
            value(first, self.0[first].trailing_ones()),
            value(last, (!self.0[last]).ilog2()),
        ))
    }

    /// Adds each value that it lacks, at least as far as `highest`, if `is_made` says so.
    #[inline]
    pub fn fill_gaps(&mut self, highest: u64, is_made: impl Fn(u64) -> bool) {
        for (word, first) in self.0.iter_mut().zip((0..=highest).step_by(64)) {
            let mut untried = !*word;
            while untried != 0 {
                let bit = untried.trailing_zeros();
                *word |= u64::from(is_made(first + u64::from(bit))) << bit;
                untried &= untried - 1;
            }
        }
    }
}

/// `a` must be below [`Self::LIMIT`]. The bits carried between words are shifted in two goes,
/// because a shift of 64 places would overflow.
impl TargetBits {
    /// Adds `b + a` for every `b` in `bits`.
    #[inline]
    pub fn add_raised<const WORDS: usize>(&mut self, bits: &Bits<WORDS>, a: u64) {
        let (skip, shift) = (a as usize / 64, a % 64);
        self.0[skip] |= bits.0[0] << shift;
        for (word, [low, high]) in self.0[skip + 1..].iter_mut().zip(bits.0.array_windows()) {
            *word |= high << shift | low >> 1 >> (63 - shift);
        }
    }

    /// Adds `b - a` for every `b` in `bits`.
    #[inline]
    pub fn add_lowered<const WORDS: usize>(&mut self, bits: &Bits<WORDS>, a: u64) {
        let (skip, shift) = (a as usize / 64, a % 64);
        let pairs = bits.0[skip..][..=self.0.len()].array_windows();
        for (word, [low, high]) in self.0.iter_mut().zip(pairs) {
            *word |= low >> shift | high << 1 << (63 - shift);
        }
    }
}
