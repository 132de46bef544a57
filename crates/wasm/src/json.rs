//! The shape that every call has.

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
