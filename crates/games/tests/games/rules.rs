//! Teachers' rule files.

use paperone_games::targets::{Deal, Ending, Game, Outcome, Rules};

use crate::{after, position, rules};

#[test]
fn the_first_format_version_still_opens() {
    let rules = rules(include_str!("../samples/rules-v1.toml"));
    let view = Game::new(rules.clone(), Deal::seeded(1)).unwrap().view();
    assert_eq!((rules.name(), rules.turn_limit()), ("every key", Some(12)));
    assert_eq!(rules.signs(), ['+', '-', '*', '/', '^', '%']);
    assert_eq!(
        (
            view.targets.len(),
            view.targets.iter().flatten().count(),
            view.numbers.len()
        ),
        (10, 7, 4)
    );
    assert!(
        view.targets
            .iter()
            .flatten()
            .all(|target| (20..=99).contains(target))
    );
}

#[test]
fn a_mistake_is_named() {
    for (toml, named) in [
        (
            "power = true\nbrakets = false",
            "line 2: unknown key \"brakets\": did you mean brackets?",
        ),
        (
            "[rules]\npower = true",
            "unknown key \"rules\": the keys are base,",
        ),
        ("exam_quirks = true", "unknown key \"exam_quirks\""),
        ("power = \"yes\"", "power must be true or false"),
        ("max_target = -4", "max_target must be a whole number"),
        ("hand_size = 9", "hand_size is 9, but must be from 2 to 8"),
        (
            "min_target = 60",
            "min_target (60) cannot be more than max_target (50)",
        ),
        ("min_number = 11", "min_number (11)"),
        (
            "large_numbers = 6",
            "large_numbers (6) cannot be more than hand_size (5)",
        ),
        (
            "queue_size = 5",
            "empty_slots (5) must be less than queue_size (5)",
        ),
        ("base = \"hard\"", "base must be one of"),
        ("version = 2\nnew_key = 1", "newer paperone"),
        ("name = \"a\\u001b[2J\"", "name must be one line"),
        ("power true", "line 1"),
    ] {
        let error = Rules::from_toml(toml).unwrap_err().to_string();
        assert!(error.contains(named), "{toml}: {error}");
    }
}

#[test]
fn operators_follow_the_file() {
    let score = |toml, line| {
        after(position(rules(toml), "_ 512 1 10", "2 3 2 9 4"), &[line])
            .view()
            .score
    };
    assert_eq!(score("power = true", "2^3^2"), 1);
    assert_eq!(score("", "2^3^2"), -1);
    assert_eq!(score("remainder = true", "9%4"), 1);
    assert_eq!(score("brackets = false", "(2+3)*2"), -1);
    assert_eq!(score("base = 'exam'\nbrackets = true", "(2+3)*2"), 1);
    assert_eq!(
        score(
            "operand_bonus = 2\npoints_per_target = 5\nturn_cost = 3",
            "(2+3)*2"
        ),
        8
    );
}

#[test]
fn only_an_unreadable_line_is_a_free_typo() {
    let game = position(rules("free_typos = true"), "_ _ 9", "1 2 3 4 5");
    let view = after(game.clone(), &["4++5"]).view();
    assert_eq!(
        (view.turn, view.score, view.latest.unwrap().outcome),
        (0, 0, Outcome::Typo)
    );
    assert_eq!(after(game, &["8+1", ""]).view().turn, 2);
}

#[test]
fn the_turn_limit_ends_the_game() {
    assert_eq!(Rules::built_in("Sprint").unwrap().turn_limit(), Some(30));
    let game = Game::new(rules("turn_limit = 3"), Deal::seeded(1)).unwrap();
    assert_eq!(after(game, &[""; 3]).view().ending, Some(Ending::TurnLimit));
}

#[test]
fn large_numbers_are_replaced_in_kind_and_checked_under_exam() {
    let game = position(
        rules("base = 'exam'\nlarge_numbers = true"),
        "_ _ 27 52",
        "25 2 3 4 5",
    );
    assert_eq!(after(game.clone(), &["50+2"]).view().score, -1);
    let numbers = after(game, &["25+2"]).view().numbers;
    assert_eq!(numbers.iter().filter(|&&number| number >= 25).count(), 1);
}
