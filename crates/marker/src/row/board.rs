//! The rows that answers are tried on, and where a move lands on one.

use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// The two entries that move the player.
pub const MOVES: [i64; 2] = [1, 2];

/// A row of cells, each of which holds an X or is free. It is written as `...X..X.`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row(Vec<bool>);

/// What a move finds where it ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    Free,
    Last,
    Blocked,
    PastEnd,
}

impl Landing {
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Blocked | Self::PastEnd)
    }
}

impl Row {
    pub fn free(length: usize) -> Self {
        Self(vec![false; length])
    }

    /// A free row so long that no test of a move comes near its end.
    pub fn long() -> Self {
        Self::free(30)
    }

    /// Any character but an X is a free cell.
    pub fn parse(text: &str) -> Self {
        Self(text.chars().map(|c| matches!(c, 'X' | 'x')).collect())
    }

    /// Every row of 2 to `longest` cells that can be won: shortest first, then fewest Xs first.
    pub fn all_winnable(longest: usize) -> impl Iterator<Item = Self> {
        (2..=longest).flat_map(|length| {
            let patterns = (0..1u32 << (length - 2)).filter(|bits| bits & (bits >> 1) == 0);
            let mut patterns: Vec<u32> = patterns.collect();
            patterns.sort_by_key(|bits| bits.count_ones());
            let row =
                move |bits: u32| Self((0..length).map(|i| (bits << 1) >> i & 1 == 1).collect());
            patterns.into_iter().map(row)
        })
    }

    pub fn cells(&self) -> &[bool] {
        &self.0
    }

    pub fn last(&self) -> i64 {
        self.0.len() as i64 - 1
    }

    /// The cells that hold an X.
    pub fn blocked(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell])
    }

    pub fn landing(&self, cell: i64) -> Landing {
        if cell > self.last() {
            Landing::PastEnd
        } else if cell == self.last() {
            Landing::Last
        } else if usize::try_from(cell).is_ok_and(|cell| self.0[cell]) {
            Landing::Blocked
        } else {
            Landing::Free
        }
    }

    /// Where the game leaves a player who moves to `cell`.
    pub fn settle(&self, cell: i64) -> i64 {
        if self.landing(cell).is_bad() { 0 } else { cell }
    }

    /// `careless` moves at random that do not win, then safe moves to the end.
    fn game(&self, careless: usize, random: &mut ChaCha8Rng) -> Vec<i64> {
        let mut entries = Vec::new();
        let mut pos = 0;
        while pos != self.last() {
            let choice = MOVES[random.next_u32() as usize % 2];
            let landing = self.landing(pos + choice);
            let is_avoided = if entries.len() < careless {
                landing == Landing::Last
            } else {
                landing.is_bad()
            };
            let entry = if is_avoided { 3 - choice } else { choice };
            entries.push(entry);
            pos = self.settle(pos + entry);
        }
        entries
    }
}

/// Whole games that are long enough to show up a count of turns or lives, or a fixed length.
pub fn long_games() -> Vec<(Row, Vec<i64>)> {
    let mut random = ChaCha8Rng::seed_from_u64(2024);
    let games = [
        ("..", 12),
        (".X..", 24),
        ("...X..X..X..", 30),
        ("..X.X....X...X.X..X...", 110),
        ("..............................", 40),
    ];
    let play = |(row, careless)| {
        let row = Row::parse(row);
        let entries = row.game(careless, &mut random);
        (row, entries)
    };
    games.map(play).into()
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&blocked: &bool| if blocked { 'X' } else { '.' };
        f.write_str(&self.0.iter().map(symbol).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winnable_rows_have_no_two_xs_together_and_none_at_an_end() {
        let rows = |longest| Row::all_winnable(longest).map(|row| row.to_string());
        let short = ["..", "...", ".X.", "....", ".X..", "..X."];
        assert_eq!(rows(4).collect::<Vec<_>>(), short);
        assert_eq!(rows(8).count(), 1 + 2 + 3 + 5 + 8 + 13 + 21);
    }

    #[test]
    fn a_long_game_is_won_on_its_last_move_and_no_sooner() {
        for (row, entries) in long_games() {
            let mut pos = 0;
            for entry in entries {
                assert_ne!(pos, row.last());
                pos = row.settle(pos + entry);
            }
            assert_eq!(pos, row.last());
        }
    }
}
