//! Runs a program on one case and records what it does.

use paperone_lang::{
    Assignment, Budget, Ending, Error, ErrorKind, Host, IndexRead, Input, Language, NodeId,
    NodeKind, Output, Position, Program, Settings, Source, State, Value,
};

use crate::Question;
use crate::join::join;
use crate::question::{Case, Datum};
use crate::report::own_line;

/// How many entries a program may ask for beyond those of its case before it is stopped.
pub const EXTRA_ENTRIES: usize = 20;
/// How many writes of an endless run are kept.
const ENDLESS_WRITES: usize = 12;

/// An answer that is ready to run.
pub struct Subject<'q> {
    pub question: &'q Question,
    pub language: Language,
    pub program: Program,
    /// Its own name for the subroutine that the question asks for.
    pub subroutine: Option<String>,
}

pub struct Run {
    pub writes: Vec<Write>,
    pub reads: usize,
    /// The line of each read.
    pub read_lines: Vec<Option<u32>>,
    pub ending: Result<Ending, Error>,
    pub outside: Option<Outside>,
    /// The last value of each of the question's `variables`.
    pub variables: Vec<Option<Value>>,
    /// The steps that had been taken at the last sign of life.
    pub steps: u64,
}

pub struct Write {
    pub text: String,
    pub at: Position,
    /// How many entries had been read.
    pub after: usize,
}

/// A read outside an array.
pub struct Outside {
    pub line: Option<u32>,
    pub index: i64,
    pub length: usize,
}

impl Run {
    pub fn error_kind(&self) -> Option<ErrorKind> {
        self.ending.as_ref().err().map(|error| error.kind)
    }

    pub fn returned(&self) -> Option<&Value> {
        match &self.ending {
            Ok(Ending::Returned(value)) if *value != Value::Nothing => Some(value),
            _ => None,
        }
    }

    pub fn is_endless(&self) -> bool {
        let budgets = [Budget::Steps, Budget::Output, Budget::Depth];
        (budgets.iter()).any(|&budget| self.error_kind() == Some(ErrorKind::Budget(budget)))
    }

    /// The place that the interpreter could not follow, if the run reached one.
    pub fn gap(&self) -> Option<&Error> {
        let is_gap = |e: &&Error| e.kind.is_gap() || e.kind == ErrorKind::Budget(Budget::Source);
        self.ending.as_ref().err().filter(is_gap)
    }
}

impl<'q> Subject<'q> {
    pub fn new(question: &'q Question, language: Language, code: &str) -> Self {
        let presets = super::presets(question);
        let program = join(language, code, question.given(language), &presets);
        Self::of_program(question, language, program)
    }

    /// Code that plainly follows the given code, which is about twice as quick to compile.
    pub fn continuing(question: &'q Question, language: Language, code: &str) -> Self {
        let presets = super::presets(question);
        let source = Source::new(language, code).after(question.given(language));
        let program = Program::compile(&source.with_presets(&presets));
        Self::of_program(question, language, program)
    }

    fn of_program(question: &'q Question, language: Language, program: Program) -> Self {
        Self {
            subroutine: subroutine(question, &program),
            question,
            language,
            program,
        }
    }

    pub fn run(&self, case: &Case, steps: u64) -> Run {
        let presets: Vec<Value> = case.set.iter().map(|(_, d)| d.to_value()).collect();
        let mut settings = Settings::default();
        settings.presets = &presets;
        settings.budgets.steps = steps;
        settings.budgets.depth = 500;
        settings.budgets.memory = 4 << 20;
        settings.budgets.output = 32 << 10;

        let mut watcher = Watcher::new(self, case, &presets);
        let ending = match &self.subroutine {
            Some(name) => {
                let arguments: Vec<Value> = case.arguments.iter().map(Datum::to_value).collect();
                (self.program).call(name, &arguments, &mut watcher, &settings)
            }
            None => self.program.run(&mut watcher, &settings),
        };
        let mut run = Run {
            ending,
            ..watcher.run
        };
        if run.is_endless() {
            run.writes.truncate(ENDLESS_WRITES);
        }
        run
    }
}

/// The subroutine to call: the one with the question's name for it or, since names carry no
/// mark, the first that takes the right number of parameters and is not another's helper.
pub fn subroutine(question: &Question, program: &Program) -> Option<String> {
    let wanted = question.results.subroutine.as_ref()?;
    let arity = question.cases.first()?.arguments.len();
    let defined = || {
        let nodes = program.outline().walk();
        nodes.filter_map(|node| match &node.kind {
            NodeKind::Subroutine { name, parameters } if !name.eq_ignore_ascii_case("main") => {
                Some((name, parameters.len(), node))
            }
            _ => None,
        })
    };
    let is_helper = |name: &str| {
        let others = defined().filter(|&(other, count, _)| other != name && count == arity);
        let mut nodes = others.flat_map(|(_, _, body)| body.walk());
        nodes.any(|node| matches!(&node.kind, NodeKind::Call(n) if n.eq_ignore_ascii_case(name)))
    };
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let named = defined().find(|(name, ..)| plain(name) == plain(wanted));
    let fitting = || defined().find(|&(name, count, _)| count == arity && !is_helper(name));
    named.or_else(fitting).map(|(name, ..)| name.clone())
}

