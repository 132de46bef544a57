//! The operators and how tightly each binds.

/// An operator between two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// `%`, on whole numbers. The result takes the sign of the left one.
    Remainder,
    /// `^`, with a whole exponent.
    Power,
}

impl Operator {
    /// The ASCII sign.
    pub fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
            Self::Remainder => '%',
            Self::Power => '^',
        }
    }

    /// Higher ranks are worked out first.
    pub(crate) fn rank(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 1,
            Self::Multiply | Self::Divide | Self::Remainder => 2,
            Self::Power => 3,
        }
    }

    /// Whether this operator is worked out before `next`, the one that follows it in the line.
    pub(crate) fn goes_before(self, next: Self) -> bool {
        self.rank() > next.rank() || (self.rank() == next.rank() && next != Self::Power)
    }
}
