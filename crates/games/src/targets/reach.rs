//! What a hand can make under the rules in force.

use paperone_arith::solver::{Way, Ways};
use paperone_arith::{Arithmetic, Expression, Grammar};

use super::board::Hit;
use super::rules::Rules;

/// The ways in which one hand makes some targets, every one a line that the game accepts.
#[derive(Clone, Debug)]
pub(super) struct Reach {
    ways: Ways,
    /// Set where the search used fractions but the game will use `f64`.
    recheck_under: Option<Grammar>,
}

impl Reach {
    pub fn search(rules: &Rules, hand: &[u32], targets: &[u32]) -> Self {
        let grammar = rules.grammar();
        // The solver knows `f64` only for the exam's own grammar, not for a teacher's additions.
        let recheck_under = Some(grammar).filter(|_| rules.is_exam() && grammar != Grammar::EXAM);
        let arithmetic = recheck_under.map_or(rules.arithmetic(), |_| Arithmetic::Exact);
        let hand: Vec<u64> = hand.iter().map(|&number| number.into()).collect();
        let targets: Vec<i64> = targets.iter().map(|&target| target.into()).collect();
        Self {
            ways: Ways::search(&hand, &targets, grammar, arithmetic)
                .expect("a hand has 2 to 8 numbers"),
            recheck_under,
        }
    }

    /// Simplest first.
    pub fn ways_to(&self, target: u32) -> impl DoubleEndedIterator<Item = &Way> {
        self.ways.to(target.into()).iter().filter(move |way| {
            self.recheck_under.is_none_or(|grammar| {
                Expression::parse(&way.expression(), grammar)
                    .and_then(|expression| expression.evaluate(Arithmetic::Float))
                    .is_ok_and(|value| value.whole() == Some(target.into()))
            })
        })
    }

    /// Whether a target with no way certainly cannot be made.
    pub fn is_complete(&self) -> bool {
        self.ways.is_complete() && self.recheck_under.is_none()
    }
}

impl Hit {
    pub fn by(way: &Way, target: u32) -> Self {
        let numbers = way
            .numbers()
            .into_iter()
            .map(|number| number as u32)
            .collect();
        Self { target, numbers }
    }
}
