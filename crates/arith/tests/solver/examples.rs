//! Cases small enough to check by hand, the words of each result, and the limits.

use paperone_arith::solver::{Error, Rules, Solver, Targets, Ways};
use paperone_arith::{Arithmetic, Grammar};

use crate::reparse;

const TRAINING_NUMBERS: [u64; 5] = [2, 3, 2, 8, 512];
const TRAINING_TARGETS: [i64; 11] = [9, 23, 34, 43, 45, 68, 75, 82, 119, 121, 140];

fn solve(rules: Rules, numbers: &[u64], target: i64) -> String {
    let answer = Solver::new(rules).solve(numbers, target);
    answer.unwrap().to_string()
}

fn training_targets_made(grammar: Grammar, arithmetic: Arithmetic) -> Vec<i64> {
    let ways = Ways::search(&TRAINING_NUMBERS, &TRAINING_TARGETS, grammar, arithmetic).unwrap();
    assert!(ways.is_complete());
    let made = |target: &i64| !ways.to(*target).is_empty();
    TRAINING_TARGETS.into_iter().filter(made).collect()
}

#[test]
fn brackets_add_three_training_targets() {
    let exam = training_targets_made(Grammar::EXAM, Arithmetic::Float);
    assert_eq!(exam, [9, 23, 34, 68]);
    let standard = training_targets_made(Grammar::STANDARD, Arithmetic::Exact);
    assert_eq!(standard, [9, 23, 34, 68, 82, 121, 140]);
}

#[test]
fn each_rule_set_uses_its_own_count_of_numbers() {
    assert_eq!(solve(Rules::Countdown, &[1, 2, 7], 7), "7 = 7");
    assert_eq!(solve(Rules::Standard, &[1, 2, 7], 7), "7 = 7 * 1");
    assert_eq!(solve(Rules::Exam, &[1, 2, 7], 7), "7 = 7*1");
    assert_eq!(solve(Rules::TwentyFour, &[1, 2, 7], 7), "7 = (2 - 1) * 7");
}

#[test]
fn the_nearest_is_the_lower_on_a_tie() {
    for &rules in Rules::ALL {
        let answer = Solver::new(rules).solve(&[2, 10], 16).unwrap();
        assert_eq!((answer.exact, answer.value), (false, 12));
    }
    assert_eq!(
        solve(Rules::Countdown, &[1, 1, 2, 2, 3, 3], 100),
        "100 cannot be made. Nearest, 19 away: 81 = (2 + 1) * (2 + 1) * 3 * 3"
    );
}

#[test]
fn answers_avoid_negative_and_fractional_steps_where_they_can() {
    assert_eq!(solve(Rules::Standard, &[3, 10, 21], 14), "14 = 21 - 10 + 3");
    assert_eq!(solve(Rules::Standard, &[6, 4, 10], 15), "15 = 10 * 6 / 4");
}

#[test]
fn wrapped_products_are_not_answers() {
    // 2^32 * (2^32 + 1) is 2^32 more than 2^64.
    let answer = Solver::new(Rules::TwentyFour).solve(&[1 << 32, (1 << 32) + 1], 1 << 32);
    assert_eq!(answer.unwrap().value, 1);
    // The only way passes through a product of 125 bits.
    let hand = [3 << 61, 5 << 61, 15 << 60];
    let answer = Solver::new(Rules::Countdown).solve(&hand, 1 << 62).unwrap();
    assert_eq!((answer.exact, answer.value), (true, 1 << 62));
}

#[test]
fn eight_numbers_give_the_nearest_value() {
    let hand = [25, 50, 75, 100, 3, 6, 7, 9];
    let mut solver = Solver::new(Rules::Countdown);
    let answer = solver.solve(&hand, 900_005).unwrap();
    let around = solver.reach(&hand, Targets::new(900_004, 900_006).unwrap());
    assert_eq!(Vec::from_iter(around.unwrap().unreachable()), [900_005]);
    assert_eq!((answer.exact, answer.value), (false, 900_004));
    reparse(
        &answer.expression,
        900_004,
        Grammar::STANDARD,
        Arithmetic::Exact,
    );

    let product: u64 = hand.iter().product();
    assert_eq!(solver.solve(&hand, i64::MAX).unwrap().value, product.into());
}

#[test]
fn a_range_names_its_gaps() {
    let targets = Targets::new(-2, 9).unwrap();
    let reach = Solver::new(Rules::Standard).reach(&[2, 3], targets);
    assert_eq!(
        reach.unwrap().to_string(),
        "Targets -2 to 9: 4 of 12 can be made. Out of reach: -2, 0, 2 to 4, 7 to 9"
    );
}

#[test]
fn a_search_that_leaves_something_out_says_so() {
    let powers = Grammar {
        power: true,
        ..Grammar::STANDARD
    };
    let search =
        |hand: &[u64], grammar| Ways::search(hand, &[8, 999_983], grammar, Arithmetic::Exact);
    let small = search(&[2, 3], powers).unwrap();
    assert_eq!(small.to(8)[0].expression(), "2 ^ 3");
    assert!(small.is_complete());
    assert!(!search(&[2, 3, 512], powers).unwrap().is_complete());

    let large = search(
        &[3, 11, 101, 997, 5003, 70_001, 333_337, 999_331],
        Grammar::STANDARD,
    );
    let large = large.unwrap();
    assert_eq!(large.to(8)[0].expression(), "11 - 3");
    assert!(!large.is_complete());
}

#[test]
fn hands_outside_the_rules_are_refused() {
    let refusal = |rules: Rules, numbers: &[u64]| Solver::new(rules).solve(numbers, 1).unwrap_err();
    let too_few = |given, fewest| Error::TooFewNumbers { given, fewest };
    assert_eq!(refusal(Rules::Standard, &[1]), too_few(1, 2));
    assert_eq!(refusal(Rules::TwentyFour, &[]), too_few(0, 1));
    assert_eq!(
        refusal(Rules::Countdown, &[1; 9]),
        Error::TooManyNumbers { given: 9 }
    );
    assert_eq!(refusal(Rules::Countdown, &[0, 0]), Error::OnlyZeros);
    assert_eq!(
        refusal(Rules::Exam, &[1, 1 << 31]),
        Error::TooLargeForExam(1 << 31)
    );
}
