//! The steps of a turn.

use paperone_games::targets::{Deal, Ending, Game, Outcome, ProblemKind, Rules};

use crate::{after, position, rules, training};

fn outcome(game: Game, line: &str) -> Outcome {
    after(game, &[line]).view().latest.unwrap().outcome
}

#[test]
fn a_game_with_no_hits_lasts_six_turns() {
    for deal in [Deal::Training, Deal::seeded(3)] {
        let view = after(Game::new(Rules::standard(), deal).unwrap(), &[""; 6]).view();
        assert_eq!(
            (view.turn, view.score, view.ending),
            (6, -6, Some(Ending::Lost))
        );
        assert!(view.targets[0].is_some(), "nothing moves on the last turn");
    }
}

#[test]
fn a_hit_clears_every_copy_and_removes_the_leftmost_numbers() {
    let view = after(position(Rules::standard(), "5 7 5", "2 3 9 2 3"), &["3+2"]).view();
    assert_eq!(view.score, 3);
    assert_eq!(view.targets[..3], [Some(7), None, None]);
    assert_eq!(
        (&view.numbers[..3], view.numbers.len()),
        (&[9, 2, 3][..], 5)
    );
}

#[test]
fn each_failure_is_named_and_placed() {
    for (line, kind, start) in [
        ("2+*3", ProblemKind::BadForm, 2),
        ("23", ProblemKind::BadForm, 0),
        ("2 + 7", ProblemKind::NotHeld, 4),
        ("1024-1001", ProblemKind::NotHeld, 0),
        ("8+3-2+0", ProblemKind::NotHeld, 6),
        ("2+99999999999999999999", ProblemKind::NotHeld, 2),
        ("2*2*02", ProblemKind::UsedTooOften, 4),
        ("8/(2-2)", ProblemKind::NoValue, 1),
        ("3/2", ProblemKind::NotWhole, 0),
        (" 2-3", ProblemKind::NotATarget, 1),
    ] {
        let view = after(training(Rules::standard()), &[line]).view();
        let problem = view.latest.unwrap().problem.unwrap();
        assert_eq!(
            (problem.kind, problem.span.start, view.score),
            (kind, start, -1),
            "{line}"
        );
    }
}

#[test]
fn only_exact_arithmetic_makes_fifteen() {
    let fifteen = |rules| outcome(position(rules, "_ 15", "1 3 5 9 2"), "1/3*5*9");
    assert_eq!(fifteen(Rules::standard()), Outcome::Hit);
    assert_eq!(fifteen(Rules::exam()), Outcome::Miss);
}

#[test]
fn exam_never_checks_zero_or_numbers_above_the_largest() {
    let game = position(Rules::exam(), "_ _ 4", "1 3 5 9 50");
    let view = after(game.clone(), &["50-47+1+0"]).view();
    assert_eq!((view.score, &view.numbers[..4]), (1, &[3, 5, 9, 50][..]));
    assert_eq!(outcome(game.clone(), "14-10"), Outcome::Miss);
    assert_eq!(outcome(game.clone(), "2147483647-2147483643"), Outcome::Hit);
    assert_eq!(
        outcome(game.clone(), "2147483648-2147483644"),
        Outcome::Miss
    );
    assert_eq!(
        outcome(game.clone(), &format!("1+3{}", "+0".repeat(20_000))),
        Outcome::Hit
    );
    assert_eq!(outcome(game, "undo"), Outcome::Miss);
}

#[test]
fn commands_cost_no_turn_and_undo_takes_back_a_miss() {
    let view = after(
        training(Rules::standard()),
        &["undo", " HELP ", "hint", "oops", "undo"],
    )
    .view();
    assert_eq!(
        (view.turn, view.score, view.hints, view.undos),
        (0, 0, 1, 1)
    );
}

#[test]
fn undo_reopens_a_lost_game_but_nothing_else_does() {
    let mut game = after(training(Rules::standard()), &[""; 6]);
    assert!(!game.enter("3*8-2/2"));
    assert_eq!(after(game, &["undo", "3*8-2/2"]).view().score, 0);
}

#[test]
fn an_emptied_training_queue_is_won_only_under_standard() {
    let lines = [23, 9, 140, 82, 121, 34, 45, 68, 75, 43, 119]
        .map(|target| format!("{}-2000", 2000 + target));
    let endless = after(after(training(Rules::exam()), &lines), &[""; 50]).view();
    assert!(!endless.over && endless.targets.iter().all(Option::is_none));

    let generous = training(rules("power = true\nremainder = true"));
    let best = generous.best(1).unwrap();
    assert_eq!(
        after(generous, &best.entries).view().ending,
        Some(Ending::Won)
    );
}

#[test]
fn seeds_are_pinned_for_ever() {
    let game = Game::new(Rules::standard(), Deal::seeded(1)).unwrap();
    let targets: Vec<u32> = game.view().targets.into_iter().flatten().collect();
    assert_eq!(
        targets,
        [20, 15, 40, 46, 43, 7, 37, 40, 21, 23, 43, 11, 18, 38, 10]
    );
    assert_eq!(game.view().numbers, [2, 9, 7, 4, 4]);
    let view = after(game, &["9+7+4", ""]).view();
    assert_eq!(view.targets[18..], [Some(36), Some(49)]);
    assert_eq!(view.numbers, [2, 4, 10, 6, 2]);

    let large = Game::new(rules("large_numbers = 2"), Deal::seeded(u64::MAX)).unwrap();
    assert_eq!(large.view().numbers, [50, 50, 9, 7, 2]);
}

#[test]
fn a_preview_tells_unfinished_from_wrong() {
    let game = training(Rules::standard());
    for line in ["2", "2*", "2*(3+", "(2+3", "("] {
        assert!(game.preview(line).unfinished, "{line}");
    }
    for line in ["2**", "2+3)", "2+3", "a"] {
        assert!(!game.preview(line).unfinished, "{line}");
    }
    let preview = game.preview("3*8-2/2");
    assert_eq!(preview.used, [true, true, true, true, false]);
    assert_eq!(preview.turn.unwrap().cleared, [5, 15, 18]);
}

#[test]
fn a_position_must_fit() {
    let error = |targets: Option<&str>, numbers| {
        let game =
            Deal::position(1, targets, numbers).and_then(|deal| Game::new(Rules::standard(), deal));
        game.unwrap_err().to_string()
    };
    assert!(error(Some(&"1 ".repeat(21)), None).contains("21 slots"));
    assert!(error(Some("_ two"), None).contains("\"two\""));
    assert!(error(None, Some("4")).contains("not 1"));
    assert!(error(None, Some("4 1000001")).contains("1000001"));
}
