//! Each kind of drill, solved again from what it shows by code that shares nothing with the engines.

use std::collections::HashSet;

use paperone_revise::Mode;
use regex_lite::Regex;

use crate::{NOW, drills_of, marks, revealed};

const DRILLS: u64 = 400;

/// Marks the model's answers, and returns every sentence of working that was seen.
fn check(kind: &str, solve: impl Fn(&[String]) -> String) -> String {
    let mut questions = HashSet::new();
    let mut working = String::new();
    for session in drills_of(kind, DRILLS) {
        let given = session.view(NOW).given.into_iter();
        let given: Vec<String> = given.map(|given| given.value).collect();
        let (answer, marking) = (solve(&given), revealed(&session));
        assert_eq!(marking.answer, answer, "{given:?}");
        assert_eq!(marks(&session, &answer), Some(true), "{given:?}");
        working.extend(marking.working.iter().map(|row| row.join(" ") + "\n"));
        questions.insert(given);
    }
    assert!(questions.len() as u64 > DRILLS * 9 / 10, "{kind} repeats");
    working
}

#[track_caller]
fn assert_covers(working: &str, cases: &[&str]) {
    for case in cases {
        assert!(working.matches(case).count() >= 5, "too few of: {case}");
    }
}

/// Splits at the last operator of the lowest precedence.
fn postfix(line: &str) -> String {
    match line.rfind(['+', '-']).or(line.rfind(['*', '/'])) {
        Some(at) => {
            let (left, right) = (postfix(&line[..at]), postfix(&line[at + 1..]));
            format!("{left} {right} {}", &line[at..=at])
        }
        None => line.into(),
    }
}

fn value(rpn: &str) -> f64 {
    let mut stack: Vec<f64> = Vec::new();
    for token in rpn.split(' ') {
        let value = token.parse().unwrap_or_else(|_| {
            let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
            match token {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                _ => left / right,
            }
        });
        stack.push(value);
    }
    assert_eq!(stack.len(), 1);
    stack[0]
}

#[test]
fn converting() {
    let working = check("to-rpn", |given| postfix(&given[0]));
    assert_covers(
        &working,
        &["Pop * then + to the output", "Pop - to the output; push -"],
    );
}

#[test]
fn evaluating() {
    let working = check("evaluate", |given| match value(&given[0]) {
        whole if whole.fract() == 0.0 => whole.abs().to_string(),
        _ => "-1".into(),
    });
    assert_covers(&working, &["Return", "is not whole"]);
}

#[test]
fn matching_the_pattern() {
    let working = check("regex", |given| {
        let passes = Regex::new(&given[0]).unwrap().is_match(&given[1]);
        if passes { "yes" } else { "no" }.into()
    });
    let cases = [
        "A space",
        "\"(\"",
        "\"-\"",
        "must end",
        "must follow",
        "it passes",
    ];
    assert_covers(&working, &cases);
}

#[test]
fn the_patterns_working_reaches_the_engines_verdict() {
    let mut passes = 0;
    for marking in drills_of("regex", DRILLS).map(|session| revealed(&session)) {
        let says_it_passes = marking.working.last().unwrap()[2].ends_with("it passes");
        assert_eq!(says_it_passes, marking.answer == "yes", "{marking:?}");
        passes += u64::from(says_it_passes);
    }
    assert!((DRILLS * 2 / 5..DRILLS * 3 / 5).contains(&passes));
}

/// What a line makes, if it is well formed and its numbers get past the check.
fn result_of(line: &str, hand: &str) -> Option<String> {
    let mut hand: Vec<&str> = hand.split(' ').collect();
    for number in line.split(['+', '-', '*', '/']) {
        if (1..=10).contains(&number.parse::<u32>().ok()?) {
            hand.remove(hand.iter().position(|&held| held == number)?);
        }
    }
    Some(value(&postfix(line)).to_string())
}

#[test]
fn tracing_a_turn() {
    let working = check("turn", |given| {
        let targets = given[0].replace(' ', "_");
        let mut slots: Vec<&str> = targets.split('|').skip(1).take(6).collect();
        let mut score = given[2].parse::<i64>().unwrap() - 1;
        let result = result_of(&given[3], &given[1]);
        for slot in slots
            .iter_mut()
            .filter(|slot| result.as_deref() == Some(**slot))
        {
            *slot = "_";
            score += 2;
        }
        let first = usize::from(slots[0] == "_");
        format!("{}, score {score}", slots[first..first + 5].join(" "))
    });
    assert_covers(
        &working,
        &["1 slot", "2 slots", "game is over", "moves one place"],
    );
    assert_covers(
        &working,
        &["brackets", "not one of", "too often", "not whole"],
    );
    assert_covers(&working, &["not a target", "above MaxNumber", "0 is never"]);
}

#[test]
fn tracing_the_row() {
    let working = check("row", |given| {
        let cells: Vec<&str> = given[1].split(' ').collect();
        let mut pos = 0;
        for entry in given[2].split(", ") {
            assert!(pos < cells.len() - 1, "an entry comes after the win");
            if let Ok(by @ 1..=2) = entry.parse::<usize>() {
                let is_safe = cells.get(pos + by) == Some(&".");
                pos = if is_safe { pos + by } else { 0 };
            }
        }
        pos.to_string()
    });
    let cases = [
        "past the last",
        "holds an X",
        "jumping",
        "nobody moves",
        "is won",
    ];
    assert_covers(&working, &cases);
}

#[test]
fn a_wrong_answer_shows_the_working_and_a_right_one_does_not() {
    for topic in Mode::Drills.topics() {
        let sessions: Vec<_> = drills_of(topic.id, 10).collect();
        let right = revealed(&sessions[0]).answer;
        let mut answers = sessions.iter().map(|session| revealed(session).answer);
        let wrong = answers.find(|answer| *answer != right).unwrap();
        for (reply, is_right) in [(&right, true), (&wrong, false)] {
            let mut session = sessions[0].clone();
            session.enter(reply, NOW);
            let marking = session.view(NOW).marking.unwrap();
            assert_eq!(
                (marking.right, marking.working.is_empty()),
                (is_right, is_right)
            );
            assert!(marking.verdict.contains(&right));
        }
    }
}
