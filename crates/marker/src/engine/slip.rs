//! One slip costs one mark: finds the single small edit, if any, that makes a wrong answer right,
//! or failing that one that puts several of its points right.

use paperone_lang::Language;

use super::edits;
use super::run::{Run, Subject};
use super::trial::{FEW_SPARE_STEPS, Fault, Trial};
use super::{messages, numbers, outcome};
use crate::question::{Check, Rule, Test};

/// Bounds the search: the bytes of code, summed over the edited answers that are tried.
const MOST_BYTES_COMPILED: usize = 100_000;
/// How many edits that mend only part of an answer are tried on every case.
const MOST_PARTIAL_TRIALS: usize = 4;

/// Where a slip is, and what it spoils.
pub struct Slip {
    pub line: u32,
    pub text: String,
    pub reach: Reach,
}

#[derive(PartialEq, Eq)]
pub enum Reach {
    /// It is the answer's only fault.
    Everything,
    /// It is why these points fail, and the answer has other faults too.
    Points(Vec<u32>),
}

impl Slip {
    pub fn spoils(&self, point: u32) -> bool {
        match &self.reach {
            Reach::Everything => true,
            Reach::Points(points) => points.contains(&point),
        }
    }
}

/// `flaw` is a fault of the trial, on which most edits can be dismissed after a single run.
pub fn find(trial: &Trial, language: Language, code: &str, flaw: Fault) -> Option<Slip> {
    let question = trial.question;
    let most_edits = MOST_BYTES_COMPILED / (code.len() + 200);
    if most_edits < 10 {
        return None;
    }
    let model = question.model_answer(language).unwrap_or_default();
    let failed: Vec<(&Test, Fault)> = tests(trial)
        .filter_map(|(_, test)| Some((test, trial.fault_in(test)?)))
        .collect();
    let (mut partial, mut trials_left) = (None, MOST_PARTIAL_TRIALS);
    for edit in edits::all(language, code, model).iter().take(most_edits) {
        let edited = Subject::continuing(question, language, &edit.apply(code));
        let slip = |reach| {
            let (line, text) = edit.place(code);
            let text = text.to_owned();
            Some(Slip { line, text, reach })
        };
        if is_right(trial, &edited, flaw.case) {
            return slip(Reach::Everything);
        }
        let mut hopeful =
            (failed.iter()).filter(|(test, fault)| could_mend(trial, &edited, test, *fault));
        if failed.len() > 1 && partial.is_none() && trials_left > 0 && hopeful.nth(1).is_some() {
            trials_left -= 1;
            partial = mended_points(trial, &edited).and_then(|points| slip(Reach::Points(points)));
        }
    }
    partial
}

fn tests<'q>(trial: &Trial<'q>) -> impl Iterator<Item = (u32, &'q Test)> {
    let points = (1..).zip(trial.question.points());
    points.filter_map(|(id, point)| match &point.rule {
        Rule::Observed(test) => Some((id, test)),
        _ => None,
    })
}

fn run(trial: &Trial, edited: &Subject, case: usize) -> Run {
    edited.run(
        &trial.question.cases[case],
        trial.expected.steps * 10 + FEW_SPARE_STEPS,
    )
}

fn is_right(trial: &Trial, edited: &Subject, telling_case: usize) -> bool {
    let (question, expected) = (trial.question, trial.expected);
    let hopeful_run =
        |case| Some(run(trial, edited, case)).filter(|run| could_be_right(trial, case, run));
    let before = &trial.runs[telling_case];
    if hopeful_run(telling_case).is_none_or(|run| is_unchanged(&run, before)) {
        return false;
    }
    let runs: Option<Vec<Run>> = (0..question.cases.len()).map(hopeful_run).collect();
    runs.is_some_and(|runs| Trial::of_runs(question, expected, runs).flaw().is_none())
}

/// A quick test that an edit passes if it mends this fault of a point.
fn could_mend(trial: &Trial, edited: &Subject, test: &Test, fault: Fault) -> bool {
    let after = run(trial, edited, fault.case);
    let mut other_cases = test.cases.iter().filter(|&&case| case != fault.case);
    let could_pass_on =
        |&case: &usize| could_pass(trial, Fault { case, ..fault }, &run(trial, edited, case));
    !is_unchanged(&after, &trial.runs[fault.case])
        && could_pass(trial, fault, &after)
        && (test.any_case || test.any_check || other_cases.all(could_pass_on))
}

/// The points that an edit earns, if there are several and it loses none.
fn mended_points(trial: &Trial, edited: &Subject) -> Option<Vec<u32>> {
    let runs = (0..trial.runs.len()).map(|case| run(trial, edited, case));
    let after = Trial::of_runs(trial.question, trial.expected, runs.collect());
    let mut mended = Vec::new();
    for (id, test) in tests(trial) {
        match (trial.fault_in(test), after.fault_in(test)) {
            (Some(_), None) => mended.push(id),
            (None, Some(_)) => return None,
            _ => {}
        }
    }
    (mended.len() > 1).then_some(mended)
}

fn is_unchanged(run: &Run, before: &Run) -> bool {
    let texts = run.writes.iter().map(|write| (&write.text, write.after));
    texts.eq(before.writes.iter().map(|write| (&write.text, write.after)))
        && (run.reads, &run.ending, &run.variables)
            == (before.reads, &before.ending, &before.variables)
        && run.outside.is_some() == before.outside.is_some()
}

/// A quick test that every right run passes. Telling results from wording needs all the runs.
fn could_be_right(trial: &Trial, case: usize, run: &Run) -> bool {
    let due = &trial.expected.outcomes[case];
    let messages = due
        .messages
        .keys()
        .map(|&(message, _)| Check::Message(message));
    let mut checks = [
        Check::Finishes,
        Check::Indexes,
        Check::Entries,
        Check::Returned,
    ]
    .into_iter()
    .chain((0..due.numbers.len()).map(Check::Number))
    .chain(messages);
    checks.all(|check| could_pass(trial, Fault { case, check }, run))
}

fn could_pass(trial: &Trial, Fault { case, check }: Fault, run: &Run) -> bool {
    let due = &trial.expected.outcomes[case];
    match check {
        Check::Finishes => run.ending.is_ok(),
        Check::Indexes => run.outside.is_none(),
        Check::Entries => (due.reads..=due.reads + 1).contains(&run.reads),
        Check::Returned => outcome::same_value(run.returned(), due.returned.as_ref()),
        Check::Number(which) => due.number(which).is_none_or(|wanted| {
            let mut shown = run.writes.iter().flat_map(|w| numbers::in_text(&w.text));
            shown.any(|(_, number)| numbers::agree(number, wanted))
        }),
        Check::Message(message) => due.times_of(message).all(|after| {
            let lines = messages::lines(run);
            let mut lines = lines.iter().filter(|line| line.after == after);
            lines.any(|line| (trial.expected.book.read(&line.text).messages).contains(&message))
        }),
        Check::Text(_) | Check::Variable(_) | Check::Once => true,
    }
}
