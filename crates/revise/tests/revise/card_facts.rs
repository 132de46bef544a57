//! Where a card states something that the engines can work out, they must agree.

use paperone_arith::{Arithmetic, Expression};
use paperone_games::row::{self, Row};
use paperone_games::targets::{Deal, Game, Outcome, ProblemKind, Rules, Turn, View};
use paperone_revise::{Card, cards};

fn card(id: &str) -> Card {
    cards().find(|card| card.id == id).unwrap()
}

fn code(text: &str) -> Vec<&str> {
    text.split('`').skip(1).step_by(2).collect()
}

#[track_caller]
fn assert_says(id: &str, words: &str) {
    assert!(card(id).back.contains(words), "{id} should say {words}");
}

fn spaced(items: &[impl ToString], separator: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    items.join(separator)
}

fn position(targets: &str, numbers: &str) -> Deal {
    Deal::position(0, Some(targets), Some(numbers)).unwrap()
}

fn after(deal: Deal, lines: &[&str]) -> View {
    let mut game = Game::new(Rules::exam(), deal).unwrap();
    lines.iter().for_each(|line| assert!(game.enter(line)));
    game.view()
}

fn first_training_turn(line: &str) -> Turn {
    after(Deal::Training, &[line]).latest.unwrap()
}

fn fault(turn: Turn) -> Option<ProblemKind> {
    turn.problem.map(|problem| problem.kind)
}

fn expression(line: &str) -> Expression {
    Expression::parse(line, Rules::exam().grammar()).unwrap()
}

#[test]
fn the_opening_position() {
    let view = after(Deal::Training, &[]);
    let (slots, targets) = (view.targets.len(), view.targets.iter().flatten().count());
    let empty = view
        .targets
        .iter()
        .take_while(|slot| slot.is_none())
        .count();
    let queue = format!("{slots} slots: {empty} empty ones at the front, then {targets} targets");
    assert_says("game-queue", &queue);
    assert_says("game-training", &spaced(&view.numbers, " "));
    for reply in ["y", "Y", "yes", " y", ""] {
        let is_listed = code(card("game-training").back).contains(&reply);
        assert_eq!(Rules::exam().chooses_training(reply), is_listed, "{reply}");
    }
}

#[test]
fn the_ranges_of_a_random_game() {
    let views: Vec<View> = (0..100)
        .map(|seed| after(Deal::seeded(seed), &[""]))
        .collect();
    let range = |values: Vec<u32>| {
        let (low, high) = (values.iter().min().unwrap(), values.iter().max().unwrap());
        format!("from {low} to {high}")
    };
    let targets = range(
        views
            .iter()
            .flat_map(|view| view.targets.clone())
            .flatten()
            .collect(),
    );
    let numbers = range(views.iter().flat_map(|view| view.numbers.clone()).collect());
    let held = views[0].numbers.len();
    let ranges = format!("Targets come {targets}. The {held} numbers allowed come {numbers}");
    assert_says("game-random", &ranges);
    assert_says("queue-back-slot", &targets);
}

#[test]
fn max_number_is_the_last_number_that_is_checked() {
    let max_number = |deal: Deal| {
        let is_checked = |number: &u32| {
            let turn = after(deal.clone(), &[&format!("{number}+0")]).latest;
            fault(turn.unwrap()) == Some(ProblemKind::NotHeld)
        };
        (0..1100).rfind(is_checked).unwrap()
    };
    let (training, random) = (max_number(Deal::Training), max_number(position("_", "1 2")));
    let both = format!("{training} in the training game, and {random} in a random game");
    assert_says("parameters-max-number", &both);
    assert_says("defects-free-numbers", &format!("which is {training},"));
}

#[test]
fn values_and_rpn() {
    for line in code(card("turn-fractions").back) {
        let value = first_training_turn(line).value.unwrap();
        assert_says("turn-fractions", &format!("`{line}` makes {value}"));
    }
    let line = code(card("validation-precedence").front)[0];
    let rpn = expression(line).rpn().join(" ");
    assert_says("validation-precedence", &format!("`{rpn}`"));

    assert_eq!(
        code(card("queue-not-whole").front)[1],
        expression("7/2").rpn().join(" ")
    );
    let turn = after(position("_ 3 4", "7 2"), &["7/2"]).latest.unwrap();
    assert_eq!(fault(turn), Some(ProblemKind::NotWhole));
}

