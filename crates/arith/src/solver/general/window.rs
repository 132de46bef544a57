//! Intervals of values, and how to work back through an operator from the result that is wanted.
//!
//! A window only rules values out, and exact arithmetic decides on the rest. So each is rounded
//! outwards: one that is too wide costs time, and never an answer.

use crate::{Grammar, Operator};

/// Well above the relative error of a value's estimate plus that of one `f64` operation.
const SLACK: f64 = 8.0 * f64::EPSILON;

#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub low: f64,
    pub high: f64,
}

impl Window {
    pub const ALL: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
    };

    pub fn between(one: f64, other: f64) -> Self {
        let (low, high) = if one < other {
            (one, other)
        } else {
            (other, one)
        };
        let outwards = |end: f64, way: f64| end * (1.0 + way * SLACK.copysign(end));
        Self {
            low: outwards(low, -1.0),
            high: outwards(high, 1.0),
        }
    }

    /// The margin goes by the terms and not their sum, which may have lost every digit.
    fn plus(self, term: f64) -> Self {
        let margin = |end: f64| SLACK * (end.abs() + term.abs());
        Self {
            low: self.low + term - margin(self.low),
            high: self.high + term + margin(self.high),
        }
    }

    fn negated(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
        }
    }

    /// What the other operand may be when the result is 0 whatever it is.
    fn all_if_it_has_zero(self) -> Option<Self> {
        (self.low <= 0.0 && 0.0 <= self.high).then_some(Self::ALL)
    }

    /// The divisors that take `dividend` to a positive value in this window.
    fn divisors_of(self, dividend: f64) -> Option<Self> {
        let low = if self.low > 0.0 { self.low } else { 0.0 };
        (self.high > 0.0).then(|| Self::between(dividend / self.high, dividend / low))
    }
}

/// A last step that joins a known operand `k` to an unknown one `u`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// `u + k`
    Add,
    /// `u - k`
    Subtract,
    /// `k - u`
    SubtractFrom,
    /// `u * k`
    Multiply,
    /// `u / k`
    Divide,
    /// `k / u` where that is not negative. The two signs need a window each.
    DivideInto,
    /// `k / u` where that is negative.
    DivideIntoNegative,
    /// `^` or `%`, which cannot be worked back through.
    Blind {
        operator: Operator,
        known_first: bool,
    },
}

impl Step {
    pub fn allowed_by(grammar: Grammar) -> Vec<Self> {
        use Step::*;
        let mut steps = vec![
            Add,
            Subtract,
            SubtractFrom,
            Multiply,
            Divide,
            DivideInto,
            DivideIntoNegative,
        ];
        let extras = [
            (grammar.remainder, Operator::Remainder),
            (grammar.power, Operator::Power),
        ];
        for (_, operator) in extras.into_iter().filter(|&(allowed, _)| allowed) {
            steps.extend([false, true].map(|known_first| Blind {
                operator,
                known_first,
            }));
        }
        steps
    }

    pub fn operator(self) -> Operator {
        match self {
            Self::Add => Operator::Add,
            Self::Subtract | Self::SubtractFrom => Operator::Subtract,
            Self::Multiply => Operator::Multiply,
            Self::Divide | Self::DivideInto | Self::DivideIntoNegative => Operator::Divide,
            Self::Blind { operator, .. } => operator,
        }
    }

    pub fn known_first(self) -> bool {
        match self {
            Self::Add | Self::Subtract | Self::Multiply | Self::Divide => false,
            Self::SubtractFrom | Self::DivideInto | Self::DivideIntoNegative => true,
            Self::Blind { known_first, .. } => known_first,
        }
    }

    /// Where the unknown operand must lie for the result to lie in `result`.
    pub fn work_back(self, result: Window, known: f64) -> Option<Window> {
        let Window { low, high } = result;
        match self {
            Self::Add => Some(result.plus(-known)),
            Self::Subtract => Some(result.plus(known)),
            Self::SubtractFrom => Some(result.negated().plus(known)),
            Self::Blind { .. } => Some(Window::ALL),
            Self::Multiply | Self::DivideInto if known == 0.0 => result.all_if_it_has_zero(),
            _ if known == 0.0 => None,
            Self::Multiply => Some(Window::between(low / known, high / known)),
            Self::Divide => Some(Window::between(low * known, high * known)),
            Self::DivideInto => result.divisors_of(known),
            Self::DivideIntoNegative => result.negated().divisors_of(-known),
        }
    }
}
