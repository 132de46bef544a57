//! All that the page draws of a game.

use anyhow::ensure;
use paperone_games::{AnyGame, row, targets};
use serde_json::{Value, json};

use super::setup::Setup;

const TURNS_LISTED: usize = 30;
/// Browsers cannot lay out a row much wider than this.
const MAX_CELLS: usize = 10_000;

pub fn state(game: &AnyGame) -> anyhow::Result<Value> {
    let mut state = match game {
        AnyGame::Row(game) => row_state(game)?,
        AnyGame::Targets(game) => targets_state(game),
    };
    let record = game.record();
    state["setup"] = json!(Setup::of(game)?);
    state["record"] = record.to_json().into();
    state["opening"] = record.opening().record().to_json().into();
    Ok(state)
}

fn targets_state(game: &targets::Game) -> Value {
    let (rules, view) = (game.rules(), game.view());
    json!({
        "view": view,
        "warning": view.warning(),
        "title": game.title(),
        "help": rules.help(),
        "signs": rules.signs(),
        "exam": rules.is_exam(),
        "history": game.history().take(TURNS_LISTED).collect::<Vec<_>>(),
    })
}

fn row_state(game: &row::Game) -> anyhow::Result<Value> {
    ensure!(
        game.row().cells().len() <= MAX_CELLS,
        "the row is too long for the page: the limit is {MAX_CELLS} cells"
    );
    let moves = game.moves();
    Ok(json!({
        "view": game.view(),
        "title": game.title(),
        "help": row::Game::help(),
        "row": game.row().to_string(),
        "moves": moves[moves.len().saturating_sub(TURNS_LISTED)..],
    }))
}
