//! The questions that ship: every file in the crate's `questions/` folder.

/// Each file's stem and text, as `build.rs` found them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bank.rs"));

pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(name, _)| name)
}

pub fn file(wanted: &str) -> Option<(&'static str, &'static str)> {
    let mut files = FILES.iter().copied();
    files.find(|(name, _)| name.eq_ignore_ascii_case(wanted))
}
