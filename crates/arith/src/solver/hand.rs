//! A hand of numbers, its distinct parts, and the ways to split each part in two.

use std::sync::OnceLock;

use super::Error;

/// The most numbers in a hand.
pub const MAX_NUMBERS: usize = 8;

/// Some of a hand's numbers, as a bit for each position.
///
/// Where a number is repeated, a part takes its first copies, so equal multisets are equal parts.
pub(super) type Part = u8;

/// Up to [`MAX_NUMBERS`] numbers, in ascending order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    numbers: [u64; MAX_NUMBERS],
    len: usize,
    layout: &'static Layout,
}

impl Hand {
    pub fn new(given: &[u64], fewest: usize) -> Result<Self, Error> {
        let len = given.len();
        if len > MAX_NUMBERS {
            return Err(Error::TooManyNumbers { given: len });
        }
        if len < fewest {
            return Err(Error::TooFewNumbers { given: len, fewest });
        }
        let mut numbers = [0; MAX_NUMBERS];
        numbers[..len].copy_from_slice(given);
        numbers[..len].sort_unstable();
        let layout = Layout::shared(&numbers[..len]);
        Ok(Self {
            numbers,
            len,
            layout,
        })
    }

    pub fn numbers(&self) -> &[u64] {
        &self.numbers[..self.len]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn numbers_in(&self, part: Part) -> impl Iterator<Item = u64> {
        let held = self.numbers().iter().enumerate();
        held.filter_map(move |(position, &number)| (part >> position & 1 == 1).then_some(number))
    }

    /// The distinct parts with `size` numbers.
    pub fn parts(&self, size: usize) -> &'static [Part] {
        &self.layout.parts[size]
    }

    /// The distinct ways to split a part in two, the smaller side first, from the least even.
    pub fn splits(&self, part: Part) -> &'static [(Part, Part)] {
        &self.layout.splits[usize::from(part)]
    }
}

/// The position of a part's number, if it has only one.
pub(super) fn only_position(part: Part) -> Option<usize> {
    part.is_power_of_two().then(|| part.ilog2() as usize)
}

/// Parts and splits, which depend only on a hand's length and where it repeats a number.
#[derive(Debug)]
struct Layout {
    parts: [Vec<Part>; MAX_NUMBERS + 1],
    splits: Vec<Vec<(Part, Part)>>,
}

impl Layout {
    fn shared(numbers: &[u64]) -> &'static Self {
        static LAYOUTS: [OnceLock<Box<Layout>>; 1 << MAX_NUMBERS] =
            [const { OnceLock::new() }; 1 << MAX_NUMBERS];
        let repeats = (1..numbers.len())
            .filter(|&position| numbers[position] == numbers[position - 1])
            .fold(0, |repeats: Part, position| repeats | 1 << position);
        let whole = Part::MAX >> (MAX_NUMBERS - numbers.len());
        // The top bit of the key gives the length, and those below it the repeats.
        let key = 1 << whole.ilog2() | usize::from(repeats >> 1);
        LAYOUTS[key].get_or_init(|| Box::new(Self::new(whole, repeats)))
    }

    fn new(whole: Part, repeats: Part) -> Self {
        let mut layout = Self {
            parts: Default::default(),
            splits: vec![Vec::new(); usize::from(whole) + 1],
        };
        let is_distinct = |part: &Part| first_copies(*part, repeats) == *part;
        let order = |part: Part| (part.count_ones(), part);
        for part in (1..=whole).filter(is_distinct) {
            let sides = (1..part).filter(|side| side & !part == 0 && is_distinct(side));
            let mut splits: Vec<_> = sides
                .map(|side| (side, first_copies(part & !side, repeats)))
                .filter(|&(side, rest)| order(side) <= order(rest))
                .collect();
            splits.sort_unstable_by_key(|&(side, _)| order(side));
            layout.splits[usize::from(part)] = splits;
            layout.parts[part.count_ones() as usize].push(part);
        }
        layout
    }
}

/// Swaps each later copy of a number for an earlier one that is not taken.
fn first_copies(mut part: Part, repeats: Part) -> Part {
    loop {
        let movable = part & repeats & !(part << 1);
        if movable == 0 {
            return part;
        }
        part ^= movable | movable >> 1;
    }
}
