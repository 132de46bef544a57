//! Turns the text of a question file into a `Question`.

use std::sync::OnceLock;

use paperone_lang::Language;
use toml::de::DeTable;

use super::load_cases::Cases;
use super::reader::{QuestionError, Reader, Table};
use super::{Code, KnownAnswer, Listing, Question, Results, load_points};

/// The newest version of the format.
const FORMAT: usize = 1;

/// The Rust modules that a file can name, and how many points each judges.
const MODULES: [(&str, (&str, usize)); 1] = [("row", ("row", 8))];

const LANGUAGES: [(&str, Language); 3] = [
    ("csharp", Language::CSharp),
    ("python", Language::Python),
    ("vb", Language::VisualBasic),
];

const KEYS: [&str; 17] = [
    "format",
    "title",
    "statement",
    "hints",
    "cap",
    "module",
    "messages",
    "numbers",
    "texts",
    "variables",
    "subroutine",
    "given",
    "model",
    "point",
    "case",
    "right",
    "wrong",
];

pub fn question(name: &str, text: &str) -> Result<Question, QuestionError> {
    if text.len() > Question::MAX_FILE_SIZE {
        let mut reader = Reader::new("");
        let limit = Question::MAX_FILE_SIZE / 1024;
        reader.mistake(1, format!("the file is larger than {limit} KiB"));
        reader.stop_at_mistakes()?;
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = Reader::new(&text);
    let document = parse_toml(&mut reader, &text);
    reader.stop_at_mistakes()?;
    let file = Table {
        line: 1,
        entries: &document,
    };
    check_format(&mut reader, file);
    reader.stop_at_mistakes()?;
    let question = read_question(&mut reader, name, file);
    reader.stop_at_mistakes()?;
    Ok(question)
}

/// Notes the first fault of syntax on each line: the rest are usually its echoes.
fn parse_toml<'a>(reader: &mut Reader, text: &'a str) -> DeTable<'a> {
    let (document, errors) = DeTable::parse_recoverable(text);
    let lines: Vec<&str> = text.lines().collect();
    let mut seen = std::collections::BTreeSet::new();
    for error in errors {
        let line = reader.line_at(error.span().map_or(0, |span| span.start));
        if !seen.insert(line) {
            continue;
        }
        let text = lines.get(line - 1).copied().unwrap_or_default();
        reader.mistake(line, pasting_fault(text).unwrap_or(error.message()));
    }
    document.into_inner()
}

/// What a word processor or a web page has left in a line.
fn pasting_fault(line: &str) -> Option<&'static str> {
    if line.contains(['\u{2018}', '\u{2019}', '\u{201c}', '\u{201d}']) {
        Some("write straight quotes (\" or ') in place of curly ones")
    } else if line.contains('\u{a0}') {
        Some("write ordinary spaces in place of non-breaking ones")
    } else {
        (line.starts_with("```")).then_some("remove this line, which is Markdown and not TOML")
    }
}

/// A newer file's other keys would only be reported as mistakes, so this comes first.
fn check_format(reader: &mut Reader, file: Table) {
    let Some(item) = reader.optional(file, "format") else {
        let message = format!("a question file begins with `format = {FORMAT}`");
        return reader.mistake(1, message);
    };
    if let Some(newer) = reader.count(item, 1, 9999).filter(|&f| f > FORMAT) {
        reader.mistake(
            item.line,
            format!(
                "this question is in format {newer}, and this paperone reads up to format \
                 {FORMAT}: use a newer paperone"
            ),
        );
    }
}

fn read_question(reader: &mut Reader, name: &str, file: Table) -> Question {
    reader.allow_keys(file, &KEYS);
    let module = reader.choices(file, "module", &MODULES).pop();
    let results = read_results(reader, file);
    let given = code_table(reader, file, "given");
    let model = code_table(reader, file, "model");
    check_languages(reader, file, &given, &model);

    let mut cases = Cases::new(&given, &results);
    let points = load_points::points(reader, file, &results, &mut cases, module.is_some());
    cases.read(reader, file, "case");
    let cases = cases.into_list();
    if cases.is_empty() && module.is_none() && !points.is_empty() {
        let message = "there is no case to run an answer on: give a point some `cases`";
        reader.mistake(file.line, message);
    }

    if let Some((module, marks)) = module.filter(|&(_, marks)| marks != points.len()) {
        let line = reader.optional(file, "module").map_or(1, |item| item.line);
        reader.mistake(line, format!("`{module}` marks exactly {marks} points"));
    }

    let below_full = points.len().saturating_sub(1);
    let cap = reader.optional(file, "cap");
    Question {
        name: name.to_owned(),
        title: reader.required_text(file, "title"),
        statement: reader.required_text(file, "statement"),
        hints: reader.texts(file, "hints"),
        cap: (cap.and_then(|item| reader.count(item, 0, below_full))).unwrap_or(below_full),
        right: right_answers(reader, file),
        wrong: wrong_answers(reader, file, points.len()),
        module: module.map(|(name, _)| name.to_owned()),
        given,
        model,
        points,
        results,
        cases,
        expected: OnceLock::new(),
    }
}

