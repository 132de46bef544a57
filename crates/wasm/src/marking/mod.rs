//! Questions, marks and replays.

mod class;

use anyhow::Context;
use paperone_lang::Language;
use paperone_marker::{DISCLAIMER, MAX_ANSWER_SIZE, MarkingPoint, Question, Scenario};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Reply, respond};

/// A question that ships, or a teacher's own file.
#[derive(Deserialize)]
struct Source {
    name: String,
    text: Option<String>,
}

impl Source {
    fn load(&self) -> anyhow::Result<Question> {
        let Self { name, text } = self;
        match text {
            Some(text) => Ok(Question::parse(name, text)?),
            None => Question::built_in(name)
                .with_context(|| format!("there is no question named {name}")),
        }
    }
}

#[derive(Deserialize)]
struct Attempt {
    question: Source,
    language: Language,
    code: String,
    /// What a replay runs. Without one it runs the question's example.
    scenario: Option<Scenario>,
}

#[wasm_bindgen]
pub fn question_list(request: &str) -> Reply {
    respond(request, |IgnoredAny| {
        let questions = Question::built_in_names().filter_map(Question::built_in);
        let entry =
            |q: Question| json!({ "name": q.name(), "title": q.title(), "marks": q.marks() });
        Ok(questions.map(entry).collect::<Vec<_>>())
    })
}

#[wasm_bindgen]
pub fn question_paper(request: &str) -> Reply {
    respond(request, |source: Source| {
        let question = source.load()?;
        let version = |language: Language| {
            json!({
                "language": language,
                "given": question.given(language),
                "model": question.model_answer(language),
            })
        };
        Ok(json!({
            "title": question.title(),
            "statement": question.statement(),
            "hints": question.hints(),
            "points": question.points().iter().map(MarkingPoint::text).collect::<Vec<_>>(),
            "versions": question.languages().map(version).collect::<Vec<Value>>(),
            "disclaimer": DISCLAIMER,
        }))
    })
}

/// Where a question marks its own known answers wrongly.
#[wasm_bindgen]
pub fn question_faults(request: &str) -> Reply {
    respond(request, |source: Source| {
        let mistakes = source.load()?.verify().mistakes;
        Ok(mistakes.iter().map(ToString::to_string).collect::<Vec<_>>())
    })
}

#[wasm_bindgen]
pub fn answer_mark(request: &str) -> Reply {
    respond(request, |attempt: Attempt| {
        let limit = MAX_ANSWER_SIZE / 1024;
        anyhow::ensure!(
            attempt.code.len() <= MAX_ANSWER_SIZE,
            "the answer is too large: the limit is {limit} KiB"
        );
        let report = attempt
            .question
            .load()?
            .mark(attempt.language, &attempt.code);
        Ok(json!({ "headline": report.headline(), "report": report }))
    })
}

#[wasm_bindgen]
pub fn answer_replay(request: &str) -> Reply {
    respond(request, |attempt: Attempt| {
        let question = attempt.question.load()?;
        let scenario = attempt.scenario.unwrap_or_else(|| question.example());
        let replay = question.replay(attempt.language, &attempt.code, &scenario);
        Ok(json!({ "scenario": scenario, "replay": replay }))
    })
}
