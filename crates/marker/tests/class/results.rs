//! The grid, overrides and the export, on real marks for the row question.

use paperone_lang::Language;
use paperone_marker::class::{Marked, Results, export};
use paperone_marker::{Question, Verdict};

use crate::{read_sheet, sheet};

const BOUNDS_FIRST: &str = "pos > lastPos or row[pos] == \"X\"";

/// Full marks, two that look up too soon, a blank, one capped, one unreadable and one unsure.
fn class() -> (Question, Vec<Marked>) {
    let question = Question::built_in("row").unwrap();
    let model = question.model_answer(Language::Python).unwrap();
    let too_soon = model.replace(BOUNDS_FIRST, "row[pos] == \"X\" or pos > lastPos");
    let capped = format!("{model}            break\n");
    let unsure = format!("    import turtle\n    turtle.forward(pos)\n{model}");
    let text = sheet(
        b',',
        &[
            &["Name", "Answer"],
            &["Pupil Ë", model],
            &["=1+1", &too_soon],
            &["@a;-b", &too_soon],
            &["Blank", ""],
            &["Capped", &capped],
            &["Unreadable"],
            &["Unsure", &unsure],
        ],
    );
    let submissions = read_sheet(text).submissions.into_iter();
    let answers = submissions
        .map(|submission| submission.mark(&question))
        .collect();
    (question, answers)
}

/// The mark and the remarks on one answer's line.
fn line(question: &Question, answers: &[Marked], index: usize) -> (Option<u32>, String) {
    let lines = Results::new(question, answers).lines;
    let line = lines.into_iter().find(|line| line.index == index).unwrap();
    (line.total, line.remarks.join(", "))
}

#[test]
fn what_needs_the_teacher_comes_first() {
    let (question, answers) = class();
    let results = Results::new(&question, &answers);
    let order: Vec<usize> = results.lines.iter().map(|line| line.index).collect();
    assert_eq!(order, [6, 5, 0, 1, 2, 3, 4]);
    let headline = "7 answers, 1 unsure, 1 not marked. The mean of the rest is 5.8 out of 8.";
    assert_eq!(results.headline, headline);
    assert_eq!((results.marked, results.earned[7]), (6, 2));
}

#[test]
fn the_commonest_mistake_comes_first_and_a_blank_makes_none() {
    let (question, answers) = class();
    let mistakes = Results::new(&question, &answers).mistakes;
    let makers: Vec<&[usize]> = mistakes
        .iter()
        .map(|mistake| &mistake.answers[..])
        .collect();
    assert_eq!(makers, [&[1, 2][..], &[4]]);
    assert_eq!(
        mistakes[0].name,
        answers[1].report.as_ref().unwrap().mistakes()[0].name
    );
}

#[test]
fn an_override_changes_the_total_the_mistakes_and_the_order() {
    let (question, mut answers) = class();
    answers[1].overrides.points.insert(8, Verdict::Earned);
    answers[6]
        .overrides
        .points
        .extend((1..=8).map(|id| (id, Verdict::Earned)));
    assert_eq!(
        line(&question, &answers, 1),
        (Some(8), "changed by teacher".into())
    );
    let results = Results::new(&question, &answers);
    assert!(
        results
            .mistakes
            .iter()
            .all(|mistake| !mistake.answers.contains(&1))
    );
    assert_eq!(results.lines[0].index, 5);
}

#[test]
fn the_cap_holds_until_it_is_lifted_and_is_never_charged_twice() {
    let (question, mut answers) = class();
    assert_eq!(line(&question, &answers, 4), (Some(7), "capped".into()));
    answers[4].overrides.points.insert(1, Verdict::Lost);
    assert_eq!(
        line(&question, &answers, 4),
        (Some(7), "changed by teacher".into())
    );
    answers[4].overrides.points.clear();
    answers[4].overrides.cap_lifted = true;
    assert_eq!(
        line(&question, &answers, 4),
        (Some(8), "changed by teacher".into())
    );
}

#[test]
fn the_export_suits_excel_and_keeps_names_as_text() {
    let (question, mut answers) = class();
    answers[2].overrides.points.insert(1, Verdict::Lost);
    let text = String::from_utf8(export(&question, &answers)).unwrap();
    let rows: Vec<&str> = text.split_terminator("\r\n").collect();
    let starts = [
        "\u{feff}\"Name\",\"Total\",\"Out of\",\"Point 1\",",
        "\"Pupil Ë\",8,8,1,1,1,1,1,1,1,1,\"\",\"\",\"Python\",\"class.csv\",2",
        "\"'=1+1\",7,8,1,1,1,1,1,1,1,0,",
        "\"'@a;-b\",6,8,0,1,1,1,1,1,1,0,\"changed by teacher\"",
        "\"Blank\",0,8,0,0,0,0,0,0,0,0,\"blank\"",
        "\"Capped\",7,8,1,1,1,1,1,1,1,1,\"capped\"",
        "\"Unreadable\",\"\",8,\"\",",
        "\"Unsure\",2,8,1,1,\"?\",",
    ];
    assert_eq!(rows.len(), starts.len());
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
    assert!(rows[6].contains("not marked; the row ends before column B"));
}
