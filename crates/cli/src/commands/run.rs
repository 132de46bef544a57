//! `paperone run`: a student's program on standard input and output. `trace` shares its parts.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use paperone_lang::{
    Budgets, Error, Host, Input, Language, NodeId, Output, Program, Settings, Source, State,
};
use unicode_width::UnicodeWidthStr;

use crate::system::exit::usage;
use crate::system::files::read_text;
use crate::system::lines::Lines;
use crate::system::output::printable;
use crate::system::{fresh_seed, interrupt};

/// How many characters of a long line are shown on each side of an error.
const EXCERPT_REACH: usize = 60;
/// How many places that cannot be run are listed.
const MOST_PROBLEMS: usize = 10;

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Args {
    /// The program, or - to read it from standard input
    file: PathBuf,

    /// cs, py or vb [default: from the extension, or the code]
    #[arg(long, short)]
    language: Option<Language>,

    /// Give the same random numbers every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stop the program after this many steps
    #[arg(long, value_name = "N", default_value_t = Budgets::default().steps)]
    max_steps: u64,
}

pub fn run(args: Args, lines: &mut Lines) -> anyhow::Result<()> {
    let file = args.read()?;
    let program = Program::compile(&Source::new(file.language, &file.code));
    file.check(&program)?;
    let mut console = Console::new(
        lines,
        BufWriter::new(io::stdout().lock()),
        io::stdout().is_terminal(),
    );
    let ending = program.run(&mut console, &args.settings()?);
    console.finish()?;
    ending
        .map(drop)
        .map_err(|error| anyhow!(file.explain(&error)))
}

impl Args {
    pub(super) fn read(&self) -> anyhow::Result<SourceFile> {
        let code = read_text(&self.file, Source::SIZE_LIMIT)?;
        let by_extension = || Language::from_extension(self.file.extension()?.to_str()?);
        let language = self
            .language
            .or_else(by_extension)
            .or_else(|| Language::guess(&code));
        let language = language.ok_or_else(|| {
            usage(format!(
                "cannot tell the language of {}: give --language cs, py or vb",
                self.file.display()
            ))
        })?;
        Ok(SourceFile { language, code })
    }

    pub(super) fn settings(&self) -> anyhow::Result<Settings<'static>> {
        let mut settings = Settings::default();
        settings.seed = self.seed.map_or_else(fresh_seed, Ok)?;
        settings.budgets.steps = self.max_steps;
        Ok(settings)
    }
}

pub(super) struct SourceFile {
    pub language: Language,
    pub code: String,
}

impl SourceFile {
    /// Reports the repairs, and refuses a program with any part that cannot be run.
    pub fn check(&self, program: &Program) -> anyhow::Result<()> {
        for repair in program.repairs() {
            writeln!(io::stderr(), "repaired {}", printable(&repair.to_string()))?;
        }
        let problems: Vec<String> = program
            .problems()
            .iter()
            .take(MOST_PROBLEMS)
            .map(|problem| self.explain(problem))
            .collect();
        anyhow::ensure!(problems.is_empty(), problems.join("\nerror: "));
        Ok(())
    }

    /// An error, with the line that it is on and a mark under its column.
    pub fn explain(&self, error: &Error) -> String {
        let exception = error
            .exception
            .as_ref()
            .filter(|name| !error.message.contains(*name));
        let headline = exception.map_or(error.to_string(), |name| format!("{error} ({name})"));
        let code = self.code.replace("\r\n", "\n");
        let line = code
            .split(['\n', '\r'])
            .nth(error.at.line.saturating_sub(1) as usize);
        let Some(line) = line.filter(|_| !error.at.given) else {
            return headline;
        };
        let column = error.at.column.saturating_sub(1) as usize;
        let start = column.saturating_sub(EXCERPT_REACH);
        let part = |count| {
            line.chars()
                .skip(start)
                .take(count)
                .collect::<String>()
                .replace('\t', "    ")
        };
        let (excerpt, margin) = (
            part(column - start + EXCERPT_REACH),
            part(column - start).width(),
        );
        format!("{headline}\n  {}\n  {:margin$}^", excerpt.trim_end(), "")
    }
}

/// A host that reads standard input, and writes what the program writes.
pub(super) struct Console<'a, Out> {
    lines: &'a mut Lines,
    out: Out,
    /// A terminal is kept safe from control characters; a pipe gets exactly what was written.
    is_terminal: bool,
    failure: Option<anyhow::Error>,
}

impl<'a, Out: Write> Console<'a, Out> {
    pub fn new(lines: &'a mut Lines, out: Out, is_terminal: bool) -> Self {
        Self {
            lines,
            out,
            is_terminal,
            failure: None,
        }
    }

    /// Gives any failure to read or write that stopped the run.
    pub fn finish(mut self) -> anyhow::Result<()> {
        self.failure.map_or_else(|| Ok(self.out.flush()?), Err)
    }

    fn fail(&mut self, error: anyhow::Error, state: &mut State<'_>) {
        self.failure = Some(error);
        state.stop();
    }
}

impl<Out: Write> Host for Console<'_, Out> {
    fn input(&mut self, state: &mut State<'_>) -> Input {
        match self.lines.next(|| Ok(self.out.flush()?)) {
            Ok(Some(line)) => return Input::Line(line),
            Ok(None) => stop_if_interrupted(state),
            Err(error) => self.fail(error, state),
        }
        Input::End
    }

    fn loop_test(&mut self, _: NodeId, state: &mut State<'_>) {
        stop_if_interrupted(state);
    }

    fn output(&mut self, output: &Output<'_>, state: &mut State<'_>) {
        let written = match self.is_terminal {
            true => write!(
                self.out,
                "{}",
                printable(&output.text.replace("\r\n", "\n"))
            ),
            false => self.out.write_all(output.text.as_bytes()),
        };
        if let Err(error) = written {
            self.fail(error.into(), state);
        }
    }
}

/// Ctrl-C ends the run, where the end of the input would be an error that the program can catch.
fn stop_if_interrupted(state: &mut State<'_>) {
    if interrupt::is_requested() {
        state.stop();
    }
}
