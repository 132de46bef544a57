//! Reads a question file's marking points.

use super::load_cases::Cases;
use super::reader::{Reader, Table};
use super::{MarkingPoint, Results, Rule, Shape, Test};

const MAX_POINTS: usize = 30;
const WORDS: [&str; 2] = ["text", "advice"];
const DESIGN: [&str; 2] = ["shape", "without"];
const OBSERVED: [&str; 4] = ["check", "cases", "any_check", "any_case"];

pub fn points(
    reader: &mut Reader,
    file: Table,
    results: &Results,
    cases: &mut Cases,
    has_module: bool,
) -> Vec<MarkingPoint> {
    let tables = reader.tables(file, "point");
    if tables.is_empty() {
        reader.mistake(
            file.line,
            "there is no `[[point]]`: write one for each mark",
        );
    } else if let Some(extra) = tables.get(MAX_POINTS) {
        let message = format!("a question has at most {MAX_POINTS} points");
        reader.mistake(extra.line, message);
    }
    let point = |table: Table| MarkingPoint {
        line: table.line,
        text: reader.required_text(table, "text"),
        advice: reader.optional_text(table, "advice"),
        rule: if has_module {
            reader.allow_keys(table, &WORDS);
            Rule::Module
        } else {
            rule(reader, table, results, cases)
        },
    };
    tables.into_iter().map(point).collect()
}

fn rule(reader: &mut Reader, point: Table, results: &Results, cases: &mut Cases) -> Rule {
    reader.allow_keys(point, &[&WORDS[..], &DESIGN, &OBSERVED].concat());
    let has = |key: &&str| !reader.list(point, key).is_empty();
    let (is_design, is_observed) = (DESIGN.iter().any(has), OBSERVED.iter().any(has));
    let is_complete = has(&"check") && has(&"cases");
    if is_design == is_observed || (is_observed && !is_complete) {
        let message = "a point needs either a `shape` or `without`, to be read from the code, \
                       or a `check` and its `cases`, to be run";
        reader.mistake(point.line, message);
    }
    if is_observed {
        Rule::Observed(Test {
            checks: reader.choices(point, "check", &results.checks()),
            cases: cases.read(reader, point, "cases"),
            any_check: reader.flag(point, "any_check"),
            any_case: reader.flag(point, "any_case"),
        })
    } else {
        Rule::Design {
            shapes: reader.choices(point, "shape", &Shape::NAMES),
            without: reader.texts(point, "without"),
        }
    }
}
