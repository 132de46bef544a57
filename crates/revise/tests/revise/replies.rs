//! The many ways of typing an answer. One that cannot be read is asked for again, never marked.

use paperone_revise::{Mode, Session};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{NOW, drills_of, marks, plan, revealed, start};

fn drill_whose_answer(kind: &str, fits: impl Fn(&str) -> bool) -> Session {
    let mut drills = drills_of(kind, 5_000);
    drills
        .find(|session| fits(&revealed(session).answer))
        .unwrap()
}

#[track_caller]
fn assert_marks(session: &Session, expected: Option<bool>, replies: &[&str]) {
    for reply in replies {
        assert_eq!(marks(session, reply), expected, "{reply:?}");
    }
}

#[test]
fn rpn_in_any_spelling() {
    for session in drills_of("to-rpn", 50) {
        let answer = revealed(&session).answer;
        let mut replies = [",", ", ", "\t", "  ", ";", "|", "\u{a0}", ""]
            .map(|separator| answer.replace(' ', separator))
            .to_vec();
        replies.extend([
            format!("[\"{}\"]", answer.replace(' ', "\", \"")),
            format!(" {answer}."),
            answer.replace(" +", "+").replace("- ", "-"),
            answer.replace('*', "×").replace('/', "÷").replace('-', "−"),
            answer.replace('*', "X"),
        ]);
        let replies: Vec<&str> = replies.iter().map(String::as_str).collect();
        assert_marks(&session, Some(true), &replies);
    }
}

#[test]
fn rpn_that_is_nearly_right_is_wrong() {
    let session = start(&plan(Mode::Drills, Some("to-rpn"), 1));
    assert_eq!(revealed(&session).answer, "10 3 * 4 + 8 12 / +");
    let wrong = [
        "1 03 * 4 + 8 12 / +",
        "10 3 * 4 + 81 2 / +",
        "10 3 * 4 + 8 1 2 / +",
        "10 3 * 4 + 8 12 /",
        "10 3 * 4 + 8 12 / + +",
        "10 3 * 4 8 12 / + +",
        "10*3+4+8/12",
    ];
    assert_marks(&session, Some(false), &wrong);
    assert_marks(&session, None, &["", ",", "ten three times", "10 3 ^"]);
}

#[test]
fn numbers() {
    let session = drill_whose_answer("row", |answer| answer == "4");
    let right = [
        "4", " 4 ", "04", "+4", "4.", "4.0", "pos = 4", "POS=4", "cell 4", "(4)",
    ];
    assert_marks(&session, Some(true), &right);
    assert_marks(&session, Some(false), &["5", "-4", "40"]);
    let unclear = [
        "",
        "four",
        "4 5",
        "1,2,4",
        "4.5",
        "8/2",
        "99999999999999999999",
    ];
    assert_marks(&session, None, &unclear);

    let session = drill_whose_answer("evaluate", |answer| answer == "-1");
    assert_marks(&session, Some(true), &["-1", "−1", "it returns -1"]);
    assert_marks(&session, Some(false), &["1"]);
    assert_marks(&session, None, &["3.5", "7/2", "- 1"]);
}

#[test]
fn yes_and_no() {
    let yes = ["y", "Y", "Yes.", "TRUE", "valid", "passes", "yes, it does"];
    let no = ["n", "NO", "false", "invalid", "fails", "no: it has a space"];
    for (answer, right, wrong) in [("yes", &yes[..], &no[..]), ("no", &no, &yes)] {
        let session = drill_whose_answer("regex", |given| given == answer);
        assert_marks(&session, Some(true), right);
        assert_marks(&session, Some(false), wrong);
        assert_marks(&session, None, &["", "maybe", "not sure", "1"]);
    }
}

#[test]
fn slots_and_score_in_any_spelling() {
    for session in drills_of("turn", 200) {
        let answer = revealed(&session).answer;
        let (slots, score) = answer.split_once(", score ").unwrap();
        let between = |separator, empty| slots.replace(' ', separator).replace('_', empty);
        let right = [
            format!("{slots} {score}"),
            format!("{slots} / {score}"),
            format!("{slots} | {score}"),
            format!("{}, {score}", between(", ", "_")),
            format!("[{}] {score}", between(",", "-1")),
            format!("{}; score={score}", between("  ", "-")),
            format!("{} {score}", between(" ", ".")),
            format!("{} {score}", between(" ", "Empty")),
            format!("|{}| {score}", between("|", " ")),
            format!("|{}|{score}", between("|", "")),
            format!("|{}|... {score}", between("|", " ")),
            format!("Score: {score}, targets: {slots}"),
            format!("{slots} and the score is {score}. Game over!"),
        ];
        assert_marks(&session, Some(true), &right.each_ref().map(String::as_str));

        let wrong = [format!("{slots} 99"), format!("99 99 99 99 99 {score}")];
        assert_marks(&session, Some(false), &wrong.each_ref().map(String::as_str));
        let too_many = format!("{slots} _ {score}");
        assert_marks(&session, None, &[slots, score, "score", &too_many]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_reply_is_marked_or_asked_for_again(
        kind in prop::sample::select(Mode::Drills.topics()),
        reply in "([-0-9_|,. +*/×é]|score|yes){0,16}|[^qQeE]{0,12}",
    ) {
        let mut session = start(&plan(Mode::Drills, Some(kind.id), 1));
        session.enter(&reply, NOW);
        let view = session.view(NOW);
        prop_assert_ne!(view.marking.is_some(), view.notice.is_some());
    }
}
