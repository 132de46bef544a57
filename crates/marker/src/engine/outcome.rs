//! What a run comes to, once prompts and wording are set aside.

use paperone_lang::{ErrorKind, Value};

use super::messages::{self, Messages};
use super::numbers::{self, Filled, Shown, agree};
use super::phrases::Phrasebook;
use super::run::{Run, Subject};
use crate::question::{Case, Check};
use crate::{FileMistake, Question};

/// The steps that a model answer may take on one case.
const MODEL_STEPS: u64 = 200_000;

#[derive(Debug, Clone)]
pub struct Outcome {
    pub reads: usize,
    pub messages: Messages,
    pub numbers: Vec<Option<Shown>>,
    pub texts: Vec<Option<String>>,
    pub variables: Vec<Option<Value>>,
    pub returned: Option<Value>,
    /// Whether the subroutine showed the right value instead of returning it.
    pub shows_for_return: bool,
    pub reads_outside: bool,
    pub error: Option<ErrorKind>,
}

/// What the model answer does on each of a question's cases.
#[derive(Debug, Clone)]
pub struct Expected {
    pub outcomes: Vec<Outcome>,
    /// The most steps that it takes, roughly.
    pub steps: u64,
    pub book: Phrasebook,
}

impl Expected {
    /// Runs the question's first model answer. The others are checked against it like any answer.
    pub fn of(question: &Question) -> Result<&Self, &FileMistake> {
        question
            .expected
            .get_or_init(|| Self::new(question))
            .as_ref()
    }

    fn new(question: &Question) -> Result<Self, FileMistake> {
        let listing = &question.model.0[0];
        let model = Subject::new(question, listing.language, &listing.text);
        let mut runs = Vec::new();
        for case in &question.cases {
            let run = model.run(case, MODEL_STEPS);
            if let Some(failure) = model_failure(&model, &run, case) {
                let (line, language) = (case.line, listing.language);
                let message = format!("on this case the {language} model answer {failure}");
                return Err(FileMistake { line, message });
            }
            runs.push(run);
        }
        let book = messages::phrasebook(question);
        let results = &question.results;
        let shown = messages::of_model(&book, &runs);
        let outcome = |((run, case), messages): ((&Run, &Case), Messages)| Outcome {
            messages,
            numbers: numbers::of_model(run, case, results.numbers.len()),
            texts: last_lines(run, results.texts.len()),
            ..Outcome::plain(run)
        };
        let all = runs.iter().zip(&question.cases).zip(shown);
        Ok(Self {
            outcomes: all.map(outcome).collect(),
            steps: runs.iter().map(|run| run.steps).max().unwrap_or(0),
            book,
        })
    }

    /// Whether the model answer lacks, in every case, the result that `check` looks at.
    pub fn never_gives(&self, check: Check) -> bool {
        self.outcomes.iter().all(|outcome| match check {
            Check::Message(which) => outcome.times_of(which).next().is_none(),
            Check::Number(which) => outcome.numbers[which].is_none(),
            Check::Text(which) => outcome.texts[which].is_none(),
            Check::Variable(which) => outcome.variables[which].is_none(),
            Check::Returned => outcome.returned.is_none(),
            Check::Entries | Check::Once | Check::Indexes | Check::Finishes => false,
        })
    }

