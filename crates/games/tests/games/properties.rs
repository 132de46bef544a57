//! What must hold in any game.

use paperone_games::row::{self, Row};
use paperone_games::targets::{Deal, Game, Outcome, View};
use paperone_games::{AnyGame, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{after, rules};

fn rule_files() -> impl Strategy<Value = String> {
    (2..=4u32, 0..=1u32, 6..=25u32, any::<[bool; 4]>()).prop_map(
        |(hand, large, queue, [a, b, c, d])| {
            format!(
                "hand_size = {hand}\nlarge_numbers = {large}\nqueue_size = {queue}\n\
             brackets = {a}\npower = {b}\nremainder = {c}\nfree_typos = {d}"
            )
        },
    )
}

/// The hinted line if there is one and it is wanted, and otherwise a pass.
fn choose(game: &Game, follows_hint: bool) -> String {
    let hint = after(game.clone(), &["hint"; 3]).view().hint.unwrap();
    hint.expression.filter(|_| follows_hint).unwrap_or_default()
}

fn standing(view: View) -> impl PartialEq + std::fmt::Debug {
    (view.turn, view.targets, view.numbers, view.score, view.over)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn turns_keep_the_books(toml in rule_files(), seed: u64, plan: [bool; 12]) {
        let mut game = Game::new(rules(&toml), Deal::seeded(seed)).unwrap();
        for follows_hint in plan {
            let (before, line) = (game.view(), choose(&game, follows_hint));
            game.enter(&line);
            let now = game.view();
            let turn = now.latest.clone().unwrap();
            prop_assert_eq!(turn.outcome == Outcome::Hit, !line.is_empty(), "a hint must score");
            prop_assert_eq!(now.score - before.score, 2 * turn.cleared.len() as i64 - 1);
            prop_assert_eq!(now.numbers.len(), before.numbers.len());

            let mut left = before.targets.clone();
            turn.cleared.iter().for_each(|&slot| left[slot] = None);
            prop_assert_eq!(now.over, left[0].is_some());
            let moved = usize::from(!now.over);
            prop_assert_eq!(&now.targets[..left.len() - moved], &left[moved..]);

            let undone = after(game.clone(), &["undo"]);
            prop_assert_eq!(standing(undone.view()), standing(before));
            prop_assert_eq!(standing(after(undone, &[&line]).view()), standing(now));
            if game.is_over() {
                break;
            }
        }
    }

    #[test]
    fn a_class_on_one_seed_sees_the_same_targets(seed: u64, plans: [[bool; 5]; 2]) {
        let arrivals = plans.map(|plan| {
            let mut game = Game::new(rules("hand_size = 4"), Deal::seeded(seed)).unwrap();
            plan.map(|follows_hint| {
                game.enter(&choose(&game, follows_hint));
                game.view().targets[19]
            })
        });
        prop_assert_eq!(arrivals[0], arrivals[1]);
    }

    #[test]
    fn any_lines_survive_a_record(seed: u64, lines in prop::collection::vec("undo|help|[1-9][-+*][1-9]|\\PC{0,6}|.{0,3}", 0..9)) {
        let mut game = Game::new(rules(""), Deal::seeded(seed)).unwrap();
        for line in &lines {
            let foreseen = game.preview(line).turn;
            if game.enter(line) && foreseen.is_some() {
                prop_assert_eq!(foreseen, game.view().latest);
            }
        }
        let AnyGame::Targets(resumed) = Record::from_json(&game.record().to_json()).unwrap().resume() else {
            panic!("it is a game of Target Clear");
        };
        prop_assert_eq!(standing(resumed.view()), standing(game.view()));
    }

    #[test]
    fn hints_cross_a_generated_row_in_the_fewest_turns(length in 1..60usize, seed: u64) {
        let row = Row::generate(length, seed).unwrap();
        let (mut frontier, mut fewest) = (vec![0], 0);
        while !frontier.contains(&(length - 1)) {
            frontier = frontier.iter().flat_map(|pos| [pos + 1, pos + 2]).collect();
            frontier.retain(|&pos| row.cells().get(pos) == Some(&false));
            frontier.sort_unstable();
            frontier.dedup();
            prop_assert!(!frontier.is_empty(), "the row cannot be won");
            fewest += 1;
        }
        let mut game = row::Game::new(row, Some(seed));
        while !game.is_over() {
            (0..3).for_each(|_| _ = game.enter("hint"));
            game.enter(&game.view().hint.unwrap().best.unwrap().to_string());
        }
        prop_assert_eq!((game.view().turn, game.view().fewest as usize), (fewest, fewest));
    }
}
