//! The targets still to come in a game, and a guess at what a position is worth.

use super::board::Board;
use super::deal::Dealer;

/// The most targets that one search of a hand is asked about.
const TARGETS_AT_ONCE: usize = 100;

pub(super) struct Outlook {
    /// Every slot of the game in order, so that after `n` turns the front is at `n`.
    slots: Vec<Option<u32>>,
    queue_size: usize,
    turns: usize,
    points_per_target: i64,
}

/// Copies of a target that are on the belt together, so that one turn can clear them all.
struct Group {
    target: u32,
    first_slot: usize,
    copies: i64,
}

impl Outlook {
    pub fn new(dealer: &Dealer) -> Self {
        let mut slots = dealer.opening().targets;
        let queue_size = slots.len();
        // The training game is searched in full, so a view of one queue ahead is enough for it.
        let limit = dealer
            .rules
            .turn_limit()
            .filter(|_| dealer.deal.seed().is_some());
        let turns = limit.unwrap_or(2 * queue_size as u32);
        for turn in 1..turns {
            slots.push(dealer.new_back_slot(turn, slots[slots.len() - 1]));
        }
        Self {
            slots,
            queue_size,
            turns: turns as usize,
            points_per_target: dealer.rules.0.points_per_target.into(),
        }
    }

    /// The next distinct targets after `turn` turns, which include all on the belt.
    pub fn targets_ahead(&self, turn: u32) -> Vec<u32> {
        let mut targets = Vec::new();
        for &target in self.slots.iter().skip(turn as usize).flatten() {
            if targets.len() < TARGETS_AT_ONCE && !targets.contains(&target) {
                targets.push(target);
            }
        }
        targets
    }

    /// The score if every later turn hit, then the empty slots in front: more of each is better.
    pub fn promise(&self, board: &Board) -> (i64, usize) {
        let turn = board.turn as usize;
        let turns_left = self.turns.saturating_sub(turn).min(2 * self.queue_size);
        let arriving = self.slots.iter().skip(turn + self.queue_size);
        let slots = board
            .targets
            .iter()
            .chain(arriving.take(turns_left.saturating_sub(1)));

        let mut groups: Vec<Group> = Vec::new();
        for (slot, target) in slots
            .enumerate()
            .filter_map(|(slot, target)| Some((slot, (*target)?)))
        {
            let together = |group: &&mut Group| {
                group.target == target && slot - group.first_slot < self.queue_size
            };
            match groups.iter_mut().find(together) {
                Some(group) => group.copies += 1,
                None => groups.push(Group {
                    target,
                    first_slot: slot,
                    copies: 1,
                }),
            }
        }
        // A group that would reach the front must be cleared; spare turns go to the largest others.
        groups.sort_unstable_by_key(|group| (group.first_slot + 1 < turns_left, group.copies));
        let cleared: i64 = groups
            .iter()
            .rev()
            .take(turns_left)
            .map(|group| group.copies)
            .sum();
        let breathing_space = board
            .targets
            .iter()
            .take_while(|slot| slot.is_none())
            .count();
        (
            board.score + cleared * self.points_per_target,
            breathing_space,
        )
    }
}