    /// Reads an answer's runs, one for each case.
    pub fn read(&self, question: &Question, runs: &[Run]) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = runs.iter().map(Outcome::plain).collect();
        if !question.results.messages.is_empty() {
            let due: Vec<_> = (self.outcomes.iter().map(|o| (&o.messages, o.reads))).collect();
            let shown = messages::of_answer(&self.book, runs, &due);
            (outcomes.iter_mut().zip(shown)).for_each(|(o, shown)| o.messages = shown);
        }
        self.read_numbers(question, runs, &mut outcomes);
        self.read_texts(question, runs, &mut outcomes);
        for ((outcome, due), run) in outcomes.iter_mut().zip(&self.outcomes).zip(runs) {
            if outcome.reads == due.reads + 1 && self.ends_with_pause(run) {
                outcome.reads = due.reads;
            }
            if let (None, Some(value)) = (&outcome.returned, &due.returned)
                && outcome.error.is_none()
                && shows_value(run, value)
            {
                outcome.returned = Some(value.clone());
                outcome.shows_for_return = true;
            }
        }
        outcomes
    }

    fn read_numbers(&self, question: &Question, runs: &[Run], outcomes: &mut [Outcome]) {
        if question.results.numbers.is_empty() {
            return;
        }
        let all = runs.iter().zip(&question.cases).zip(&self.outcomes);
        let filled: Vec<Filled> =
            (all.map(|((run, case), due)| Filled::new(run, case, due.reads))).collect();
        for number in 0..question.results.numbers.len() {
            let due: Vec<_> = self.outcomes.iter().map(|o| o.number(number)).collect();
            for (outcome, shown) in outcomes.iter_mut().zip(numbers::of_answer(&filled, &due)) {
                outcome.numbers.push(shown);
            }
        }
    }

    /// Lines that every run shows are left out, so listing every possible text gains nothing.
    fn read_texts(&self, question: &Question, runs: &[Run], outcomes: &mut [Outcome]) {
        if question.results.texts.is_empty() {
            return;
        }
        let texts_of = |run| messages::lines(run).into_iter().map(|line| line.text);
        let shown: Vec<Vec<String>> = runs.iter().map(|run| texts_of(run).collect()).collect();
        let mut constant = shown[0].clone();
        constant.retain(|line| shown.iter().all(|lines| lines.contains(line)));
        let is_due_always = |text| (self.outcomes.iter()).all(|due| due.texts.contains(text));
        for ((outcome, due), lines) in outcomes.iter_mut().zip(&self.outcomes).zip(&shown) {
            let found = due.texts.iter().map(|text| {
                let counts = |line: &&String| is_due_always(text) || !constant.contains(line);
                let lines: Vec<&str> = lines.iter().filter(counts).map(|line| &**line).collect();
                (text.clone()).filter(|text| holds_text(&lines.join("\n"), text))
            });
            outcome.texts = found.collect();
        }
    }

    /// Whether the last read only keeps the console window open.
    fn ends_with_pause(&self, run: &Run) -> bool {
        let mut later = run.writes.iter().filter(|write| write.after == run.reads);
        run.ending.is_ok()
            && later.all(|write| {
                let says_nothing = self.book.read(&write.text).messages.is_empty();
                says_nothing && numbers::in_text(&write.text).is_empty()
            })
    }
}

fn model_failure(model: &Subject, run: &Run, case: &Case) -> Option<String> {
    let entries = case.input.len();
    match (&model.question.results.subroutine, &run.ending) {
        (Some(name), _) if model.subroutine.is_none() => Some(format!("does not define `{name}`")),
        _ if run.reads > entries => Some(format!("reads more than the {entries} in `input`")),
        (_, Err(error)) => Some(format!("fails at its {error}")),
        _ => (run.outside.as_ref()).map(|read| format!("reads index {} of an array", read.index)),
    }
}

fn last_lines(run: &Run, count: usize) -> Vec<Option<String>> {
    let mut lines = messages::lines(run);
    lines.retain(|line| line.after == run.reads);
    match lines.len().checked_sub(count) {
        Some(first) => lines.drain(first..).map(|line| Some(line.text)).collect(),
        None => vec![None; count],
    }
}

/// Whether the words and numbers of `wanted` stand together in `shown`, in the same case.
fn holds_text(shown: &str, wanted: &str) -> bool {
    fn parts(text: &str) -> Vec<&str> {
        let parts = text.split(|c: char| c.is_whitespace() || ",:;\"'[]()".contains(c));
        let parts = parts.map(|part| part.trim_end_matches(['.', '!']));
        parts.filter(|part| !part.is_empty()).collect()
    }
    let wanted = parts(wanted);
    wanted.is_empty() || parts(shown).windows(wanted.len()).any(|w| w == wanted)
}

