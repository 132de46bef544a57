//! The rules that a hand can be solved under.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::hand::Hand;
use crate::{Arithmetic, Grammar};

/// Which expressions count. Under all of them a number is used at most once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Two numbers or more, with brackets and exact fractions.
    #[default]
    Standard,
    /// Two numbers or more, with no brackets, worked out in `f64`.
    Exam,
    /// One number or more, with brackets, and every step a positive whole number.
    Countdown,
    /// Every number, with brackets and exact fractions.
    TwentyFour,
}

impl Rules {
    /// Every choice of rules.
    pub const ALL: &[Self] = &[
        Self::Standard,
        Self::Exam,
        Self::Countdown,
        Self::TwentyFour,
    ];

    /// The name that [`str::parse`] takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Exam => "exam",
            Self::Countdown => "countdown",
            Self::TwentyFour => "24",
        }
    }

    /// The rules in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Standard => "Two numbers or more, brackets and exact fractions",
            Self::Exam => "Two numbers or more, no brackets, and the exam program's rounding",
            Self::Countdown => "One number or more, and every step a positive whole number",
            Self::TwentyFour => "Every number used, brackets and exact fractions",
        }
    }

    /// Checks a hand without solving it.
    ///
    /// # Errors
    /// If it has too few or too many numbers, or a number that these rules cannot use.
    pub fn check(self, numbers: &[u64]) -> Result<(), Error> {
        self.hand(numbers).map(drop)
    }

    pub(super) fn hand(self, numbers: &[u64]) -> Result<Hand, Error> {
        let hand = Hand::new(numbers, self.laws().fewest)?;
        let sorted = hand.numbers();
        match (self, sorted[0], sorted[sorted.len() - 1]) {
            (Self::Exam, _, largest) if i32::try_from(largest).is_err() => {
                Err(Error::TooLargeForExam(largest))
            }
            (Self::Countdown, _, 0) => Err(Error::OnlyZeros),
            // No positive step can use a 0.
            (Self::Countdown, 0, _) => Hand::new(&sorted[sorted.partition_point(|&n| n == 0)..], 1),
            _ => Ok(hand),
        }
    }

    pub(super) fn laws(self) -> Laws {
        let standard = Laws::of_game(Grammar::STANDARD, Arithmetic::Exact);
        match self {
            Self::Standard => standard,
            Self::Exam => Laws::of_game(Grammar::EXAM, Arithmetic::Float),
            Self::Countdown => Laws {
                natural_steps: true,
                fewest: 1,
                ..standard
            },
            Self::TwentyFour => Laws {
                use_all: true,
                fewest: 1,
                ..standard
            },
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut all = Self::ALL.iter().copied();
        all.find(|rules| rules.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::UnknownRules(name.to_owned()))
    }
}

/// Rules as the search needs them, whether they come from [`Rules`] or from a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laws {
    pub grammar: Grammar,
    pub arithmetic: Arithmetic,
    /// Every step must give a positive whole number.
    pub natural_steps: bool,
    /// The fewest numbers in an expression.
    pub fewest: usize,
    pub use_all: bool,
}

impl Laws {
    pub fn of_game(grammar: Grammar, arithmetic: Arithmetic) -> Self {
        Self {
            grammar,
            arithmetic,
            natural_steps: false,
            fewest: 2,
            use_all: false,
        }
    }

    /// How many of `held` numbers an expression may use.
    pub fn sizes(self, held: usize) -> std::ops::RangeInclusive<usize> {
        (if self.use_all { held } else { self.fewest })..=held
    }

    /// What goes on either side of an operator.
    pub fn gap(self) -> &'static str {
        if self.grammar.loose { " " } else { "" }
    }
}
