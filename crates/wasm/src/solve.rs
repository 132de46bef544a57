//! The numbers solver. Values travel as text, since JavaScript's numbers cannot hold them all.

use anyhow::Context;
use paperone_arith::solver::{Rules, Solver, parse_numbers};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Reply, respond};

/// A larger range is counted, but not listed.
const MAX_TARGETS_LISTED: usize = 2_000;

#[derive(Deserialize)]
struct Request {
    rules: String,
    numbers: String,
    /// A target, or a range of them.
    goal: String,
}

impl Request {
    fn solver_and_hand(&self) -> anyhow::Result<(Solver, Vec<u64>)> {
        Ok((
            Solver::new(self.rules.parse()?),
            parse_numbers(&self.numbers)?,
        ))
    }
}

#[wasm_bindgen]
pub fn solver_rules(request: &str) -> Reply {
    respond(request, |()| {
        let describe = |rules: &Rules| json!({ "name": rules.name(), "about": rules.summary() });
        Ok(Rules::ALL.iter().map(describe).collect::<Vec<_>>())
    })
}

#[wasm_bindgen]
pub fn solve_target(request: &str) -> Reply {
    respond(request, |request: Request| {
        let (mut solver, hand) = request.solver_and_hand()?;
        let target = request.goal.trim().parse().ok();
        let target = target.context("the target must be a whole number, of 18 digits at most")?;
        let answer = solver.solve(&hand, target)?;
        Ok(json!({
            "exact": answer.exact,
            "value": answer.value.to_string(),
            "expression": answer.expression,
            "sentence": answer.to_string(),
        }))
    })
}

#[wasm_bindgen]
pub fn solve_range(request: &str) -> Reply {
    respond(request, |request: Request| {
        let (mut solver, hand) = request.solver_and_hand()?;
        let targets = request.goal.parse()?;
        let reach = solver.reach(&hand, targets)?;
        let listed = (targets.count() <= MAX_TARGETS_LISTED).then(|| {
            let mut missing = reach.unreachable().peekable();
            let mark = |target: i64| (target.to_string(), missing.next_if_eq(&target).is_none());
            targets.values().map(mark).collect::<Vec<_>>()
        });
        let sentence = match listed {
            Some(_) => reach.to_string(),
            None => reach.summary(),
        };
        Ok(json!({ "summary": reach.summary(), "sentence": sentence, "targets": listed }))
    })
}
