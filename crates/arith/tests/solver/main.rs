//! The solver, against a brute force, published figures and worked examples.

mod brute_force;
mod examples;
mod input;
mod properties;
mod published;

use paperone_arith::{Arithmetic, Expression, Grammar};

/// Checks that the game reads `text` as `value`, and returns its numbers in ascending order.
fn reparse(text: &str, value: i128, grammar: Grammar, arithmetic: Arithmetic) -> Vec<u64> {
    let mut numbers: Vec<u64> = (text.split(|c: char| !c.is_ascii_digit()))
        .filter_map(|digits| digits.parse().ok())
        .collect();
    numbers.sort_unstable();
    if let [only] = numbers[..] {
        assert_eq!((text, value), (only.to_string().as_str(), only.into()));
        return numbers;
    }
    let expression = Expression::parse(text, grammar).expect(text);
    let result = expression.evaluate(arithmetic).expect(text);
    match arithmetic {
        Arithmetic::Exact => assert_eq!(result.to_string(), value.to_string(), "{text}"),
        Arithmetic::Float => assert_eq!(result.to_string(), (value as f64).to_string(), "{text}"),
    }
    numbers
}

fn brackets(text: &str) -> usize {
    text.matches('(').count()
}
