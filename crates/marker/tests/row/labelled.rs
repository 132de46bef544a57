//! Marks every labelled answer in `answers/`.
//!
//! An answer follows a line `=== language | points not earned | total | note | mistakes`,
//! of which the last field is optional.

use paperone_lang::Language;
use paperone_marker::{Report, Verdict};

use crate::ROW;

pub const REFERENCE: &str = include_str!("answers/reference.txt");
pub const BLIND: &str = include_str!("answers/blind.txt");
pub const RIGHT: &str = include_str!("answers/right.txt");
pub const WRONG: &str = include_str!("answers/wrong.txt");

pub struct Labelled {
    pub language: Language,
    pub lost: &'static str,
    pub total: u32,
    pub note: &'static str,
    pub mistakes: Option<&'static str>,
    pub code: &'static str,
}

pub fn answers(file: &'static str) -> impl Iterator<Item = Labelled> {
    file.split("\n=== ").skip(1).map(|entry| {
        let (label, code) = entry.split_once('\n').unwrap_or((entry, ""));
        let fields: Vec<&str> = label.split(" | ").collect();
        Labelled {
            language: fields[0].parse().unwrap(),
            lost: fields[1],
            total: fields[2].parse().unwrap(),
            note: fields[3],
            mistakes: fields.get(4).copied(),
            code,
        }
    })
}

/// The points that are not earned, as a label lists them.
pub fn lost(report: &Report) -> String {
    let points = report
        .points
        .iter()
        .filter_map(|point| match point.verdict {
            Verdict::Earned => None,
            Verdict::Lost => Some(point.id.to_string()),
            Verdict::Unsure => Some(format!("{}?", point.id)),
        });
    let points: Vec<String> = points.collect();
    if points.is_empty() {
        "-".to_owned()
    } else {
        points.join(",")
    }
}

fn check(file: &'static str, count: usize) {
    assert_eq!(answers(file).count(), count);
    let disagreements = answers(file).filter_map(|answer| {
        let report = ROW.mark(answer.language, answer.code);
        let keys: Vec<&str> = report.mistakes().iter().map(|m| m.key.as_str()).collect();
        let (lost, keys) = (lost(&report), keys.join(" "));
        let agrees = (lost.as_str(), report.total) == (answer.lost, answer.total)
            && answer.mistakes.is_none_or(|mistakes| mistakes == keys);
        let Labelled {
            note,
            code,
            lost: label,
            ..
        } = answer;
        (!agrees)
            .then(|| format!("{note}: labelled {label}, marked {lost} {keys}\n{code}\n{report}"))
    });
    let disagreements: Vec<String> = disagreements.collect();
    assert!(
        disagreements.is_empty(),
        "{} of {count}:\n{}",
        disagreements.len(),
        disagreements.join("\n")
    );
}

#[test]
fn the_reference_answers_get_their_labels() {
    check(REFERENCE, 66);
}

#[test]
fn the_blind_answers_get_their_labels() {
    check(BLIND, 152);
}

#[test]
fn right_answers_of_any_shape_get_full_marks() {
    check(RIGHT, 57);
}

#[test]
fn wrong_answers_lose_just_their_points_and_have_their_mistakes_named() {
    check(WRONG, 81);
}
