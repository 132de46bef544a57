//! Crosses off a whole range of targets at once.

use super::small_targets;
use super::store::{Store, Tables};
use crate::solver::hand::Hand;
use crate::solver::targets::Missing;

/// Crosses off every target that can be made.
pub(in crate::solver) fn reach(hand: Hand, missing: &mut Missing, store: &mut Store) {
    let Some((lowest, highest)) = positive_span(missing) else {
        return;
    };
    let mut tables = Tables::new(hand, store);
    if small_targets::can_take(&hand, highest) {
        let made = small_targets::reach(&mut tables, lowest, highest);
        return missing.cross_off_bitmap(&made.0);
    }
    // One size of part after another gets tables, until no target is left to look for.
    for size in 1..=hand.len() {
        for &part in hand.parts(size) {
            let Some((lowest, highest)) = positive_span(missing) else {
                return;
            };
            tables.grow_to(size.min(hand.len() - 1).max(1));
            let mut cross_off = |value| missing.cross_off(value as i64);
            tables.each_value(part, lowest, highest, &mut cross_off);
        }
    }
}

/// The lowest and highest positive targets that are still missing.
fn positive_span(missing: &Missing) -> Option<(u64, u64)> {
    let (lowest, highest) = missing.span()?;
    (highest > 0).then_some((lowest.max(1) as u64, highest as u64))
}
