//! Works back from wanted values through parts that are too large to have tables.

use super::store::Tables;
use crate::Operator;
use crate::solver::hand::{Part, only_position};
use crate::solver::recipe::Recipe;

impl Tables<'_> {
    /// Reports every value from `lowest` (at least 1) to `highest` that takes all of `part`.
    /// Repeats occur.
    pub fn each_value(&self, part: Part, lowest: u64, highest: u64, found: &mut dyn FnMut(u64)) {
        if let Some(table) = self.get(part) {
            return table.for_each_within(lowest, highest, found);
        }
        for &(small, large) in self.hand.splits(part) {
            for &a in &self.of(small).values {
                self.each_sum(a, large, lowest, highest, found);
                self.each_product(a, large, lowest, highest, found);
            }
        }
    }

    /// Reports `a + b`, `b - a` and `a - b` in a range, for the values `b` of a part.
    #[inline]
    pub fn each_sum<F>(&self, a: u64, part: Part, lowest: u64, highest: u64, found: &mut F)
    where
        F: FnMut(u64) + ?Sized,
    {
        let less = u64::saturating_sub;
        self.each_operand(part, less(lowest, a), less(highest, a), |b| found(a + b));
        self.each_operand(part, lowest + a, highest + a, |b| found(b - a));
        self.each_operand(part, less(a, highest), less(a, lowest), |b| found(a - b));
    }

    /// Reports `a * b`, `b / a` and `a / b` in a range, for the values `b` of a part.
    #[inline]
    pub fn each_product<F>(&self, a: u64, part: Part, lowest: u64, highest: u64, found: &mut F)
    where
        F: FnMut(u64) + ?Sized,
    {
        if a == 1 {
            return;
        }
        self.each_operand(part, lowest.div_ceil(a), highest / a, |b| found(a * b));
        let mut divide = |dividend: u64, divisor: u64| {
            if dividend.is_multiple_of(divisor) {
                found(dividend / divisor);
            }
        };
        let times_a = |value: u64| value.saturating_mul(a);
        self.each_operand(part, times_a(lowest), times_a(highest), |b| divide(b, a));
        if a >= lowest {
            self.each_operand(part, a.div_ceil(highest), a / lowest, |b| divide(a, b));
        }
    }

    #[inline]
    fn each_operand(&self, part: Part, lowest: u64, highest: u64, mut found: impl FnMut(u64)) {
        let (lowest, highest) = (lowest.max(1), highest.min(super::MAX_VALUE));
        if lowest > highest {
            return;
        }
        match self.get(part) {
            Some(table) => table.for_each_within(lowest, highest, found),
            None => self.each_value(part, lowest, highest, &mut found),
        }
    }

    /// The best expression for a value that takes all of `part` to make.
    #[inline]
    pub fn explain(&self, part: Part, value: u64) -> Option<Recipe> {
        let possible = self.get(part).is_none_or(|table| table.contains(value));
        possible.then(|| self.try_splits(part, value))?
    }

    fn try_splits(&self, part: Part, value: u64) -> Option<Recipe> {
        if let Some(position) = only_position(part) {
            return (self.hand.numbers()[position] == value).then(|| Recipe::number(position));
        }
        let mut best: Option<Recipe> = None;
        for &(small, large) in self.hand.splits(part) {
            let table = self.get(large);
            for &a in &self.of(small).values {
                for_each_last_step(value, a, |b, step| {
                    if table.is_none_or(|table| table.contains(b)) {
                        self.try_step((small, a), (large, b), step, &mut best);
                    }
                });
            }
        }
        best
    }

    #[inline(never)]
    fn try_step(&self, (small, a): (Part, u64), (large, b): (Part, u64), (operator, a_first): (Operator, bool), best: &mut Option<Recipe>) {
        let Some(second) = self.try_splits(large, b) else {
            return;
        };
        let first = self.try_splits(small, a).expect("its table has it");
        let recipe = if a_first {
            Recipe::join(first, operator, second)
        } else {
            Recipe::join(second, operator, first)
        };
        if best.is_none_or(|best| recipe.cost_as_operand() < best.cost_as_operand()) {
            *best = Some(recipe);
        }
    }
}

/// Reports each `b` that makes `value` with `a`, the operator, and whether `a` is on its left.
#[inline]
fn for_each_last_step(value: u64, a: u64, mut step: impl FnMut(u64, (Operator, bool))) {
    let mut step = |b: u64, operator, a_first| {
        if b <= super::MAX_VALUE {
            step(b, (operator, a_first));
        }
    };
    step(value + a, Operator::Subtract, false);
    if a > 1 {
        step(value.saturating_mul(a), Operator::Divide, false);
    }
    if a < value {
        step(value - a, Operator::Add, false);
        if a > 1 && value.is_multiple_of(a) {
            step(value / a, Operator::Multiply, false);
        }
    } else if a > value {
        step(a - value, Operator::Subtract, true);
        if a.is_multiple_of(value) {
            step(a / value, Operator::Divide, true);
        }
    }
}
