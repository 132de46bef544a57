//! An expression's conversion to Reverse Polish Notation, and its evaluation.

use paperone_arith::{Arithmetic, Error, Expression};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Reply, respond};

#[derive(Deserialize)]
struct Request {
    line: String,
    /// Whether to work in `f64`, as the exam's program does.
    float: bool,
}

#[wasm_bindgen]
pub fn rpn_working(request: &str) -> Reply {
    respond(request, |Request { line, float }| {
        let arithmetic = match float {
            true => Arithmetic::Float,
            false => Arithmetic::Exact,
        };
        let working = Expression::parse_any(&line).and_then(|parsed| parsed.working(arithmetic));
        Ok(match working {
            Ok(working) => json!({
                "conversion": working.conversion,
                "evaluation": working.evaluation,
                "result": working.result.as_ref().ok().map(ToString::to_string),
                "problem": working.result.as_ref().err().map(problem),
            }),
            Err(error) => json!({
                "conversion": [],
                "evaluation": [],
                "result": null,
                "problem": problem(&error),
            }),
        })
    })
}

fn problem(error: &Error) -> Value {
    json!({ "reason": error.to_string(), "start": error.span.start, "end": error.span.end })
}
