//! Seeded hands, against the brute force.

use std::collections::BTreeMap;

use paperone_arith::solver::{Rules, Solver, Targets, Ways};
use paperone_arith::{Arithmetic, Grammar};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::brute_force::{BruteForce, Made};
use crate::{brackets, reparse};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2025),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    }
}

fn brute_force_for(rules: Rules, hand: &[u64]) -> (BruteForce, Made) {
    let exam = rules == Rules::Exam;
    let brute_force = BruteForce {
        grammar: if exam {
            Grammar::EXAM
        } else {
            Grammar::STANDARD
        },
        arithmetic: if exam {
            Arithmetic::Float
        } else {
            Arithmetic::Exact
        },
        natural_steps: rules == Rules::Countdown,
    };
    let fewest = match rules {
        Rules::Countdown => 1,
        Rules::TwentyFour => hand.len(),
        _ => 2,
    };
    (brute_force, brute_force.made(hand, fewest))
}

/// Tries `targets`, and others on and beside values from all over what the hand makes.
fn check_solver(rules: Rules, hand: &[u64], targets: &[i64]) {
    if rules.check(hand).is_err() {
        return;
    }
    let (brute_force, made) = brute_force_for(rules, hand);
    let spread = made.keys().step_by(made.len().div_ceil(8));
    let spread = spread.filter_map(|&value| i64::try_from(value).ok());
    let spread = spread.flat_map(|value| [value, value.saturating_add(1)]);
    let mut solver = Solver::new(rules);
    for target in targets.iter().copied().chain(spread) {
        let answer = solver.solve(hand, target).unwrap();
        let distance = |value: &i128| value.abs_diff(target.into());
        let (&nearest, ways) = made.iter().min_by_key(|way| distance(way.0)).unwrap();
        let context = format!("{rules} {hand:?}: {answer}");
        assert_eq!(answer.value, nearest, "{context}");
        assert_eq!(answer.exact, nearest == target.into(), "{context}");

        let text = &answer.expression;
        let used = reparse(text, nearest, brute_force.grammar, brute_force.arithmetic);
        let simplest = ways
            .iter()
            .map(|(used, &fewest)| (used.len(), fewest))
            .min();
        assert!(ways.contains_key(&used), "{context}");
        assert_eq!(Some((used.len(), brackets(text))), simplest, "{context}");

        let (lowest, highest) = (target.saturating_sub(70), target.saturating_add(70));
        let reach = solver.reach(hand, Targets::new(lowest, highest).unwrap());
        let unreachable = (lowest..=highest).filter(|&value| !made.contains_key(&value.into()));
        assert!(reach.unwrap().unreachable().eq(unreachable), "{context}");
    }
}

fn check_ways(hand: &[u64], grammar: Grammar, arithmetic: Arithmetic) {
    let brute_force = BruteForce {
        grammar,
        arithmetic,
        natural_steps: false,
    };
    let made = brute_force.made(hand, 2);
    let targets: Vec<i64> = (-10..60).chain([512, 1000]).collect();
    let ways = Ways::search(hand, &targets, grammar, arithmetic).unwrap();
    assert!(ways.is_complete() || grammar.power);
    for target in targets {
        let found = ways.to(target).iter().map(|way| {
            let text = way.expression();
            let used = reparse(&text, target.into(), grammar, arithmetic);
            assert_eq!(used, way.numbers());
            (used, brackets(&text))
        });
        let found: Vec<_> = found.collect();
        assert!(found.is_sorted_by_key(|(used, brackets)| (used.len(), *brackets)));
        let expected = made.get(&target.into()).cloned().unwrap_or_default();
        if ways.is_complete() {
            assert_eq!(found.len(), expected.len(), "{hand:?} to {target}");
            assert_eq!(BTreeMap::from_iter(found), expected, "{hand:?} to {target}");
        }
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    proptest::sample::select(Rules::ALL)
}

fn tile() -> impl Strategy<Value = u64> {
    prop_oneof![4 => 0..=10u64, 1 => (1..=4u64).prop_map(|n| n * 25), 1 => 11..1000u64]
}

/// Numbers whose sums and products fall on either side of the limits of machine types.
fn huge_number() -> impl Strategy<Value = u64> {
    let bits = proptest::sample::select(&[16, 21, 31, 32, 53, 62, 63, 64][..]);
    let edge = (bits, 0..3u64).prop_map(|(bits, less)| (u64::MAX >> (64 - bits)) - less);
    prop_oneof![3 => edge, 1 => 1..4u64, 1 => any::<u64>()]
}

fn any_grammar() -> impl Strategy<Value = Grammar> {
    any::<[bool; 4]>().prop_map(|[loose, brackets, power, remainder]| Grammar {
        loose,
        brackets,
        power,
        remainder,
    })
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn small_hands_match(rules in any_rules(), hand in vec(tile(), 1..=4), target in -50..999i64) {
        check_solver(rules, &hand, &[target, 0, 1_000_000_007]);
    }

    #[test]
    fn overflow_changes_nothing(rules in any_rules(), hand in vec(huge_number(), 2..=4)) {
        check_solver(rules, &hand, &[i64::MIN, -1, 0, 2, 1 << 53, i64::MAX]);
    }

    #[test]
    fn ways_match_under_any_grammar(grammar in any_grammar(), hand in vec(0..=5u64, 2..=4)) {
        check_ways(&hand, grammar, Arithmetic::Exact);
    }
}

proptest! {
    #![proptest_config(config(4))]

    #[test]
    fn game_hands_match(hand in vec(1..=10u64, 5)) {
        check_ways(&hand, Grammar::STANDARD, Arithmetic::Exact);
        check_ways(&hand, Grammar::EXAM, Arithmetic::Float);
    }
}

/// From six numbers up, the search works back through parts that have no table.
#[test]
fn larger_hands_match() {
    check_solver(Rules::Standard, &[1, 2, 2, 3, 3, 7], &[-200, 331]);
    check_solver(Rules::TwentyFour, &[0, 1, 1, 5, 5, 13], &[0, 24]);
    check_solver(Rules::Exam, &[1, 3, 3, 5, 7, 49], &[15, 5000]);
    check_solver(Rules::Countdown, &[3, 6, 25, 50, 75, 100], &[952, 2047]);
}
