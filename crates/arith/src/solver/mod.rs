//! Finds the expressions that make targets from a hand of numbers.
//!
//! A [`Solver`] answers for one target or a range of them, under one of the named [`Rules`].
//! [`Ways`] answers for a game, under that game's grammar.
//!
//! ```
//! use paperone_arith::solver::{Rules, Solver};
//!
//! let answer = Solver::new(Rules::TwentyFour).solve(&[3, 3, 8, 8], 24)?;
//! assert_eq!(answer.to_string(), "24 = 8 / (3 - 8 / 3)");
//!
//! let mut countdown = Solver::new(Rules::Countdown);
//! let reach = countdown.reach(&[5, 6, 7, 50, 75, 100], "100-999".parse()?)?;
//! assert_eq!(reach.reachable(), 891);
//! # Ok::<(), paperone_arith::solver::Error>(())
//! ```

mod error;
mod general;
mod hand;
mod input;
mod nearest;
mod recipe;
mod results;
mod rules;
mod targets;
mod ways;
mod whole;

pub use error::Error;
pub use hand::MAX_NUMBERS;
pub use input::{parse_numbers, parse_target_and_numbers};
pub use results::{Answer, Reach};
pub use rules::Rules;
pub use targets::Targets;
pub use ways::{Way, Ways};

use hand::Hand;
use targets::Missing;

/// Solves hands under one set of rules.
///
/// Keep one for a run of hands: it reuses work between them, which never changes an answer.
#[derive(Debug)]
pub struct Solver {
    rules: Rules,
    store: whole::Store,
}

impl Solver {
    /// A solver that has seen no hands yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            store: whole::Store::default(),
        }
    }

    /// The simplest expression for `target` or, if there is none, for the nearest whole number.
    ///
    /// # Errors
    /// If the rules do not allow the hand, or it needs more than a fixed effort of tens of seconds.
    pub fn solve(&mut self, numbers: &[u64], target: i64) -> Result<Answer, Error> {
        let (hand, laws) = (self.rules.hand(numbers)?, self.rules.laws());
        let (value, recipe) = if self.is_tuned_for(&hand) {
            whole::solve(hand, target, &mut self.store)
        } else {
            general::solve(hand, laws, target)?
        };
        Ok(Answer {
            target,
            exact: value == i128::from(target),
            value,
            expression: recipe.text(&hand, laws.gap()),
        })
    }

    /// Which of `targets` can be made.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn reach(&mut self, numbers: &[u64], targets: Targets) -> Result<Reach, Error> {
        let hand = self.rules.hand(numbers)?;
        let mut missing = Missing::all(targets);
        if self.is_tuned_for(&hand) {
            whole::reach(hand, &mut missing, &mut self.store);
        } else {
            general::reach(hand, self.rules.laws(), &mut missing)?;
        }
        Ok(Reach(missing))
    }

    fn is_tuned_for(&self, hand: &Hand) -> bool {
        self.rules == Rules::Countdown && whole::can_take(hand)
    }
}
