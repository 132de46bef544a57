//! Works out what a part makes from the tables of its splits.

use super::bits::{LowBits, Outline};
use super::table::Table;

/// Values below this are put in order with a bitmap, which is far quicker than a sort.
const BITMAP_LIMIT: u64 = 1 << 17;

/// The two sides of each split of a part, the smaller first.
pub(super) trait Splits<'a>: Iterator<Item = (&'a Table, &'a Table)> + Clone {}
impl<'a, T: Iterator<Item = (&'a Table, &'a Table)> + Clone> Splits<'a> for T {}

/// Scratch space, which is clear between one table and the next.
#[derive(Debug)]
pub(super) struct Builder {
    bitmap: Box<[u64; BITMAP_LIMIT as usize / 64]>,
    beyond: Vec<u64>,
    values: Vec<u64>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            bitmap: Box::new([0; _]),
            beyond: Vec::new(),
            values: Vec::new(),
        }
    }
}

impl Builder {
    pub fn number(&mut self, number: u64) -> Table {
        self.add(number);
        self.finish(number, LowBits::EMPTY, None)
    }

    pub fn table<'a>(&mut self, splits: impl Splits<'a>) -> Table {
        let (mut made_by_fewer, mut ceiling) = (LowBits::EMPTY, 0);
        for (small, large) in splits.clone() {
            made_by_fewer.add_all(&small.low.0);
            made_by_fewer.add_all(&large.low.0);
            let (a, b) = (small.largest, large.largest);
            ceiling = ceiling.max(a + b).max(a * b);
            each_sum(small, large, |value| self.add(value));
        }
        let mut sums = LowBits::EMPTY;
        sums.add_all(&*self.bitmap);
        for (small, large) in splits {
            each_product(small, large, |value| self.add(value));
        }
        self.finish(ceiling, made_by_fewer, Some(sums))
    }

    #[inline]
    fn add(&mut self, value: u64) {
        if value < BITMAP_LIMIT {
            self.bitmap[value as usize / 64] |= 1 << (value % 64);
        } else {
            self.beyond.push(value);
        }
    }

    /// No value that was added is above `ceiling`.
    fn finish(&mut self, ceiling: u64, made_by_fewer: LowBits, sums: Option<LowBits>) -> Table {
        self.bitmap[0] &= !1;
        for (word, fewer) in self.bitmap.iter_mut().zip(&made_by_fewer.0) {
            *word &= !fewer;
        }
        let mut low = made_by_fewer;
        low.add_all(&*self.bitmap);
        self.values.clear();
        let last_word = ceiling.min(BITMAP_LIMIT - 1) as usize / 64;
        for (index, word) in self.bitmap[..=last_word].iter_mut().enumerate() {
            while *word != 0 {
                self.values
                    .push(index as u64 * 64 + u64::from(word.trailing_zeros()));
                *word &= *word - 1;
            }
        }
        self.beyond.sort_unstable();
        self.beyond.dedup();
        self.values.append(&mut self.beyond);
        Table::new(&self.values, low, sums)
    }
}

/// Every value that takes all of a part's numbers and fits, and the low values that take fewer.
pub(super) fn outline<'a>(splits: impl Splits<'a>) -> Outline {
    let mut outline = Outline::EMPTY;
    // Bytes, unlike bits, are set without being read. The spare one takes all that do not fit.
    let mut made = [0u8; Outline::LIMIT as usize + 1];
    let mut add = |value: u64| made[value.min(Outline::LIMIT) as usize] = 1;
    for (small, large) in splits {
        outline.add_all(&small.low.0);
        outline.add_all(&large.low.0);
        each_sum(small, large, &mut add);
        each_product(small, large, &mut add);
    }
    made[0] = 0;
    let mut words = [0; Outline::LIMIT as usize / 64];
    for (word, flags) in words.iter_mut().zip(made.as_chunks::<64>().0) {
        *word = pack(flags);
    }
    outline.add_all(&words);
    outline
}

/// A bit for each byte, which must be 0 or 1.
fn pack(flags: &[u8; 64]) -> u64 {
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight: [u8; 8]| {
        (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    let eights = flags.as_chunks().0;
    u64::from_le_bytes(std::array::from_fn(|index| gather(eights[index])))
}

#[inline]
fn each_sum(small: &Table, large: &Table, mut found: impl FnMut(u64)) {
    for &a in small.terms() {
        for &b in &large.values {
            found(a + b);
            found(a.abs_diff(b));
        }
    }
}

/// Reports 0 for a division that is not exact, which saves a branch that is hard to predict.
#[inline]
fn each_product(small: &Table, large: &Table, mut found: impl FnMut(u64)) {
    for &a in small.factors() {
        let divisor = Divisor::new(a);
        for &b in &large.values {
            found(a * b);
            found(divisor.exact_quotient(b));
        }
    }
    for &a in &small.values {
        for b in large.up_to(a) {
            found(if a.is_multiple_of(b) { a / b } else { 0 });
        }
    }
}

/// Divides exactly by multiplying by an inverse modulo 2^64, which is quicker than dividing.
/// That permutes the `u64`s, so only a multiple can land among the possible quotients.
struct Divisor {
    twos: u32,
    inverse_of_odd_part: u64,
    largest_quotient: u64,
}

impl Divisor {
    fn new(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // An odd number is its own inverse to 3 bits, and each Newton step doubles that.
        let improve = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
        Self {
            twos,
            inverse_of_odd_part: (0..5).fold(odd, improve),
            largest_quotient: u64::MAX / divisor,
        }
    }

    #[inline]
    fn exact_quotient(&self, value: u64) -> u64 {
        let quotient = value
            .wrapping_mul(self.inverse_of_odd_part)
            .rotate_right(self.twos);
        if quotient <= self.largest_quotient {
            quotient
        } else {
            0
        }
    }
}
