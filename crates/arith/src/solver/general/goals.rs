//! What a search can look for.

use super::number::Number;
use super::window::Window;
use crate::solver::nearest::Nearest;
use crate::solver::recipe::{Recipe, keep_simpler};
use crate::solver::targets::Missing;

/// A value, and an expression that makes it.
#[derive(Clone)]
pub(super) struct Made<N> {
    pub value: N,
    pub recipe: Recipe,
}

pub(super) trait Goal<N> {
    /// Where the values that are still of interest lie, or `None` to end the search.
    fn window(&self) -> Option<Window>;

    /// A quick test that can save the work of an offer.
    fn wants(&self, _value: &N) -> bool {
        true
    }

    /// Takes a value, which may be a repeat or of no interest.
    fn offer(&mut self, made: Made<N>);
}

/// The simplest expression for each of some whole numbers.
pub(super) struct Simplest<'a> {
    /// In ascending order, each with its best expression so far at the same index.
    wanted: &'a [i128],
    pub best: Vec<Option<Recipe>>,
    window: Option<Window>,
}

impl<'a> Simplest<'a> {
    pub fn new(wanted: &'a [i128]) -> Self {
        let mut goal = Self {
            wanted,
            best: vec![None; wanted.len()],
            window: None,
        };
        goal.narrow();
        goal
    }

    fn narrow(&mut self) {
        let mut open = (self.wanted.iter().zip(&self.best))
            .filter(|(_, best)| !best.is_some_and(Recipe::is_plain))
            .map(|(&value, _)| value);
        let lowest = open.next();
        let highest = open.next_back().or(lowest);
        self.window = lowest.zip(highest).map(window_over);
    }
}

impl<N: Number> Goal<N> for Simplest<'_> {
    fn window(&self) -> Option<Window> {
        self.window
    }

    #[inline]
    fn wants(&self, value: &N) -> bool {
        value.whole().is_some()
    }

    #[inline]
    fn offer(&mut self, made: Made<N>) {
        let whole = made.value.whole();
        if let Some(Ok(index)) = whole.map(|whole| self.wanted.binary_search(&whole)) {
            let best = &mut self.best[index];
            if keep_simpler(best, made.recipe) && made.recipe.is_plain() {
                self.narrow();
            }
        }
    }
}

impl<N: Number> Goal<N> for Nearest {
    fn window(&self) -> Option<Window> {
        self.nearer().map(window_over)
    }

    #[inline]
    fn wants(&self, value: &N) -> bool {
        value.whole().is_some()
    }

    fn offer(&mut self, made: Made<N>) {
        if let Some(whole) = made.value.whole() {
            self.consider(whole);
        }
    }
}

impl<N: Number> Goal<N> for Missing {
    fn window(&self) -> Option<Window> {
        let (lowest, highest) = self.span()?;
        Some(Window::between(lowest as f64, highest as f64))
    }

    #[inline]
    fn wants(&self, value: &N) -> bool {
        value.whole().is_some()
    }

    #[inline]
    fn offer(&mut self, made: Made<N>) {
        if let Some(Ok(whole)) = made.value.whole().map(i64::try_from) {
            self.cross_off(whole);
        }
    }
}

fn window_over((lowest, highest): (i128, i128)) -> Window {
    Window::between(lowest as f64, highest as f64)
}
