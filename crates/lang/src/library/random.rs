//! Random numbers. A program that gives its own seed gets the sequence that it really would:
//! CPython's Mersenne Twister, or .NET's subtractive generator.

use crate::runtime::meter;

const STATE_WORDS: usize = 624;

/// A Mersenne Twister, which is not set up until it is first used.
pub struct Randomness {
    seed: u64,
    state: Vec<u32>,
    next: usize,
}

impl Randomness {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            state: Vec::new(),
            next: STATE_WORDS,
        }
    }

    fn seeded_state(seed: u64) -> Vec<u32> {
        meter::touch(STATE_WORDS);
        let key = [seed as u32, (seed >> 32) as u32];
        let key = &key[..if key[1] == 0 { 1 } else { 2 }];
        let spread = |word: u32, factor: u32| (word ^ (word >> 30)).wrapping_mul(factor);
        let mut state = vec![19_650_218_u32];
        for index in 1..STATE_WORDS {
            state.push(spread(state[index - 1], 1_812_433_253).wrapping_add(index as u32));
        }
        let mut index = 1;
        for round in 0..2 * STATE_WORDS - 1 {
            let (factor, added) = match round % key.len() {
                part if round < STATE_WORDS => (1_664_525, key[part].wrapping_add(part as u32)),
                _ => (1_566_083_941, (index as u32).wrapping_neg()),
            };
            state[index] = (state[index] ^ spread(state[index - 1], factor)).wrapping_add(added);
            index += 1;
            if index == STATE_WORDS {
                (state[0], index) = (state[STATE_WORDS - 1], 1);
            }
        }
        state[0] = 1 << 31;
        state
    }

    fn word(&mut self) -> u32 {
        if self.state.is_empty() {
            self.state = Self::seeded_state(self.seed);
        }
        let (state, index) = (&mut self.state, self.next % STATE_WORDS);
        let joined = state[index] & 1 << 31 | state[(index + 1) % STATE_WORDS] & u32::MAX >> 1;
        state[index] =
            state[(index + 397) % STATE_WORDS] ^ joined >> 1 ^ ((joined & 1) * 0x9908_b0df);
        self.next = index + 1;
        let mut word = state[index];
        word ^= word >> 11;
        word ^= word << 7 & 0x9d2c_5680;
        word ^= word << 15 & 0xefc6_0000;
        word ^ word >> 18
    }

    /// From 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        let (high, low) = (self.word() >> 5, self.word() >> 6);
        (f64::from(high) * f64::from(1 << 26) + f64::from(low)) / (1_u64 << 53) as f64
    }

    /// From 0 up to but not including `limit`, which must not be 0.
    pub fn below(&mut self, limit: u64) -> u64 {
        let bits = u64::BITS - limit.leading_zeros();
        loop {
            let drawn = match bits {
                ..=32 => u64::from(self.word()) >> (32 - bits),
                _ => u64::from(self.word()) | u64::from(self.word() >> (64 - bits)) << 32,
            };
            if drawn < limit.max(1) {
                return drawn;
            }
        }
    }
}

/// The first 55 numbers of .NET's seeded generator, each of which is the one 55 before it less the
/// one 34 before it.
pub fn subtractive_state(seed: i32) -> Vec<i32> {
    let mut state = [0; 56];
    let (mut previous, mut next) = (161_803_398 - seed.saturating_abs(), 1);
    state[55] = previous;
    for step in 1..55 {
        state[21 * step % 55] = next;
        (previous, next) = (next, subtract(previous, next));
    }
    for index in (0..4).flat_map(|_| 1..56) {
        state[index] = subtract(state[index], state[1 + (index + 30) % 55]);
    }
    state[1..].to_vec()
}

pub fn subtract(a: i32, b: i32) -> i32 {
    let difference = a.wrapping_sub(b);
    if difference < 0 {
        difference.wrapping_add(i32::MAX)
    } else {
        difference
    }
}