#[test]
fn validation() {
    let pattern = code(card("validation-how").back)[1];
    assert_eq!(code(card("validation-pattern").front), [pattern]);
    let pattern = regex_lite::Regex::new(pattern).unwrap();
    let mut lines = code(card("validation-examples").front);
    lines.retain(|line| {
        let passes = fault(first_training_turn(line)) != Some(ProblemKind::BadForm);
        assert_eq!(pattern.is_match(line), passes, "{line}");
        passes
    });
    assert_says(
        "validation-examples",
        &format!("Only `{}`.", lines.concat()),
    );
}

#[test]
fn numbers_need_a_copy_each_and_the_leftmost_goes() {
    let front = code(card("tests-repeats").front);
    let fault_of = |line| fault(after(position("_ 4 9", front[0]), &[line]).latest.unwrap());
    assert_eq!(fault_of(front[1]), None);
    assert_eq!(fault_of(front[2]), Some(ProblemKind::UsedTooOften));
    assert_says("tests-repeats", &format!("Only `{}`", front[1]));

    let front = code(card("hit-remove").front);
    let numbers = after(position("_ 13", front[0]), &[front[1]]).numbers;
    let kept = spaced(&numbers[..numbers.len() - 2], " ");
    assert_says("hit-remove", &format!("`{kept}`, followed by two new"));
}

#[test]
fn scores() {
    let view = after(Deal::Training, &code(card("scoring-three-slots").front));
    assert!(
        card("scoring-three-slots")
            .back
            .starts_with(&format!("{}.", view.score))
    );
    assert_eq!(view.latest.unwrap().cleared.len(), 3);

    let cost = -first_training_turn("").points;
    let gain = first_training_turn("8+3-2").points + cost;
    let rule = format!("Up by {gain} for each slot cleared, and down by {cost}");
    assert_says("scoring-rule", &rule);

    let mut game = Game::new(Rules::exam(), Deal::seeded(1)).unwrap();
    while game.enter("") {}
    let View { turn, score, .. } = game.view();
    assert_says(
        "scoring-no-hits",
        &format!("{turn} turns, for a score of {score}."),
    );
}

#[test]
fn a_target_at_the_front_can_still_be_cleared() {
    assert_says("turn-last-chance", "No.");
    assert!(!after(position("5", "2 3"), &["2+3"]).over);
    assert!(after(position("5", "2 3"), &["2*3"]).over);
}

#[test]
fn defects() {
    let turn = first_training_turn(code(card("defects-free-numbers").front)[0]);
    assert_eq!(turn.outcome, Outcome::Hit);
    assert_says(
        "defects-free-numbers",
        &format!("clears {}.", turn.value.unwrap()),
    );

    let front = card("defects-floating-point").front;
    let line = code(front)[0];
    let exact = expression(line).evaluate(Arithmetic::Exact).unwrap();
    assert!(front.contains(&format!("is exactly {exact}.")));
    let turn = after(position("_ 15", "1 3 5 9 2"), &[line])
        .latest
        .unwrap();
    assert_eq!(fault(turn), Some(ProblemKind::NotWhole));

    let view = after(Deal::Training, &code(card("defects-quit").front));
    assert_eq!((view.over, view.turn), (false, 1));
    assert_says(
        "defects-quit",
        &format!("the turn and {} point", -view.score),
    );
}

#[test]
fn the_exam_row() {
    let front = card("row-trace").front;
    assert_eq!(code(front)[0], Row::exam().to_string());
    let mut game = row::Game::new(Row::exam(), None);
    let position_after = |entry| {
        assert!(game.enter(entry));
        game.view().pos
    };
    let positions: Vec<usize> = front.matches(['1', '2']).map(position_after).collect();
    assert_says("row-trace", &format!("{}. ", spaced(&positions, ", ")));
    assert!(game.is_over());

    let row: Row = code(card("row-example-hides-it").front)[0].parse().unwrap();
    assert_eq!(row, Row::exam());
    assert!(row.cells()[row.last_pos() - 1]);
}
