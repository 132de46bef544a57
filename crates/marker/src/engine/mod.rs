//! Marks an answer by the checks in its question file.
//!
//! The answer and the model answer are run on the same cases (`run`). Their results are picked
//! out from prompts and wording (`outcome`), and compared (`trial`). If one small edit would
//! make a wrong answer right, it loses one mark only (`slip`).

mod design;
mod edits;
mod explain;
mod messages;
mod numbers;
mod outcome;
mod phrases;
mod run;
mod slip;
mod trial;
mod verdicts;

use paperone_lang::Language;

pub(crate) use outcome::Expected;
use run::Subject;
pub(crate) use run::subroutine;
use trial::Trial;
use verdicts::Examiner;

use crate::question::Case;
use crate::{Finding, Mistake, Note, Point, Question, Report, Scenario, Verdict};

pub(crate) fn mark(question: &Question, language: Language, code: &str) -> Report {
    let subject = Subject::new(question, language, code);
    let mut report = match Expected::of(question) {
        Ok(expected) => {
            let trial = Trial::new(&subject, expected);
            let mut report = Examiner::new(&subject, &trial, code).report();
            name_mistake(&mut report, &trial);
            report
        }
        Err(mistake) => {
            let reason = format!("The question's file is at fault, at its {mistake}.");
            let unsure = |_| (Verdict::Unsure, Finding::new(&reason));
            Report::new(
                numbered(question, question.points().iter().map(unsure)),
                None,
            )
        }
    };
    report.repairs = Note::repairs(&subject.program);
    report.advice = crate::names::advice(subject.program.outline());
    report
}

/// The given variables whose values each case supplies.
pub(crate) fn presets(question: &Question) -> Vec<&str> {
    let set = question.cases.first().map_or(&[][..], |case| &case.set);
    set.iter().map(|(name, _)| name.as_str()).collect()
}

/// The question's first case.
pub(crate) fn example(question: &Question) -> Scenario {
    question
        .cases
        .first()
        .map(Case::scenario)
        .unwrap_or_default()
}

fn numbered(question: &Question, verdicts: impl Iterator<Item = (Verdict, Finding)>) -> Vec<Point> {
    let points = (1..).zip(question.points()).zip(verdicts);
    let point = |((id, point), (verdict, finding)): ((u32, &crate::MarkingPoint), _)| Point {
        id,
        title: point.text().to_owned(),
        verdict,
        finding,
    };
    points.map(point).collect()
}

/// Names the mistake when the answer loses the same points as one of the question's known wrong
/// answers, and does just what that one does on every case.
fn name_mistake(report: &mut Report, trial: &Trial) {
    let is_lost = |point: &Point| point.verdict == Verdict::Lost;
    let lost = report.points.iter().filter(|point| is_lost(point));
    let lost: Vec<usize> = lost.map(|point| point.id as usize).collect();
    let points = report.points.iter_mut().filter(|point| is_lost(point));
    let mut findings = points
        .map(|point| &mut point.finding)
        .chain(&mut report.cap);
    let Some(finding) = findings.next() else {
        return;
    };
    // Answers that are right but for their shape, or that always fail, all look alike.
    if trial.flaw().is_none() || trial.runs.iter().all(|run| run.ending.is_err()) {
        return;
    }
    let known = trial.question.wrong.iter().find(|known| {
        let subject = || Subject::new(trial.question, known.language, &known.code);
        known.loses == lost && trial.behaves_like(&Trial::new(&subject(), trial.expected))
    });
    if let Some(known) = known {
        let name = known.mistake.trim_end_matches('.').to_owned();
        let words = name.split(|c: char| !c.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let key = words.join("-").to_lowercase();
        finding.mistake = Some(Mistake { key, name });
    }
}
