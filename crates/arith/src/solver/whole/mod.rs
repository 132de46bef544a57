//! The tuned search for the `countdown` rules, in plain `u64`. It gives what the general search
//! gives, which takes over for numbers large enough to overflow it.

mod backward;
mod bits;
mod builder;
mod range;
mod small_targets;
mod store;
mod table;
#[cfg(test)]
mod tests;

pub(super) use range::reach;
pub(super) use store::Store;
use store::Tables;

use super::hand::Hand;
use super::nearest::Nearest;
use super::recipe::{Recipe, keep_simpler};

/// No value is above this, so the sum of two cannot overflow.
const MAX_VALUE: u64 = i64::MAX as u64;

/// Whether every value that the hand makes is within [`MAX_VALUE`].
pub(super) fn can_take(hand: &Hand) -> bool {
    // From 2 upwards, a product is at least as large as any other step.
    let mut numbers = hand.numbers().iter();
    let ceiling = numbers.try_fold(1u64, |product, &number| product.checked_mul(number.max(2)));
    ceiling.is_some_and(|ceiling| ceiling <= MAX_VALUE)
}

/// The nearest value to `target`, and its simplest expression.
pub(super) fn solve(hand: Hand, target: i64, store: &mut Store) -> (i128, Recipe) {
    // Every value is positive, so what is nearest to 1 is nearest to anything lower.
    let target = target.max(1);
    let mut tables = Tables::new(hand, store);
    if let Some(recipe) = simplest(&mut tables, target as u64) {
        return (target.into(), recipe);
    }
    let value = nearest(&tables, target);
    let recipe = simplest(&mut tables, value as u64);
    (value, recipe.expect("the value has been made"))
}

fn simplest(tables: &mut Tables, value: u64) -> Option<Recipe> {
    let hand = tables.hand;
    (1..=hand.len()).find_map(|size| {
        tables.grow_to(largest_table(size));
        let mut best = None;
        for &part in hand.parts(size) {
            if let Some(recipe) = tables.explain(part, value) {
                keep_simpler(&mut best, recipe);
            }
        }
        best
    })
}

/// The largest tables that repay their cost when working back through `size` numbers.
fn largest_table(size: usize) -> usize {
    match size {
        ..=5 => size.min(3),
        6 => 4,
        _ => 5,
    }
}

/// Smaller parts go first: they are cheap, and leave a narrow window for the larger.
fn nearest(tables: &Tables, target: i64) -> i128 {
    let mut nearest = Nearest::to(target);
    let positive = |value: i128| value.clamp(1, MAX_VALUE.into()) as u64;
    for size in 1..=tables.hand.len() {
        for &part in tables.hand.parts(size) {
            if let Some((lowest, highest)) = nearest.nearer() {
                let mut consider = |value: u64| nearest.consider(value.into());
                tables.each_value(part, positive(lowest), positive(highest), &mut consider);
            }
        }
    }
    nearest.value
}
