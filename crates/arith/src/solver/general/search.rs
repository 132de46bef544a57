//! The general search: tables of what the small parts of a hand make, and working back from a
//! goal through the larger parts.

use std::cell::Cell;

use super::number::{NoValue, Number};
use super::window::{Step, Window};
use crate::Operator;
use crate::solver::hand::{Hand, Part, only_position};
use crate::solver::recipe::Recipe;
use crate::solver::rules::Laws;

// Effort is counted in steps of arithmetic, and other work by what it costs beside one.
const LOOK_UP_EFFORT: u64 = 3;
const POWER_EFFORT: u64 = 15;
const STORING_EFFORT: u64 = 12;

/// A value, and an expression that makes it.
#[derive(Clone)]
pub(super) struct Made<N> {
    pub value: N,
    pub recipe: Recipe,
}

/// What a search is looking for.
pub(super) trait Goal<N> {
    /// Where the values that are still of interest lie, or `None` to end the search.
    fn window(&self) -> Option<Window>;

    /// Takes a value, which may be a repeat or lie outside the window.
    fn offer(&mut self, made: &Made<N>);
}

/// The distinct values of one part, in ascending order, each with its best expression.
struct Table<N> {
    estimates: Vec<f64>,
    entries: Vec<Made<N>>,
}

impl<N: Number> Table<N> {
    fn new(found: &[Made<N>]) -> Self {
        let key = |(index, made): (usize, &Made<N>)| {
            let estimate = made.value.estimate() + 0.0;
            (estimate, made.recipe.cost_as_operand(), index as u32)
        };
        let mut order: Vec<_> = found.iter().enumerate().map(key).collect();
        order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
        let made = |index: u32| &found[index as usize];
        order.dedup_by(|a, b| a.0 == b.0 && made(a.2).value == made(b.2).value);
        let entry = |&(_, _, index): &(f64, u32, u32)| made(index).clone();
        Self {
            estimates: order.iter().map(|&(estimate, ..)| estimate).collect(),
            entries: order.iter().map(entry).collect(),
        }
    }

    fn within(&self, window: Window) -> impl Iterator<Item = &Made<N>> {
        let start = self.estimates.partition_point(|&value| value < window.low);
        let rest = self.estimates[start..].iter().zip(&self.entries[start..]);
        rest.map_while(move |(&estimate, made)| (estimate <= window.high).then_some(made))
    }
}

pub(super) struct Search<N> {
    pub hand: Hand,
    pub laws: Laws,
    steps: Vec<Step>,
    /// Indexed by part.
    tables: Vec<Option<Table<N>>>,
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
        let mut found = Everything(Vec::new());
        match only_position(part) {
            Some(position) => found.0.push(Made {
                value: N::held(self.hand.numbers()[position]),
                recipe: Recipe::number(position),
            }),
            None => self.visit(part, 0, &mut found),
        }
        self.spend(found.0.len() as u64 * STORING_EFFORT);
        self.tables[usize::from(part)] = Some(Table::new(&found.0));
    }

    fn table(&self, part: Part) -> Option<&Table<N>> {
        self.tables[usize::from(part)].as_ref()
    }

    /// Last operators that rank below `loosest` may be skipped.
    fn visit<G: Goal<N> + ?Sized>(&self, part: Part, loosest: u8, goal: &mut G) {
        if let Some(table) = self.table(part) {
            let wanted = goal.window().map(|window| table.within(window));
            return wanted
                .into_iter()
                .flatten()
                .for_each(|made| goal.offer(made));
        }
        for &(small, large) in self.hand.splits(part) {
            let table = self.table(small).expect("the smaller side has a table");
            for (known, &estimate) in table.entries.iter().zip(&table.estimates) {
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

    #[inline]
    fn join(&self, left: &Made<N>, operator: Operator, right: &Made<N>) -> Option<Made<N>> {
        self.spend(1);
        let recipe = Recipe::join(left.recipe, operator, right.recipe);
        if recipe.has_brackets() && !self.laws.grammar.brackets {
            return None;
        }
        if operator == Operator::Power {
            self.spend(POWER_EFFORT);
        }
        let value = match left.value.apply(operator, &right.value) {
            Ok(value) => value,
            Err(NoValue::Undefined) => return None,
            Err(NoValue::PassedOver) => {
                self.passed_over.set(true);
                return None;
            }
        };
        self.spend(value.effort() - 1);
        if self.laws.natural_steps && !value.is_natural() {
            return None;
        }
        let oddities =
            u8::from(left.value.is_odd_looking()) + u8::from(right.value.is_odd_looking());
        let recipe = recipe.with_oddities(oddities);
        Some(Made { value, recipe })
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
            Some(table) => table.within(window).for_each(|made| self.offer(made)),
            None => search.visit::<dyn Goal<N>>(part, search.rank_needed(self.step), self),
        }
    }
}

impl<N: Number, G: Goal<N> + ?Sized> Goal<N> for Operand<'_, N, G> {
    fn window(&self) -> Option<Window> {
        self.step.work_back(self.goal.window()?, self.estimate)
    }

    #[inline]
    fn offer(&mut self, other: &Made<N>) {
        let (left, right) = if self.step.known_first() {
            (self.known, other)
        } else {
            (other, self.known)
        };
        if let Some(made) = self.search.join(left, self.step.operator(), right) {
            self.goal.offer(&made);
        }
    }
}

/// The goal of filling a table.
struct Everything<N>(Vec<Made<N>>);

impl<N: Number> Goal<N> for Everything<N> {
    fn window(&self) -> Option<Window> {
        Some(Window::ALL)
    }

    fn offer(&mut self, made: &Made<N>) {
        self.0.push(made.clone());
    }
}