fn read_results(reader: &mut Reader, file: Table) -> Results {
    let results = Results {
        messages: reader.texts(file, "messages"),
        numbers: reader.texts(file, "numbers"),
        texts: reader.texts(file, "texts"),
        variables: reader.texts(file, "variables"),
        subroutine: reader.optional_text(file, "subroutine"),
    };
    for item in reader.list(file, "messages") {
        let has_word = |text: &str| text.contains(char::is_alphanumeric);
        if !item.value.as_str().is_none_or(has_word) {
            reader.mistake(item.line, "a message needs a letter or a digit");
        }
    }
    let checks = results.checks();
    for key in ["messages", "numbers", "texts", "variables"] {
        for item in reader.list(file, key) {
            let name = item.value.as_str().unwrap_or_default().trim();
            let alike = checks.iter().filter(|(n, _)| n.eq_ignore_ascii_case(name));
            if alike.count() > 1 {
                let message = format!("`{name}` is already the name of another check");
                reader.mistake(item.line, message);
            }
        }
    }
    results
}

fn check_languages(reader: &mut Reader, file: Table, given: &Code, model: &Code) {
    if model.0.is_empty() {
        let line = reader.optional(file, "model").map_or(1, |item| item.line);
        let message = "there is no model answer: give `csharp`, `python` or `vb` under `[model]`";
        return reader.mistake(line, message);
    }
    let mut match_up = |code: &Code, other: &Code, other_key: &str| {
        for (key, language) in LANGUAGES {
            let listing = code.0.iter().find(|listing| listing.language == language);
            if let (Some(listing), None) = (listing, other.get(language)) {
                let message = format!("`{key}` is here but not under `[{other_key}]`");
                reader.mistake(listing.line, message);
            }
        }
    };
    if !given.0.is_empty() {
        match_up(given, model, "model");
        match_up(model, given, "given");
    }
}

fn code_table(reader: &mut Reader, file: Table, key: &str) -> Code {
    let table = reader.optional(file, key);
    match table.and_then(|item| reader.table(item)) {
        Some(table) => code(reader, table, &[]),
        None => Code::default(),
    }
}

fn code(reader: &mut Reader, table: Table, other_keys: &[&str]) -> Code {
    let language_keys = LANGUAGES.map(|(key, _)| key);
    reader.allow_keys(table, &[&language_keys, other_keys].concat());
    let listings = LANGUAGES.iter().filter_map(|&(key, language)| {
        let item = reader.optional(table, key)?;
        reader.text(item)?;
        // The first line keeps its indentation, which may continue a block of the given code.
        let text = item.value.as_str()?.trim_start_matches('\n').trim_end();
        Some(Listing {
            line: item.line,
            language,
            text: format!("{text}\n"),
        })
    });
    Code(listings.collect())
}

fn right_answers(reader: &mut Reader, file: Table) -> Vec<KnownAnswer> {
    let tables = reader.tables(file, "right").into_iter();
    tables
        .flat_map(|table| known_answers(reader, table, &[], "", &[]))
        .collect()
}

fn wrong_answers(reader: &mut Reader, file: Table, marks: usize) -> Vec<KnownAnswer> {
    let mut answers = Vec::new();
    for table in reader.tables(file, "wrong") {
        let mistake = reader.required_text(table, "mistake");
        reader.required(table, "loses");
        let stated = reader.list(table, "loses").into_iter();
        let mut loses: Vec<usize> = stated.filter_map(|n| reader.count(n, 1, marks)).collect();
        loses.sort_unstable();
        loses.dedup();
        let keys = ["mistake", "loses"];
        answers.extend(known_answers(reader, table, &keys, &mistake, &loses));
    }
    answers
}

fn known_answers(
    reader: &mut Reader,
    table: Table,
    other_keys: &[&str],
    mistake: &str,
    loses: &[usize],
) -> Vec<KnownAnswer> {
    let Code(listings) = code(reader, table, other_keys);
    if listings.is_empty() {
        let message = "this answer has no code: give it as `csharp`, `python` or `vb`";
        reader.mistake(table.line, message);
    }
    let answer = |listing: Listing| KnownAnswer {
        line: listing.line,
        language: listing.language,
        code: listing.text,
        mistake: mistake.to_owned(),
        loses: loses.to_vec(),
    };
    listings.into_iter().map(answer).collect()
}
