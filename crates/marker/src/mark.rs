//! The ways in: marking an answer to a question, and running one for a person to watch.

use paperone_lang::Language;

use crate::join::join;
use crate::replay::{Prepared, Replay, value};
use crate::{Question, Report, Scenario, engine, row};

impl Question {
    /// Marks an answer. Any text gets a report: what cannot be understood is unsure.
    pub fn mark(&self, language: Language, code: &str) -> Report {
        match self.is_row() {
            true => row::mark(self, language, code),
            false => engine::mark(self, language, code),
        }
    }

    /// Traces an answer through a scenario, such as a counterexample's, until its entries run out.
    pub fn replay(&self, language: Language, code: &str, scenario: &Scenario) -> Replay {
        match self.is_row() {
            true => row::replay(self, language, code, scenario),
            false => self
                .prepare(language, code, scenario)
                .replay(&scenario.entries),
        }
    }

    /// A scenario to start from when trying an answer out.
    pub fn example(&self) -> Scenario {
        match self.is_row() {
            true => row::example(),
            false => engine::example(self),
        }
    }

    /// Joins an answer to the given code and a scenario's data. The caller supplies the entries.
    pub fn prepare(&self, language: Language, code: &str, scenario: &Scenario) -> Prepared {
        if self.is_row() {
            return row::prepare(self, language, code, scenario);
        }
        let names: Vec<&str> = scenario.given.keys().map(String::as_str).collect();
        let arguments = || scenario.arguments.iter().map(value).collect();
        let program = join(language, code, self.given(language), &names);
        Prepared {
            presets: scenario.given.values().map(value).collect(),
            call: engine::subroutine(self, &program).map(|name| (name, arguments())),
            program,
        }
    }

    fn is_row(&self) -> bool {
        self.module.as_deref() == Some("row")
    }
}
