//! Crosses off a whole range of targets at once.

use super::store::{Store, Tables};
use super::table::LOW_LIMIT;
use crate::solver::hand::Hand;
use crate::solver::targets::Missing;

/// Crosses off every target that can be made.
///
/// Every part but the whole hand gets a table, so only the last step is left to try, and only
/// between the lowest and highest targets that are still missing.
pub(in crate::solver) fn reach(hand: Hand, missing: &mut Missing, store: &mut Store) {
    let mut tables = Tables::new(hand, store);
    let largest = (hand.len() - 1).max(1);
    for size in 1..=largest {
        let Some((lowest, highest)) = positive_span(missing) else {
            return;
        };
        tables.grow_to(size);
        for &part in hand.parts(size) {
            let table = tables.of(part);
            if highest >= LOW_LIMIT {
                table.for_each_within(lowest, highest, |value| missing.cross_off(value as i64));
            } else if size >= largest.min(5) {
                // The bits of a table cover its smaller parts too.
                table.cross_off_low(0, missing);
            }
        }
    }
    let splits = hand.splits(hand.parts(hand.len())[0]);
    for &(small, large) in splits {
        for &a in &tables.of(small).values {
            let Some((lowest, highest)) = positive_span(missing) else {
                return;
            };
            if highest + a < LOW_LIMIT && missing.targets.lowest > 0 {
                let table = tables.of(large);
                table.cross_off_low(a as i64, missing);
                table.cross_off_low(-(a as i64), missing);
                if a > lowest {
                    table.for_each_within(a.saturating_sub(highest), a - lowest, |b| missing.cross_off((a - b) as i64));
                }
            } else {
                let mut found = |value| missing.cross_off(value as i64);
                tables.each_sum(a, large, lowest, highest, &mut found);
            }
        }
    }
    for &(small, large) in splits {
        for &a in &tables.of(small).values {
            let Some((lowest, highest)) = positive_span(missing) else {
                return;
            };
            let mut found = |value| missing.cross_off(value as i64);
            tables.each_product(a, large, lowest, highest, &mut found);
        }
    }
}

fn positive_span(missing: &mut Missing) -> Option<(u64, u64)> {
    missing.trim();
    let (lowest, highest) = missing.span()?;
    (highest > 0).then_some((lowest.max(1) as u64, highest as u64))
}

