//! Exact fractions that are quick while they are small, and grow rather than overflow.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Signed, ToPrimitive, Zero};

use super::number::{NoValue, Number};
use crate::Operator;

/// The most bits in a power. It takes two held numbers of up to 64 bits, so this keeps every
/// value within about 64 bits for each number used, and so within the range of an `f64`.
const MAX_POWER_BITS: u64 = 128;
const LARGE_EFFORT: u64 = 30;

/// A numerator and a positive denominator. They are not reduced, since that would take longer
/// than all the rest of a search.
#[derive(Clone, Debug)]
pub(super) enum Fraction {
    Small(i64, i64),
    Large(Box<(BigInt, BigInt)>),
}

impl Fraction {
    fn small(numerator: i128, denominator: i128) -> Self {
        match (numerator.try_into(), denominator.try_into()) {
            (Ok(numerator), Ok(denominator)) => Self::Small(numerator, denominator),
            _ => Self::large((numerator.into(), denominator.into())),
        }
    }

    #[cold]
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
    fn integer(&self) -> Result<BigInt, NoValue> {
        let integer = match self {
            Self::Small(..) => self.whole().map(BigInt::from),
            Self::Large(terms) => {
                let (quotient, remainder) = terms.0.div_rem(&terms.1);
                remainder.is_zero().then_some(quotient)
            }
        };
        integer.ok_or(NoValue::Undefined)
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

    fn power(&self, exponent: &Self) -> Result<Self, NoValue> {
        let exponent = exponent.integer()?;
        let (numerator, denominator) = self.terms();
        let (numerator, denominator) = if exponent.is_negative() {
            over(denominator, numerator)?
        } else {
            (numerator, denominator)
        };
        if exponent.is_zero() || (numerator.abs() == denominator && exponent.is_even()) {
            return Ok(Self::Small(1, 1));
        }
        if numerator.is_zero() || numerator.abs() == denominator {
            return Ok(self.clone());
        }
        let bits = numerator.bits().max(denominator.bits());
        let fits = |exponent: &u8| (bits - 1) * u64::from(*exponent) < MAX_POWER_BITS;
        let exponent = exponent.magnitude().to_u8().filter(fits);
        let exponent = exponent.ok_or(NoValue::PassedOver)?;
        let terms = (numerator.pow(exponent), denominator.pow(exponent));
        if terms.0.bits().max(terms.1.bits()) > MAX_POWER_BITS {
            return Err(NoValue::PassedOver);
        }
        Ok(Self::large(terms))
    }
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

    #[inline]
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
            _ => combine(self.terms(), operator, right.terms()).map(Self::large),
        }
    }

    fn estimate(&self) -> f64 {
        match self {
            &Self::Small(numerator, denominator) => numerator as f64 / denominator as f64,
            Self::Large(terms) => {
                let float = |term: &BigInt| term.to_f64().expect("every integer has an estimate");
                float(&terms.0) / float(&terms.1)
            }
        }
    }

    #[inline]
    fn whole(&self) -> Option<i128> {
        match *self {
            Self::Small(numerator, 1) => Some(numerator.into()),
            Self::Small(numerator, denominator) => {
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

    fn effort(&self) -> u64 {
        match self {
            Self::Small(..) => 1,
            Self::Large(_) => LARGE_EFFORT,
        }
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        if let (&Self::Small(a, b), &Self::Small(c, d)) = (self, other) {
            return i128::from(a) * i128::from(d) == i128::from(c) * i128::from(b);
        }
        let ((a, b), (c, d)) = (self.terms(), other.terms());
        a * d == c * b
    }
}
