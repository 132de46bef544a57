//! A plain search that shares nothing with the solver: every step on every subset, in big fractions.

use std::collections::{BTreeMap, HashMap};

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use paperone_arith::{Arithmetic, Grammar};

/// For each whole value, each multiset that makes it and the fewest brackets that it needs.
pub type Made = BTreeMap<i128, BTreeMap<Vec<u64>, usize>>;

/// The fewest brackets for a value with a given last operator, which is a space for a number.
type Forms = HashMap<(BigRational, char), usize>;

#[derive(Clone, Copy)]
pub struct BruteForce {
    pub grammar: Grammar,
    pub arithmetic: Arithmetic,
    pub natural_steps: bool,
}

impl BruteForce {
    pub fn made(self, hand: &[u64], fewest: usize) -> Made {
        let mut forms = vec![Forms::new()];
        let mut made = Made::new();
        for subset in 1..1usize << hand.len() {
            let held = (0..hand.len()).filter(|i| subset >> i & 1 == 1);
            let mut numbers: Vec<u64> = held.map(|i| hand[i]).collect();
            numbers.sort_unstable();
            let mut own = Forms::new();
            if numbers.len() == 1 && (numbers[0] > 0 || !self.natural_steps) {
                own.insert((BigRational::from_integer(numbers[0].into()), ' '), 0);
            }
            for left in (1..subset).filter(|left| left & !subset == 0) {
                self.join(&forms[left], &forms[subset ^ left], &mut own);
            }
            for ((value, _), &brackets) in &own {
                let whole = value.numer().to_i128().filter(|_| value.is_integer());
                if let Some(whole) = whole.filter(|_| numbers.len() >= fewest) {
                    let ways = made.entry(whole).or_default();
                    let least = ways.entry(numbers.clone()).or_insert(brackets);
                    *least = brackets.min(*least);
                }
            }
            forms.push(own);
        }
        made
    }

    fn join(self, lefts: &Forms, rights: &Forms, joined: &mut Forms) {
        // Each operator, with the last operators that need brackets on its left and its right.
        let operators = [
            ('+', true, "", "+"),
            ('-', true, "", "+"),
            ('*', true, "+", "+*"),
            ('/', true, "+", "+*"),
            ('%', self.grammar.remainder, "+", "+*"),
            ('^', self.grammar.power, "+*^", "+*"),
        ];
        for (operator, _, on_left, on_right) in operators.into_iter().filter(|row| row.1) {
            let kind = match operator {
                '-' => '+',
                '/' | '%' => '*',
                other => other,
            };
            for ((a, a_kind), a_brackets) in lefts {
                for ((b, b_kind), b_brackets) in rights {
                    let brackets = a_brackets
                        + b_brackets
                        + usize::from(on_left.contains(*a_kind))
                        + usize::from(on_right.contains(*b_kind));
                    if (brackets == 0 || self.grammar.brackets)
                        && let Some(value) = self.step(a, operator, b)
                    {
                        let least = joined.entry((value, kind)).or_insert(brackets);
                        *least = brackets.min(*least);
                    }
                }
            }
        }
    }

    fn step(self, a: &BigRational, operator: char, b: &BigRational) -> Option<BigRational> {
        let value = match operator {
            '+' => a + b,
            '-' => a - b,
            '*' => a * b,
            '/' if !b.is_zero() => a / b,
            '%' if !b.is_zero() && a.is_integer() && b.is_integer() => a % b,
            '^' if b.is_integer() && !(a.is_zero() && b.is_negative()) => power(a, b)?,
            _ => return None,
        };
        match self.arithmetic {
            // An `f64` step is the exact one, correctly rounded.
            Arithmetic::Float => BigRational::from_float(value.to_f64()?),
            Arithmetic::Exact if self.natural_steps => {
                (value.is_integer() && value.is_positive()).then_some(value)
            }
            Arithmetic::Exact => Some(value),
        }
    }
}

/// Follows powers a little further than the solver does.
fn power(base: &BigRational, exponent: &BigRational) -> Option<BigRational> {
    let growth = base.numer().bits().max(base.denom().bits()) - 1;
    let exponent = exponent.numer().to_i32()?;
    (growth * u64::from(exponent.unsigned_abs()) <= 160).then(|| base.pow(exponent))
}
