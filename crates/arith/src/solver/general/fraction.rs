//! Exact fractions that are quick while they are small, and grow rather than overflow.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::number::{NoValue, Number};
use crate::Operator;

/// A numerator and a positive denominator. They are not reduced, since that would take longer
/// than all the rest of a search.
#[derive(Clone, Debug)]
pub(super) enum Fraction {
    Small(i64, i64),
    Large(Box<(BigInt, BigInt)>),
}

impl Fraction {
    #[inline]
    fn small(numerator: i128, denominator: i128) -> Self {
        match (numerator.try_into(), denominator.try_into()) {
            (Ok(numerator), Ok(denominator)) => Self::Small(numerator, denominator),
            _ => Self::widened(numerator, denominator),
        }
    }

    #[cold]
    fn widened(numerator: i128, denominator: i128) -> Self {
        Self::Large(Box::new((numerator.into(), denominator.into())))
    }

    fn large(terms: (BigInt, BigInt)) -> Self {
        match (terms.0.to_i64(), terms.1.to_i64()) {
            (Some(numerator), Some(denominator)) => Self::Small(numerator, denominator),
            _ => Self::Large(Box::new(terms)),
        }
    }

    fn terms(&self) -> (BigInt, BigInt) {
        match self {
            &Self::Small(numerator, denominator) => (numerator.into(), denominator.into()),
            Self::Large(terms) => (**terms).clone(),
        }
    }

    /// The whole number that it is, however large.
    #[cold]
    fn integer(&self) -> Result<BigInt, NoValue> {
        let (numerator, denominator) = self.terms();
        let (quotient, remainder) = numerator.div_rem(&denominator);
        remainder
            .is_zero()
            .then_some(quotient)
            .ok_or(NoValue::Undefined)
    }

    #[cold]
    fn combine_large(&self, operator: Operator, right: &Self) -> Result<Self, NoValue> {
        combine(self.terms(), operator, right.terms()).map(Self::large)
    }

    fn remainder(&self, right: &Self) -> Result<Self, NoValue> {
        if let (Self::Small(..), Self::Small(..)) = (self, right) {
            let operands = self.whole().zip(right.whole());
            let remainder = operands.and_then(|(left, right)| left.checked_rem(right));
            return Ok(Self::small(remainder.ok_or(NoValue::Undefined)?, 1));
        }
        let (left, right) = (self.integer()?, right.integer()?);
        if right.is_zero() {
            return Err(NoValue::Undefined);
        }
        Ok(Self::large((left % right, 1.into())))
    }

    /// Passes over what does not fit 128 bits. A power takes two held numbers, so this keeps every
    /// value to about 64 bits for each number used, and so within the range of an `f64`.
    fn power(&self, exponent: &Self) -> Result<Self, NoValue> {
        let exponent = exponent.whole().ok_or(match exponent {
            Self::Small(..) => NoValue::Undefined,
            Self::Large(_) => NoValue::PassedOver,
        })?;
        let &Self::Small(numerator, denominator) = self else {
            return Err(NoValue::PassedOver);
        };
        let common = denominator.gcd(&(numerator % denominator));
        let (numerator, denominator) = (
            i128::from(numerator / common),
            i128::from(denominator / common),
        );
        let (numerator, denominator) = if exponent < 0 {
            over(denominator, numerator)?
        } else {
            (numerator, denominator)
        };
        // Only 0, 1 and -1 survive an exponent of 128, and for them only its parity matters.
        let times = exponent.unsigned_abs();
        let times = times.min(128 + times % 2) as u32;
        let terms = numerator
            .checked_pow(times)
            .zip(denominator.checked_pow(times));
        let (numerator, denominator) = terms.ok_or(NoValue::PassedOver)?;
        Ok(Self::small(numerator, denominator))
    }
}

#[cold]
fn estimate_large((numerator, denominator): &(BigInt, BigInt)) -> f64 {
    let float = |term: &BigInt| term.to_f64().expect("every integer has an estimate");
    float(numerator) / float(denominator)
}

/// Terms with a positive denominator.
fn over<T: Signed>(numerator: T, denominator: T) -> Result<(T, T), NoValue> {
    if denominator.is_positive() {
        Ok((numerator, denominator))
    } else if denominator.is_negative() {
        Ok((-numerator, -denominator))
    } else {
        Err(NoValue::Undefined)
    }
}

/// `a/b operator c/d`, for `+ - * /`.
#[inline]
fn combine<T>((a, b): (T, T), operator: Operator, (c, d): (T, T)) -> Result<(T, T), NoValue>
where
    T: Signed + Clone,
{
    match operator {
        Operator::Add => Ok((a * d.clone() + c * b.clone(), b * d)),
        Operator::Subtract => Ok((a * d.clone() - c * b.clone(), b * d)),
        Operator::Multiply => Ok((a * c, b * d)),
        _ => over(a * d, b * c),
    }
}

impl Number for Fraction {
    fn held(number: u64) -> Self {
        Self::small(number.into(), 1)
    }

    #[inline(always)]
    fn apply(&self, operator: Operator, right: &Self) -> Result<Self, NoValue> {
        match (self, operator, right) {
            (_, Operator::Remainder, _) => self.remainder(right),
            (_, Operator::Power, _) => self.power(right),
            (&Self::Small(a, 1), Operator::Divide, &Self::Small(c, 1))
                if a.checked_rem(c) == Some(0) =>
            {
                Ok(Self::Small(a / c, 1))
            }
            (&Self::Small(a, b), _, &Self::Small(c, d)) => {
                // Each product is below 2^126 in size, so even a sum of two fits.
                let terms = combine((a.into(), b.into()), operator, (c.into(), d.into()))?;
                Ok(Self::small(terms.0, terms.1))
            }
            _ => self.combine_large(operator, right),
        }
    }

    #[inline(always)]
    fn estimate(&self) -> f64 {
        match self {
            &Self::Small(numerator, denominator) => numerator as f64 / denominator as f64,
            Self::Large(terms) => estimate_large(terms),
        }
    }

    #[inline(always)]
    fn whole(&self) -> Option<i128> {
        match self {
            &Self::Small(numerator, denominator) => {
                (numerator % denominator == 0).then(|| (numerator / denominator).into())
            }
            Self::Large(_) => self.integer().ok()?.to_i128(),
        }
    }

    fn is_natural(&self) -> bool {
        match self {
            Self::Small(..) => self.whole().is_some_and(i128::is_positive),
            Self::Large(_) => self.integer().is_ok_and(|integer| integer.is_positive()),
        }
    }

    fn is_odd_looking(&self) -> bool {
        !matches!(self, Self::Small(0.., 1))
    }

    fn is_large(&self) -> bool {
        matches!(self, Self::Large(_))
    }
}

impl PartialEq for Fraction {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        if let (&Self::Small(a, b), &Self::Small(c, d)) = (self, other) {
            return i128::from(a) * i128::from(d) == i128::from(c) * i128::from(b);
        }
        matches!(self.combine_large(Operator::Subtract, other), Ok(difference) if difference.estimate() == 0.0)
    }
}
