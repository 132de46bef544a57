//! The general search: tables of what the small parts of a hand make, and working back from a
//! goal through the larger parts.

use std::cell::Cell;

use super::goals::{Goal, Made};
use super::number::{NoValue, Number};
use super::table::{Gatherer, Table};
use super::window::{Step, Window};
use crate::Operator;
use crate::solver::hand::{Hand, Part, only_position};
use crate::solver::recipe::Recipe;
use crate::solver::rules::Laws;

// Effort is counted in steps of arithmetic, and other work by what it costs beside one.
const LOOK_UP_EFFORT: u64 = 3;
const RARE_OPERATOR_EFFORT: u64 = 3;
const LARGE_EFFORT: u64 = 35;
/// A step that goes into a table costs this many times more.
const STORING_FACTOR: u64 = 4;

pub(super) struct Search<N> {
    pub hand: Hand,
    pub laws: Laws,
    steps: Vec<Step>,
    /// Indexed by part.
    tables: Vec<Option<Table<N>>>,
    gatherer: Gatherer<N>,
    effort_left: Cell<u64>,
    passed_over: Cell<bool>,
}

impl<N: Number> Search<N> {
    pub fn new(hand: Hand, laws: Laws, effort: u64) -> Self {
        Self {
            hand,
            laws,
            steps: Step::allowed_by(laws.grammar),
            tables: (0..1 << hand.len()).map(|_| None).collect(),
            gatherer: Gatherer::default(),
            effort_left: Cell::new(effort),
            passed_over: Cell::new(false),
        }
    }

    /// Whether nothing has been left out so far.
    pub fn is_complete(&self) -> bool {
        self.effort_left.get() > 0 && !self.passed_over.get()
    }

    /// Offers `goal` every value in its window that uses all of `part`, each at least once with
    /// the fewest brackets that it can have.
    pub fn run(&mut self, part: Part, goal: &mut impl Goal<N>) {
        if goal.window().is_none() {
            return;
        }
        for size in 1..=self.largest_table(part.count_ones() as usize) {
            for &smaller in self.hand.parts(size) {
                if smaller & !part == 0 {
                    self.tabulate(smaller);
                }
            }
        }
        self.visit(part, 0, goal);
    }

    /// A table is some twenty times larger for each number more. It pays only if it is looked up
    /// often enough, and the smaller side of every split needs one.
    fn largest_table(&self, size: usize) -> usize {
        match size {
            ..=6 => size.min(self.hand.len() - 1).clamp(1, 4),
            _ => 5,
        }
    }

    fn tabulate(&mut self, part: Part) {
        if self.table(part).is_some() {
            return;
        }
        let (mut gatherer, before) = (std::mem::take(&mut self.gatherer), self.effort_left.get());
        match only_position(part) {
            Some(position) => gatherer.offer(Made {
                value: N::held(self.hand.numbers()[position]),
                recipe: Recipe::number(position),
            }),
            None => self.visit(part, 0, &mut gatherer),
        }
        self.spend((before - self.effort_left.get()) * STORING_FACTOR);
        self.tables[usize::from(part)] = Some(gatherer.finish());
        self.gatherer = gatherer;
    }

    fn table(&self, part: Part) -> Option<&Table<N>> {
        self.tables[usize::from(part)].as_ref()
    }

    /// Last operators that rank below `loosest` may be skipped.
    fn visit<G: Goal<N> + ?Sized>(&self, part: Part, loosest: u8, goal: &mut G) {
        if let Some(table) = self.table(part) {
            if let Some(window) = goal.window() {
                table
                    .within(window)
                    .for_each(|made| goal.offer(made.clone()));
            }
            return;
        }
        for &(small, large) in self.hand.splits(part) {
            let table = self.table(small).expect("the smaller side has a table");
            for (estimate, known) in table.iter() {
                let Some(window) = goal.window().filter(|_| self.effort_left.get() > 0) else {
                    return;
                };
                for &step in &self.steps {
                    let rank = self.rank_needed(step);
                    if rank >= loosest && known.recipe.rank() >= rank {
                        let mut operand = Operand {
                            search: self,
                            goal,
                            step,
                            known,
                            estimate,
                        };
                        operand.seek(large, window);
                    }
                }
            }
        }
    }

    /// Without brackets, no operand's last operator can rank below the one applied to it.
    fn rank_needed(&self, step: Step) -> u8 {
        if self.laws.grammar.brackets {
            0
        } else {
            step.operator().rank()
        }
    }

    /// The value of a step, if the laws allow it.
    #[inline(always)]
    fn apply(&self, left: &Made<N>, operator: Operator, right: &Made<N>) -> Option<N> {
        self.spend(match operator {
            Operator::Power | Operator::Remainder => RARE_OPERATOR_EFFORT,
            _ => 1,
        });
        if !self.laws.grammar.brackets
            && Recipe::join(left.recipe, operator, right.recipe).has_brackets()
        {
            return None;
        }
        if left.value.is_large() || right.value.is_large() {
            self.spend(LARGE_EFFORT);
        }
        let value = match left.value.apply(operator, &right.value) {
            Ok(value) => value,
            Err(NoValue::Undefined) => return None,
            Err(NoValue::PassedOver) => {
                self.passed_over.set(true);
                return None;
            }
        };
        if value.is_large() {
            self.spend(LARGE_EFFORT);
        }
        (!self.laws.natural_steps || value.is_natural()).then_some(value)
    }

    fn spend(&self, effort: u64) {
        let left = self.effort_left.get();
        self.effort_left.set(left.saturating_sub(effort));
    }
}

/// The goal of finding the other operand of a step, on behalf of the goal for its result.
struct Operand<'a, N, G: ?Sized> {
    search: &'a Search<N>,
    goal: &'a mut G,
    step: Step,
    known: &'a Made<N>,
    estimate: f64,
}

impl<N: Number, G: Goal<N> + ?Sized> Operand<'_, N, G> {
    fn seek(&mut self, part: Part, result: Window) {
        let search = self.search;
        let Some(window) = self.step.work_back(result, self.estimate) else {
            return;
        };
        search.spend(LOOK_UP_EFFORT);
        match search.table(part) {
            Some(table) => table.within(window).for_each(|made| self.join(made)),
            None => search.visit::<dyn Goal<N>>(part, search.rank_needed(self.step), self),
        }
    }

    #[inline(always)]
    fn join(&mut self, other: &Made<N>) {
        let operator = self.step.operator();
        let (left, right) = if self.step.known_first() {
            (self.known, other)
        } else {
            (other, self.known)
        };
        if let Some(value) = self.search.apply(left, operator, right)
            && self.goal.wants(&value)
        {
            let oddities = [left, right].map(|side| u8::from(side.value.is_odd_looking()));
            let recipe = Recipe::join(left.recipe, operator, right.recipe);
            let recipe = recipe.with_oddities(oddities[0] + oddities[1]);
            self.goal.offer(Made { value, recipe });
        }
    }
}

impl<N: Number, G: Goal<N> + ?Sized> Goal<N> for Operand<'_, N, G> {
    fn window(&self) -> Option<Window> {
        self.step.work_back(self.goal.window()?, self.estimate)
    }

    fn offer(&mut self, other: Made<N>) {
        self.join(&other);
    }
}
