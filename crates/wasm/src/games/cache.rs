//! Keeps the latest game, so that a call need not replay its record or search for par again.

use std::cell::Cell;

use anyhow::Context;
use paperone_games::{AnyGame, Record};

thread_local! {
    static LATEST: Cell<Option<AnyGame>> = const { Cell::new(None) };
}

/// Lends out the game that `record` describes.
pub fn with_game<T>(
    record: &str,
    work: impl FnOnce(&mut AnyGame) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut game = match LATEST.take() {
        Some(game) if game.record().to_json() == record => game,
        latest => {
            let record = Record::from_json(record).context("the saved game cannot be opened")?;
            play_through(&record, latest)
        }
    };
    let result = work(&mut game);
    LATEST.set(Some(game));
    result
}

/// Goes on from `latest` if that is the same game at an earlier point.
fn play_through(record: &Record, latest: Option<AnyGame>) -> AnyGame {
    let opening = record.opening();
    let leads_here = |game: &AnyGame| {
        let so_far = game.record();
        record.entries().starts_with(so_far.entries())
            && so_far.opening().record() == opening.record()
    };
    let mut game = latest.filter(leads_here).unwrap_or(opening);
    for entry in &record.entries()[game.record().entries().len()..] {
        game.enter(entry);
    }
    game
}
