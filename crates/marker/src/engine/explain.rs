//! Puts a fault into words: the case, what should have happened, and what did.

use paperone_lang::{Budget, ErrorKind, Value};

use super::messages::{self, Line};
use super::outcome::Outcome;
use super::run::{EXTRA_ENTRIES, Run};
use super::trial::{Fault, Trial};
use crate::question::{Case, Check, Results};
use crate::report::own_line;
use crate::{Counterexample, Finding};

const MOST_LINES_QUOTED: usize = 4;
const MOST_CHARACTERS_QUOTED: usize = 60;

pub fn finding(trial: &Trial, Fault { case, check }: Fault) -> Finding {
    let evidence = Evidence {
        results: &trial.question.results,
        case: &trial.question.cases[case],
        run: &trial.runs[case],
        got: &trial.outcomes[case],
        due: &trial.expected.outcomes[case],
    };
    let (expected, (actual, line)) = (evidence.expected(check), evidence.actual(check));
    let mut reason = format!(
        "{} right answer {expected}, but this one {actual}.",
        opening(evidence.case)
    );
    if trial.is_idle(check) && evidence.run.ending.is_ok() && !evidence.run.writes.is_empty() {
        reason += match check {
            Check::Entries => "",
            Check::Message(m) if evidence.got.times_of(m).next().is_none() => {
                " It never shows that message."
            }
            Check::Message(_) => " It shows that message whatever the data.",
            _ => " Its result does not depend on the data.",
        };
    }
    let scenario = evidence.case.scenario();
    Finding {
        counterexample: Some(Counterexample {
            scenario,
            expected,
            actual,
        }),
        ..Finding::new(reason).at(line)
    }
}

/// "With `names` as ["Ben"] and the entry "Ben", a".
fn opening(case: &Case) -> String {
    let set = case.set.iter().map(|(name, d)| format!("`{name}` as {d}"));
    let arguments: Vec<String> = case.arguments.iter().map(ToString::to_string).collect();
    let entries: Vec<String> = case.input.iter().map(|entry| quote(entry)).collect();
    let named = |one: &str, many: &str, items: &[String]| match items {
        [] => None,
        [item] => Some(format!("the {one} {item}")),
        _ => Some(format!("the {many} {}", items.join(", "))),
    };
    let parts: Vec<String> = set
        .chain(named("argument", "arguments", &arguments))
        .chain(named("entry", "entries", &entries))
        .collect();
    match &parts[..] {
        [] => "A".to_owned(),
        parts => format!("With {}, a", listed(parts)),
    }
}

struct Evidence<'a> {
    results: &'a Results,
    case: &'a Case,
    run: &'a Run,
    got: &'a Outcome,
    due: &'a Outcome,
}

