//! Runs an answer on every case of its question, and finds where it parts from the model answer.

use super::numbers::{agree, in_text};
use super::outcome::{Expected, Outcome};
use super::run::{Run, Subject};
use crate::Question;
use crate::question::{Check, Test};

/// The steps that an answer may take on a case, beyond a multiple of the model answer's.
const SPARE_STEPS: u64 = 30_000;
/// The same, once it has run out of steps on another case.
pub const FEW_SPARE_STEPS: u64 = 500;

pub struct Trial<'q> {
    pub question: &'q Question,
    pub expected: &'q Expected,
    pub runs: Vec<Run>,
    pub outcomes: Vec<Outcome>,
}

/// A check that fails on a case.
#[derive(Clone, Copy)]
pub struct Fault {
    pub case: usize,
    pub check: Check,
}

impl<'q> Trial<'q> {
    pub fn new(subject: &Subject<'q>, expected: &'q Expected) -> Self {
        let mut spare = SPARE_STEPS;
        let run = |case| {
            let run = subject.run(case, expected.steps * 10 + spare);
            if run.is_endless() {
                spare = FEW_SPARE_STEPS;
            }
            run
        };
        let question = subject.question;
        Self::of_runs(question, expected, question.cases.iter().map(run).collect())
    }

    pub fn of_runs(question: &'q Question, expected: &'q Expected, runs: Vec<Run>) -> Self {
        Self {
            outcomes: expected.read(question, &runs),
            question,
            expected,
            runs,
        }
    }

    fn checks(&self) -> Vec<Check> {
        let named = self.question.results.checks();
        named.into_iter().map(|(_, check)| check).collect()
    }

    /// The smallest case on which the answer differs from the model answer in any way.
    pub fn flaw(&self) -> Option<Fault> {
        self.smallest(self.faults(0..self.runs.len(), &self.checks()))
    }

    /// Why the answer fails a point's test, if it does.
    pub fn fault_in(&self, test: &Test) -> Option<Fault> {
        let mut checks = test.checks.clone();
        if test.any_check && checks.iter().any(|&check| !self.is_idle(check)) {
            checks.retain(|&check| !self.is_idle(check));
        }
        let failures = test.cases.iter().filter_map(|&case| {
            let faults = self.faults([case], &checks);
            let fails = !test.any_check || faults.len() == checks.len();
            faults.into_iter().next().filter(|_| fails)
        });
        let failures: Vec<Fault> = failures.collect();
        let passes = failures.is_empty() || (test.any_case && failures.len() < test.cases.len());
        match passes {
            // Reading the right number of entries is worth its mark even if it never changes.
            true if checks == [Check::Entries] && !test.any_check => None,
            true => self.idleness(checks),
            false => self.smallest(failures),
        }
    }

    /// A pass counts only if the answer worked it out. When all that a test looks at stays the
    /// same whatever the data, this gives a case elsewhere that shows it.
    fn idleness(&self, mut checks: Vec<Check>) -> Option<Fault> {
        checks.retain(|check| !check.is_absence());
        if checks.is_empty() {
            checks = self.checks();
            checks.retain(|&check| {
                let is_result = !check.is_absence() && check != Check::Entries;
                is_result && varies(&self.expected.outcomes, check)
            });
        }
        if !(checks.iter()).all(|&check| self.is_idle(check) || self.only_echoes(check)) {
            return None;
        }
        self.smallest(self.faults(0..self.runs.len(), &checks))
    }

    /// Whether what `check` looks at never changes, though in the model answer it does.
    pub fn is_idle(&self, check: Check) -> bool {
        let followed = self.runs.iter().zip(&self.outcomes);
        let followed = followed.filter_map(|(run, outcome)| run.gap().is_none().then_some(outcome));
        !check.is_absence() && varies(&self.expected.outcomes, check) && !varies(followed, check)
    }

    /// Whether a number is always one of the entries, though in the model answer it is not.
    fn only_echoes(&self, check: Check) -> bool {
        let Check::Number(which) = check else {
            return false;
        };
        let echoes = |outcomes: &[Outcome]| {
            outcomes
                .iter()
                .zip(&self.question.cases)
                .all(|(outcome, case)| {
                    let mut entered = case.input.iter().flat_map(|entry| in_text(entry));
                    (outcome.number(which))
                        .is_none_or(|shown| entered.any(|(_, n)| agree(n, shown)))
                })
        };
        self.runs.iter().all(|run| run.gap().is_none())
            && echoes(&self.outcomes)
            && !echoes(&self.expected.outcomes)
    }

    fn faults(&self, cases: impl IntoIterator<Item = usize>, checks: &[Check]) -> Vec<Fault> {
        let faults = cases.into_iter();
        let faults = faults.flat_map(|case| checks.iter().map(move |&check| Fault { case, check }));
        faults.filter(|&fault| !self.passes(fault)).collect()
    }

    /// A fault that is certain comes before one in code that the marker cannot follow.
    fn smallest(&self, faults: Vec<Fault>) -> Option<Fault> {
        faults.into_iter().min_by_key(|&Fault { case, .. }| {
            let is_unsure = self.runs[case].gap().is_some();
            (is_unsure, self.question.cases[case].size())
        })
    }

    fn passes(&self, Fault { case, check }: Fault) -> bool {
        let (got, due) = (&self.outcomes[case], &self.expected.outcomes[case]);
        if self.runs[case].gap().is_some() {
            return false;
        }
        match check {
            Check::Once => self.is_once(got, due),
            Check::Message(message) => {
                let mut showings = due.messages.iter().filter(|((m, _), _)| *m == message);
                got.is_like(due, check) && showings.all(|(k, s)| got.messages[k].times >= s.times)
            }
            _ => got.is_like(due, check),
        }
    }

    /// A message that is shown whatever the data is charged to its own point, not here as well,
    /// and so are the repeats of a program that asks too often.
    fn is_once(&self, got: &Outcome, due: &Outcome) -> bool {
        let is_complete = (due.messages.keys()).all(|key| got.messages.contains_key(key));
        let is_surplus = |(key, showing): (&(usize, usize), _)| match due.messages.get(key) {
            Some(wanted) => showing > wanted.times,
            None => is_complete && !due.messages.is_empty() && !self.is_idle(Check::Message(key.0)),
        };
        let mut messages = got.messages.iter().map(|(key, s)| (key, s.repeats));
        let mut numbers = got.numbers.iter().flatten();
        got.reads > due.reads || !(messages.any(is_surplus) || numbers.any(|n| n.times > 1))
    }

    /// Whether two answers do the same on every case.
    pub fn behaves_like(&self, other: &Trial) -> bool {
        let checks = self.checks();
        let mut pairs = self.outcomes.iter().zip(&other.outcomes);
        pairs.all(|(a, b)| checks.iter().all(|&check| a.is_like(b, check)))
    }
}

fn varies<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>, check: Check) -> bool {
    let mut outcomes = outcomes.into_iter();
    let Some(first) = outcomes.next() else {
        return false;
    };
    outcomes.any(|other| match check {
        // When it is shown depends on the entries even if it is shown regardless.
        Check::Message(m) => {
            first.times_of(m).next().is_some() != other.times_of(m).next().is_some()
        }
        Check::Entries => first.reads != other.reads || first.error != other.error,
        _ => !first.is_like(other, check),
    })
}
