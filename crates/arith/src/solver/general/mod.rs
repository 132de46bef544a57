//! Answers each kind of question under any laws, with the general search.

mod fraction;
mod goals;
mod number;
mod search;
mod table;
mod window;

use fraction::Fraction;
use goals::Simplest;
use number::Number;
use search::Search;

use super::Error;
use super::hand::{Hand, Part};
use super::nearest::Nearest;
use super::recipe::Recipe;
use super::rules::Laws;
use super::targets::Missing;
use crate::Arithmetic;

/// About a second: a player is waiting.
const HINT_EFFORT: u64 = 100_000_000;
/// Tens of seconds.
const SOLVE_EFFORT: u64 = 3_000_000_000;

/// The nearest whole number to `target`, and its simplest expression.
pub(super) fn solve(hand: Hand, laws: Laws, target: i64) -> Result<(i128, Recipe), Error> {
    match laws.arithmetic {
        Arithmetic::Exact => Search::<Fraction>::new(hand, laws, SOLVE_EFFORT).solve(target),
        Arithmetic::Float => Search::<f64>::new(hand, laws, SOLVE_EFFORT).solve(target),
    }
}

/// Crosses off every target that can be made.
pub(super) fn reach(hand: Hand, laws: Laws, missing: &mut Missing) -> Result<(), Error> {
    match laws.arithmetic {
        Arithmetic::Exact => Search::<Fraction>::new(hand, laws, SOLVE_EFFORT).reach(missing),
        Arithmetic::Float => Search::<f64>::new(hand, laws, SOLVE_EFFORT).reach(missing),
    }
}

/// Reports each part that makes each of the ascending `targets`, with that target's index, and
/// returns whether the search was complete.
pub(super) fn each_way(
    hand: Hand,
    laws: Laws,
    targets: &[i64],
    found: impl FnMut(usize, Part, Recipe),
) -> bool {
    let wanted: Vec<i128> = targets.iter().map(|&target| target.into()).collect();
    match laws.arithmetic {
        Arithmetic::Exact => {
            Search::<Fraction>::new(hand, laws, HINT_EFFORT).each_way(&wanted, found)
        }
        Arithmetic::Float => Search::<f64>::new(hand, laws, HINT_EFFORT).each_way(&wanted, found),
    }
}

impl<N: Number> Search<N> {
    /// The parts that an expression may use, smallest first.
    fn usable_parts(&self) -> impl Iterator<Item = Part> + use<N> {
        let hand = self.hand;
        let sizes = self.laws.sizes(hand.len());
        sizes.flat_map(move |size| hand.parts(size)).copied()
    }

    fn solve(mut self, target: i64) -> Result<(i128, Recipe), Error> {
        if let Some(recipe) = self.simplest(target.into())? {
            return Ok((target.into(), recipe));
        }
        let mut nearest = Nearest::to(target);
        for part in self.usable_parts() {
            self.run(part, &mut nearest);
        }
        let recipe = self.simplest(nearest.value)?;
        Ok((nearest.value, recipe.expect("the value has been made")))
    }

    fn simplest(&mut self, value: i128) -> Result<Option<Recipe>, Error> {
        let wanted = [value];
        let mut goal = Simplest::new(&wanted);
        for size in self.laws.sizes(self.hand.len()) {
            for &part in self.hand.parts(size) {
                self.run(part, &mut goal);
            }
            if goal.best[0].is_some() {
                break;
            }
        }
        self.check_complete().map(|()| goal.best[0])
    }

    fn reach(mut self, missing: &mut Missing) -> Result<(), Error> {
        for part in self.usable_parts() {
            self.run(part, missing);
        }
        self.check_complete()
    }

    fn each_way(mut self, wanted: &[i128], mut found: impl FnMut(usize, Part, Recipe)) -> bool {
        for part in self.usable_parts() {
            let mut goal = Simplest::new(wanted);
            self.run(part, &mut goal);
            for (index, recipe) in goal.best.into_iter().enumerate() {
                if let Some(recipe) = recipe {
                    found(index, part, recipe);
                }
            }
        }
        self.is_complete()
    }

    fn check_complete(&self) -> Result<(), Error> {
        self.is_complete().then_some(()).ok_or(Error::TooMuchWork)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Rules, Targets};

    /// No named rules ask for this, but the published counts check the two laws together.
    #[test]
    fn the_24_game_in_whole_steps() {
        let laws = Laws {
            natural_steps: true,
            ..Rules::TwentyFour.laws()
        };
        for (highest, solvable) in [(13u64, 1_346), (10, 556)] {
            let cards =
                |code: u64| [0, 1, 2, 3].map(|place| code / highest.pow(place) % highest + 1);
            let hands = (0..highest.pow(4))
                .map(cards)
                .filter(|hand| hand.is_sorted());
            let makes_24 =
                |hand: &[u64; 4]| solve(Hand::new(hand, 4).unwrap(), laws, 24).unwrap().0 == 24;
            assert_eq!(hands.filter(makes_24).count(), solvable);
        }
    }

    #[test]
    fn running_out_of_effort_is_an_error_and_never_a_wrong_answer() {
        let hand = Hand::new(&[2, 3, 2, 8, 512], 2).unwrap();
        let search = |effort| Search::<Fraction>::new(hand, Rules::Standard.laws(), effort);
        let nearest = |effort| search(effort).solve(43).map(|(value, _)| value);
        let unreachable = |effort| {
            let mut missing = Missing::all(Targets::new(1, 50).unwrap());
            search(effort).reach(&mut missing).map(|()| missing.count())
        };
        let refused = Error::TooMuchWork;
        assert_eq!(nearest(1), Err(refused.clone()));
        assert_eq!(unreachable(1), Err(refused.clone()));
        for effort in (0..200_000).step_by(1_999) {
            assert!([nearest(SOLVE_EFFORT), Err(refused.clone())].contains(&nearest(effort)));
            let allowed = [unreachable(SOLVE_EFFORT), Err(refused.clone())];
            assert!(allowed.contains(&unreachable(effort)));
        }
    }
}
