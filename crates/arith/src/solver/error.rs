//! Why the solver refuses a question.

use super::{MAX_NUMBERS, Targets};

/// A question that the solver cannot take. A target that cannot be made is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("there are no rules called `{0}`: choose standard, exam, countdown or 24")]
    UnknownRules(String),
    #[error("too few numbers: these rules need at least {fewest}, not {given}")]
    TooFewNumbers { given: usize, fewest: usize },
    #[error("too many numbers: the limit is {MAX_NUMBERS}, not {given}")]
    TooManyNumbers { given: usize },
    #[error("the countdown rules need a number above 0")]
    OnlyZeros,
    #[error("{0} is too large: the exam's program reads numbers up to {max}", max = i32::MAX)]
    TooLargeForExam(u64),
    #[error("`{0}` is not a number to use: give a whole number from 0 to {max}", max = u64::MAX)]
    NotANumber(String),
    #[error("`{0}` is not a target: give a whole number from {min} to {max}", min = i64::MIN, max = i64::MAX)]
    NotATarget(String),
    #[error("the target is missing: it comes before the numbers")]
    NoTarget,
    #[error(
        "`{0}` could be one number or several: leave thousands unmarked, and use one kind of separator"
    )]
    Thousands(String),
    #[error("`{0}` is not a range: give the lowest and the highest target, as in 100-999")]
    NotARange(String),
    #[error("the range runs backwards: put the lowest target first")]
    BackwardRange,
    #[error("the range is too wide: the limit is {} targets", Targets::MAX_COUNT)]
    RangeTooWide,
    #[error(
        "these numbers make too many values to search: try fewer numbers, smaller ones or fewer targets"
    )]
    TooMuchWork,
}
