//! The questions that ship: every file in the crate's `questions/` folder.

use super::Question;

/// Each file's stem and text, as `build.rs` found them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bank.rs"));

pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(name, _)| name)
}

pub fn find(wanted: &str) -> Option<Question> {
    let (name, text) = FILES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    Some(Question::parse(name, text).expect("the tests load every question that ships"))
}
