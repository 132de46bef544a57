//! A class's answers: reading, marking, the grid and the export.

use std::cell::RefCell;
use std::collections::BTreeMap;

use paperone_marker::class::{File, Intake, Marked, Options, Results, Submission, export};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Source;
use crate::json::{Reply, respond};

/// A file that was dropped on the page.
#[derive(Deserialize)]
struct Dropped {
    /// It starts with the dropped folder, if there was one.
    path: String,
    /// A character for each byte. It is missing until the file has been asked for.
    bytes: Option<String>,
    /// Why the page could not read it.
    fault: Option<String>,
}

/// A dropped file that notes when its missing bytes are asked for.
struct Watched<'a> {
    file: &'a Dropped,
    wanted: &'a RefCell<Vec<&'a str>>,
}

impl File for Watched<'_> {
    fn path(&self) -> &str {
        &self.file.path
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        let Some(bytes) = &self.file.bytes else {
            self.wanted.borrow_mut().push(&self.file.path);
            return Err(self.file.fault.clone().unwrap_or_default());
        };
        Ok(bytes.chars().map(|byte| byte as u8).collect())
    }
}

#[derive(Deserialize)]
struct HandIn {
    files: Vec<Dropped>,
    options: Options,
}

#[derive(Deserialize)]
struct Pile<Answer> {
    question: Source,
    answers: Vec<Answer>,
}

/// Also lists the files that were `wanted` but not sent, so that the page need read no others.
#[wasm_bindgen]
pub fn class_read(request: &str) -> Reply {
    respond(request, |HandIn { files, options }| {
        let wanted = RefCell::default();
        let mut intake = Intake::new(options);
        let mut folders = BTreeMap::<&str, Vec<Watched>>::new();
        for file in &files {
            let watched = Watched {
                file,
                wanted: &wanted,
            };
            match file.path.split_once('/') {
                Some((folder, _)) => folders.entry(folder).or_default().push(watched),
                None => intake.add_file(&watched),
            }
        }
        for (folder, files) in folders {
            intake.add_folder(folder, files);
        }
        Ok(json!({ "class": intake.finish(), "wanted": wanted }))
    })
}

#[wasm_bindgen]
pub fn class_mark(request: &str) -> Reply {
    respond(request, |pile: Pile<Submission>| {
        let question = pile.question.load()?;
        let marked = pile
            .answers
            .into_iter()
            .map(|answer| answer.mark(&question));
        Ok(marked.collect::<Vec<_>>())
    })
}

/// For an answer that stopped the engine.
#[wasm_bindgen]
pub fn class_abandon(request: &str) -> Reply {
    respond(request, |submission: Submission| Ok(submission.abandon()))
}

#[wasm_bindgen]
pub fn class_results(request: &str) -> Reply {
    respond(request, |pile: Pile<Marked>| {
        Ok(Results::new(&pile.question.load()?, &pile.answers))
    })
}

#[wasm_bindgen]
pub fn class_export(request: &str) -> Reply {
    respond(request, |pile: Pile<Marked>| {
        Ok(String::from_utf8(export(
            &pile.question.load()?,
            &pile.answers,
        ))?)
    })
}
