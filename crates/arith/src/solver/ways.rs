//! Every choice of numbers that makes each of a game's targets, for hints and best play.

use super::Error;
use super::general;
use super::hand::{Hand, Part};
use super::recipe::Recipe;
use super::rules::Laws;
use crate::{Arithmetic, Grammar};

/// For each target, every distinct choice of two or more held numbers that makes it.
///
/// ```
/// use paperone_arith::solver::Ways;
/// use paperone_arith::{Arithmetic, Grammar};
///
/// let hand = [2, 3, 2, 8, 512];
/// let ways = Ways::search(&hand, &[23, 43], Grammar::STANDARD, Arithmetic::Exact)?;
/// let simplest = &ways.to(23)[0];
/// assert_eq!(simplest.numbers(), [2, 2, 3, 8]);
/// assert!(ways.to(43).is_empty() && ways.is_complete());
/// # Ok::<(), paperone_arith::solver::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ways {
    /// In ascending order, each with its ways at the same index.
    targets: Vec<i64>,
    ways: Vec<Vec<Way>>,
    complete: bool,
}

impl Ways {
    /// Searches with a fixed effort, of about a second at most, and the same on every machine.
    ///
    /// # Errors
    /// If there are fewer than two numbers, or more than [`MAX_NUMBERS`](super::MAX_NUMBERS).
    pub fn search(
        numbers: &[u64],
        targets: &[i64],
        grammar: Grammar,
        arithmetic: Arithmetic,
    ) -> Result<Self, Error> {
        let laws = Laws::of_game(grammar, arithmetic);
        let hand = Hand::new(numbers, laws.fewest)?;
        let mut targets = targets.to_vec();
        targets.sort_unstable();
        targets.dedup();
        let mut ways = vec![Vec::new(); targets.len()];
        let complete = general::each_way(hand, laws, &targets, |index, part, recipe| {
            ways[index].push(Way {
                hand,
                part,
                recipe,
                gap: laws.gap(),
            });
        });
        // With brackets an infinity can become finite again, and the search follows none.
        let complete = complete && !(arithmetic == Arithmetic::Float && grammar.brackets);
        for ways in &mut ways {
            ways.sort_by_key(|way| way.recipe.cost());
        }
        Ok(Self {
            targets,
            ways,
            complete,
        })
    }

    /// The ways to make a target that was searched for: fewest numbers first, then fewest brackets.
    pub fn to(&self, target: i64) -> &[Way] {
        let index = self.targets.binary_search(&target);
        index.map_or(&[], |index| &self.ways[index])
    }

    /// Whether every expression was covered, so that a target with no way cannot be made.
    ///
    /// It is false if the effort ran out, or a power too large for 128 bits was passed over.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

/// One choice of numbers that makes a target.
#[derive(Clone, Debug)]
pub struct Way {
    hand: Hand,
    part: Part,
    recipe: Recipe,
    gap: &'static str,
}

impl Way {
    /// The numbers used, in ascending order.
    pub fn numbers(&self) -> Vec<u64> {
        self.hand.numbers_in(self.part).collect()
    }

    /// The expression over just those numbers with the fewest brackets, as the grammar accepts it.
    pub fn expression(&self) -> String {
        self.recipe.text(&self.hand, self.gap)
    }
}
