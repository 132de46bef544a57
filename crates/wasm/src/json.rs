//! The shape that every call has.

use anyhow::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// JSON, or a message that the page throws as an error.
pub type Reply = Result<String, String>;

pub fn respond<Request: DeserializeOwned, Answer: Serialize>(
    request: &str,
    answer: impl FnOnce(Request) -> anyhow::Result<Answer>,
) -> Reply {
    let reply = || {
        anyhow::Ok(serde_json::to_string(&answer(serde_json::from_str(
            request,
        )?)?)?)
    };
    reply().map_err(|error| format!("{error:#}"))
}

/// Seeds travel as text, since JavaScript's numbers cannot hold them all.
pub fn parse_seed(text: &str) -> anyhow::Result<u64> {
    let seed = text.trim().parse().ok();
    seed.with_context(|| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
