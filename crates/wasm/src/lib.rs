//! The calls that the page makes, a module for each subject. They hold no rules.
//!
//! Each takes a request as JSON and gives a reply as JSON, or a sentence that says what is wrong.
//! None relies on an earlier call, so the page may stop its worker at any moment.

mod games;
mod json;
mod marking;
mod revise;
mod rpn;
mod solve;
