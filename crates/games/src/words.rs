//! Small pieces of English.

use std::fmt::Display;

/// `1 turn`, `3 turns`.
pub(crate) fn count(number: impl Display, thing: &str) -> String {
    match number.to_string().as_str() {
        one @ ("1" | "-1" | "+1") => format!("{one} {thing}"),
        many => format!("{many} {thing}s"),
    }
}

/// `2`, `2 and 3`, `2, 3 and 8`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The start of something typed, quoted, so that a message about it stays short.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
