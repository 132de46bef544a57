//! Crosses off a whole range of targets at once.

use super::bits::{Outline, TargetBits};
use super::store::{Store, Tables};
use super::table::Table;
use crate::solver::hand::{Hand, Part};
use crate::solver::targets::Missing;

/// Crosses off every target that can be made.
pub(in crate::solver) fn reach(hand: Hand, missing: &mut Missing, store: &mut Store) {
    let Some((lowest, highest)) = positive_span(missing) else {
        return;
    };
    let mut tables = Tables::new(hand, store);
    let is_small = |&number: &u64| number < TargetBits::LIMIT;
    if (5..=6).contains(&hand.len()) && is_small(&highest) && hand.numbers().iter().all(is_small) {
        tables.grow_to(hand.len() - 2);
        tables.add_outlines();
        // What is not wanted counts as made, which leaves the gaps to look for.
        let mut made = TargetBits::outside(lowest, highest);
        tables.reach_small(&mut made);
        missing.cross_off_bitmap(&made.0);
    } else {
        tables.reach_any(missing);
    }
}

/// The lowest and highest positive targets that are still missing.
fn positive_span(missing: &Missing) -> Option<(u64, u64)> {
    let (lowest, highest) = missing.span()?;
    (highest > 0).then_some((lowest.max(1) as u64, highest as u64))
}

impl Tables<'_> {
    /// Gives a table to one size of part after another, until no target is left to look for.
    fn reach_any(&mut self, missing: &mut Missing) -> Option<()> {
        for size in 1..=self.hand.len() {
            positive_span(missing)?;
            self.grow_to(size.min(self.hand.len() - 1).max(1));
            for &part in self.hand.parts(size) {
                let (lowest, highest) = positive_span(missing)?;
                self.each_value(part, lowest, highest, &mut |value| {
                    missing.cross_off(value as i64)
                });
            }
        }
        Some(())
    }

    /// Tries each last step in the cheapest way, starting with those that make the most targets.
    /// The parts one short of the hand, whose tables would be by far the largest, have outlines.
    fn reach_small(&self, made: &mut TargetBits) -> Option<()> {
        let splits = self.hand.splits(self.hand.parts(self.hand.len())[0]);
        let (lone, others) = splits.split_at(self.hand.parts(1).len());
        for &(number, rest) in lone {
            let (a, outline) = (self.of(number).largest, self.outline(rest));
            made.add_all(&outline.0);
            made.add_raised(outline, a);
            made.add_lowered(outline, a);
        }
        let span = made.gaps()?;
        for &(small, large) in others {
            add_sums(self.of(small), self.of(large), span, made);
        }
        let span = made.gaps()?;
        for &(small, large) in others {
            add_products(self.of(small), self.of(large), span, made);
        }
        for &(number, rest) in lone {
            self.look_up_gaps(self.of(number).largest, rest, made)?;
        }
        Some(())
    }

    /// Works back from each gap through the steps with the number `a` that a shift cannot take.
    fn look_up_gaps(&self, a: u64, rest: Part, made: &mut TargetBits) -> Option<()> {
        let (outline, (lowest, highest)) = (self.outline(rest), made.gaps()?);
        for t in lowest..a.min(highest + 1) {
            let is_quotient = a.is_multiple_of(t) && outline.contains(a / t);
            made.add_if(t, is_quotient || outline.contains(a - t));
        }
        if a == 1 {
            return Some(());
        }
        for b in lowest.div_ceil(a)..highest / a + 1 {
            made.add_if(a * b, outline.contains(b));
        }
        made.fill_gaps(Outline::LIMIT / a, |t| outline.contains(t * a));
        let (lowest, highest) = made.gaps()?;
        if highest * a >= Outline::LIMIT {
            self.each_value(
                rest,
                Outline::LIMIT.max(lowest * a),
                highest * a,
                &mut |b| {
                    if b.is_multiple_of(a) {
                        made.add(b / a);
                    }
                },
            );
        }
        Some(())
    }
}

fn add_sums(small: &Table, large: &Table, (lowest, highest): (u64, u64), made: &mut TargetBits) {
    for &a in small.terms() {
        if a >= TargetBits::LIMIT {
            for b in large.down_to(a - highest) {
                made.add(a.abs_diff(b));
            }
            continue;
        }
        made.add_raised(&large.low, a);
        if large.largest >= lowest + a {
            made.add_lowered(&large.low, a);
        }
        for b in large.up_to(a.saturating_sub(lowest)) {
            made.add(a - b);
        }
    }
}

fn add_products(
    small: &Table,
    large: &Table,
    (lowest, highest): (u64, u64),
    made: &mut TargetBits,
) {
    for &a in small.factors() {
        for product in large.values.iter().map(|b| a * b).take_while(|&product| product <= highest) {
            made.add(product);
        }
    }
    for &a in small.factors().iter().take_while(|&a| lowest * a <= large.largest) {
        for b in large.down_to(lowest * a).filter(|b| b.is_multiple_of(a)) {
            made.add(b / a);
        }
    }
    for a in small.down_to(2 * lowest) {
        for b in large.up_to(a / lowest).filter(|&b| a.is_multiple_of(b)) {
            made.add(a / b);
        }
    }
}
