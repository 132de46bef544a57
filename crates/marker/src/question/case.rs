//! A case: the data that one run of an answer is given.

use std::fmt::{self, Display};

/// A value in a question file.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Datum {
    Whole(i32),
    Real(f64),
    Boolean(bool),
    Text(String),
    List(Vec<Datum>),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Case {
    /// Values that replace those of the given code's variables.
    pub set: Vec<(String, Datum)>,
    /// The lines that the user types.
    pub input: Vec<String>,
    /// What the question's subroutine is called with.
    pub arguments: Vec<Datum>,
    /// The line of the file that first gives this case.
    pub line: usize,
}

impl Datum {
    /// The values in it, however deep its lists go.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::List(items) => items.iter().flat_map(Self::leaves).collect(),
            single => vec![single],
        }
    }

    /// What a user would type to enter it.
    pub fn typed(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            other => other.to_string(),
        }
    }
}

impl Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => write!(f, "{number}"),
            Self::Real(number) => write!(f, "{number:?}"),
            Self::Boolean(truth) => write!(f, "{truth}"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}

impl Case {
    pub fn has_same_data(&self, other: &Self) -> bool {
        self.input == other.input && self.set == other.set && self.arguments == other.arguments
    }
}
