//! The mark scheme: what counts as a program's results, and what each point looks at.

/// What a right answer produces. Anything else that it shows is wording, which is free.
#[derive(Debug, Clone, Default)]
pub(crate) struct Results {
    /// The messages that the statement asks for.
    pub messages: Vec<String>,
    /// A name for each of the last numbers that the model answer shows.
    pub numbers: Vec<String>,
    /// A name for each of the last lines that the model answer shows.
    pub texts: Vec<String>,
    /// The given variables that the answer is asked to change.
    pub variables: Vec<String>,
    /// The subroutine that the answer is asked to write.
    pub subroutine: Option<String>,
}

/// How a point is judged.
#[derive(Debug, Clone)]
pub(crate) enum Rule {
    /// By the question's Rust module.
    Module,
    /// From the code's shape, even when it cannot run.
    Design {
        shapes: Vec<Shape>,
        /// Built-in routines and operators that the statement forbids.
        without: Vec<String>,
    },
    /// By running the answer beside the model answer.
    Observed(Test),
}

#[derive(Debug, Clone)]
pub(crate) struct Test {
    pub checks: Vec<Check>,
    /// Positions in the question's list of cases.
    pub cases: Vec<usize>,
    /// Whether passing one of the checks is enough to pass a case.
    pub any_check: bool,
    /// Whether passing one of the cases is enough to earn the point.
    pub any_case: bool,
}

/// Something that a design point looks for in the code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Input,
    InputInLoop,
    Selection,
    SeveralConditions,
    Loop,
    SelectionInLoop,
    NestedLoops,
    Subroutine,
    Return,
}

impl Shape {
    pub const NAMES: [(&str, Self); 9] = [
        ("input", Self::Input),
        ("input in loop", Self::InputInLoop),
        ("selection", Self::Selection),
        ("several conditions", Self::SeveralConditions),
        ("loop", Self::Loop),
        ("selection in loop", Self::SelectionInLoop),
        ("nested loops", Self::NestedLoops),
        ("subroutine", Self::Subroutine),
        ("return", Self::Return),
    ];
}

/// One side of a run that must agree with the model answer's. Numbers are positions in `Results`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    /// It reads as many entries.
    Entries,
    /// It shows this message at the same times.
    Message(usize),
    /// It shows this number.
    Number(usize),
    /// It shows this text.
    Text(usize),
    /// It leaves the same value in this variable.
    Variable(usize),
    /// Its subroutine returns the same value.
    Returned,
    /// It shows no result more often, and none beside one that is right.
    Once,
    /// It never reads outside an array or a string.
    Indexes,
    /// It reaches its end without an error.
    Finishes,
}

impl Check {
    /// Whether a program that does nothing would pass it.
    pub fn is_absence(self) -> bool {
        matches!(self, Self::Once | Self::Indexes | Self::Finishes)
    }
}

impl Results {
    /// Every check that a point of this question can name.
    pub fn checks(&self) -> Vec<(&str, Check)> {
        fn named(
            names: &[String],
            check: fn(usize) -> Check,
        ) -> impl Iterator<Item = (&str, Check)> {
            names.iter().map(String::as_str).zip((0..).map(check))
        }
        let returned = self
            .subroutine
            .iter()
            .map(|_| ("returned", Check::Returned));
        named(&self.messages, Check::Message)
            .chain(named(&self.numbers, Check::Number))
            .chain(named(&self.texts, Check::Text))
            .chain(named(&self.variables, Check::Variable))
            .chain(returned)
            .chain([
                ("entries", Check::Entries),
                ("once", Check::Once),
                ("indexes", Check::Indexes),
                ("finishes", Check::Finishes),
            ])
            .collect()
    }
}