struct Watcher<'a> {
    subject: &'a Subject<'a>,
    case: &'a Case,
    presets: &'a [Value],
    run: Run,
    /// The line of a read outside an array that no condition has yet used, and what it yielded.
    spoilt: Option<(u32, Value)>,
}

impl<'a> Watcher<'a> {
    fn new(subject: &'a Subject, case: &'a Case, presets: &'a [Value]) -> Self {
        let initial = |variable: &String| {
            let position = case.set.iter().position(|(name, _)| name == variable)?;
            Some(presets[position].clone())
        };
        let variables = subject.question.results.variables.iter();
        let run = Run {
            writes: Vec::new(),
            reads: 0,
            read_lines: Vec::new(),
            ending: Ok(Ending::Finished),
            outside: None,
            variables: variables.map(initial).collect(),
            steps: 0,
        };
        Self {
            subject,
            case,
            presets,
            run,
            spoilt: None,
        }
    }
}

/// Whether two writes meet at a decimal point, as pounds and pence may.
fn is_one_number(first: &str, second: &str) -> bool {
    match (first.as_bytes(), second.as_bytes()) {
        ([.., digit], [b'.', ..]) => digit.is_ascii_digit(),
        ([.., before, b'.'], [after, ..]) => before.is_ascii_digit() && after.is_ascii_digit(),
        _ => false,
    }
}

/// The first element along the side of an array that has this length, if only one side has.
fn first_element(array: &Value, length: usize) -> Option<Value> {
    match array {
        Value::Array(elements) => elements.first().cloned(),
        Value::Grid(rows) => match (rows.first()?, rows.len()) {
            (row, height) if row.len() == height => None,
            (row, height) if height == length => Some(Value::Array(row.clone())),
            (row, _) => row.first().cloned(),
        },
        _ => None,
    }
}

impl Host for Watcher<'_> {
    /// When the entries run out the last is given again, so that a program which asks too often
    /// can still show what else it gets right.
    fn input(&mut self, state: &mut State<'_>) -> Input {
        let entries = &self.case.input;
        let entry = entries.get(self.run.reads).or(entries.last());
        self.run.reads += 1;
        self.run.read_lines.push(own_line(state.at()));
        if self.run.reads > entries.len() + EXTRA_ENTRIES {
            state.stop();
        }
        Input::Line(entry.cloned().unwrap_or_default())
    }

    fn output(&mut self, output: &Output<'_>, state: &mut State<'_>) {
        match self.run.writes.last_mut() {
            Some(last)
                if last.after == self.run.reads && is_one_number(&last.text, output.text) =>
            {
                last.text += output.text;
            }
            _ => self.run.writes.push(Write {
                text: output.text.to_owned(),
                at: state.at(),
                after: self.run.reads,
            }),
        }
    }

    fn assigned(&mut self, _: &Assignment<'_>, state: &mut State<'_>) {
        let names = &self.subject.question.results.variables;
        for (name, value) in names.iter().zip(&mut self.run.variables) {
            *value = state.get(name);
        }
    }

    /// A read outside a given array is recorded and then passed over, as an examiner would:
    /// it yields the first element, and the test that it is part of fails.
    fn index_read(&mut self, read: &IndexRead<'_>, state: &mut State<'_>) -> Option<Value> {
        let counts_from_end = self.subject.language == Language::Python
            && read.index < 0
            && read.index.unsigned_abs() <= read.length as u64;
        if read.in_range() || counts_from_end || read.caught {
            return None;
        }
        self.run.outside.get_or_insert(Outside {
            line: own_line(state.at()),
            index: read.index,
            length: read.length,
        });
        let line = state.at().line;
        let stand_in = match (read.preset, self.spoilt.take()) {
            (Some(preset), _) => first_element(&self.presets[preset], read.length)?,
            // Both indexes of a 2D array are out.
            (None, Some((same, row))) if same == line => first_element(&row, read.length)?,
            (None, _) => return None,
        };
        self.spoilt = Some((line, stand_in.clone()));
        Some(stand_in)
    }

    fn condition(&mut self, _: NodeId, outcome: bool, state: &mut State<'_>) -> bool {
        let spoilt = self.spoilt.take();
        outcome && spoilt.is_none_or(|(line, _)| line != state.at().line)
    }

    fn loop_exit(&mut self, _: NodeId, state: &mut State<'_>) {
        self.run.steps = state.steps();
    }
}
