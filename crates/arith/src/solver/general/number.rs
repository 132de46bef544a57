//! What the search needs of a value, and the exam's `f64` as one.

use num_traits::ToPrimitive;

use crate::Operator;

/// Why a step has no value.
pub(super) enum NoValue {
    /// No accepted line has this step, as with division by zero.
    Undefined,
    /// A line might have this step, but the search does not follow it.
    PassedOver,
}

pub(super) trait Number: Clone + PartialEq {
    fn held(number: u64) -> Self;

    fn apply(&self, operator: Operator, right: &Self) -> Result<Self, NoValue>;

    /// Within two units in the last place, and zero only for zero.
    fn estimate(&self) -> f64;

    fn whole(&self) -> Option<i128>;

    /// Whether it is a positive whole number, however large.
    fn is_natural(&self) -> bool;

    /// Whether it is negative or, as far as a glance can tell, a fraction.
    fn is_odd_looking(&self) -> bool;

    /// Whether it has outgrown machine words, and so is slow to work with.
    fn is_large(&self) -> bool {
        false
    }
}

impl Number for f64 {
    fn held(number: u64) -> Self {
        number as f64
    }

    fn apply(&self, operator: Operator, right: &Self) -> Result<Self, NoValue> {
        let result = match operator {
            Operator::Add => self + right,
            Operator::Subtract => self - right,
            Operator::Multiply => self * right,
            Operator::Divide => self / right,
            Operator::Remainder | Operator::Power => return Err(NoValue::PassedOver),
        };
        // Without brackets a divisor is a lone number, so an infinity never becomes finite again.
        result
            .is_finite()
            .then_some(result)
            .ok_or(NoValue::Undefined)
    }

    fn estimate(&self) -> f64 {
        *self
    }

    fn whole(&self) -> Option<i128> {
        match *self as i64 {
            i64::MIN | i64::MAX => self.to_i128(),
            whole => (whole as f64 == *self).then_some(whole.into()),
        }
    }

    fn is_natural(&self) -> bool {
        *self > 0.0 && self.fract() == 0.0
    }

    fn is_odd_looking(&self) -> bool {
        *self < 0.0 || self.whole().is_none()
    }
}
