//! Works back from wanted values through parts that are too large to have tables.

use super::store::Tables;
use super::table::Table;
use crate::Operator;
use crate::solver::hand::{Part, only_position};
use crate::solver::recipe::Recipe;

impl Tables<'_> {
    /// Reports every value from `lowest` (at least 1) to `highest` that takes all of `part`.
    /// Repeats occur.
    pub fn each_value<F>(&self, part: Part, lowest: u64, highest: u64, found: &mut F)
    where
        F: FnMut(u64) + ?Sized,
    {
        if let Some(table) = self.get(part) {
            return table.for_each_within(lowest, highest, found);
        }
        for &(small, large) in self.hand.splits(part) {
            self.each_sum(small, large, lowest, highest, found);
            self.each_product(small, large, lowest, highest, found);
        }
    }

    /// Reports `a + b`, `b - a` and `a - b` in a range, for the values of the sides of a split.
    fn each_sum<F>(&self, small: Part, large: Part, lowest: u64, highest: u64, found: &mut F)
    where
        F: FnMut(u64) + ?Sized,
    {
        let (less, large) = (u64::saturating_sub, self.side(large));
        for &a in self.of(small).terms() {
            large.each(less(lowest, a), less(highest, a), |b| found(a + b));
            large.each(lowest + a, highest + a, |b| found(b - a));
            large.each(less(a, highest), less(a, lowest), |b| found(a - b));
        }
    }

    /// Reports `a * b`, `b / a` and `a / b` in the same way.
    fn each_product<F>(&self, small: Part, large: Part, lowest: u64, highest: u64, found: &mut F)
    where
        F: FnMut(u64) + ?Sized,
    {
        let (small, large) = (self.of(small), self.side(large));
        for &a in small.factors().iter().take_while(|&&a| a <= highest) {
            large.each(lowest.div_ceil(a), highest / a, |b| found(a * b));
        }
        let mut divide = |dividend: u64, divisor: u64| {
            if dividend.is_multiple_of(divisor) {
                found(dividend / divisor);
            }
        };
        let most = large.ceiling() / lowest;
        for &a in small.factors().iter().take_while(|&&a| a <= most) {
            large.each(lowest * a, highest.saturating_mul(a), |b| divide(b, a));
        }
        for &a in small.values.iter().rev().take_while(|&&a| a / 2 >= lowest) {
            large.each(a.div_ceil(highest), a / lowest, |b| divide(a, b));
        }
    }

    fn side(&self, part: Part) -> Side<'_> {
        Side {
            tables: self,
            part,
            table: self.get(part),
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
    fn try_step(
        &self,
        (small, a): (Part, u64),
        (large, b): (Part, u64),
        (operator, a_first): (Operator, bool),
        best: &mut Option<Recipe>,
    ) {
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

/// The larger side of a split, which may or may not have a table.
struct Side<'a> {
    tables: &'a Tables<'a>,
    part: Part,
    table: Option<&'a Table>,
}

impl Side<'_> {
    fn ceiling(&self) -> u64 {
        self.table.map_or(super::MAX_VALUE, |table| table.largest)
    }

    #[inline]
    fn each(&self, lowest: u64, highest: u64, mut found: impl FnMut(u64)) {
        let (lowest, highest) = (lowest.max(1), highest.min(self.ceiling()));
        if lowest > highest {
            return;
        }
        match self.table {
            Some(table) => table.for_each_within(lowest, highest, found),
            None => self
                .tables
                .each_value::<dyn FnMut(u64)>(self.part, lowest, highest, &mut found),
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