impl Evidence<'_> {
    fn expected(&self, check: Check) -> String {
        match check {
            Check::Entries => format!("reads {}", entries(self.due.reads)),
            Check::Message(message) => {
                let after = self.first_difference(message);
                let verb = match self.due.messages.contains_key(&(message, after)) {
                    true => "shows",
                    false => "does not show",
                };
                let text = quote(&self.results.messages[message]);
                format!("{verb} {text}{}", self.when(after))
            }
            Check::Number(which) => match self.due.number(which) {
                Some(number) => format!("shows {}", rounded(number)),
                None => format!("shows no {}", self.results.numbers[which]),
            },
            Check::Text(which) => {
                format!(
                    "shows {}",
                    quote(self.due.texts[which].as_deref().unwrap_or_default())
                )
            }
            Check::Variable(which) => self.left_in(which, self.due),
            Check::Returned => format!("returns {}", show(self.due.returned.as_ref())),
            Check::Finishes if self.got.shows_for_return => self.expected(Check::Returned),
            Check::Once => format!("shows {} and no other result", self.all_due()),
            Check::Indexes => "reads only indexes that exist".to_owned(),
            Check::Finishes => "runs to its end".to_owned(),
        }
    }

    /// What happened, and the line to look at.
    fn actual(&self, check: Check) -> (String, Option<u32>) {
        if let Some(read) = &self.run.outside
            && (check == Check::Indexes || self.run.ending.is_ok() && !check.is_absence())
        {
            let (index, last) = (read.index, read.length as i64 - 1);
            let text = format!("reads index {index} where the indexes go from 0 to {last}");
            return (text, read.line);
        }
        let (done, line) = self.done(check);
        let Err(error) = &self.run.ending else {
            return (done.unwrap_or_else(|| "shows nothing".to_owned()), line);
        };
        let failure = match error.kind {
            ErrorKind::Budget(Budget::Steps | Budget::Output) => "never stops".to_owned(),
            _ => format!("stops with an error ({})", error.message),
        };
        let done = done.map(|done| format!("{done} and then "));
        (done.unwrap_or_default() + &failure, own_line(error.at))
    }

    /// What the run did that bears on a check, if anything.
    fn done(&self, check: Check) -> (Option<String>, Option<u32>) {
        let last_entry = self.due.reads.min(self.run.reads);
        match check {
            Check::Entries => {
                let reads = self.run.reads;
                let text = match reads > self.case.input.len() + EXTRA_ENTRIES {
                    true => "keeps asking for more".to_owned(),
                    false if reads > self.due.reads => "asks for another".to_owned(),
                    false => format!("reads {}", entries(reads)),
                };
                let line = self.run.read_lines.get(self.due.reads);
                (Some(text), line.copied().flatten())
            }
            Check::Message(message) => {
                let after = self.first_difference(message);
                if after > self.run.reads && self.run.ending.is_ok() {
                    let shown = self.shown(last_entry).map(|shown| shown + " and ");
                    let ends = format!("ends after {}", entries(self.run.reads));
                    return (Some(shown.unwrap_or_default() + &ends), None);
                }
                let mut showings = self.got.messages.iter().filter(|(key, _)| key.1 == after);
                let own = self.got.messages.get(&(message, after));
                let showing = own.or_else(|| Some(showings.next()?.1));
                (self.shown(after), showing.and_then(|showing| showing.line))
            }
            Check::Number(which) => {
                let line = self.got.numbers[which].and_then(|shown| shown.line);
                (self.shown(last_entry), line)
            }
            Check::Once => {
                let messages = self.got.messages.iter().filter_map(|(key, showing)| {
                    let is_surplus = showing.repeats > 1 || !self.due.messages.contains_key(key);
                    is_surplus.then_some((key.1, showing.line))
                });
                let numbers = self.got.numbers.iter().flatten();
                let mut surplus = messages.chain(numbers.map(|shown| (last_entry, shown.line)));
                let (after, line) = surplus.next().unwrap_or((last_entry, None));
                (self.shown(after), line)
            }
            Check::Variable(which) => (Some(self.left_in(which, self.got)), None),
            Check::Finishes if self.got.shows_for_return => {
                let line = self.run.writes.last().and_then(|write| own_line(write.at));
                (Some("shows it and returns nothing".to_owned()), line)
            }
            Check::Returned if self.run.ending.is_ok() => {
                (Some(format!("returns {}", show(self.run.returned()))), None)
            }
            Check::Text(_) => (self.shown(last_entry), None),
            Check::Returned | Check::Indexes | Check::Finishes => (None, None),
        }
    }

    /// The first entry after which the answer and the model answer differ over a message.
    fn first_difference(&self, message: usize) -> usize {
        let has = |outcome: &Outcome, after| outcome.messages.contains_key(&(message, after));
        let mut times = 0..=self.due.reads;
        let first = times.find(|&after| has(self.got, after) != has(self.due, after));
        first.unwrap_or(self.due.reads)
    }

    fn when(&self, after: usize) -> String {
        match (after, self.due.reads) {
            (0, 0) | (1, 1) => String::new(),
            (0, _) => " before the first entry".to_owned(),
            _ => format!(" after entry {after}"),
        }
    }

    /// The lines shown after an entry; after the last that is due, all the rest.
    fn shown(&self, after: usize) -> Option<String> {
        let is_then = |line: &&Line| line.after.min(self.due.reads) == after;
        let lines = messages::lines(self.run);
        let lines: Vec<&Line> = lines.iter().filter(is_then).collect();
        let quoted = lines.iter().take(MOST_LINES_QUOTED);
        let mut quoted: Vec<String> = quoted.map(|line| quote(&line.text)).collect();
        quoted.extend((lines.len() > MOST_LINES_QUOTED).then(|| "more".to_owned()));
        (!quoted.is_empty()).then(|| format!("shows {}", listed(&quoted)))
    }

    fn all_due(&self) -> String {
        let messages = self
            .due
            .messages
            .iter()
            .map(|(&(message, after), showing)| {
                let text = quote(&self.results.messages[message]);
                match showing.times {
                    1 => format!("{text} once{}", self.when(after)),
                    times => format!("{text} {times} times{}", self.when(after)),
                }
            });
        let numbers = self.due.numbers.iter().flatten();
        let numbers = numbers.map(|shown| format!("{} once", rounded(shown.value)));
        listed(&messages.chain(numbers).collect::<Vec<_>>())
    }

    fn left_in(&self, variable: usize, outcome: &Outcome) -> String {
        let value = show(outcome.variables[variable].as_ref());
        format!("leaves `{}` as {value}", self.results.variables[variable])
    }
}

fn entries(count: usize) -> String {
    match count {
        0 => "no entry".to_owned(),
        1 => "one entry".to_owned(),
        _ => format!("{count} entries"),
    }
}

fn listed(items: &[String]) -> String {
    match items {
        [] => "nothing".to_owned(),
        [one] => one.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARACTERS_QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

fn show(value: Option<&Value>) -> String {
    let list = |items: &[Value]| {
        let items: Vec<String> = items.iter().map(|item| show(Some(item))).collect();
        format!("[{}]", items.join(", "))
    };
    match value {
        Some(Value::Whole(number)) => number.to_string(),
        Some(Value::Real(number)) => rounded(*number).to_string(),
        Some(Value::Boolean(truth)) => truth.to_string(),
        Some(Value::Character(c)) => quote(&c.to_string()),
        Some(Value::Text(text)) => quote(text),
        Some(Value::Array(items)) => list(items),
        Some(Value::Grid(rows)) => {
            list(&rows.iter().cloned().map(Value::Array).collect::<Vec<_>>())
        }
        Some(Value::Other(text)) => shortened(text),
        _ => "nothing".to_owned(),
    }
}
