//! What a line may contain, and how it is worked out.

/// What a line may contain besides numbers and `+ - * /`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grammar {
    /// Spaces, and `× x ÷ −` for `* * / -`.
    pub loose: bool,
    pub brackets: bool,
    /// The operator `^`.
    pub power: bool,
    /// The operator `%`.
    pub remainder: bool,
}

impl Grammar {
    /// The lines that the exam program's regular expression matches.
    pub const EXAM: Self = Self {
        loose: false,
        brackets: false,
        power: false,
        remainder: false,
    };

    /// The standard game: spaces and brackets too.
    pub const STANDARD: Self = Self {
        loose: true,
        brackets: true,
        ..Self::EXAM
    };

    pub(crate) const EVERYTHING: Self = Self {
        power: true,
        remainder: true,
        ..Self::STANDARD
    };
}

/// How values are held while a line is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    /// Fractions, with no rounding.
    Exact,
    /// `f64`, as in the exam's program. Division by zero gives an infinity or NaN.
    Float,
}
