//! The tuned search against the general one.

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::{Store, can_take};
use crate::solver::hand::Hand;
use crate::solver::targets::{Missing, Targets};
use crate::solver::{Rules, general};

/// Runs seeded cases that share one store, as the hands of a batch do.
fn for_seeded_hands(
    cases: u32,
    hands: impl Strategy<Value = Vec<u64>>,
    check: impl Fn(Hand, i64, &mut Store),
) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2025),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let hands = hands.prop_map(|numbers| Hand::new(&numbers, 1).unwrap());
    let targets = prop_oneof![-300..2200i64, 0..200_000i64, 0..1i64 << 40];
    let store = RefCell::new(Store::default());
    let outcome = runner.run(
        &(hands.prop_filter("too large", can_take), targets),
        |(hand, target)| {
            check(hand, target, &mut store.borrow_mut());
            Ok(())
        },
    );
    outcome.unwrap();
}

fn check_agreement(hand: Hand, target: i64, store: &mut Store) {
    let laws = Rules::Countdown.laws();
    let (value, recipe) = super::solve(hand, target, store);
    let (general_value, general_recipe) = general::solve(hand, laws, target).unwrap();
    assert_eq!(value, general_value);
    assert!(recipe.cost() == general_recipe.cost());
    check_range(
        hand,
        Targets::new(target - 200, target + 100).unwrap(),
        store,
    );
}

fn check_range(hand: Hand, targets: Targets, store: &mut Store) {
    let laws = Rules::Countdown.laws();
    let mut missing = Missing::all(targets);
    let mut general_missing = missing.clone();
    super::reach(hand, &mut missing, store);
    general::reach(hand, laws, &mut general_missing).unwrap();
    assert!(missing.iter().eq(general_missing.iter()));
}

#[test]
fn agrees_on_up_to_six_numbers() {
    let number = prop_oneof![6 => 1..=10u64, 3 => 11..=100u64, 1 => 1..3000u64, 1 => 1..1u64 << 31];
    for_seeded_hands(600, vec(number, 1..=6), check_agreement);
}

/// These take the path through outlines.
#[test]
fn agrees_on_small_targets() {
    let number = prop_oneof![3 => 1..=12u64, 2 => 13..=100u64, 1 => 101..1100u64];
    for_seeded_hands(300, vec(number, 5..=6), |hand, target, store| {
        check_range(hand, Targets::new(target % 1000, 1023).unwrap(), store);
    });
}

#[test]
fn agrees_on_seven_and_eight_numbers() {
    for_seeded_hands(12, vec(1..=12u64, 7..=8), check_agreement);
}
