//! The distinct values that one part of a hand makes, each with its best expression.

use rustc_hash::FxHashMap;

use super::goals::{Goal, Made};
use super::number::Number;
use super::window::Window;

pub(super) struct Table<N> {
    /// In ascending order, each with its entry at the same index.
    estimates: Vec<f64>,
    entries: Vec<Made<N>>,
}

impl<N> Table<N> {
    pub fn iter(&self) -> impl Iterator<Item = (f64, &Made<N>)> {
        self.estimates.iter().copied().zip(&self.entries)
    }

    #[inline]
    pub fn within(&self, window: Window) -> impl Iterator<Item = &Made<N>> {
        let start = self.estimates.partition_point(|&value| value < window.low);
        let rest = self.estimates[start..].iter().zip(&self.entries[start..]);
        rest.map_while(move |(&estimate, made)| (estimate <= window.high).then_some(made))
    }
}

/// The goal of filling a table. It is kept from one table to the next for its allocations.
pub(super) struct Gatherer<N> {
    found: Vec<Made<N>>,
    /// The first value found with each estimate. Two values seldom share one, and if they do a
    /// repeat of the second is kept, which does no harm.
    by_estimate: FxHashMap<u64, u32>,
}

impl<N> Default for Gatherer<N> {
    fn default() -> Self {
        Self {
            found: Vec::new(),
            by_estimate: FxHashMap::default(),
        }
    }
}

impl<N: Number> Gatherer<N> {
    pub fn finish(&mut self) -> Table<N> {
        let estimates = self.found.iter().map(|made| made.value.estimate());
        let mut order: Vec<(f64, &Made<N>)> = estimates.zip(&self.found).collect();
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        let table = Table {
            estimates: order.iter().map(|&(estimate, _)| estimate).collect(),
            entries: order.iter().map(|&(_, made)| made.clone()).collect(),
        };
        self.found.clear();
        self.by_estimate.clear();
        table
    }
}

impl<N: Number> Goal<N> for Gatherer<N> {
    fn window(&self) -> Option<Window> {
        Some(Window::ALL)
    }

    #[inline(always)]
    fn offer(&mut self, made: Made<N>) {
        // The low bits of a small number's estimate are all zero, which suits no hash.
        let key = made.value.estimate().to_bits().rotate_left(32);
        let index = *self
            .by_estimate
            .entry(key)
            .or_insert(self.found.len() as u32);
        match self.found.get_mut(index as usize) {
            Some(known) if known.value == made.value => {
                if made.recipe.cost_as_operand() < known.recipe.cost_as_operand() {
                    known.recipe = made.recipe;
                }
            }
            _ => self.found.push(made),
        }
    }
}
