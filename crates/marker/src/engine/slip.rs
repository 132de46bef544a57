//! One slip costs one mark: finds the single small edit, if any, that makes a wrong answer right.

use paperone_lang::Language;

use super::edits;
use super::run::{Run, Subject};
use super::trial::{FEW_SPARE_STEPS, Fault, Trial};
use super::{messages, numbers, outcome};

/// Bounds the search: the bytes of code, summed over the edited answers that are tried.
const MOST_BYTES_COMPILED: usize = 100_000;

/// Where an answer's one slip is.
pub struct Slip {
    pub line: u32,
    pub text: String,
}

/// `flaw` is a fault of the trial, on which most edits can be dismissed after a single run.
pub fn find(trial: &Trial, language: Language, code: &str, flaw: Fault) -> Option<Slip> {
    let question = trial.question;
    let most_edits = MOST_BYTES_COMPILED / (code.len() + 200);
    if most_edits < 10 {
        return None;
    }
    let model = question.model_answer(language).unwrap_or_default();
    let mut edits = edits::all(language, code, model)
        .into_iter()
        .take(most_edits);
    let mends = |edit: &edits::Edit| {
        let edited = Subject::continuing(question, language, &edit.apply(code));
        is_right(trial, &edited, flaw.case)
    };
    let (line, text) = edits.find(mends)?.place(code);
    let text = text.to_owned();
    Some(Slip { line, text })
}

fn is_right(trial: &Trial, edited: &Subject, telling_case: usize) -> bool {
    let (question, expected) = (trial.question, trial.expected);
    let hopeful_run = |case: usize| {
        let run = edited.run(&question.cases[case], expected.steps * 10 + FEW_SPARE_STEPS);
        could_be_right(trial, case, &run).then_some(run)
    };
    let before = &trial.runs[telling_case];
    if hopeful_run(telling_case).is_none_or(|run| is_unchanged(&run, before)) {
        return false;
    }
    let runs: Option<Vec<Run>> = (0..question.cases.len()).map(hopeful_run).collect();
    runs.is_some_and(|runs| Trial::of_runs(question, expected, runs).flaw().is_none())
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
    let says = |&(message, after): &(usize, usize)| {
        let lines = messages::lines(run);
        let mut lines = lines.iter().filter(|line| line.after == after);
        lines.any(|line| (trial.expected.book.read(&line.text).messages).contains(&message))
    };
    let shows = |wanted: &numbers::Shown| {
        let mut shown = run.writes.iter().flat_map(|w| numbers::in_text(&w.text));
        shown.any(|(_, number)| numbers::agree(number, wanted.value))
    };
    run.ending.is_ok()
        && run.outside.is_none()
        && (due.reads..=due.reads + 1).contains(&run.reads)
        && outcome::same_value(run.returned(), due.returned.as_ref())
        && due.numbers.iter().flatten().all(shows)
        && due.messages.keys().all(says)
}
