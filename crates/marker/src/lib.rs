//! Marks a student's program point by point, with evidence.

pub mod class;
mod engine;
mod join;
mod question;
mod report;

pub use join::MAX_ANSWER_SIZE;
pub use question::*;
pub use report::{Counterexample, Finding, Mistake, Note, Point, Report, Scenario, Verdict};
