//! Values, and what each operator does to them under each arithmetic.

use std::fmt;
use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, Pow, Signed, ToPrimitive, Zero};

use crate::{Arithmetic, ErrorKind, Operator};

/// The most digits in a numerator or a denominator.
pub(crate) const MAX_DIGITS: usize = 1_000;
static TOO_LARGE: LazyLock<BigUint> = LazyLock::new(|| BigUint::from(10u8).pow(MAX_DIGITS));

/// The value of an expression. It displays as `26`, `7/2` or, when it is an `f64`, `3.5`.
#[derive(Clone, Debug, PartialEq)]
pub struct Value(Number);

#[derive(Clone, Debug, PartialEq)]
enum Number {
    Exact(BigRational),
    Float(f64),
}

impl Value {
    /// Whether it is a whole number, with no tolerance. Infinities and NaN are not.
    pub fn is_whole(&self) -> bool {
        match &self.0 {
            Number::Exact(value) => value.is_integer(),
            Number::Float(value) => value.fract() == 0.0,
        }
    }

    /// The whole number that it is, if that fits an `i64`.
    pub fn whole(&self) -> Option<i64> {
        match &self.0 {
            _ if !self.is_whole() => None,
            Number::Exact(value) => value.numer().to_i64(),
            Number::Float(value) => value.to_i64(),
        }
    }

    pub(crate) fn from_digits(digits: &str, arithmetic: Arithmetic) -> Result<Self, ErrorKind> {
        let number = match arithmetic {
            _ if digits.len() > MAX_DIGITS => None,
            Arithmetic::Exact => digits.parse().ok().map(Number::Exact),
            Arithmetic::Float => digits.parse().ok().map(Number::Float),
        };
        number.map(Self).ok_or(ErrorKind::TooLarge)
    }

    pub(crate) fn apply(&self, operator: Operator, right: &Self) -> Result<Self, ErrorKind> {
        match operator {
            Operator::Power if !right.is_whole() => return Err(ErrorKind::FractionalPower),
            Operator::Remainder if !(self.is_whole() && right.is_whole()) => {
                return Err(ErrorKind::FractionalRemainder);
            }
            _ => {}
        }
        Ok(Self(match (&self.0, &right.0) {
            (Number::Exact(a), Number::Exact(b)) => Number::Exact(exact(a, operator, b)?),
            (Number::Float(a), Number::Float(b)) => Number::Float(float(*a, operator, *b)),
            _ => unreachable!("a line is worked out under one arithmetic"),
        }))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Number::Exact(ref value) => value.fmt(f),
            Number::Float(f64::INFINITY) => f.write_str("Infinity"),
            Number::Float(f64::NEG_INFINITY) => f.write_str("-Infinity"),
            // Adding zero turns -0 into 0.
            Number::Float(value) => (value + 0.0).fmt(f),
        }
    }
}

fn exact(a: &BigRational, operator: Operator, b: &BigRational) -> Result<BigRational, ErrorKind> {
    let result = match operator {
        Operator::Divide | Operator::Remainder if b.is_zero() => {
            return Err(ErrorKind::DivisionByZero);
        }
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => a / b,
        Operator::Remainder => a % b,
        Operator::Power => exact_power(a, b.numer())?,
    };
    if result.numer().magnitude().max(result.denom().magnitude()) >= &*TOO_LARGE {
        return Err(ErrorKind::TooLarge);
    }
    Ok(result)
}

fn exact_power(base: &BigRational, exponent: &BigInt) -> Result<BigRational, ErrorKind> {
    if base.is_zero() && exponent.is_negative() {
        return Err(ErrorKind::DivisionByZero);
    }
    if exponent.is_zero() {
        return Ok(BigRational::one());
    }
    if base.is_zero() || base.abs().is_one() {
        let odd = exponent.bit(0);
        return Ok(if odd { base.clone() } else { base.abs() });
    }
    // Refuse from the sizes alone, before the work of making a vast number.
    let bits_per_factor = base.numer().bits().max(base.denom().bits()) - 1;
    let fits =
        |exponent: &i32| u64::from(exponent.unsigned_abs()) * bits_per_factor <= TOO_LARGE.bits();
    let exponent = exponent.to_i32().filter(fits).ok_or(ErrorKind::TooLarge)?;
    Ok(base.pow(exponent))
}

fn float(a: f64, operator: Operator, b: f64) -> f64 {
    match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => a / b,
        Operator::Remainder => a % b,
        Operator::Power => {
            // Repeated squaring rounds alike on every platform, which `powf` does not promise.
            let power = num_traits::pow(a, (b.abs() as u32) as usize);
            if b < 0.0 { power.recip() } else { power }
        }
    }
}