fn shows_value(run: &Run, value: &Value) -> bool {
    let last = messages::lines(run).pop().map(|line| line.text);
    let last = last.unwrap_or_default();
    match (as_number(value), value) {
        (Some(due), _) => (numbers::in_text(&last).last()).is_some_and(|&(_, n)| agree(n, due)),
        (_, Value::Text(text)) => holds_text(&last, text),
        (_, Value::Boolean(truth)) => holds_text(&last.to_lowercase(), &truth.to_string()),
        _ => false,
    }
}

fn as_number(value: &Value) -> Option<f64> {
    match *value {
        Value::Whole(number) => Some(number as f64),
        Value::Real(number) => Some(number),
        _ => None,
    }
}

/// Equality across languages, where 2 is 2.0 and `'A'` is `"A"`.
pub fn same_value(a: Option<&Value>, b: Option<&Value>) -> bool {
    let same_list = |a: &[Value], b: &[Value]| {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_value(Some(a), Some(b)))
    };
    let (Some(a), Some(b)) = (a, b) else {
        return a == b;
    };
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => same_list(a, b),
        (Value::Grid(rows), other) | (other, Value::Grid(rows)) => {
            let rows = rows.iter().cloned().map(Value::Array).collect();
            same_value(Some(&Value::Array(rows)), Some(other))
        }
        (Value::Character(c), Value::Text(text)) | (Value::Text(text), Value::Character(c)) => {
            *text == c.to_string()
        }
        _ => match (as_number(a), as_number(b)) {
            (Some(a), Some(b)) => agree(a, b),
            _ => a == b,
        },
    }
}

impl Outcome {
    /// All that takes no reading of the output.
    fn plain(run: &Run) -> Self {
        Self {
            reads: run.reads,
            messages: Messages::new(),
            numbers: Vec::new(),
            texts: Vec::new(),
            variables: run.variables.clone(),
            returned: run.returned().cloned(),
            shows_for_return: false,
            reads_outside: run.outside.is_some(),
            error: run.error_kind(),
        }
    }

    pub fn number(&self, which: usize) -> Option<f64> {
        self.numbers[which].map(|shown| shown.value)
    }

    /// After which entries a message is shown.
    pub fn times_of(&self, message: usize) -> impl Iterator<Item = usize> {
        let keys = self.messages.keys();
        keys.filter_map(move |&(shown, after)| (shown == message).then_some(after))
    }

    /// Whether two runs are alike in what `check` looks at.
    pub fn is_like(&self, other: &Self, check: Check) -> bool {
        match check {
            Check::Entries => self.reads == other.reads,
            Check::Message(m) => self.times_of(m).eq(other.times_of(m)),
            Check::Number(n) => match (self.number(n), other.number(n)) {
                (Some(a), Some(b)) => agree(a, b),
                (a, b) => a == b,
            },
            Check::Text(n) => self.texts[n] == other.texts[n],
            Check::Variable(n) => {
                same_value(self.variables[n].as_ref(), other.variables[n].as_ref())
            }
            Check::Returned => same_value(self.returned.as_ref(), other.returned.as_ref()),
            Check::Once => self.repeats() == other.repeats(),
            Check::Indexes => self.reads_outside == other.reads_outside,
            Check::Finishes => {
                (self.error, self.shows_for_return) == (other.error, other.shows_for_return)
            }
        }
    }

    /// The most times that any result is shown.
    pub fn repeats(&self) -> usize {
        let messages = self.messages.values().map(|showing| showing.repeats);
        let numbers = self.numbers.iter().flatten().map(|shown| shown.times);
        messages.chain(numbers).max().unwrap_or(0)
    }
}
