//! What the solver finds, and the words that describe it.

use std::fmt;

use serde::Serialize;

use super::targets::Missing;

/// The simplest way to make a target or, failing that, the nearest whole number.
///
/// It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// What was asked for.
    pub target: i64,
    /// Whether `value` is the target.
    pub exact: bool,
    /// The whole number made that is nearest to the target, and the lower on a tie.
    pub value: i128,
    /// Makes `value` with the fewest numbers, and then the fewest brackets.
    pub expression: String,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.exact {
            let away = self.value.abs_diff(self.target.into());
            write!(f, "{} cannot be made. Nearest, {away} away: ", self.target)?;
        }
        write!(f, "{} = {}", self.value, self.expression)
    }
}

/// Which targets of a range a hand makes.
///
/// It displays as its [`summary`](Self::summary) and then the targets that cannot be made.
#[derive(Clone, Debug)]
pub struct Reach(pub(super) Missing);

impl Reach {
    /// How many of the targets can be made.
    pub fn reachable(&self) -> usize {
        self.0.targets.count() - self.0.count()
    }

    /// The targets that cannot be made, in ascending order.
    pub fn unreachable(&self) -> impl Iterator<Item = i64> {
        self.0.iter()
    }

    /// A sentence that gives the count.
    pub fn summary(&self) -> String {
        let targets = self.0.targets;
        let (made, count) = (self.reachable(), targets.count());
        format!("Targets {targets}: {made} of {count} can be made.")
    }

    /// The first and last of each unbroken run of unreachable targets.
    fn gaps(&self) -> impl Iterator<Item = (i64, i64)> {
        let mut targets = self.unreachable().peekable();
        std::iter::from_fn(move || {
            let first = targets.next()?;
            let mut last = first;
            while let Some(next) = targets.next_if(|&next| next - 1 == last) {
                last = next;
            }
            Some((first, last))
        })
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        for (index, (first, last)) in self.gaps().enumerate() {
            f.write_str(if index == 0 { " Out of reach: " } else { ", " })?;
            match last - first {
                0 => write!(f, "{first}")?,
                1 => write!(f, "{first}, {last}")?,
                _ => write!(f, "{first} to {last}")?,
            }
        }
        Ok(())
    }
}
