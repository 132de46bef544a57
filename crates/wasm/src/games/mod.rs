//! Both games. The page holds a game as its record, and sends that with each call.

mod cache;
mod setup;
mod state;
#[cfg(test)]
mod tests;

use anyhow::bail;
use paperone_games::targets::{self, Rules};
use paperone_games::{AnyGame, Record};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Reply, respond};
use cache::with_game;
use setup::Setup;
use state::state;

#[derive(Deserialize)]
struct Request {
    record: String,
    line: Option<String>,
}

#[wasm_bindgen]
pub fn rule_sets(request: &str) -> Reply {
    respond(request, |()| {
        let sets = Rules::built_in_names().filter_map(Rules::built_in);
        let describe = |rules: Rules| json!({ "name": rules.name(), "about": rules.about() });
        Ok(sets.map(describe).collect::<Vec<_>>())
    })
}

#[wasm_bindgen]
pub fn game_start(request: &str) -> Reply {
    respond(request, |setup: Setup| state(&setup.start()?))
}

/// The game after the request's line or, without one, as it stands.
#[wasm_bindgen]
pub fn game_enter(request: &str) -> Reply {
    respond(request, |Request { record, line }| {
        with_game(&record, |game| {
            if let Some(line) = line {
                game.enter(&line);
            }
            state(game)
        })
    })
}

/// A record's game, ready to go on if it was quit.
#[wasm_bindgen]
pub fn game_resume(request: &str) -> Reply {
    respond(request, |record: String| {
        state(&Record::from_json(&record)?.resume())
    })
}

#[wasm_bindgen]
pub fn game_summary(request: &str) -> Reply {
    respond(request, |record: String| {
        with_game(&record, |game| Ok(game.summary()))
    })
}

#[wasm_bindgen]
pub fn targets_preview(request: &str) -> Reply {
    respond(request, |Request { record, line }| {
        with_game(&record, |game| {
            Ok(targets_game(game)?.preview(&line.unwrap_or_default()))
        })
    })
}

#[wasm_bindgen]
pub fn targets_par(request: &str) -> Reply {
    respond(request, |record: String| {
        with_game(&record, |game| Ok(targets_game(game)?.par().cloned()))
    })
}

fn targets_game(game: &AnyGame) -> anyhow::Result<&targets::Game> {
    match game {
        AnyGame::Targets(game) => Ok(game),
        AnyGame::Row(_) => bail!("that is not a game of Target Clear"),
    }
}
