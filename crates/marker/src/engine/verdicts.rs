//! Gives each point its verdict, following through as an examiner would.

use paperone_lang::{Error, ErrorKind};

use super::run::Subject;
use super::slip::{self, Reach, Slip};
use super::trial::{Fault, Trial};
use super::{design, explain, numbered};
use crate::question::{Rule, Shape, Test};
use crate::report::own_line;
use crate::{Finding, MarkingPoint, Report, Verdict};

type Judgement = (Verdict, Finding);

pub struct Examiner<'a> {
    subject: &'a Subject<'a>,
    trial: &'a Trial<'a>,
    flaw: Option<Fault>,
    slip: Option<Slip>,
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a Subject, trial: &'a Trial, code: &str) -> Self {
        let flaw = trial.flaw();
        let certain = flaw.filter(|flaw| trial.runs[flaw.case].gap().is_none());
        Self {
            slip: certain.and_then(|flaw| slip::find(trial, subject.language, code, flaw)),
            subject,
            trial,
            flaw,
        }
    }

    pub fn report(&self) -> Report {
        let question = self.trial.question;
        let mut charged = None;
        let mut judgements = Vec::new();
        for (id, point) in (1..).zip(question.points()) {
            let judgement = match &point.rule {
                Rule::Design { shapes, without } => advise(self.design(shapes, without), point),
                Rule::Observed(test) => self.observe(point, test, id, &mut charged),
                Rule::Module => unreachable!("a question with a module is not marked here"),
            };
            judgements.push(judgement);
        }

        let mut cap = None;
        if let Some(flaw) = self.flaw {
            match self.trial.runs[flaw.case].gap() {
                None => {
                    cap = Some((
                        self.explain(flaw, self.slip.as_ref()),
                        question.cap() as u32,
                    ))
                }
                // Full marks must not rest on a case that could not be run.
                Some(gap) if judgements.iter().all(|(v, _)| *v == Verdict::Earned) => {
                    judgements.pop();
                    judgements.push(unsure(gap));
                }
                Some(_) => {}
            }
        }
        Report::new(numbered(question, judgements.into_iter()), cap)
    }

    fn design(&self, shapes: &[Shape], without: &[String]) -> Judgement {
        let program = self.subject.program.outline();
        if let Some((node, name)) = design::forbidden(program, without) {
            let reason = format!("The question rules out the built-in `{name}`.");
            return (Verdict::Lost, Finding::new(reason).at(own_line(node.at)));
        }
        let mut earned = Finding::new("No forbidden built-in is used.");
        for &shape in shapes {
            let thing = design::describe(shape);
            earned = match design::find(program, shape) {
                Some(node) => Finding::new(format!("There is a {thing}.")).at(own_line(node.at)),
                None if without.is_empty() && self.works_within_the_rules() => {
                    Finding::new("The answer does the same job in another way.")
                }
                None => {
                    let lost = (Verdict::Lost, Finding::new(format!("There is no {thing}.")));
                    return self.subject.program.problems().first().map_or(lost, unsure);
                }
            };
        }
        (Verdict::Earned, earned)
    }

    /// A right answer earns its design points whatever its shape, unless it got there by a
    /// built-in that the question rules out.
    fn works_within_the_rules(&self) -> bool {
        let program = self.subject.program.outline();
        let is_broken = |point: &MarkingPoint| match &point.rule {
            Rule::Design { without, .. } => design::forbidden(program, without).is_some(),
            _ => false,
        };
        let works = self.flaw.is_none()
            || self
                .slip
                .as_ref()
                .is_some_and(|slip| slip.reach == Reach::Everything);
        works && !self.trial.question.points().iter().any(is_broken)
    }

    /// `charged` is the point, if any, that has already paid for the answer's slip.
    fn observe(
        &self,
        point: &MarkingPoint,
        test: &Test,
        id: u32,
        charged: &mut Option<u32>,
    ) -> Judgement {
        let Some(fault) = self.trial.fault_in(test) else {
            let reason = match test.cases.len() {
                1 => "It does this in the case that was tried.".to_owned(),
                _ if test.any_case => "It does this in at least one case.".to_owned(),
                count => format!("It does this in all {count} cases that were tried."),
            };
            return (Verdict::Earned, Finding::new(reason));
        };
        if let Some(gap) = self.trial.runs[fault.case].gap() {
            return unsure(gap);
        }
        if let (Some(name), None) = (
            &self.trial.question.results.subroutine,
            &self.subject.subroutine,
        ) {
            let lost = Finding::new(format!("There is no subroutine `{name}` to call."));
            let problems = self.subject.program.problems();
            return problems.first().map_or((Verdict::Lost, lost), unsure);
        }
        let slip = self.slip.as_ref().filter(|slip| slip.spoils(id));
        if let (Some(slip), Some(first)) = (slip, *charged) {
            let reason = format!("This fails only through the slip that cost point {first}.");
            return (Verdict::Earned, Finding::new(reason).at(Some(slip.line)));
        }
        if slip.is_some() {
            *charged = Some(id);
        }
        let lost = (Verdict::Lost, self.explain(fault, slip));
        // The advice is about the point's logic, which is not what made a run fail.
        match self.trial.runs[fault.case].error_kind() {
            None | Some(ErrorKind::Index) => advise(lost, point),
            Some(_) => lost,
        }
    }

    fn explain(&self, fault: Fault, slip: Option<&Slip>) -> Finding {
        let mut finding = explain::finding(self.trial, fault);
        if let Some(Slip { line, text, reach }) = slip {
            let cause = match reach {
                Reach::Everything => "There is just one slip",
                Reach::Points(_) => "This comes from a small slip",
            };
            finding.reason += &format!(" {cause}: try changing `{text}` on line {line}.");
            finding.line = Some(*line);
        }
        finding
    }
}

fn unsure(gap: &Error) -> Judgement {
    (Verdict::Unsure, Finding::unsure(gap))
}

fn advise((verdict, mut finding): Judgement, point: &MarkingPoint) -> Judgement {
    if let (Verdict::Lost, Some(advice)) = (verdict, point.advice()) {
        finding.reason += &format!(" {advice}");
    }
    (verdict, finding)
}
