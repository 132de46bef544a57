//! Answers in many shapes, beyond those in the question files.
//!
//! Each file in `answers/` is named after its question. In it, an answer follows a line such as
//! `=== py right: why`, `=== cs loses 4 5: why` or `=== vb capped: why`.

use std::fs;
use std::path::Path;

use paperone_lang::Language;
use paperone_marker::{Report, Verdict};

use crate::{question, with_verdict};

pub struct Answer {
    pub language: Language,
    pub label: String,
    pub why: String,
    pub code: String,
}

/// Each question's name, and its answers.
pub fn all() -> Vec<(String, Vec<Answer>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bank/answers");
    let mut files: Vec<_> = (fs::read_dir(folder).unwrap().map(|f| f.unwrap().path())).collect();
    files.sort();
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, text.split("=== ").skip(1).map(answer).collect())
    };
    files.iter().map(|path| read(path)).collect()
}

fn answer(text: &str) -> Answer {
    let (heading, code) = text.split_once('\n').unwrap();
    let (language, rest) = heading.split_once(' ').unwrap();
    let (label, why) = rest.split_once(": ").unwrap();
    Answer {
        language: language.parse().unwrap(),
        label: label.to_owned(),
        why: why.to_owned(),
        code: code.to_owned(),
    }
}

fn label(report: &Report) -> String {
    let lost = with_verdict(report, Verdict::Lost);
    match &lost[..] {
        _ if report.is_unsure() => "unsure".to_owned(),
        [] if report.capped => "capped".to_owned(),
        [] => "right".to_owned(),
        lost => (lost.iter()).fold("loses".to_owned(), |text, id| format!("{text} {id}")),
    }
}

#[test]
fn each_answer_gets_the_marks_that_it_is_labelled_with() {
    let mut disagreements = Vec::new();
    for (name, answers) in all() {
        let question = question(&name);
        for answer in answers {
            let report = question.mark(answer.language, &answer.code);
            if label(&report) != answer.label {
                let Answer { label, why, .. } = answer;
                disagreements.push(format!("{name}, {why}: should be {label}\n{report}"));
            }
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

#[test]
fn every_lost_case_can_be_replayed() {
    let mut replayed = 0;
    for (name, answers) in all() {
        let question = question(&name);
        for answer in answers {
            let report = question.mark(answer.language, &answer.code);
            let findings = report.points.iter().map(|p| &p.finding).chain(&report.cap);
            for shown in findings.filter_map(|finding| finding.counterexample.as_ref()) {
                let replay = question.replay(answer.language, &answer.code, &shown.scenario);
                assert_ne!(shown.expected, shown.actual, "{name}, {}", answer.why);
                if shown.actual.contains("stops with an error") {
                    assert!(replay.error.is_some(), "{name}, {}", answer.why);
                }
                replayed += 1;
            }
        }
    }
    assert!(replayed > 50);
}

#[test]
fn a_program_that_works_nothing_out_earns_a_mark_only_for_reading() {
    for (name, _) in all() {
        for code in ["x = 1", "print(0)", "print('hello')", "print(input())"] {
            let report = question(&name).mark(Language::Python, code);
            for point in &report.points {
                let is_for_reading = code.contains("input") && point.title.contains(" is read ");
                assert!(
                    point.verdict == Verdict::Lost || is_for_reading,
                    "{name}, {code}: {}",
                    point.title
                );
            }
        }
    }
}
