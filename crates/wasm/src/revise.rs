//! Cards and drills. The page holds a sitting as its plan and entries, which each call replays.

use paperone_revise::{Mode, Plan, Progress, Session, anki_export, cards};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Reply, parse_seed, respond};

#[derive(Deserialize)]
struct Saved {
    /// The text of a progress file.
    progress: String,
    now: i64,
}

#[derive(Deserialize)]
struct Sitting {
    mode: Mode,
    seed: String,
    topic: Option<String>,
    began: Saved,
    /// Each entry, and when it was made.
    entries: Vec<(String, i64)>,
}

#[wasm_bindgen]
pub fn revise_modes(request: &str) -> Reply {
    respond(request, |()| {
        let describe = |mode: &Mode| {
            json!({
                "mode": mode,
                "title": mode.title(),
                "about": mode.description(),
                "topics": mode.topics(),
            })
        };
        Ok(Mode::ALL.iter().map(describe).collect::<Vec<_>>())
    })
}

#[wasm_bindgen]
pub fn revise_outlook(request: &str) -> Reply {
    respond(request, |Saved { progress, now }| {
        Ok(Progress::from_json(&progress)?.outlook(now))
    })
}

/// The sitting's view, and its progress if the last entry changed that.
#[wasm_bindgen]
pub fn revise_view(request: &str) -> Reply {
    respond(request, |sitting: Sitting| {
        let mut plan = Plan::new(sitting.mode, parse_seed(&sitting.seed)?);
        plan.topic = sitting.topic;
        let Saved { progress, mut now } = sitting.began;
        let mut session = Session::new(&plan, Progress::from_json(&progress)?, now)?;
        let mut has_changed = false;
        for (entry, at) in sitting.entries {
            now = at;
            has_changed = session.enter(&entry, now);
        }
        let progress = has_changed.then(|| session.progress().to_json());
        Ok(json!({ "view": session.view(now), "progress": progress }))
    })
}

/// Joins new progress to what is saved. On a tie the new wins.
#[wasm_bindgen]
pub fn revise_merge(request: &str) -> Reply {
    respond(request, |(new, saved): (String, Saved)| {
        let mut progress = Progress::from_json(&new)?;
        progress.merge(Progress::from_json(&saved.progress)?, saved.now);
        Ok(progress.to_json())
    })
}

#[wasm_bindgen]
pub fn revise_anki(request: &str) -> Reply {
    respond(request, |()| Ok(anki_export(cards())))
}
