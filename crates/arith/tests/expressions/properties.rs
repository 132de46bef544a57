//! Random expression trees, printed, read back and compared with a direct evaluation.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};
use paperone_arith::{Arithmetic, Expression, Grammar};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
enum Tree {
    Number(u32),
    Sum(Box<Tree>, char, Box<Tree>),
}

impl Tree {
    fn rank(&self) -> u8 {
        match self {
            Tree::Sum(_, '+' | '-', _) => 1,
            Tree::Sum(_, '^', _) => 3,
            Tree::Sum(..) => 2,
            Tree::Number(_) => 4,
        }
    }

    /// With only the brackets that the tree needs.
    fn infix(&self) -> String {
        let side = |tree: &Tree, bracket_equal: bool| {
            if tree.rank() < self.rank() + u8::from(bracket_equal) {
                format!("({})", tree.infix())
            } else {
                tree.infix()
            }
        };
        match self {
            Tree::Number(n) => n.to_string(),
            Tree::Sum(a, sign, b) => {
                format!("{} {sign} {}", side(a, *sign == '^'), side(b, *sign != '^'))
            }
        }
    }

    fn postfix(&self) -> String {
        match self {
            Tree::Number(n) => n.to_string(),
            Tree::Sum(a, sign, b) => format!("{} {} {sign}", a.postfix(), b.postfix()),
        }
    }

    /// `Err(true)` where the rules give no value, `Err(false)` where this evaluator overflows.
    fn value(&self) -> Result<Ratio<i128>, bool> {
        let (a, sign, b) = match self {
            Tree::Number(n) => return Ok(Ratio::from(i128::from(*n))),
            Tree::Sum(a, sign, b) => (a.value()?, *sign, b.value()?),
        };
        let (zero, one) = (Ratio::from(0), Ratio::from(1));
        match sign {
            '/' | '%' if b == zero => return Err(true),
            '%' if !a.is_integer() || !b.is_integer() => return Err(true),
            '^' if !b.is_integer() || (a == zero && b < zero) => return Err(true),
            '^' if b.numer().abs() > 200 => None,
            '^' => (0..b.numer().abs()).try_fold(one, |power, _| match b < zero {
                true => power.checked_div(&a),
                false => power.checked_mul(&a),
            }),
            '+' => a.checked_add(&b),
            '-' => a.checked_sub(&b),
            '*' => a.checked_mul(&b),
            '/' => a.checked_div(&b),
            _ => Some(Ratio::from(a.numer() % b.numer())),
        }
        .ok_or(false)
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    (0..13u32)
        .prop_map(Tree::Number)
        .prop_recursive(5, 24, 2, |side| {
            let sign =
                prop::sample::select(&['+', '-', '*', '/', '+', '-', '*', '/', '%', '^'][..]);
            (side.clone(), sign, side).prop_map(|(a, sign, b)| Tree::Sum(a.into(), sign, b.into()))
        })
}

fn lines_of(characters: &'static str) -> impl Strategy<Value = String> {
    let character = prop::sample::select(characters.chars().collect::<Vec<_>>());
    prop::collection::vec(character, 0..9).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_printed_tree_reads_back_as_that_tree(tree in trees()) {
        let expression = Expression::parse_any(&tree.infix()).unwrap();
        prop_assert_eq!(expression.rpn().join(" "), tree.postfix());
        let reread = Expression::parse_any(&expression.to_string()).unwrap();
        prop_assert_eq!(reread.rpn(), expression.rpn());
    }

    #[test]
    fn values_match_a_direct_evaluation(tree in trees()) {
        let expression = Expression::parse_any(&tree.infix()).unwrap();
        let ours = expression.evaluate(Arithmetic::Exact);
        prop_assert_eq!(&expression.working(Arithmetic::Exact).unwrap().result, &ours);
        match tree.value() {
            Ok(value) => prop_assert_eq!(ours.unwrap().to_string(), value.to_string()),
            Err(undefined) => prop_assert!(!undefined || ours.is_err()),
        }
    }

    #[test]
    fn the_exam_grammar_is_runs_of_digits_between_operators(line in lines_of("0011223399+-*/ (x")) {
        let runs: Vec<&str> = line.split(['+', '-', '*', '/']).collect();
        let is_number = |run: &&str| !run.is_empty() && run.bytes().all(|b| b.is_ascii_digit());
        let matches = runs.len() >= 2 && runs.iter().all(is_number);
        prop_assert_eq!(Expression::parse(&line, Grammar::EXAM).is_ok(), matches);
    }

    #[test]
    fn any_fault_lies_within_the_line_or_just_after_it(line in lines_of("019+-*/^%() ×é")) {
        if let Err(error) = Expression::parse_any(&line).and_then(|e| e.evaluate(Arithmetic::Exact)) {
            prop_assert!(error.span.start < error.span.end);
            prop_assert!(error.span.end <= line.chars().count() + 1);
        }
    }
}
