//! Both games, through the crate's public interface.

mod advice;
mod properties;
mod records;
mod row;
mod rules;
mod targets;

use paperone_games::targets::{Deal, Game, Rules};

fn rules(toml: &str) -> Rules {
    Rules::from_toml(toml).unwrap()
}

fn position(rules: Rules, targets: &str, numbers: &str) -> Game {
    Game::new(
        rules,
        Deal::position(1, Some(targets), Some(numbers)).unwrap(),
    )
    .unwrap()
}

fn after<S: AsRef<str>>(mut game: Game, lines: &[S]) -> Game {
    for line in lines {
        assert!(game.enter(line.as_ref()), "the game ended early");
    }
    game
}

fn training(rules: Rules) -> Game {
    Game::new(rules, Deal::Training).unwrap()
}
