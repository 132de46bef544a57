//! Parsing, conversion and evaluation.

mod examples;
mod properties;
